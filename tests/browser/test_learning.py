"""The report card, practice, and a challenge by link."""

import re

from playwright.sync_api import expect

from scorpion import SCORPION, Game, engine
from scorpion.catalogue.puzzles import read_puzzles
from tests.browser.table import PHONE, backup, link, listed_win, nearly_win, saved_game
from tests.support import recorded_games, won_by_hints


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
    expect(table.dialog).to_contain_text("commonest mistake: Letting the reserve cover a card")
    table.press("Close")
    table.press("Result")
    right = sum(decision.right for decision in card.decisions)
    expect(report(table)).to_contain_text(f"Key decisions: {right} of {len(card.decisions)} right")
    expect(table.dialog).to_contain_text(f"Accuracy{card.accuracy:.0%}")
    table.press("Try the worst moment again")
    before = game.positions[engine.review(game).worst_move - 1]
    expect(table.bar).to_contain_text("You went wrong here")
    assert table.columns() == [list(map(str, pile)) for pile in before.view.face_up]


def test_a_sideways_result_card_shows_its_choices_beside_the_report(visit):
    table = visit()
    table.tap(nearly_win(table, deal=5))
    report(table)
    table.page.set_viewport_size({"width": 740, "height": 360})
    for part in ("#win-choices", "#win-report"):
        expect(table.page.locator(part)).to_be_in_viewport(ratio=0.95)


def test_the_best_move_is_named_unless_a_hint_was_lit(visit):
    game = won_by_hints()
    *moves, last = map(str, game.moves)
    best = engine.report_card(game).best_move
    for advised, words in [([], f"Your best was move {best}:"), (list(range(len(moves))), "No key decisions")]:
        table = visit()
        table.import_file(backup(saved_game("near", game.deal, moves, "playing", advised=advised)))
        table.menu("Your games")
        table.press("Resume")
        table.tap(last)
        expect(report(table)).to_contain_text(words)


def test_a_move_that_is_made_with_a_hint_lit_is_noted_even_if_it_is_another(visit):
    table = visit(link(deal=617)).act("hint")
    table.hints("4D-2")
    table.tap("deal")
    assert [game["advised"] for game in table.export()["games"]] == [[0]]


def test_a_challenge_is_sent_played_compared_and_answered(visit):
    deal, line = listed_win()
    sender = visit(size=PHONE)
    sender.tap(nearly_win(sender))
    report(sender)
    sender.press("Share")
    text = sender.dialog.get_by_role("textbox").input_value()
    address = text.split()[-1]
    assert re.search(r"\n[🟩🟥]+ Accuracy \d+%\n", text)
    assert len(address) < 200

    friend = visit("?" + address.partition("?")[2], PHONE)
    expect(friend.bar).to_contain_text(f"Won in {len(line)} moves and 5:0")
    friend.shows(deal)
    friend.tap(line[0], "deal")
    friend.new_game()
    assert friend.totals() == ("1", "0", "0")
    friend.press("Result")
    expect(report(friend).locator(".versus")).to_contain_text(f"ResultLostWon unaidedMoves2{len(line)}")
    expect(report(friend).get_by_role("row", name="Accuracy").get_by_role("cell").last).to_contain_text("%")
    expect(friend.dialog).to_contain_text("Your friend has the better result.Your games parted at move 2.")
    friend.press("Send result back")
    answer = friend.dialog.get_by_role("textbox").input_value()
    assert "Lost after 2 moves." in answer

    sender.open("?" + answer.partition("?")[2])
    expect(report(sender).locator(".versus")).to_contain_text(f"ResultWon unaidedLostMoves{len(line)}2")
    sender.press("Replay their game")
    expect(sender.page.locator("#review-place")).to_have_text("Move 2 of 2 · Deal the reserve.")
    assert [game["state"] for game in sender.export()["games"] if game["state"] != "dealt"] == ["won"]

    cut = visit("?" + address.partition("?")[2][:-9])
    expect(cut.page.get_by_role("alert")).to_contain_text("your friend’s game is missing")
    cut.shows(deal)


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
    expect(table.bar).to_contain_text("stays in the gap, so that gap is spent")
    expect(table.page.locator(".noted").first).to_be_visible()
    table.press("Try again")
    table.answer(*engine.rescue(Game.from_position(position)).moves[:3])
    expect(table.bar).to_contain_text(re.compile("Right.*empties column 6.*finishes the diamonds"))
    table.press("Next puzzle")
    expect(table.page.locator("#deal")).to_have_text("Puzzle 3")
    table.open(link(puzzle=14))
    first, *rest = engine.rescue(Game.from_position(puzzles[13].position)).moves[:3]
    table.answer(first)
    expect(table.bar).to_contain_text("Keep going")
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
    expect(table.bar).to_contain_text(re.compile("Keep going|Right"))


def test_the_course_leads_through_its_first_puzzle_and_asks_the_next(visit):
    table = visit().act("menu", "practice")
    table.dialog.get_by_role("button", name="Read a chain").click()
    for _ in range(3):
        table.answer(table.page.wait_for_selector("#table[data-hint]").get_attribute("data-hint"))
    expect(table.bar).to_contain_text("Right.")
    table.press("Next puzzle")
    expect(table.page.locator("#standing")).to_have_text("2 of 3")
    table.reload()
    expect(table.page.locator("#standing")).to_have_text("2 of 3")
    expect(table.page.locator("[data-hint]")).to_have_count(0)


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
