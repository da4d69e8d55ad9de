"""The result card, its report, and a challenge by link."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from scorpion import engine
from tests.browser.table import DESKTOP, PHONE, WINNABLE, backup, link, listed_win, nearly_win, saved_game
from tests.support import ONE_FROM_A_WIN, recorded_games, search_for_winning_line, won_by_hints


def report(table):
    expect(table.page.locator("#win-report")).to_have_attribute("aria-busy", "false")
    return table.dialog


def give_up_a_blundered_game(table):
    [game] = recorded_games("blundered")
    table.import_file(backup(saved_game("spoilt", game.deal, map(str, game.moves), "playing")))
    table.menu("Your games")
    table.press("Resume")
    table.new_game()
    return game


def test_a_loss_gets_its_report_card_after_a_reload_and_its_worst_moment_is_tried_again(visit):
    table = visit()
    game = give_up_a_blundered_game(table)
    table.reload()
    card = engine.report_card(game)
    table.menu("Statistics")
    expect(table.dialog.locator(".trend circle")).to_have_count(1)
    expect(table.dialog).to_contain_text("commonest mistake: Making a move too early")
    table.press("Close")
    table.press("Result")
    expect(report(table)).to_contain_text(re.compile("Move 33 lost the game. K♦.? needs the gap more than K♥"))
    expect(table.dialog).to_contain_text(f"Accuracy{card.accuracy:.0%}")
    table.press("Try the worst moment again")
    before = game.positions[engine.review(game).worst_move - 1]
    expect(table.bar).to_contain_text("You went wrong here")
    assert table.columns() == [list(map(str, pile)) for pile in before.view.face_up]


def test_a_loss_opens_its_review_at_the_losing_move(visit):
    table = visit()
    game = give_up_a_blundered_game(table)
    table.press("Result")
    report(table)
    table.press("Review")
    table.shows(game.deal, game.moves[:-1])


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=str)
def test_the_buttons_keep_still_when_the_report_arrives(visit, size):
    table = visit(size=size)
    table.page.evaluate("""() => { const [choices, report] = ["win-choices", "win-report"].map((id) => window[id]);
      window.tops = new Set();
      const note = () => choices.offsetHeight && tops.add(choices.getBoundingClientRect().top + report.ariaBusy);
      new MutationObserver(note)
        .observe(report.closest("dialog"), {subtree: true, childList: true, attributes: true}) }""")
    table.tap(nearly_win(table))
    report(table)
    waiting, done = table.page.evaluate("[...tops]")
    assert waiting.removesuffix("true") == done.removesuffix("false")


def test_the_winning_animation_runs_to_its_end_unless_it_is_tapped_away(visit):
    for is_tapped in (False, True):
        table = visit(link(position=ONE_FROM_A_WIN), reduced_motion="no-preference")
        table.tap("AH-1")
        table.page.wait_for_selector("#fountain .card", state="attached")
        table.page.evaluate("window.flights = fountain.getAnimations({subtree: true})")
        if is_tapped:
            table.page.evaluate("flights.forEach((flight) => flight.pause())")
            table.page.mouse.click(700, 700)
        table.dialog.wait_for()
        assert table.page.evaluate("flights.every(({playState}) => playState === 'finished')") is not is_tapped
        expect(table.page.locator("#fountain .card")).to_have_count(0)


def test_closing_share_or_result_returns_to_where_the_player_was(visit):
    table = visit()
    table.import_file(backup(saved_game("old", 5)))
    table.menu("Your games")
    table.press("Result")
    table.page.locator("#win-choices").get_by_role("button", name="Share").click()
    table.page.keyboard.press("Escape")
    expect(table.dialog).to_have_id("win-dialog")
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
    table = visit()
    table.import_file(backup(saved_game("old", 5)))
    table.menu("Your games")
    table.press("Result")
    expect(table.dialog).to_have_id("win-dialog")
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
    for dialog in ("win-dialog", "history-dialog"):
        expect(table.dialog).to_have_id(dialog)
        table.press("Close")
    expect(table.dialog).to_have_count(0)


def test_a_sideways_result_card_shows_its_choices_beside_the_report(visit):
    table = visit()
    table.tap(nearly_win(table, deal=5))
    report(table)
    table.page.set_viewport_size({"width": 740, "height": 360})
    for part in ("#win-choices", "#win-report"):
        expect(table.page.locator(part)).to_be_in_viewport(ratio=0.95)


def test_a_win_counts_its_key_decisions_and_its_review_opens_at_one_unless_a_hint_was_lit(visit):
    game = won_by_hints()
    *moves, last = map(str, game.moves)
    count = len(engine.report_card(game).decisions)
    for advised, words, verdict in [
        ([], f"Key decisions: {count} of {count} right.", "Well found."),
        (list(range(len(moves))), "No key decisions", "Move 1 ·"),
    ]:
        table = visit()
        table.import_file(backup(saved_game("near", game.deal, moves, "playing", advised=advised)))
        table.menu("Your games")
        table.press("Resume")
        table.tap(last)
        expect(report(table)).to_contain_text(words)
        table.press("Review")
        expect(table.page.locator("#review-verdict")).to_contain_text(verdict)


def test_a_challenge_is_sent_played_compared_and_answered(visit):
    deal, line = listed_win()
    sender = visit(size=PHONE)
    sender.tap(nearly_win(sender))
    report(sender)
    sender.press("Share")
    text = sender.dialog.get_by_role("textbox").input_value()
    address = text.split()[-1]
    assert re.search(r"\n[✅❌]+ \d/\d · Accuracy \d+%\n", text)
    assert len(address) < 200

    friend = visit("?" + address.partition("?")[2], PHONE)
    expect(friend.bar).to_contain_text(f"Won in {len(line)} moves and 5:0")
    friend.shows(deal)
    friend.tap(line[0], "deal")
    friend.new_game()
    assert friend.totals() == ("1", "0", "0")
    friend.press("Result")
    theirs = re.compile(f"Your friendWon unaided{len(line)}5:0\\d\\d+%YouLost2")
    expect(report(friend).locator(".versus")).to_contain_text(theirs)
    expect(friend.dialog).to_contain_text("Your friend has the better result. Your games parted at move 2.")
    friend.press("Send result back")
    answer = friend.dialog.get_by_role("textbox").input_value()
    assert "Lost after 2 moves." in answer

    sender.open("?" + answer.partition("?")[2])
    expect(report(sender).locator("[scope=row]")).to_have_text(["You", "Your friend"])
    sender.press("Your friend")
    expect(sender.page.locator("#review-place")).to_have_text("Move 2 of 2 · Deal the reserve.")
    sender.reload()
    expect(sender.page.locator("#standing")).to_have_text("Your friend")
    sender.press("Done")
    assert sender.shared().split()[-1] == address
    assert [game["state"] for game in sender.export()["games"] if game["state"] != "dealt"] == ["won"]

    cut = visit("?" + address.partition("?")[2][:-9])
    expect(cut.page.get_by_role("alert")).to_contain_text("your friend’s game is missing")
    cut.shows(deal)


def test_a_dead_end_leads_to_the_result_card(visit):
    [game] = recorded_games("blundered")
    table = visit()
    table.import_file(backup(saved_game("spoilt", game.deal, map(str, game.moves), "playing")))
    table.menu("Your games")
    table.press("Resume")
    table.press("Hint")
    table.press("End the game")
    expect(report(table)).to_contain_text("Not this time")
    assert table.totals() == ("1", "0", "0")


def test_a_win_shows_one_card_with_its_records_and_the_week_only_for_a_daily_deal_and_it_can_be_opened_again(visit):
    table, (_, line) = visit(), listed_win()
    no_longer = [deal for deal in WINNABLE[:40] if len(search_for_winning_line(deal, "scorpion")) <= len(line)]
    days = [str(date.fromisoformat(table.today()) - timedelta(days=ago)) for ago in (4, 2, 1)]
    past = [saved_game(day, no_longer[i], daily=day, endedOn=max(day, days[1])) for i, day in enumerate(days)]
    table.import_file(backup(*past))
    table.tap(nearly_win(table, deal=33))
    expect(report(table).locator(".day, .best dt:text('Best time')")).to_have_count(0)
    table.tap(nearly_win(table, elapsed=61_000, daily="2026-01-01"))
    for _ in range(2):
        expect(table.dialog.locator(".best dt")).to_have_text(["Best time"])
        expect(table.bar).to_be_hidden()
        week = table.dialog.locator(".day").evaluate_all("(all) => all.map((day) => day.classList[1] ?? '')")
        assert week == ["", "", "late", "", "on-time", "on-time", ""]
        expect(table.dialog).to_contain_text("Daily streak: 2 days.")
        table.press("Close")
        table.press("Result")
