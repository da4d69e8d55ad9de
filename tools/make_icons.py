"""Renders the app icons, the picture for chat previews, and the grain of the felt: `python tools/make_icons.py`.

Needs Chromium on PATH.
"""

import random
import shutil

from PIL import Image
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


def felt(size: int = 128) -> Image.Image:
    """A tile of faint light and dark specks, to lay over any colour. Four shades keep the file small."""
    tile = Image.new("P", (size, size))
    tile.putpalette([0, 0, 0, 16, 0, 0, 0, 7, 0, 0, 0, 0, 255, 255, 255, 7], "RGBA")
    tile.putdata(random.Random(1).choices(range(4), k=size * size))
    return tile


def main() -> None:
    felt().save(SOURCE / "img" / "felt.png", bits=2)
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
