"""The tools, the menu and New game, and the browser’s Back and reload."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from scorpion import Game, catalogue
from tests.browser.table import PHONE, TOUCH, link, listed_win, saved_game


def expect_mode(table, mode):
    expect(table.page.locator("body")).to_have_attribute("data-mode", mode)


@pytest.mark.parametrize(("actions", "mode"), [(("lesson",), "lesson"), ((), "puzzle"), (("menu", "review"), "review")])
def test_a_reload_keeps_a_side_mode_and_back_leaves_it_for_the_game(visit, actions, mode):
    table = visit(link(deal=617, moves=["4D-2"]))
    table.press("Close")
    table.practise(theme="suited") if mode == "puzzle" else table.act(*actions)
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
    table.press("Close")
    table.reload()
    expect_mode(table, "play")


def test_the_menu_rises_from_the_foot_of_a_phone(visit):
    table = visit(size=PHONE).act("menu")
    box = table.dialog.bounding_box()
    assert (box["y"] + box["height"], box["width"]) == (PHONE[1], PHONE[0])
    assert table.dialog.locator("h3").all_text_contents() == ["Game", "Learning", "Your record"]


def test_other_dialogs_follow_the_tables_variant_and_statistics_can_turn_to_another(visit):
    table = visit(link(variant="wasp", deal=617), saved=[saved_game("a", 5)])
    expect(table.page.locator('[name="variant"][value="wasp"]')).to_have_count(1)
    table.menu("Statistics")
    played = table.dialog.locator(".figures dd").first
    expect(table.dialog.locator(".heading")).to_contain_text("Wasp")
    expect(played).to_have_text("0")
    table.press("Show Scorpion")
    expect(played).to_have_text("1")
    assert table.dialog.locator("#statistics-others button").all_text_contents() == ["Show Wasp"]


def test_a_show_waits_behind_a_dialog_and_escape_and_back_close_things(visit):
    deal, _ = listed_win()
    table = visit(link(deal=deal), before=lambda page: page.clock.install())
    table.press("Hint")
    expect(table.page.locator("#table")).to_have_attribute("data-hint", re.compile("."))
    table.page.keyboard.press("Escape")
    expect(table.page.locator("#table[data-hint]")).to_have_count(0)
    table.press("Hint")
    table.press("Can I still win?")
    table.press("Show me a win")
    expect(table.page.locator("#moves")).not_to_have_text("0")
    table.press("Menu")
    before = [table.page.locator(name).text_content() for name in ("#moves", "#time")]
    table.page.clock.run_for(20_000)
    assert [table.page.locator(name).text_content() for name in ("#moves", "#time")] == before
    table.page.go_back()
    expect(table.dialog).to_have_count(0)
    expect(table.page.locator(".bar:visible")).to_have_count(1)
    table.page.keyboard.press("Escape")
    expect(table.page.locator("body")).to_have_attribute("data-mode", "play")
    expect(table.bar).to_be_hidden()


def test_new_game_and_open_a_deal_offer_the_variant_and_a_phone_has_daily_in_reach(visit):
    table = visit(size=(320, 568))
    expect(table.page.locator('#tools [data-action="calendar"]')).to_be_in_viewport(ratio=1)
    table.new_game("Wasp II")
    expect(table.page.locator("h1")).to_have_text("Wasp II")
    for text, variant in [
        ("617", "wasp2"),
        ("Wasp deal \u0666\u0661\u0667", "wasp"),
        (f"{table.url}?deal=617", "scorpion"),
    ]:
        table.menu("Open a deal")
        table.dialog.get_by_role("textbox").fill(text)
        table.press("Open")
        table.shows(617, variant=variant)
        expect(table.page.locator("h1")).to_have_text({"wasp2": "Wasp II"}.get(variant, variant.title()))


def test_the_variant_chosen_in_new_game_holds_for_its_other_buttons(visit):
    table = visit(link(deal=617))
    table.press("New")
    table.dialog.get_by_label("Wasp", exact=True).click()
    table.act("open")
    table.dialog.get_by_role("textbox").fill("5")
    table.page.keyboard.press("Enter")
    table.shows(5, variant="wasp")
    table.press("New")
    table.dialog.get_by_label("Scorpion II", exact=True).click()
    table.act("today")
    daily = Game.from_deal(catalogue.daily_deal(date.fromisoformat(table.today()), "scorpion2"), "scorpion2")
    expect(table.page.locator("[data-column] .back")).to_have_count(sum(daily.view.face_down))
    assert table.columns() == [list(map(str, pile)) for pile in daily.view.face_up]
    expect(table.dialog).to_have_count(0)


def test_the_welcome_has_the_variants_rule_outlasts_a_look_at_hidden_and_closes_with_escape(visit):
    table = visit(link(variant="wasp", deal=617), PHONE, **TOUCH)
    for close in ("#tally-hidden", "#bar-close"):
        table.page.locator("#tally-hidden").tap()
        expect(table.bar).to_contain_text("Not seen yet")
        table.page.locator(close).tap()
        expect(table.bar).to_contain_text(re.compile(r"New to Wasp\?.*takes any card"))
    table.page.keyboard.press("Escape")
    expect(table.bar).to_be_hidden()


def test_back_never_adds_an_entry_which_chrome_would_then_skip(visit):
    table = visit(saved=[saved_game("old", *listed_win())])
    table.menu("Your games")
    table.press("Result")
    expect(table.dialog).to_have_id("result-dialog")
    table.page.evaluate("history.pushState = () => { throw new Error('an entry with no gesture') }; 0")
    table.page.go_back()
    expect(table.dialog).to_have_id("history-dialog")
    table.page.go_back()
    expect(table.dialog).to_have_count(0)
    assert table.page.evaluate("history.state") is None


def test_a_change_of_language_leaves_no_words_of_a_mode_in_the_old_one(visit):
    table = visit().act("calendar")
    table.dialog.get_by_role("button", name="Easy").click()
    expect(table.page.locator("#deal")).to_have_text("Today’s three puzzles")
    table.act("menu", "settings").page.locator("#settings-language").select_option("de")
    expect(table.page.locator("#deal")).to_contain_text("Aufgaben")
    expect(table.dialog).to_have_id("settings-dialog")
