"""What counts, the daily calendar, sharing and a long history."""

import re
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from scorpion import catalogue
from tests.browser.table import WINNABLE, backup, link, listed_win, near_win, saved_game


@pytest.mark.journey
def test_links_the_daily_deal_and_the_other_variant_leave_a_game_waiting(visit):
    deal, line = listed_win()
    table = visit(link(deal=deal))
    table.tap(*line[:2])
    table.new_game(re.compile("Wasp$"))
    expect(table.page.locator("h1")).to_have_text("Wasp")
    table.press("New")
    table.dialog.get_by_label("Scorpion", exact=True).click()
    table.press("Resume")
    table.shows(deal, line[:2])
    table.act("new", "today")
    table.shows(catalogue.daily_deal(date.today(), "scorpion"))
    table.open(link(deal=deal, moves=line[:5]))
    assert table.totals() == ("0", "0", "0")
    table.menu("Your games")
    table.press("Resume")
    table.shows(deal, line[:2])
    table.menu("Your games")
    table.press("Give up")
    expect(table.dialog).to_contain_text("Lost")
    assert table.totals() == ("1", "0", "0")


def test_an_aided_win_a_replay_and_a_win_from_a_link(visit):
    deal, line = listed_win()
    table = visit(link(deal=deal, moves=line[:-1]))
    table.tap(line[-1])
    expect(table.dialog).to_contain_text("This game earns no result.")
    table.resume(near_win()).press("Undo")
    table.press("Redo")
    table.win()
    expect(table.dialog).to_contain_text("You won")
    assert table.totals() == ("1", "1", "0")
    table.resume(near_win(elapsed=61_000)).win()
    expect(table.dialog).to_contain_text("Best time1:0")
    table.menu("Restart")
    table.tap("deal")
    table.press("New")
    expect(table.page.locator("#new-warning")).to_be_hidden()
    table.press("Close")
    table.new_game()
    figures = table.figures()
    assert (figures["Played"], figures["Wins"], figures["Unaided"], figures["Best time"][:2]) == ("1", "1", "0", "1:")


def test_statistics_by_grade_with_streaks(visit):
    states = ["won", "won", "won", "lost", "won"]
    games = [
        saved_game(f"g{i}", WINNABLE[i], state=state, ended=i, grade="hard" if i > 2 else "easy")
        for i, state in enumerate(states)
    ]
    table = visit(saved=[*games, saved_game("w", 1, variant="wasp")])
    assert (
        table.figures().items() >= {"Played": "5", "Win rate": "80%", "Win streak": "1", "Best win streak": "3"}.items()
    )
    table.menu("Statistics")
    table.dialog.get_by_label("Hard").check()
    expect(table.dialog.locator(".figures").first).to_contain_text("Win rate50%")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_daily_deal_turns_over_at_local_midnight(visit, zone):
    eve = datetime(2027, 1, 31, 23, 50, tzinfo=ZoneInfo(zone))
    days = [eve.date() + timedelta(step) for step in (-2, -1, 0, 1)]
    deals = [catalogue.daily_deal(day, "scorpion") for day in days]
    table = visit(
        link(daily=days[3] + timedelta(2)),
        timezone_id=zone,
        before=lambda page: page.clock.install(time=eve),
        saved=[saved_game("y", deals[1], daily=str(days[1]), endedOn=str(days[1]))],
    )
    expect(table.page.get_by_role("alert")).to_contain_text("opens on that day")
    for index in (0, 2):
        table.resume(near_win(deals[index], daily=str(days[index]))).win(deals[index])
        expect(table.dialog).to_contain_text("You won")
    table.press("Close")
    assert table.figures("Daily") == {"Daily streak": "2", "Best daily streak": "2", "Days won": "3"}
    table.act("calendar").press("Solve today’s puzzles")
    for place in (1, 2, 3):
        expect(table.page.locator("#standing")).to_have_text(f"{place} of 3")
        table.act("hint").page.wait_for_selector("[data-hint]")
        table.press("Skip")
    expect(table.dialog).to_contain_text("That is all for today.")
    expect(table.dialog.locator(".ticks i")).to_have_text(["✓", "✕", "✕", "✕"])
    table.press("Share today’s result")
    text = table.dialog.get_by_role("textbox").input_value()
    assert "Daily streak: 2 days" in text
    assert "Puzzles ❌❌❌ 0/3" in text
    assert "daily=2027-01-31&beat=" in text
    table.act("close")
    expect(table.dialog.locator("[aria-current]")).to_have_attribute("data-day", "2027-01-31")
    table.page.clock.fast_forward("11:00")
    expect(table.dialog.locator("[aria-current]")).to_have_attribute("data-day", "2027-02-01")
    expect(table.dialog.locator('[data-day="2027-02-02"]')).to_be_disabled()
    table.press("Play today’s deal")
    table.shows(deals[3])


def test_a_history_of_twenty_thousand_games(visit):
    table = visit()
    table.import_file(backup(*(saved_game(f"g{i}", i, ["deal"], "lost", ended=i) for i in range(1, 20_001))))
    assert table.totals() == ("20,000", "0", "0")
    table.menu("Your games")
    table.press("Older")
    expect(table.dialog).to_contain_text("26 to 50 of 20,000")
    assert table.dialog.locator("li").count() < 30
    table.dialog.get_by_role("searchbox").fill("#12,345")
    table.press("Play again")
    table.shows(12345)


def test_n_then_enter_is_undone_even_after_a_reload_but_not_after_a_move(visit):
    table = visit(link(deal=617))
    table.tap("4D-2")
    for undoes in (True, False):
        table.page.keyboard.press("n")
        expect(table.dialog).to_contain_text("will count as a loss")
        table.page.keyboard.press("Enter")
        expect(table.bar).to_contain_text("You gave up")
        table.settle().reload()
        if undoes:
            table.bar.get_by_role("button", name="Undo").click()
            table.shows(617, ["4D-2"])
    table.tap("deal")
    expect(table.bar).to_be_hidden()
    assert table.totals() == ("1", "0", "0")
