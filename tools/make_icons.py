"""Renders the app icons from the scorpion emblem: `python tools/make_icons.py`. Needs Chromium on PATH."""

import shutil

from playwright.sync_api import sync_playwright

from scorpion.web.page import STATIC

SIZES = (192, 512)
# The emblem keeps within the middle 80%, which is all that a masked icon is sure to show.
STYLE = "body { margin: 0; background: #124a35 } svg { position: fixed; inset: 15%; width: 70%; height: 70% }"


def main() -> None:
    emblem = (STATIC / "img" / "scorpion.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>{STYLE}</style>{emblem}")
            page.screenshot(path=STATIC / "img" / f"icon-{size}.png")


if __name__ == "__main__":
    main()
