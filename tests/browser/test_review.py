"""Review in the page."""

import re

import pytest
from playwright.sync_api import expect

from scorpion import catalogue
from tests.browser.table import PHONE, as_saved, link, listed_win
from tests.support import reviewed_game, spoilt_game


def named_cards(passage):
    return passage.locator("[data-name]").evaluate_all("(all) => all.map((e) => e.dataset.name)")


def reviewed(visit, kind="wrong king", **options):
    """The page at the first moment of a lost game, and the same review in Python."""
    game, found = reviewed_game(kind)
    table = visit(link(deal=617), saved=[as_saved(game, "lost")], **options)
    table.menu("Your games")
    table.press("Review")
    expect(table.page.locator("#table")).to_have_attribute("data-mistake", str(game.moves[found.losing_move - 1]))
    return table, game, found


def whole_game(table):
    table.press("Whole game")
    expect(table.page.locator("#review")).to_have_attribute("aria-busy", "false")


def test_review_opens_on_the_losing_move_with_its_reason_and_the_whole_game_is_a_tap_further(visit):
    table, game, found = reviewed(visit, "blundered")
    at, step = found.losing_move - 1, found.steps[found.losing_move - 1]
    assert table.columns() == [list(map(str, pile)) for pile in game.positions[at].view.face_up]
    assert str(step.why.card) in named_cards(table.bar)
    expect(table.card(step.why.card)).to_contain_class("noted")
    table.press("Better move")
    table.hints(step.better[0])
    whole_game(table)
    table.shows(game.deal, game.moves[:at])
    expect(table.page.locator("#review-verdict")).to_contain_text("It lost the game.")
    marks = sum(each.judgement is not None for each in found.steps)
    expect(table.page.locator("#review-graph .mark")).to_have_count(marks)
    table.page.locator("#review-at").press("ArrowRight")
    table.shows(game.deal, game.moves[: at + 1])
    table.press("Next marked move")
    table.shows(game.deal, game.moves[: next(i for i, each in enumerate(found.steps) if each.judgement)])
    table.page.locator("#review-at").click(position={"x": 2, "y": 20})
    table.shows(game.deal)
    table.press("Next move")
    table.press("Play from here")
    expect(table.bar).to_contain_text("earns no result")
    table.tap(game.moves[1])
    table.shows(game.deal, game.moves[:2])
    assert table.totals() == ("1", "0", "0")


@pytest.mark.journey
def test_a_mistake_shows_in_statistics_and_comes_back_as_a_puzzle(visit):
    table, _, found = reviewed(visit)
    assert table.figures().items() >= {"Reviewed": "1", "Lost by a mistake": "1", "Lost by bad luck": "0"}.items()
    table.menu("Statistics")
    table.press("Practice")
    expect(table.page.locator("#deal")).to_contain_text("Puzzle")
    table.practise(theme="own")
    expect(table.bar).to_contain_text("Find a better move.")
    played = table.page.locator("#table").get_attribute("data-mistake")
    step = next(each for each in found.steps if str(each.move) == played and each.judgement)
    table.tap(step.move)
    expect(table.bar).to_contain_text(re.compile("(There is a better move|That loses).*asked again tomorrow"))
    table.act("hint")
    table.hints(step.better[0])
    table.answer(*step.better)
    expect(table.bar).to_contain_text(re.compile("Right|Good so far"))


@pytest.mark.parametrize("size", [PHONE, (640, 317)], ids=str)
def test_the_buttons_keep_still_as_the_words_change_and_the_words_have_room(visit, size):
    table, _, _ = reviewed(visit, size=size)

    def places(selector):
        return [each.bounding_box() for each in table.page.locator(selector).all()]

    before = places("#bar .choices button")
    assert table.bar.locator(".passage").bounding_box()["height"] > 60
    table.press("Better move")
    expect(table.bar).to_contain_text("Better:")
    assert places("#bar .choices button") == before
    whole_game(table)
    before = places("#review .choices button, #review .steps > *")
    assert table.page.locator("#review-verdict").bounding_box()["height"] > 36
    for key in ("Home", "End"):
        table.page.locator("#review-at").press(key)
        assert places("#review .choices button, #review .steps > *") == before
    expect(table.page.locator("#tools")).to_be_hidden()


def states(table):
    return sorted(game["state"] for game in table.export()["games"] if game["state"] != "dealt")


def test_each_control_acts_on_the_game_under_review_or_is_disabled(visit):
    game, _ = spoilt_game()
    table = visit(link(deal=617), saved=[as_saved(game, "lost")])
    table.tap("4D-2")

    def reviewing():
        table.menu("Your games")
        table.dialog.get_by_role("button", name="Review").last.click()
        whole_game(table)

    reviewing()
    assert [table.page.locator(f'#tools [data-action="{name}"]').is_enabled() for name in ("hint", "undo")] == [
        False,
        True,
    ]
    table.page.keyboard.press("h")
    expect(table.page.locator("[data-hint]")).to_have_count(0)
    assert table.shared().startswith(f"Scorpion deal {game.deal}\n")
    table.menu("Your games")
    table.press("Resume")
    table.shows(617, ["4D-2"])
    for leave, deal in [(("menu", "restart"), game.deal), (("new", "today"), None)]:
        reviewing()
        table.act(*leave)
        expect(table.page.locator("#review")).to_be_hidden()
        table.shows(deal or catalogue.daily_deal(catalogue.parse_day(table.today()), "scorpion"))
    table.open(link(deal=617))
    reviewing()
    table.new_game()
    assert states(table) == ["lost", "playing"]


def test_a_review_or_a_list_left_open_in_one_tab_never_brings_an_old_move_back(visit):
    deal, line = listed_win()
    one = visit(link(deal=deal))
    one.tap(*line[:3])
    two = one.another_tab()
    one.menu("Review")
    two.tap(*line[3:5])
    expect(one.page.locator("#review")).to_have_attribute("aria-busy", "false")
    one.press("Done")
    one.shows(deal, line[:5])
    one.menu("Your games")
    two.tap(line[5])
    expect(one.dialog).to_contain_text("6 moves")
    one.press("Give up")
    expect(two.bar).to_contain_text("You gave up")
    assert states(one) == ["lost"]
