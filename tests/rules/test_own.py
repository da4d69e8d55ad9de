"""A game with a player's own cards."""

import pickle
import random
import re
from dataclasses import replace
from urllib.parse import quote

import pytest

from scorpion import Game, Knowledge, Move, OwnGame, Position, ScorpionError, catalogue
from scorpion.rules import VARIANTS
from tests.reading.support import read_one
from tests.support import search_for_winning_line, wander

START = str(Position.deal(1).view)


def told(game):
    """A game's moves, each with the cards that it shows."""
    steps = zip(game.moves, game.positions, game.positions[1:], strict=False)
    return [str(replace(move, shows=before.shown_by(move, after))) for move, before, after in steps]


def games(dice):
    for variant in VARIANTS:
        for deal in catalogue.deals(variant)[:3]:
            line = search_for_winning_line(deal, variant)
            yield wander(Game.from_deal(deal, variant).play_all(line[: dice.choice([10, 30, 99])]), 10, dice)


def own_links(dice):
    return [
        f"?variant={game.variant}&position={quote(game.positions[0].view.layout)}&moves={','.join(told(game))}"
        for game in games(dice)
    ]


def test_told_moves_follow_the_real_game_and_in_the_end_give_its_deal():
    whole = 0
    for game in games(random.Random(24)):
        own = OwnGame.parse(str(game.positions[0].view), game.variant)
        for move, position in zip(told(game), game.positions[1:], strict=True):
            assert own.view.play(move) == own.knowledge.play(move).view == position.view
            own = own.play(move)
            assert own.view == position.view
        assert Game.from_deal(game.deal, game.variant).play_all(told(game)) == game
        if len(own.unknown) <= 1:
            whole += 1
            assert own.game().positions == game.positions
    assert whole


def test_a_move_that_turns_two_cards_names_its_source_first_and_the_last_card_needs_no_name():
    spades = "KS QS JS TS 9S 8S 7S 6S 5S 4S"
    own = OwnGame.parse(f"?? KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H / ?? AH / ?? {spades} / - / - / - / - | -", "wasp")
    own = own.play("AH-1:2S:AS")
    assert own.view.layout.startswith("AS / 2S / ?? KS")
    assert own.play("KS-4").view.layout.startswith("AS / 2S / 3S / KS")
    assert own.game().positions[0].layout.startswith("<AS> KH")


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("deal", "move 1 (deal) is illegal: Name each unknown card that it shows, as in deal:2H:KC:9S"),
        ("deal:9C:2H", "Name each unknown card"),
        ("deal:9C:9C:2H", "The 9 of clubs is not among the unknown cards"),
        ("deal:9C:2H:AS", "The Ace of spades is not among the unknown cards"),
        ("JS-2,7D-1:KH", "move 2 (7D-1:KH) is illegal: It does not show the King of hearts"),
        ("7D-1:XX", "move 1: 'XX' is not a card"),
    ],
)
def test_a_move_that_names_the_wrong_cards_is_refused(moves, message):
    with pytest.raises(ScorpionError, match=re.escape(message)):
        OwnGame.parse(START).play_all(moves)


def test_an_undo_keeps_the_told_cards_in_place_and_replays_nothing(monkeypatch):
    own = OwnGame.parse(str(Position.deal(1).view)).play("7D-1", "deal:9C:2H:6H")
    monkeypatch.delattr(Position, "play")
    back = own.play("undo", "undo")
    assert (back.moves, back.views, back.knowledge.reserve) == ((), own.views[:1], Position.deal(1).reserve)
    with pytest.raises(ScorpionError, match="no move to take back"):
        back.play("undo")


def test_a_numbered_deal_checks_the_cards_that_a_move_names():
    with pytest.raises(ScorpionError, match="It shows 9C and 2H and 6H"):
        Game.from_deal(1).play("deal:2H:9C:6H")


def test_the_solver_waits_for_all_but_one_card():
    with pytest.raises(ScorpionError, match=re.escape("15 are still ??")):
        OwnGame.starting(Knowledge.parse(START)).game()
    assert read_one(str(Position.deal(1)).replace("<KD>", "??"), "scorpion").position == Position.deal(1)


def test_a_pickled_move_keeps_the_cards_that_it_shows():
    assert pickle.loads(pickle.dumps(Move.parse("7D-1:4S"))).shows == Move.parse("7D-1:4S").shows
