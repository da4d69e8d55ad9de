"""What lies around the cards: the tools, the menu, the result card, and the browser's Back and reload."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.table import PHONE, backup, link, listed_win, nearly_win, saved_game
from tests.support import recorded_games


def expect_mode(table, mode):
    expect(table.page.locator("body")).to_have_attribute("data-mode", mode)


@pytest.mark.parametrize(
    ("actions", "mode"), [(("lesson",), "lesson"), (("menu", "practice"), "puzzle"), (("menu", "review"), "review")]
)
def test_a_reload_keeps_a_side_mode_and_back_leaves_it_for_the_game(visit, actions, mode):
    table = visit(link(deal=617, moves=["4D-2"]))
    table.press("Close")
    table.act(*actions)
    if mode == "puzzle":
        table.dialog.locator("[data-theme]").nth(1).click()
    expect_mode(table, mode)
    if mode == "lesson":
        table.tap("7H-4")
    heading = table.page.locator("#title").text_content()
    table.reload()
    expect_mode(table, mode)
    assert table.page.locator("#title").text_content() == heading
    table.act("menu").page.go_back()
    expect(table.dialog).to_have_count(0)
    expect_mode(table, mode)
    table.page.go_back()
    table.shows(617, ["4D-2"])
    table.reload()
    expect_mode(table, "play")


def test_a_puzzle_opened_by_link_outlasts_a_reload_until_it_is_left(visit):
    table = visit(link(puzzle=230))
    table.reload()
    expect(table.page.locator("#deal")).to_have_text("Puzzle 230")
    table.press("Done")
    table.reload()
    expect_mode(table, "play")


def test_rescue_is_offered_by_the_hint_and_by_a_stuck_game_and_says_that_it_looks(visit):
    [game] = recorded_games("blundered")
    table = visit(link(deal=617))
    expect(table.page.locator("#tools button")).to_have_count(6)
    for start in (link(deal=617), link(deal=game.deal, moves=game.moves)):
        table.open(start).press("Hint")
        table.press("Rescue")
        expect(table.dialog).to_contain_text("looks at the hidden cards")


def test_the_menu_rises_from_the_foot_of_a_phone(visit):
    table = visit(size=PHONE).act("menu")
    box = table.dialog.bounding_box()
    assert (box["y"] + box["height"], box["width"]) == (PHONE[1], PHONE[0])
    assert table.dialog.locator("h3").all_text_contents() == ["Game", "Learning", "Your record"]


def test_other_dialogs_follow_the_tables_variant_and_statistics_can_turn_to_another(visit):
    table = visit(link(variant="wasp", deal=617))
    expect(table.page.locator('[name="variant"][value="wasp"]')).to_have_count(1)
    table.import_file(backup(saved_game("a", 5)))
    table.menu("Statistics")
    played = table.dialog.locator(".figures dd").first
    expect(table.dialog.locator(".heading")).to_contain_text("Wasp")
    expect(played).to_have_text("0")
    table.press("Show Scorpion")
    expect(played).to_have_text("1")
    assert table.dialog.locator("#statistics-others button").all_text_contents() == ["Show Wasp"]


def test_a_win_shows_one_card_with_badges_and_the_week_and_it_can_be_opened_again(visit):
    table, (deal, line) = visit(), listed_win()
    days = [str(date.fromisoformat(table.today()) - timedelta(days=ago)) for ago in (4, 2, 1)]
    past = [saved_game(day, deal + 1 + i, line, daily=day, endedOn=max(day, days[1])) for i, day in enumerate(days)]
    table.import_file(backup(*past))
    table.tap(nearly_win(table, elapsed=61_000))
    for _ in range(2):
        expect(table.dialog.locator(".badges li")).to_have_text(["Unaided", "Best time", "4 wins in a row"])
        expect(table.bar).to_be_hidden()
        week = table.dialog.locator(".day").evaluate_all("(all) => all.map((day) => day.classList[1] ?? '')")
        assert week == ["", "", "late", "", "on-time", "on-time", ""]
        expect(table.dialog).to_contain_text("Daily streak: 2 days.")
        table.press("Close")
        table.press("Result")
