"""Hint, rescue and Finish in the page."""

import re
from functools import reduce

import pytest
from playwright.sync_api import expect

from scorpion import DEAL, SCORPION, Game, Knowledge, Position, View, catalogue, engine
from tests.browser.table import PHONE, TOUCH, link, listed_win, nearly_win
from tests.engine.test_explanations import played_by
from tests.support import spoilt_game


def rescue(table, question):
    table.page.keyboard.press("r")
    expect(table.dialog).to_contain_text("looks at the hidden cards")
    table.press(question)


def test_a_hint_is_walked_across_a_reload_and_dropped_when_left(visit):
    hints = ((deal, engine.hint(Position.deal(deal).view)) for deal in catalogue.deals("scorpion"))
    deal, hint = next((deal, hint) for deal, hint in hints if len(hint.moves) >= 4)
    table, game = visit(link(deal=deal)), Game.from_deal(deal)
    table.press("Hint")
    for move in hint.moves[:3]:
        table.hints(move)
        pile = game.view.face_up[game.view.column_of(move.card) - 1]
        expect(table.page.locator(".hint-card")).to_have_attribute("data-card", str(move.card))
        expect(table.page.locator(".hint-group")).to_have_count(len(pile) - pile.index(move.card) - 1)
        expect(table.page.locator(f'[data-column="{move.column}"] .hint-target')).to_have_count(1)
        table.tap(move)
        game = game.play(move)
        table.reload()
    table.tap(next(move for move in game.position.legal_moves() if move != hint.moves[3]))
    expect(table.page.locator(".hint-card, [data-hint]")).to_have_count(0)


def test_a_hint_says_why_gives_its_chance_offers_another_idea_and_plays_itself(visit):
    lines = engine.ranked_lines(Position.deal(617).view)
    other = next(line.moves for line in lines if line.moves[0] != lines[0].moves[0])
    table = visit(link(deal=617))
    table.press("Hint")
    expect(table.bar).to_contain_text("turns a card in column 3")
    table.press("Chance")
    expect(table.bar).to_contain_text(
        f"about {engine.review(Game.from_deal(617).play(lines[0].moves[0])).steps[0].chance:.0%}"
    )
    table.press("Another idea")
    table.hints(other[0])
    table.act("hint-play")
    table.shows(617, next(line.chain.moves for line in lines if line.moves == other))


def test_a_chain_is_numbered_its_names_light_their_cards_and_its_bar_closes_by_touch(visit):
    table = visit(link(deal=617), PHONE, **TOUCH)
    table.press("Hint")
    expect(table.page.locator(".arrows text")).to_have_text(["1", "2"])
    expect(table.bar.get_by_role("button", name="Play 2 moves")).to_be_visible()
    expect(table.page.locator("#spoken")).to_contain_text("4 of diamonds onto 5 of diamonds uncovers 10 of clubs")
    table.bar.get_by_role("button", name="Jack of clubs").tap()
    expect(table.page.locator(".pointed")).to_have_attribute("data-card", "JC")
    table.reload()
    expect(table.page.locator(".arrows text")).to_have_text(["1", "2"])
    table.bar.get_by_role("button", name="Close").tap()
    expect(table.page.locator("[data-hint], .arrows g")).to_have_count(0)


@pytest.mark.parametrize("deal", [8, 617, 33])
def test_the_other_move_is_played_out_without_changing_the_game_or_showing_a_hidden_card(visit, deal):
    start = Position.deal(deal)
    against = engine.hint(start.view).explanation.against.moves
    table = visit(link(deal=deal))
    table.act("hint", "hint-why-not")
    expect(table.bar).to_contain_text("Why not")
    moves = [move for move in against if move != DEAL]
    expect(table.page.locator("#moves")).to_have_text(str(len(moves)))
    assert table.columns() == [list(map(str, pile)) for pile in reduce(View.play, moves, start.view).face_up]
    expect(table.page.locator("main .known")).to_have_count(0)
    table.press("Back to the game")
    table.shows(deal)
    assert [game["moves"] for game in table.export()["games"]] == [[]]


def test_a_stuck_game_lights_its_lock_among_the_cards_that_the_player_has_seen(visit):
    game = next(game for deal in range(1, 99) if (game := played_by("random", deal, SCORPION)).status == "stuck")
    lock = engine.lock_of(Knowledge.of(game.view))
    table = visit(link(deal=game.deal, moves=game.moves))
    expect(table.bar).to_contain_text("No moves left.")
    for card in lock.cards:
        expect(table.card(card)).to_have_class(re.compile("noted"))
    expect(table.page.locator("main .known")).to_have_count(0)


