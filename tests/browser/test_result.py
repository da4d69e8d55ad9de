"""The result card, its report, and a challenge by link."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from scorpion import Game, Position, engine
from tests.browser.table import DESKTOP, PHONE, WINNABLE, as_saved, link, listed_win, near_win, saved_game
from tests.support import ONE_FROM_A_WIN, recorded_games, search_for_winning_line, won_by_hints


def report(table):
    expect(table.page.locator("#result-report")).to_have_attribute("aria-busy", "false")
    return table.dialog


[WRONG_KING] = recorded_games("wrong king")


@pytest.mark.journey
def test_a_loss_names_its_move_after_a_reload_and_its_takeaway_opens_review_there(visit):
    table, game = visit(saved=[as_saved(WRONG_KING, "playing")]), WRONG_KING
    table.new_game()
    table.reload()
    table.menu("Statistics")
    expect(table.dialog.locator(".trend circle")).to_have_count(1)
    expect(table.dialog).to_contain_text("A habit to work on:")
    table.press("Close")
    table.press("Result")
    expect(report(table)).to_contain_text("The game was lost at move 12")
    expect(table.dialog).not_to_contain_text("%")
    table.press("Save a gap for the card that needs it most.")
    expect(table.page.locator("#table")).to_have_attribute("data-mistake", str(game.moves[-1]))
    assert table.columns() == [list(map(str, pile)) for pile in game.positions[-2].view.face_up]


def test_with_a_large_font_the_result_has_no_inner_scroller(visit):
    table = visit(size=PHONE, saved=[as_saved(WRONG_KING, "playing")])
    table.page.evaluate("document.documentElement.style.fontSize = '32px'")
    table.new_game()
    table.press("Result")
    is_cut = "(e) => getComputedStyle(e).overflowY !== 'visible' && e.scrollHeight > e.clientHeight + 1"
    assert (
        report(table).locator("#result-report, #result-report *").evaluate_all(f"(all) => all.filter({is_cut})") == []
    )


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=str)
def test_the_buttons_keep_still_when_the_report_arrives(visit, size):
    table = visit(size=size, saved=[near_win()])
    table.page.evaluate("""() => {
      const [choices, report] = ["result-choices", "result-report"].map((id) => window[id]);
      window.tops = new Set();
      const note = () => choices.offsetHeight && tops.add(choices.getBoundingClientRect().top + report.ariaBusy);
      new MutationObserver(note)
        .observe(report.closest("dialog"), {subtree: true, childList: true, attributes: true}) }""")
    report(table.win())
    waiting, done = table.page.evaluate("[...tops]")
    assert waiting.removesuffix("true") == done.removesuffix("false")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=str)
def test_a_win_fans_its_runs_out_above_the_result_until_the_next_game(visit, size):
    table = visit(link(position=ONE_FROM_A_WIN), size, reduced_motion="no-preference")
    table.tap("AH-1")
    top, cards = table.dialog.bounding_box()["y"], table.page.locator("#won .card")
    expect(cards).to_have_count(52)
    assert max(cards.evaluate_all("(all) => all.map((card) => card.getBoundingClientRect().bottom)")) < top
    table.press("New game")
    table.press("Deal a new game")
    expect(cards).to_have_count(0)


def test_finish_is_a_win_at_once_and_any_key_skips_to_its_end(visit):
    moves = engine.solve(Position.deal(617, "wasp")).moves
    game = Game.from_deal(617, "wasp").play_all(moves)
    shown = next(i for i, position in enumerate(game.positions) if not position.view.hidden_count)
    near = saved_game("near", 617, map(str, moves[:shown]), "playing", variant="wasp")
    table = visit(saved=[near], reduced_motion="no-preference")
    table.choose("Slow")
    table.page.locator('#finish[aria-disabled="false"]').click()
    expect(table.page.locator("body")).to_have_attribute("data-mode", "showing")
    table.page.keyboard.press("n")
    expect(table.page.locator("#runs .card")).to_have_count(4)
    table.press("Deal a new game")
    assert [game["state"] for game in table.export()["games"] if game["id"] == "near"] == ["won"]


@pytest.mark.journey
def test_closing_share_or_result_returns_to_where_the_player_was(visit):
    table = visit(saved=[saved_game("old", *listed_win())])
    table.menu("Your games")
    table.press("Result")
    table.page.locator("#result-choices").get_by_role("button", name="Share").click()
    table.page.keyboard.press("Escape")
    expect(table.dialog).to_have_id("result-dialog")
    expect(report(table)).to_contain_text("You won")
    table.press("Close")
    expect(table.dialog).to_have_id("history-dialog")
    table.press("Result")
    table.page.go_back()
    expect(table.dialog).to_have_id("history-dialog")
    table.press("Close")
    expect(table.dialog).to_have_count(0)


@pytest.mark.parametrize("is_filled", [False, True], ids=["while it is being filled", "before the browser tells"])
def test_an_escape_straight_after_share_closes_only_share(visit, is_filled):
    table = visit(saved=[saved_game("old", *listed_win())])
    table.menu("Your games")
    table.press("Result")
    expect(table.dialog).to_have_id("result-dialog")
    table.dialog.get_by_role("button", name="Share").evaluate(
        """async (share, isFilled) => {
          const opened = new Promise((seen) =>
            new MutationObserver(seen).observe(document.getElementById("share-dialog"), {attributes: true}));
          share.click();
          if (isFilled) await opened;
          document.querySelector("dialog[open]").requestClose();
        }""",
        is_filled,
    )
    report(table)
    for dialog in ("result-dialog", "history-dialog"):
        expect(table.dialog).to_have_id(dialog)
        table.press("Close")
    expect(table.dialog).to_have_count(0)


def test_a_sideways_result_card_shows_its_choices_beside_the_report(visit):
    table = visit(saved=[near_win()]).win()
    report(table)
    table.page.set_viewport_size({"width": 740, "height": 360})
    for part in ("#result-choices", "#result-report"):
        expect(table.page.locator(part)).to_be_in_viewport(ratio=0.95)


def test_the_review_of_a_clean_win_praises_a_move_unless_its_hint_was_lit(visit):
    game = won_by_hints()
    *moves, last = map(str, game.moves)
    for hints, verdict in [("", "Well found"), ("seen", "Move 1:")]:
        table = visit(saved=[saved_game("near", game.deal, moves, "playing", hints=hints)])
        table.tap(last)
        report(table)
        table.press("Review")
        expect(table.page.locator("#review-verdict")).to_contain_text(verdict)


@pytest.mark.journey
def test_a_challenge_is_sent_played_compared_and_answered(visit):
    deal, line = listed_win()
    sender = visit(size=PHONE, saved=[near_win()]).win()
    report(sender)
    sender.press("Share")
    text = sender.dialog.get_by_role("textbox").input_value()
    address = text.split()[-1]
    assert "%" not in text.rpartition("\n")[0]
    assert len(address) < 200

    friend = visit("?" + address.partition("?")[2], PHONE)
    expect(friend.bar).to_contain_text(f"Won in {len(line)} moves and 5:0")
    friend.shows(deal)
    friend.tap(line[0], "deal")
    friend.new_game()
    assert friend.totals() == ("1", "0", "0")
    friend.press("Result")
    theirs = re.compile(f"Your friendWon unaided{len(line)}5:0\\dYouLost2")
    expect(report(friend).locator(".versus")).to_contain_text(theirs)
    expect(friend.dialog).to_contain_text("Your friend has the better result. Your games parted at move 2.")
    friend.press("Send result back")
    answer = friend.dialog.get_by_role("textbox").input_value()
    assert "Lost after 2 moves." in answer

    sender.open("?" + answer.partition("?")[2])
    expect(report(sender).locator("[scope=row]")).to_have_text(["You", "Your friend"])
    sender.press("Your friend")
    expect(sender.page.locator("#review-place")).to_have_text("Move 2 of 2.")
    sender.reload()
    expect(sender.page.locator("#standing")).to_have_text("Your friend")
    sender.press("Done")
    assert sender.shared().split()[-1] == address
    assert [game["state"] for game in sender.export()["games"] if game["state"] != "dealt"] == ["won"]

    cut = visit("?" + address.partition("?")[2][:-9])
    expect(cut.page.get_by_role("alert")).to_contain_text("your friend’s game is missing")
    cut.shows(deal)


def test_a_dead_end_leads_to_the_result_card(visit):
    table = visit(saved=[as_saved(WRONG_KING, "playing")])
    table.press("Hint")
    table.press("End the game")
    expect(report(table)).to_contain_text("Not this time")
    assert table.totals() == ("1", "0", "0")


def test_a_win_shows_one_card_with_its_records_and_the_week_only_for_a_daily_deal_and_it_can_be_opened_again(visit):
    _, line = listed_win()
    no_longer = [deal for deal in WINNABLE[:40] if len(search_for_winning_line(deal, "scorpion")) <= len(line)]
    days = [str(date.today() - timedelta(days=ago)) for ago in (4, 2, 1)]
    past = [saved_game(day, no_longer[i], daily=day, endedOn=max(day, days[1])) for i, day in enumerate(days)]
    table = visit(saved=[*past, near_win(139)]).win(139)
    expect(report(table).locator(".day, .best dt:text('Best time')")).to_have_count(0)
    table.resume(near_win(elapsed=61_000, daily="2026-01-01")).win()
    for _ in range(2):
        expect(table.dialog.locator(".best dt")).to_have_text(["Best time"])
        expect(table.bar).to_be_hidden()
        week = table.dialog.locator(".day").evaluate_all("(all) => all.map((day) => day.classList[1] ?? '')")
        assert week == ["", "", "late", "", "on-time", "on-time", ""]
        expect(table.dialog).to_contain_text(re.compile("You won the daily deal!.*Daily streak★ 2", re.S))
        table.press("Close")
        table.press("Result")
