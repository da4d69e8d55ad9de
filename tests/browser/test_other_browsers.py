"""A game by hints in Firefox, through WebDriver BiDi, and in WebKit, through WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.browser.table import link
from tests.processes import wait_for
from tests.support import unavailable, won_by_hints

pytestmark = [pytest.mark.other_browsers, pytest.mark.exhaustive]

# Firefox's own background requests resolve to this machine and go no further.
PREFERENCES = {"network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0, "ui.prefersReducedMotion": 1}


class Driver:
    def read(self, selector, expression="e.textContent"):
        """What the expression says of an element, once there is one."""
        script = f"((e) => e && JSON.stringify({expression}))(document.querySelector({selector!r}))"
        return json.loads(wait_for(lambda: self.evaluate(script), 60))

    def mouse(self, *steps):
        """Each step is "Down", "Up", or the selector of something to point at."""
        # A bar that has just come or gone resizes the table, which lays its cards out again in the next frame.
        self.evaluate("(drawn = false, requestAnimationFrame(() => requestAnimationFrame(() => (drawn = true))))")
        wait_for(lambda: self.evaluate("drawn && document.getAnimations().length === 0"), 60)
        actions = []
        for step in steps:
            if step in ("Down", "Up"):
                actions.append({"type": f"pointer{step}", "button": 0})
            else:
                box = self.read(step, "e.getBoundingClientRect()")
                actions.append({"type": "pointerMove", "x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + 8)})
        self.perform([{"type": "pointer", "id": "m", "actions": actions}])


class Firefox(Driver):
    def __init__(self, connection):
        self.connection = connection
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self.tab, viewport={"width": 1300, "height": 1000})

    def send(self, method, **params):
        self.connection.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.connection.recv(120))
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, script):
        return self.send("script.evaluate", expression=script, target={"context": self.tab}, awaitPromise=False)[
            "result"
        ].get("value")

    def perform(self, actions):
        self.send("input.performActions", context=self.tab, actions=actions)


class WebKit(Driver):
    def __init__(self, http, binary):
        self.http, self.session = http, ""
        options = {
            "webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation", "--geometry=1200x1000"]}
        }
        self.session = "/" + self.send("", capabilities={"alwaysMatch": options})["sessionId"]

    def send(self, path, **body):
        reply = self.http.post(f"session{self.session}{path}", json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def go(self, url):
        self.send("/url", url=url)

    def evaluate(self, script):
        return self.send("/execute/sync", script=f"return {script}", args=[])

    def perform(self, actions):
        self.send("/actions", actions=actions)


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
            with connect(f"{address}/session", proxy=None, open_timeout=120) as connection:
                yield Firefox(connection)
        finally:
            process.terminate()


@pytest.fixture
def webkit():
    binary = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (binary and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        unavailable("no WebKitWebDriver, MiniBrowser and xvfb-run; on Debian install webkit2gtk-driver and xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "-a", "-s", "-screen 0 1280x1100x24", "WebKitWebDriver", f"--port={port}"]
    env = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with (
        subprocess.Popen(command, env=env, start_new_session=True) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}/", timeout=120, trust_env=False) as http,
    ):

        def is_listening():
            with suppress(httpx.TransportError):
                return http.get("status").is_success

        try:
            wait_for(is_listening, 60)
            yield WebKit(http, binary)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def follow_a_hint(browser, by_dragging):
    """Makes the hint's next move, and gives it."""
    made = int(browser.read('body.ready #table[aria-busy="false"]', "document.getElementById('moves').textContent"))
    if not browser.read("#table", "e.hasAttribute('data-hint')"):
        browser.mouse('#tools [data-action="hint"]', "Down", "Up")
    move = browser.read("#table[data-hint]", "e.dataset.hint")
    card, column = f'[data-card="{move[:2]}"]', f'[data-column="{move[3]}"]'
    if move == "deal":
        browser.mouse("[data-reserve]", "Down", "Up")
    else:
        browser.mouse(*((card, "Down", column, "Up") if by_dragging else (card, "Down", "Up", column, "Down", "Up")))
    wait_for(lambda: browser.read("#moves") == str(made + 1), 15)
    return move


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_game_is_begun_and_won_by_hints_with_taps_drags_and_a_reload(host, request, name):
    browser, game = request.getfixturevalue(name), won_by_hints()
    browser.go(host.url + link(deal=game.deal))
    made = [follow_a_hint(browser, by_dragging) for by_dragging in (False, True)]
    browser.go(host.url)
    made.append(follow_a_hint(browser, False))
    assert made == [str(move) for move in game.moves[:3]]
    browser.go(host.url + link(deal=game.deal, moves=game.moves[:-4]))
    while browser.read('body.ready #table[aria-busy="false"]', "document.querySelectorAll('#runs .card').length") != 4:
        made.append(follow_a_hint(browser, len(made) % 2))
    assert browser.read("dialog[open] h2") == "All four runs are home"


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_whole_game_is_won_by_hints_with_taps_drags_and_a_reload(host, request, name):
    browser, game = request.getfixturevalue(name), won_by_hints()
    browser.go(host.url + link(deal=game.deal))
    for made, move in enumerate(game.moves):
        if made == 10:
            browser.go(host.url)
        assert follow_a_hint(browser, by_dragging=made % 2 == 0) == str(move)
    assert browser.read("dialog[open] h2") in ("You won!", "You won unaided!")
    assert browser.read("#hidden") == "0"


def test_a_page_that_webkit_keeps_for_back_locks_no_other_out_and_takes_up_its_unsaved_move(host, webkit):
    for visit in range(3):
        webkit.go(host.url + link(deal=won_by_hints().deal))
        webkit.evaluate(f"window.visit = {visit}")
        if visit == 2:
            webkit.read('body.ready #table[aria-busy="false"]')
            webkit.evaluate("!(IDBDatabase.prototype.transaction = null)")
        follow_a_hint(webkit, False)
    webkit.send("/back")
    assert webkit.evaluate("window.visit") != 2
    wait_for(lambda: webkit.read("#moves") == "3", 15)
