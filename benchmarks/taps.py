"""How quickly a phone's taps are answered, slowed 4 times: `python -m benchmarks.taps [--against PYTHON]`.

A tap is timed from the finger lifting to the end of the frame that shows what it did. `--against` names the interpreter
of another install, whose page plays the same games beside ours. The two take turns move by move, so that a machine
whose speed drifts treats both alike.
"""

import argparse
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from scorpion import catalogue
from tests.browser.conftest import launch_options
from tests.browser.hosts import Host
from tests.browser.table import MIDDLE, PHONE, TOUCH, Table, link
from tests.support import winning_line

PRESS_SECONDS, PAUSE_SECONDS = 0.06, 0.5
SLOWDOWN = 4
# What changes in the page once a tap of each kind has taken effect. A hint is left out: its time is the engine's.
SIGNS = {
    "picking up": "document.querySelector('.selected')",
    "moves": "document.getElementById('moves').textContent",
    "dialogs": "document.querySelector('dialog[open]')",
}
# A message posted from an animation frame's callback is handled when that frame has been laid out and painted.
WATCH_NEXT_TAP = """() => { const sign = () => SIGN, before = sign();
  window.taken = new Promise((done) => addEventListener("pointerup", ({timeStamp}) => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => done(performance.now() - timeStamp);
    const look = () => sign() === before ? requestAnimationFrame(look) : port2.postMessage(0);
    requestAnimationFrame(look);
  }, {capture: true, once: true})) }"""

Times = defaultdict[str, list[float]]


def play(browser: Browser, url: str, variant: str, times: Times) -> Iterator[None]:
    """Wins a game by taps, pausing before each move. At every tenth it also uses Undo, Redo and two dialogs."""
    page = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]}, **TOUCH)
    deal = catalogue.deals(variant)[0]
    line = winning_line(deal, variant)
    table = Table(page, url).open(link(deal=deal, variant=variant))
    page.wait_for_timeout(2000)
    session = page.context.new_cdp_session(page)
    touch = table.fingers()

    def tap(kind: str, point: tuple[float, float]) -> None:
        page.evaluate(WATCH_NEXT_TAP.replace("SIGN", SIGNS[kind]))
        touch("Start", point)
        time.sleep(PRESS_SECONDS)
        touch("End")
        time.sleep(PAUSE_SECONDS)  # or the driver's own scripts would be timed too
        times[kind].append(page.evaluate("taken"))

    def press(kind: str, selector: str) -> None:
        tap(kind, page.locator(selector).evaluate(MIDDLE))

    for number, move in enumerate(line):
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})  # a slowed page keeps a core busy
        yield
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        if number % 10 == 5:
            for action in ("undo", "redo"):
                press("moves", f'#tools [data-action="{action}"]')
            for action in ("menu", "new"):
                press("dialogs", f'#tools [data-action="{action}"]')
                press("dialogs", 'dialog[open] [data-action="close"]')
        if move == "deal":
            press("moves", "#reserve")
            continue
        if "folded" in table.card(move[:2]).get_attribute("class"):
            table.card(move[:2]).dispatch_event("click")
            time.sleep(PAUSE_SECONDS)
        tap("picking up", table.strip(move[:2]))
        tap("moves", table.lane(move[3]))
    page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PYTHON")
    pythons = list(filter(None, [sys.executable, parser.parse_args().against]))
    times: dict[str, Times] = {python: defaultdict(list) for python in pythons}
    with sync_playwright() as playwright, TemporaryDirectory() as folder, Host(Path(folder)) as host:
        browser = playwright.chromium.launch(**launch_options())
        for number, python in enumerate(pythons):
            subprocess.run([python, "-m", "scorpion", "site", f"{folder}/{number}"], check=True, capture_output=True)
        for variant in ("scorpion", "wasp"):
            games = [
                play(browser, f"http://127.0.0.1:{host.port}/{number}/", variant, times[python])
                for number, python in enumerate(pythons)
            ]
            list(zip_longest(*games))
    for python, by_kind in times.items():
        print(python)
        every_tap = [each for taken in by_kind.values() for each in taken]
        for kind, taken in {**by_kind, "all": every_tap}.items():
            print(f"  {kind}: {len(taken)} taps, median {median(taken):.0f} ms,", end=" ")
            print(f"98th percentile {quantiles(taken, n=50, method='inclusive')[-1]:.0f} ms")


if __name__ == "__main__":
    main()
