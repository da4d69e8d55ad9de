"""A smoke test in Firefox, through WebDriver BiDi."""

import json
import shutil
import subprocess

import pytest
from websockets.sync.client import connect

from tests.browser.conftest import unavailable
from tests.browser.table import link, listed_win
from tests.processes import wait_for

# Firefox's own background requests resolve to this machine and go no further.
PREFERENCES = {"network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0, "ui.prefersReducedMotion": 1}


class Firefox:
    def __init__(self, socket):
        self.socket = socket
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self.tab, viewport={"width": 1300, "height": 1000})

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv(120))
        assert reply["type"] == "success", reply
        return reply["result"]

    def read(self, selector, expression="e.textContent"):
        """What the expression says of an element, once there is one."""
        script = f"((e) => e && JSON.stringify({expression}))(document.querySelector({selector!r}))"
        asking = {"expression": script, "target": {"context": self.tab}, "awaitPromise": False}
        return json.loads(wait_for(lambda: self.send("script.evaluate", **asking)["result"].get("value"), 60))

    def mouse(self, *steps):
        """Each step is "Down", "Up", or the selector of something to point at."""
        actions = []
        for step in steps:
            if step in ("Down", "Up"):
                actions.append({"type": f"pointer{step}", "button": 0})
            else:
                box = self.read(step, "e.getBoundingClientRect()")
                actions.append({"type": "pointerMove", "x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + 8)})
        self.send(
            "input.performActions", context=self.tab, actions=[{"type": "pointer", "id": "m", "actions": actions}]
        )


@pytest.fixture
def firefox(tmp_path):
    binary = shutil.which("firefox-esr") or shutil.which("firefox") or unavailable("no Firefox on PATH")
    (tmp_path / "user.js").write_text(
        "".join(f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in PREFERENCES.items())
    )
    command = [binary, "--headless", "--no-remote", "--profile", tmp_path, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "BiDi listening" in line)
            with connect(f"{address}/session", proxy=None, open_timeout=120) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_firefox_wins_by_taps_and_drags_with_a_reload(server, firefox):
    deal, line = listed_win()
    firefox.send("browsingContext.navigate", context=firefox.tab, url=server.url + link(deal=deal), wait="complete")
    for done, move in enumerate(line):
        if done == 10:
            firefox.send("browsingContext.reload", context=firefox.tab, wait="complete")
        firefox.read('body.ready #table[aria-busy="false"]')
        assert firefox.read("#moves") == str(done)
        if move == "deal":
            firefox.mouse("[data-reserve]", "Down", "Up")
        else:
            card, column = f'[data-card="{move[:2]}"]', f'[data-column="{move[3]}"]'
            firefox.mouse(*((card, "Down", "Up", column, "Down", "Up") if done % 2 else (card, "Down", column, "Up")))
        wait_for(lambda done=done: firefox.read("#moves") == str(done + 1), 60)
    assert firefox.read("dialog[open] h2") == "You won!"
