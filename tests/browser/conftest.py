import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.hosts import Host
from tests.browser.table import DESKTOP, PLAIN_HOST, Table
from tests.support import unavailable

expect.set_options(timeout=20_000)

# The shell comes first: it is Chromium without tabs and toolbars, and opens a page in half the time.
CHROMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# The made-up name gives a plain-HTTP origin on loopback, as a phone at home has. No other name resolves.
FLAGS = [
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
]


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


@pytest.fixture
def visit(browser, host):
    """Opens the page as a new player. Any script error or policy violation fails the test."""
    contexts, errors = [], []

    def open_page(query="", size=DESKTOP, plain=False, url=None, before=None, **options):
        options.setdefault("reduced_motion", "reduce")
        options.setdefault("service_workers", "block")
        context = browser.new_context(viewport=dict(zip(("width", "height"), size, strict=True)), **options)
        context.on("weberror", lambda problem: errors.append(problem.error.stack))
        context.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        contexts.append(context)
        table = Table(context.new_page(), url or host.url.replace("127.0.0.1", PLAIN_HOST if plain else "127.0.0.1"))
        if before:
            before(table.page)
        return table.open(query)

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