def test_the_hint_remembers_what_was_seen_before_a_restart_and_a_setting_shows_it(visit):
    table, start = visit(link(deal=617)), Position.deal(617)
    table.tap("deal")
    table.menu("Restart")
    table.reload()
    expect(table.page.locator(".known")).to_have_count(0)
    table.choose("Show cards that you have seen")
    expect(table.page.locator("#reserve .known")).to_have_count(3)
    table.press("Hint")
    table.hints(engine.hint(Knowledge.remembering(start, start.reserve)).moves[0])
    [game] = [game for game in table.export()["games"] if game["deal"] == "617"]
    assert game["hint"]["moves"] == list(map(str, engine.hint(Knowledge.remembering(start, start.reserve)).moves))


def test_a_see_through_game_shows_every_card_is_won_by_hints_and_counts_as_aided(visit):
    table = visit()
    table.new_game("See-through", "Hard")
    expect(table.page.locator("main .known")).to_have_count(15)
    [game] = [game for game in table.export()["games"] if game["grade"] == "hard"]
    assert game["aids"] == ["see-through"]
    table.win_by_hints()
    assert table.totals() == ("1", "1", "0")


def test_no_way_forward_is_not_stuck(visit):
    table = visit(link(position="KH QH JH TH 9H 8H 7H 6H 4H 5H 3H 2H / AH / - / - / - / - / - | -"))
    table.press("Hint")
    expect(table.bar).to_contain_text("No way forward.")


def test_rescue_answers_takes_back_and_leaves_redo(visit):
    game, losing = spoilt_game()
    table = visit(link(deal=game.deal, moves=game.moves))
    expect(table.bar).to_contain_text("earns no result")
    rescue(table, "Can I still win?")
    expect(table.bar).to_contain_text("This game can no longer be won. It could still be won 3 moves ago.")
    offered = table.bar.get_by_role("button").filter(has_text=re.compile(".")).all_text_contents()
    assert offered == ["Show why", "Take me back", "Review", "New game"]
    table.press("Show why")
    table.shows(game.deal, [*game.moves, *engine.lock_of(game.position).after.moves])
    expect(table.page.locator(".noted").first).to_be_visible()
    table.press("Back to the game")
    table.press("Take me back")
    table.shows(game.deal, game.moves[: losing - 1])
    rescue(table, "Can I still win?")
    expect(table.bar).to_contain_text("Yes.")
    table.press("Redo")
    table.shows(game.deal, game.moves[:losing])


def test_a_shown_win_pauses_and_steps_and_finishing_it_by_hand_earns_nothing(visit):
    deal, _ = listed_win()
    line = engine.rescue(Game.from_deal(deal)).moves
    table = visit(link(deal=deal))
    rescue(table, "Show me a win")
    table.press("Pause")
    for done in range(int(table.page.locator("#moves").text_content()), len(line) - 1):
        table.hints(line[done])
        table.page.locator('[data-action="playback-step"]').press("Enter")
    table.press("Stop")
    table.tap(line[-1])
    expect(table.dialog).to_contain_text("No result")
    assert table.totals() == ("0", "0", "0")
    table.menu("Restart")
    table.tap(*line)
    expect(table.dialog).to_contain_text("You won!")
    assert table.totals() == ("1", "1", "0")


def test_in_a_shown_win_the_player_can_step_back_and_take_over(visit):
    line = engine.rescue(Game.from_deal(617)).moves
    table = visit(link(deal=617))
    rescue(table, "Show me a win")
    table.press("Pause")
    table.act("playback-step", "playback-step")
    done = int(table.page.locator("#moves").text_content())
    table.press("Back")
    table.shows(617, line[: done - 1])
    table.tap("deal")
    table.shows(617, [*line[: done - 1], "deal"])
    expect(table.page.locator("body")).to_have_attribute("data-mode", "play")


def test_the_warning_comes_and_goes_with_its_setting(visit):
    game, _ = spoilt_game()
    table = visit(link(deal=game.deal))
    table.tap(*game.moves)
    expect(table.bar).to_be_hidden()
    table.choose("Warn as soon as")
    expect(table.bar).to_contain_text("can no longer be won")
    table.choose("Warn as soon as")
    expect(table.bar).to_be_hidden()


def test_finish_plays_out_an_unaided_win(visit):
    table = visit()
    expect(table.page.locator("#finish")).to_be_hidden()
    nearly_win(table)
    table.press("Finish")
    expect(table.dialog).to_contain_text("Unaided")
    assert table.totals() == ("1", "1", "1")


def test_a_tap_on_an_exposed_card_that_cannot_move_shows_what_goes_on_it(visit):
    table = visit(link(deal=1), has_touch=True)
    table.page.touchscreen.tap(*table.strip("8D"))
    expect(table.page.locator(".comes-here")).to_have_attribute("data-card", "7D")
