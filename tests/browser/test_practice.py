"""The lesson, the course and the puzzles."""

import re

import pytest
from playwright.sync_api import expect

from scorpion import SCORPION, Game, catalogue, engine
from scorpion.catalogue.puzzles import read_puzzles
from tests.browser.table import link


@pytest.mark.journey
def test_the_lesson_leads_to_an_easy_first_deal(visit):
    table = visit()
    table.press("Learn by playing")
    table.tap("deal")
    expect(table.note).to_have_text("Make the lit move first.")
    for move in ["7H-4", "6H-4", "KS-6", "deal", "5H-4"]:
        table.hints(move)
        table.tap(move)
    expect(table.page.locator("#runs")).to_have_attribute("aria-label", "Finished runs: hearts")
    table.press("Start playing")
    assert catalogue.grade_of(int(table.page.locator("#deal").text_content().split()[1]), "scorpion") == "easy"
    table.reload()
    expect(table.bar).to_be_hidden()


def test_a_puzzle_is_played_to_its_goal_and_only_a_first_try_solves_it(visit):
    puzzles = read_puzzles(SCORPION)
    position = puzzles[1].position
    wrong = next(move for move in position.legal_moves() if engine.solve(position.play(move)).verdict == "lost")
    table = visit(link(puzzle=2))
    assert table.columns() == [list(map(str, pile)) for pile in position.view.face_up]
    assert table.shared().endswith("?variant=scorpion&puzzle=2")
    expect(table.bar).to_contain_text("Finish a run, and keep the game winnable.")
    table.tap(wrong)
    expect(table.bar).to_contain_text("That loses.")
    expect(table.bar).to_contain_text(re.compile("K♣.*K♦"))
    expect(table.page.locator(".noted").first).to_be_visible()
    table.answer(*engine.rescue(Game.from_position(position)).moves[:3])
    expect(table.bar).to_contain_text(re.compile(r"Right.*empties column\s6.*finishes the diamonds"))
    table.press("Next puzzle")
    expect(table.page.locator("#deal")).to_have_text("Puzzle 3")
    table.open(link(puzzle=14))
    first, *rest = engine.rescue(Game.from_position(puzzles[13].position)).moves[:3]
    table.answer(first)
    expect(table.bar).to_contain_text("Good so far.")
    table.answer(*rest)
    expect(table.bar).to_contain_text("Right.")
    exported = table.export()
    assert exported["practice"]["solved"] == ["scorpion-14"]
    assert {game["state"] for game in exported["games"]} == {"dealt"}
    expect(table.open(link(puzzle=9999)).page.get_by_role("alert")).to_contain_text("no such puzzle")


def test_an_opening_hides_its_cards_and_says_that_it_goes_by_the_odds(visit):
    puzzles = read_puzzles(SCORPION)
    table = visit(link(puzzle=len(puzzles)))
    expect(table.bar).to_contain_text("judged by the odds")
    expect(table.page.locator("main .known")).to_have_count(0)
    table.answer(puzzles[-1].answers[0])
    expect(table.bar).to_contain_text(re.compile("Good so far|Right"))


def follow_the_guide(table, moves):
    for _ in range(moves):
        table.answer(table.page.wait_for_selector("#table[data-hint]").get_attribute("data-hint"))


def test_the_course_goes_on_from_its_first_unfinished_step_and_a_reload_keeps_the_moves(visit):
    table = visit().act("menu", "practice")
    table.press("Start the course")
    expect(table.bar).to_contain_text(re.compile("^\\s*Turn 1 card.*Each move uncovers a card"))
    follow_the_guide(table, 2)
    expect(table.bar).to_contain_text("Good so far.")
    table.hints("4H-3")
    table.reload()
    follow_the_guide(table, 1)
    expect(table.bar).to_contain_text("Right.")
    table.press("Next puzzle")
    expect(table.page.locator("#standing")).to_have_text("2 of 15")
    expect(table.bar).to_contain_text("The tinted cards are face down")
    assert max(map(len, table.columns())) <= 12
    expect(table.page.locator("[data-hint]")).to_have_count(0)
    table.act("hint").press("Skip")
    table.act("dismiss")
    expect(table.bar).to_be_hidden()
    expect(table.act("menu", "practice").dialog).to_contain_text("1 of 15 steps done")
    table.press("Continue the course")
    expect(table.page.locator("#standing")).to_have_text("2 of 15")


def test_the_course_ends_in_practice_for_the_players_own_variant(visit):
    table = visit().practise(part="gaps")
    expect(table.page.locator("h1")).to_have_text("Wasp")
    expect(table.act("calendar").dialog.locator(".heading")).to_contain_text("Scorpion")
    table.press("Close")
    follow_the_guide(table, 5)
    table.press("Next puzzle")
    for _ in range(2):
        table.let_time_pass()
        table.press("Skip")
    expect(table.dialog.locator(".heading")).to_contain_text("Practice Scorpion")


def test_skip_never_comes_back_to_a_puzzle_that_suits_the_player(visit):
    table, seen = visit().practise(theme="suited"), set()
    for _ in range(4):
        expect(table.page.locator("#deal")).to_contain_text("Puzzle")
        seen.add(table.page.locator("#deal").text_content())
        table.let_time_pass()
        table.press("Skip")
        table.page.wait_for_function("(seen) => !seen.includes(deal.textContent)", arg=list(seen))
