"""A double tap acts once, and never on what has just appeared under it."""

import pytest
from playwright.sync_api import expect

from scorpion import DEAL, Game
from tests.browser.table import MIDDLE, PHONE, TOUCH, link, saved_game
from tests.support import winning_line


def twice(table, control, finger=False):
    """Two taps on one spot, with time between them for the page to change."""
    table.let_time_pass()
    box = control.bounding_box()
    for _ in range(2):
        (table.page.touchscreen.tap if finger else table.page.mouse.click)(
            box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        )
        table.page.wait_for_timeout(60)
    table.settle()


def test_a_double_click_on_give_up_ends_one_game_and_that_can_be_undone(visit):
    table = visit(link(deal=5), saved=[saved_game(name, 617 + i, ["deal"], "playing") for i, name in enumerate("abc")])
    table.menu("Your games")
    twice(table, table.dialog.get_by_role("button", name="Give up").first)
    expect(table.dialog.get_by_role("button", name="Give up")).to_have_count(2)
    table.press("Undo")
    expect(table.dialog.get_by_role("button", name="Give up")).to_have_count(3)


def test_a_double_tap_on_done_does_not_land_on_the_bar_behind_it(visit):
    table = visit(link(position="KH QH JH TH 9H 8H 7H 6H 4H 5H 3H 2H / AH / - / - / - / - / - | -"), PHONE, **TOUCH)
    table.tap("AH-1", finger=True)
    table.menu("Review")
    twice(table, table.page.get_by_role("button", name="Done"), finger=True)
    expect(table.bar).to_contain_text("be won.")
    expect(table.dialog).to_have_count(0)


def test_a_double_tap_on_finish_finishes_and_one_on_the_reserve_says_nothing(visit):
    table = visit(link(deal=617), reduced_motion="no-preference")
    twice(table, table.page.locator("#reserve"))
    table.shows(617, ["deal"])
    expect(table.note).to_be_empty()
    table.open(link(position="KH QH JH / TH 9H / 8H 7H / 6H 5H / 4H 3H / 2H / AH | -"))
    expect(table.page.locator("#finish")).to_be_enabled()
    twice(table, table.page.locator("#finish"))
    expect(table.dialog).to_contain_text("All four runs are home")


def test_a_double_tap_on_next_puzzle_skips_none(visit):
    table = visit(link(deal=617), PHONE, **TOUCH).practise(part="chains")
    twice(table, table.bar.locator('[data-action="puzzle-next"]'), finger=True)
    table.page.wait_for_timeout(500)
    expect(table.page.locator("#standing")).to_have_text("2 of 15")


def test_a_double_tap_on_export_or_import_acts_once(visit):
    table, acts = visit(alters_tab=True), []
    table.page.on("download", lambda _: acts.append("export"))
    table.page.on("filechooser", lambda _: acts.append("import"))
    table.menu("Settings")
    for action in ("export", "import"):
        button = table.dialog.locator(f'[data-action="{action}"]')
        button.scroll_into_view_if_needed()
        twice(table, button)
    table.page.wait_for_timeout(500)
    assert acts == ["export", "import"]


def test_quick_clicks_during_an_animation_lose_no_card(visit):
    table = visit(link(deal=1), reduced_motion="no-preference")
    table.choose("Slow")
    first, second = table.strip("7D"), table.strip("JS")
    for point in (first, second):
        table.page.mouse.click(*point, click_count=3)
        table.page.keyboard.press("Escape")
    table.settle().strip("7D")
    [game] = [game for game in table.export()["games"] if game["deal"] == "1"]
    assert game["moves"][0] == "7D-1"
    table.shows(1, game["moves"])
    for card in (card for column in table.columns() for card in column):
        at = "([x, y]) => document.elementFromPoint(x, y).dataset.card"
        assert table.page.evaluate(at, table.strip(card)) == card


# The page reads the time of a tap from its event, so this makes every tap come 150 ms after the last.
HURRIED = """() => { let now = 0; addEventListener("pointerdown", () => (now += 150), true);
  Object.defineProperty(Event.prototype, "timeStamp", {configurable: true, get: () => now}) }"""


@pytest.mark.parametrize(("finger", "taps"), [(True, 2), (False, 2), (True, 1)], ids=["touch", "mouse", "single tap"])
def test_a_whole_game_of_quick_taps_loses_no_move(visit, finger, taps):
    deal, line = 5, winning_line(5, "scorpion")  # No card that it plays comes to lie where the last one was.
    table = visit(link(deal=deal), PHONE, before=lambda page: page.add_init_script(f"({HURRIED})()"), **TOUCH)
    if taps == 1:
        table.choose("Move with a single tap")
    press, game = table.page.touchscreen.tap if finger else table.page.mouse.click, Game.from_deal(deal)
    for move in line:
        if move == str(DEAL):
            press(*table.page.locator("#reserve").evaluate(MIDDLE))
        else:
            gaps = [column for column, pile in enumerate(game.view.face_up, 1) if not pile]
            spot = table.strip(move[:2])
            if move[0] == "K" and len(gaps) > 1:  # the line may not mean the gap that a tap chooses
                table.drag(spot, table.lane(move[3]))
            else:
                for _ in range(taps):
                    press(*spot)
        game = game.play(move)
        assert table.page.locator("#moves").text_content() == str(len(game.moves))
    expect(table.dialog).to_contain_text("You won")


@pytest.mark.journey
def test_taps_that_go_on_in_one_place_are_not_ignored(visit):
    table = visit(link(deal=617), PHONE, before=lambda page: page.add_init_script(f"({HURRIED})()"), **TOUCH)
    spot = table.strip("4D")
    for _ in range(4):
        table.page.touchscreen.tap(*spot)
    expect(table.page.locator("#moves")).to_have_text("2")
