"""The page in Chromium: time to a playable table, its size, and a long history: `python -m benchmarks.page`."""

import shutil
import time
from collections.abc import Callable
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from tests.browser.table import Table, backup, listed_win, saved_game

from .server import serving

TRANSFERRED = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"


def first_start(browser: Browser) -> tuple[float, int]:
    """Seconds from the command, with nothing compiled, until a move has been answered; and the bytes loaded."""
    page = browser.new_page()
    with TemporaryDirectory() as empty_cache:
        start = time.perf_counter()
        with serving(empty_cache) as (url, _):
            Table(page, url).open()
            page.keyboard.press("d")
            page.wait_for_selector("#reserve.dealt", state="attached")
            return time.perf_counter() - start, page.evaluate(TRANSFERRED)


def milliseconds(action: Callable[[], Any]) -> int:
    start = time.perf_counter()
    action()
    return round(1000 * (time.perf_counter() - start))


def responsiveness(table: Any) -> dict[str, int]:
    """Each time includes the driver's own."""
    times = {
        "reload": milliseconds(table.reload),
        "new game": milliseconds(lambda: table.page.keyboard.press("n") or table.press("Deal a new game")),
    }
    times["move"] = milliseconds(lambda: table.page.keyboard.press("d") or table.settle())
    for screen in ("Statistics", "Your games"):
        table.press("Menu")
        times[screen] = milliseconds(lambda screen=screen: table.press(screen) or table.dialog.wait_for())  # type: ignore[misc]
        table.press("Close")
    return times


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        seconds, sizes = zip(*(first_start(browser) for _ in range(5)), strict=True)
        print(f"first start: median {median(seconds):.2f} s, worst {max(seconds):.2f} s; {max(sizes) / 1000:.0f} KB")
        with TemporaryDirectory() as cache, serving(cache) as (url, _):
            table = Table(browser.new_page(reduced_motion="reduce"), url).open()
            table.press("Hint")
            table.page.wait_for_selector(".hint-card", timeout=300_000)  # by now the compiler is quiet
            print("no history, ms:", responsiveness(table))
            deal, line = listed_win()
            table.import_file(backup(*(saved_game(f"g{i}", deal + i, line, ended=i) for i in range(20_000))))
            print("20,000 games, ms:", responsiveness(table))


if __name__ == "__main__":
    main()
