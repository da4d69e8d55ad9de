"""The lock that the cards seen show, of which the page tells a player at once."""

import random

import pytest

from scorpion import Game, Knowledge, Status, catalogue, engine
from scorpion.engine.wire import protocol
from scorpion.engine.wire.asking import ask
from scorpion.engine.wire.packing import pack_moves, pack_position
from scorpion.rules import VARIANTS


def careless_game(deal, variant):
    """Random play, in which every tenth step takes some moves back, so that hidden cards come to be known."""
    dice, game = random.Random(deal), Game.from_deal(deal, variant)
    for _ in range(70):
        if game.status is not Status.PLAYING:
            break
        moves = [move for move in game.view.legal_moves() if not game.view.is_pointless(move)]
        back = ["undo"] * dice.randint(1, 4)
        game = game.play(*back[: len(game.moves)]) if dice.random() < 0.1 else game.play(dice.choice(moves))
    return game


def first_lock(game):
    never_seen = set(game.view.unseen) - game.seen
    known = Knowledge.remembering(game.positions[0], set(game.positions[0].view.unseen) - never_seen)
    return ask(protocol.FirstLock(pack_position(known.stand_in(), known.unknown), pack_moves(game.moves))), never_seen


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("count", [25, pytest.param(1000, marks=pytest.mark.exhaustive)])
def test_a_lock_is_found_only_where_no_way_for_the_unseen_cards_to_lie_can_be_won(variant, count):
    locks = 0
    for deal in catalogue.deals(variant)[:count]:
        game = careless_game(deal, variant)
        reply, never_seen = first_lock(game)
        if reply.formed < 0:
            continue
        locks += 1
        position = game.positions[reply.formed]
        known = Knowledge.remembering(position, set(position.view.unseen) - never_seen)
        for world in (position, known.sample(random.Random(deal))):
            assert engine.solve(world).verdict == "lost", (deal, game.history)
        assert not never_seen & set(engine.lock_of(known).cards)
    assert locks > count / 5
