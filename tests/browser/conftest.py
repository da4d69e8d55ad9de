import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.hosts import Host
from tests.browser.table import DESKTOP, PLAIN_HOST, TOUCH, Table
from tests.browser.tabs import BLANK, Tabs
from tests.support import unavailable

expect.set_options(timeout=20_000)

# The shell comes first: it is Chromium without tabs and toolbars, and opens a page in half the time.
CHROMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# The made-up name gives a plain-HTTP origin on loopback, as a phone at home has. No other name resolves.
FLAGS = [
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
]
STORE = """async ([module, games]) => {
  const {Database} = await import(module), byId = new Map(games.map((game) => [game.id, game]));
  await new Database().update("games", [...byId.keys()], (_, id) => byId.get(id), {mustStore: true});
}"""


def launch_options():
    return {"executable_path": next(filter(None, map(shutil.which, CHROMES)), None), "args": FLAGS}


@pytest.fixture(scope="package")
def host(tmp_path_factory):
    with Host(tmp_path_factory.mktemp("www"), lasting=True) as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not launch_options()["executable_path"]:
            subprocess.run(
                [sys.executable, "-m", "playwright", "install", "chromium"], capture_output=True, check=False
            )
        try:
            launched = playwright.chromium.launch(**launch_options())
        except Error as error:
            unavailable(f"install Chromium, as with apt install chromium; none would start: {error.message[:100]}")
        yield launched
        launched.close()


@pytest.fixture(scope="package")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture
def visit(tabs, host):
    """Opens the page as a new player, or as one with some `saved` games. A script error fails the test.

    `before` is called with the empty tab. A test that leaves anything in its tab, such as a route, a listener or an
    emulated setting, must do so there or say `alters_tab`, so that no later test gets that tab.
    """

    def open_page(query="", size=DESKTOP, plain=False, url=None, before=None, saved=(), alters_tab=False, **options):
        motion = options.pop("reduced_motion", "reduce")
        is_ordinary = not (url or before or alters_tab) and set(options) <= set(TOUCH)
        url = url or host.url.replace("127.0.0.1", PLAIN_HOST if plain else "127.0.0.1")
        page = tabs.ordinary(url, size, motion, **options) if is_ordinary else tabs.new(size, motion, **options)
        if before:
            before(page)
        if saved:
            page.goto(url + BLANK)
            page.evaluate(STORE, [f"./static/{host.release}/js/storage/database.js", saved])
        return Table(page, url).open(query)

    yield open_page
    assert tabs.take_back() == []
