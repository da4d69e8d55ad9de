"""Photographs every screen at three sizes, light and dark, into screenshots/: `python -m tools.screenshots`."""

import shutil
from itertools import product

from playwright.sync_api import sync_playwright

from tests.browser.screens import tour
from tests.browser.table import SIZES, Table
from tests.processes import Server


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        server.warm()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for (width, height), dark in product(SIZES, (False, True)):
            page = browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
            page.emulate_media(color_scheme="dark" if dark else "light")
            for name in tour(Table(page, server.url).open()):
                page.wait_for_timeout(300)
                page.screenshot(path=f"screenshots/{width}-{'dark' if dark else 'light'}-{name}.png")


if __name__ == "__main__":
    main()
