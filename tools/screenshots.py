"""Photographs every screen into screenshots/: `python -m tools.screenshots --help`."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.conftest import launch_options
from tests.browser.hosts import Host
from tests.browser.screens import tour
from tests.browser.table import SIZES, Table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", action="append", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--language", action="append")
    parser.add_argument("--dark", action="store_true")
    options = parser.parse_args()
    with TemporaryDirectory() as folder, Host(Path(folder)) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        for width, height in options.size or SIZES:
            for language in options.language or ["en"]:
                page = browser.new_page(
                    viewport={"width": width, "height": height}, reduced_motion="reduce", locale=language
                )
                page.emulate_media(color_scheme="dark" if options.dark else "light")
                for number, name in enumerate(tour(Table(page, host.url).open())):
                    page.wait_for_timeout(300)
                    page.screenshot(
                        path=f"screenshots/{width}-{language}{'-dark' * options.dark}/{number:02}-{name}.png"
                    )


if __name__ == "__main__":
    main()
