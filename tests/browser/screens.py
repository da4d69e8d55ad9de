"""A tour of every screen, in any language, for the accessibility tests and for `tools/screenshots.py`."""

from scorpion import Position
from tests.browser.table import TALL, WINNABLE, backup, link, saved_game
from tests.support import recorded_games, winning_line

DIALOGS = ("new", "open", "share", "history", "statistics", "practice", "settings", "help")

FRIENDS_GAME = "ei0-61-u-jvda"  # three moves of deal 5


def tour(table):
    """Brings up each screen in turn, and yields its name."""
    deal, line = 5, winning_line(5, "scorpion")
    page, [spoilt] = table.page, recorded_games("blundered")
    yield "welcome"
    table.act("lesson")
    page.wait_for_selector("[data-hint]")
    yield "lesson"
    grades = ("easy", "medium", "hard")
    past = [
        saved_game(
            f"p{i}",
            WINNABLE[100 + i],
            *((["deal"], "lost") if i % 4 == 0 else ()),
            elapsed=(200 + i * 77 % 300) * 1000,
            grade=grades[i % 3],
        )
        for i in range(18)
    ]
    past.append(saved_game("spoilt", spoilt.deal, map(str, spoilt.moves), "lost", ended=2 * 10**12))
    past.append(saved_game("near", deal, line[:-1], "playing"))
    table.act("menu", "settings").choose_file(backup(*past))
    table.act("close", "menu", "history")
    page.locator("#history-finished button").first.click()
    page.wait_for_selector("#table[data-mistake]")
    yield "review"
    table.act("hint")
    yield "review-better"
    table.act("whole-game")
    page.wait_for_selector('#review[aria-busy="false"]')
    yield "whole-game"
    table.open(link(deal=deal)).tap(line[-1])
    table.dialog.wait_for()
    page.wait_for_selector('#result-report[aria-busy="false"]')
    yield "win"
    table.open(link(deal=deal, beat=FRIENDS_GAME)).dialog.wait_for()
    page.wait_for_selector('#result-report[aria-busy="false"]')
    yield "challenge"
    table.open(link(deal=deal, moves=line[:22])).tap(line[22])
    table.act("hint")
    page.wait_for_selector(".hint-card")
    yield "hint"
    table.act("can-win")
    page.wait_for_selector('[data-action="show-win"]')
    yield "can-win"
    table.act("show-win", "playback-toggle")
    yield "playback"
    table.open(link(deal=617)).act("hint", "hint-why-not")
    yield "why-not"
    table.open(link(deal=deal, moves=line[:23]))
    for actions in [*(("menu", name) for name in DIALOGS), ("calendar",), ("menu",)]:
        table.act(*actions)
        page.wait_for_selector(f"#{actions[-1]}-dialog[open]")
        yield actions[-1]
        table.act("close")
    [locked] = recorded_games("locked")
    table.open(link(deal=locked.deal)).tap(*locked.moves)
    page.wait_for_selector('[data-action="go-back"]')
    yield "dead-end"
    table.act("why")
    page.wait_for_selector(".noted")
    yield "why"
    table.act("dismiss", "go-back")
    page.wait_for_selector("#table[data-mistake] .noted")
    yield "landing"
    table.act("undo", "undo").tap(*locked.moves[3:1:-1])
    table.act("timeline")
    yield "timeline"
    table.act("unseen")
    yield "unseen"
    table.open(link(puzzle=230))
    yield "puzzle"
    table.practise(part="dealing")
    page.wait_for_selector("[data-hint]")
    yield "course"
    table.act("menu", "open").page.locator("#open-own").click()
    for card in ("7H", "KS", "TD", "2C", "QH"):
        page.locator(f'#own-pack [data-pick="{card}"]').click()
    yield "own"
    page.locator("#own-form input").last.check()
    yield "own-under-way"
    table.open(link(position=str(Position.deal(1).view))).tap("deal")
    yield "which"
    page.locator("#which-other").click()
    yield "which-other"
    table.open(link(position=TALL))
    page.mouse.click(*table.strip("9C"))
    yield "tall"
    table.open(link(deal="twelve"))
    yield "warning"
    page.goto(table.url + "guide.html")
    page.wait_for_selector("body.ready")
    yield "guide"
