"""A tour of every screen, for the accessibility tests and for `tools/screenshots.py`."""

from tests.browser.table import TALL, backup, link, listed_win, nearly_win, saved_game
from tests.support import spoilt_game

DIALOGS = (
    "New game",
    "Daily calendar",
    "Open a deal",
    "Share this deal",
    "Your games",
    "Statistics",
    "Settings",
    "How to play",
)


def tour(table):
    """Brings up each screen in turn, and yields its name."""
    yield "welcome"
    deal, line = listed_win()
    spoilt, _ = spoilt_game()
    past = [
        saved_game(
            f"p{i}",
            900 + i,
            ["deal"],
            "won" if i % 4 else "lost",
            elapsed=(200 + i * 77 % 300) * 1000,
            grade=("easy", "medium", "hard")[i % 3],
        )
        for i in range(18)
    ]
    table.import_file(backup(*past))
    table.open(link(deal=deal, moves=line[:22]))
    table.tap(line[22])
    table.press("Hint")
    table.page.wait_for_selector(".hint-card")
    yield "hint"
    for name in DIALOGS:
        table.menu(name)
        table.dialog.wait_for()
        yield name.lower().replace(" ", "-")
    table.press("Close")
    table.press("Menu")
    yield "menu"
    table.press("Close")
    table.press("Rescue")
    yield "rescue"
    table.press("Show me a win")
    table.press("Pause")
    yield "playback"
    table.open(link(deal=spoilt.deal, moves=spoilt.moves))
    table.press("Rescue")
    table.press("Can I still win?")
    table.press("Take me back")
    table.page.wait_for_selector("#note:has-text('Went back')")
    table.open(link(position="KH QH JH TH 9H 8H 7H 6H 4H 5H 3H 2H / AH / - / - / - / - / - | -", moves=["AH-1"]))
    yield "stuck"
    table.import_file(backup(saved_game("spoilt", spoilt.deal, [*map(str, spoilt.moves)], "lost", ended=2 * 10**12)))
    table.menu("Your games")
    table.dialog.get_by_role("button", name="Review").first.click()
    table.page.wait_for_selector(".hint-card")
    yield "review"
    table.open(link(position=TALL))
    table.page.mouse.click(*table.strip("9C"))
    yield "tall"
    table.open(link(deal="twelve"))
    yield "warning"
    table.press("Close")
    table.tap(nearly_win(table))
    table.dialog.wait_for()
    yield "win"
    table.page.goto(table.url + "guide")
    yield "guide"
