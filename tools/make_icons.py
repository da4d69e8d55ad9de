"""Renders the app icons and the picture for chat previews from the emblem: `python tools/make_icons.py`.

Needs Chromium on PATH.
"""

import shutil

from playwright.sync_api import sync_playwright

from scorpion.site.pages import SOURCE

SIZES = (192, 512)
# The emblem keeps within the middle 80%, which is all that a masked icon is sure to show.
STYLE = "body { margin: 0; background: #124a35 } svg { position: fixed; inset: 15%; width: 70%; height: 70% }"
PREVIEW = """<style>
body { display: flex; gap: 60px; align-items: center; justify-content: center; height: 630px; margin: 0;
  background: #1d7150; color: #fff; font: 40px Georgia, "Noto Serif", serif }
svg { width: 380px; height: 380px } h1 { margin: 0; font-size: 110px }
</style>%s<div><h1>Scorpion</h1>Every deal can be won.</div>"""


def main() -> None:
    emblem = (SOURCE / "img" / "scorpion.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>{STYLE}</style>{emblem}")
            page.screenshot(path=SOURCE / "img" / f"icon-{size}.png")
        page.set_viewport_size({"width": 1200, "height": 630})
        page.set_content(PREVIEW % emblem)
        page.screenshot(path=SOURCE / "img" / "preview.png")


if __name__ == "__main__":
    main()
