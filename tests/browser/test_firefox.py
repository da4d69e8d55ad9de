import shutil
import socket

from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

from tests.browser.conftest import unavailable
from tests.browser.table import link, listed_win


def test_firefox_plays_reloads_and_wins(server, tmp_path):
    binary = shutil.which("firefox-esr") or shutil.which("firefox") or unavailable("no Firefox on PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # Firefox's own background requests resolve to this machine and go no further.
    prefs = {"network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0, "ui.prefersReducedMotion": 1}
    firefox = Marionette(bin=binary, port=port, headless=True, prefs=prefs, gecko_log=str(tmp_path / "log"))
    try:
        firefox.start_session()
        firefox.set_window_rect(width=1300, height=1000)
        firefox.timeout.implicit = 30

        def find(selector):
            return firefox.find_element(By.CSS_SELECTOR, selector)

        def point(selector):
            box = find(selector).rect
            return int(box["x"] + box["width"] / 2), int(box["y"] + 8)

        deal, line = listed_win()
        firefox.navigate(server.url + link(deal=deal))
        for done, move in enumerate(line):
            if done == 10:
                firefox.refresh()
            find('body.ready #table[aria-busy="false"]')
            assert find("#moves").text == str(done)
            if move == "deal":
                find("[data-reserve]").click()
                continue
            mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
            mouse.pointer_move(*point(f'[data-card="{move[:2]}"]')).pointer_down()
            if done % 2:  # every other move is two taps instead of a drag
                mouse.pointer_up()
            mouse.pointer_move(*point(f'[data-column="{move[3]}"]'))
            (mouse.pointer_down() if done % 2 else mouse).pointer_up().perform()
            Wait(firefox, 30).until(lambda _, done=done: find("#moves").text == str(done + 1))
        assert find("dialog[open] h2").text == "You won!"
    finally:
        firefox.cleanup()
