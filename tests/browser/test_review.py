"""Review in the page."""

import itertools
import re

from playwright.sync_api import expect

from scorpion import catalogue
from tests.browser.table import backup, link, listed_win, saved_game
from tests.support import blundered_game, spoilt_game


def named_cards(passage):
    return passage.locator("[data-name]").evaluate_all("(all) => all.map((e) => e.dataset.name)")


def reviewed(visit):
    """The page at the losing move of a finished game, and the same review in Python."""
    game, found = blundered_game()
    table = visit(link(deal=617))
    table.import_file(backup(saved_game("old", game.deal, map(str, game.moves), "lost")))
    table.menu("Your games")
    table.press("Review")
    expect(table.page.locator("#review")).to_have_attribute("aria-busy", "false")
    return table, game, found


def test_review_shows_the_losing_move_beside_a_better_one_with_why(visit):
    table, game, found = reviewed(visit)
    at, step = found.losing_move - 1, found.steps[found.losing_move - 1]
    verdict = table.page.locator("#review-verdict")
    expect(verdict).to_contain_text(f"Move {at + 1} lost the game.")
    expect(verdict).not_to_contain_text("Better:")
    table.press("More")
    expect(verdict).to_contain_text("Better:")
    assert str(step.why.card) in named_cards(verdict)
    table.shows(game.deal, game.moves[:at])
    expect(table.page.locator(".arrows .shaft")).to_have_count(2)
    expect(table.page.locator("#review-graph .mark")).to_have_count(
        sum(each.judgement is not None for each in found.steps)
    )
    table.act("review-better")
    expect(table.page.locator("#moves")).to_have_text(str(at + len(step.explanation.chain.steps)))
    assert not {str(card) for card in game.positions[at].view.unseen} & set(itertools.chain(*table.columns()))
    table.press("Back")
    table.act("show-lock")
    table.shows(game.deal, [*game.moves[:at], *(step.explanation.lock or found.lock).after.moves])
    first = (step.explanation.lock or found.lock).links[0].card
    expect(table.card(first)).to_contain_class("noted")
    assert str(first) in named_cards(verdict)
    table.press("Back")
    table.page.locator("#review-at").press("ArrowRight")
    table.shows(game.deal, game.moves[: at + 1])
    table.page.locator("#review-at").click(position={"x": 2, "y": 20})
    table.shows(game.deal)
    table.press("Next move")
    table.press("Play from here")
    expect(table.bar).to_contain_text("earns no result")
    table.tap(game.moves[1])
    table.shows(game.deal, game.moves[:2])
    assert table.totals() == ("1", "0", "0")


def test_a_mistake_shows_in_statistics_and_comes_back_as_a_puzzle(visit):
    table, _, found = reviewed(visit)
    assert table.figures().items() >= {"Reviewed": "1", "Lost by a mistake": "1", "Lost by bad luck": "0"}.items()
    table.menu("Statistics")
    table.press("Practice")
    expect(table.page.locator("#deal")).to_contain_text("Puzzle")
    table.practise(theme="own")
    step = next(each for each in found.steps if each.judgement in ("mistake", "blunder"))
    expect(table.bar).to_contain_text("You went wrong here. Find a better way. Moves are judged by the odds")
    table.tap(step.move)
    expect(table.bar).to_contain_text(re.compile("There is a better move.*asked again tomorrow"))
    table.press("Try again")
    table.act("hint")
    table.page.wait_for_selector("[data-hint]")
    table.answer(*step.better)
    expect(table.bar).to_contain_text("That is by the odds")


def test_a_review_takes_the_room_of_the_tools_and_a_quarter_of_a_phone_at_most(visit):
    table, _, _ = reviewed(visit)
    table.page.set_viewport_size({"width": 390, "height": 844})
    expect(table.page.locator("#tools")).to_be_hidden()
    assert table.page.locator("#review").bounding_box()["height"] < 844 / 4
    table.page.set_viewport_size({"width": 427, "height": 220})
    assert table.page.locator("#review-graph").bounding_box()["height"] > 40


def states(table):
    return sorted(game["state"] for game in table.export()["games"] if game["state"] != "dealt")


def test_each_control_acts_on_the_game_under_review_or_is_disabled(visit):
    game, _ = spoilt_game()
    table = visit(link(deal=617))
    table.tap("4D-2")
    table.import_file(backup(saved_game("old", game.deal, map(str, game.moves), "lost")))

    def reviewing():
        table.menu("Your games")
        table.dialog.get_by_role("button", name="Review").last.click()
        expect(table.page.locator("#review")).to_be_visible()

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
    one.press("Done")
    one.shows(deal, line[:5])
    one.menu("Your games")
    two.tap(line[5])
    expect(one.dialog).to_contain_text("6 moves")
    one.press("Give up")
    expect(two.bar).to_contain_text("You gave up")
    assert states(one) == ["lost"]
