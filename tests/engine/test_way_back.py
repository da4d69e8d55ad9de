"""Where Go back lands, and why a game was lost."""

import pytest

from benchmarks.way_back import checked, dead_ends
from scorpion import Game, Knowledge, catalogue, engine
from scorpion.engine.wire import protocol
from scorpion.engine.wire.asking import ask
from scorpion.engine.wire.packing import pack_moves, pack_position
from scorpion.engine.words.coaching import story_text
from scorpion.rules import VARIANTS
from tests.engine.test_first_lock import careless_game


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("count", [3, pytest.param(50, marks=pytest.mark.exhaustive)])
def test_every_landing_can_be_won_and_the_next_position_cannot(variant, count):
    ends = [end for deal in catalogue.fair_deals(variant, "hard")[:count] for end in dead_ends(deal, variant)]
    verdicts = [checked(game, found, 100_000) for game, found in ends if found.verdict == "lost" and found.certain]
    assert ("won", "lost") in verdicts
    assert set(verdicts) <= {("won", "lost"), ("won", "unknown")}


@pytest.mark.parametrize("variant", VARIANTS)
def test_with_a_real_pack_the_way_back_leaves_only_positions_that_no_pack_could_win(variant):
    ways_back = 0
    for deal in range(1, 25):
        game = careless_game(deal, variant)
        unknown = game.view.unseen
        reply = ask(
            protocol.Rescue(protocol.PAGE_NODES, pack_position(game.positions[0], unknown), pack_moves(game.moves))
        )
        if len(unknown) > 1 and reply.verdict != "unknown":
            ways_back += 1
            first_lost = game.positions[reply.last_winnable + 1]
            known = Knowledge.remembering(first_lost, set(first_lost.view.unseen) - set(unknown))
            assert {engine.solve(world).verdict for world in (first_lost, known.stand_in())} == {reply.verdict, "lost"}
    assert ways_back > 3


@pytest.mark.parametrize(
    ("deal", "moves", "start"),
    [
        (3049, "2H-5,5D-6,QS-4,9C-6,KS-7,4C-4,KC-6,JS-7,7C-7,6C-7,deal,5S-3,9H-1", "Q♥ needs K♥, which lies on top"),
        (113, None, "The cards hidden under 10♣, 6♦, 3♥, and 8♠ can never be turned. 10♣ needs J♣"),
    ],
)
def test_a_lock_starts_at_the_cards_that_block_and_says_why_each_is_stuck(deal, moves, start):
    game = Game.from_deal(deal).play_all(moves) if moves else next(dead_ends(deal, "scorpion"))[0]
    lock = engine.lock_of(Knowledge.of(game.view))
    assert story_text(lock, game.variant).startswith(start)
    assert {blocker for link in lock.links for blocker in link.blockers} <= set(lock.cards)
