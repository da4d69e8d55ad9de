"""Every pruning rule, against a search that prunes nothing."""

import random
from functools import cache

import numba
import numpy as np
import pytest

from scorpion import Game, Position
from scorpion.engine import Verdict, solve_many
from scorpion.engine.core.board import play
from scorpion.engine.core.moves import gap_fillers, list_moves
from scorpion.engine.core.tree import new_tree
from scorpion.engine.packing import pack
from scorpion.engine.solver import solve_packed
from scorpion.engine.solving.deadend import is_knotted, keeps_a_gap, lacks_gaps
from scorpion.engine.solving.search import LOST, PRUNE_ALL, PRUNE_DEAD_ENDS, PRUNE_MOVES, UNKNOWN, WON
from tests.support import small_position, wander

NODES = 20_000
each_variant = pytest.mark.parametrize("variant", ["scorpion", "wasp"])


@cache
def sample(variant):
    """Mid-game boards a few random moves off a win, where verdicts are close, and their unpruned results."""
    dice = random.Random(variant)
    positions = [small_position(variant, dice) for _ in range(600)]
    deals = [Position.deal(number, variant) for number in range(1, 1500 if variant == "scorpion" else 200)]
    for deal, solution in zip(deals, solve_many(deals, NODES), strict=True):
        for _ in range(10 if solution.verdict is Verdict.WON else 0):
            game = Game.from_position(deal).play_all(solution.moves[: dice.randint(3, 35)])
            positions.append(wander(game, dice.randint(1, 6), dice).position)
    boards = pack(positions)
    plain = solve_packed(boards, new_tree(NODES), NODES, pruning=0)
    decided = plain["verdict"] != UNKNOWN
    assert min(np.sum(plain["verdict"] == WON), np.sum(plain["verdict"] == LOST)) > 200
    return boards[decided], plain[decided]


@each_variant
@pytest.mark.parametrize("pruning", [PRUNE_DEAD_ENDS, PRUNE_MOVES, PRUNE_ALL])
def test_pruning_keeps_every_verdict_and_saves_nodes(variant, pruning):
    boards, plain = sample(variant)
    pruned = solve_packed(boards, new_tree(50 * NODES), 50 * NODES, pruning)
    assert pruned["verdict"].tolist() == plain["verdict"].tolist()
    lost = plain["verdict"] == LOST
    assert pruned["nodes"][lost].sum() < plain["nodes"][lost].sum()


@numba.njit
def dead_ends(boards):
    scratch = np.zeros(64, np.int64)
    return [(is_knotted(boards[i], scratch), lacks_gaps(boards[i])) for i in range(len(boards))]


@each_variant
def test_each_dead_end_test_rejects_only_lost_positions_and_some_that_the_other_misses(variant):
    boards, plain = sample(variant)
    knotted, short = np.array(dead_ends(boards)).T
    assert (plain["verdict"][knotted | short] == LOST).all()
    assert (knotted & ~short).any()
    assert (short & ~knotted).any()


@numba.njit
def spent_for_good(boards):
    """Every board that follows from a move to the last empty column which `keeps_a_gap` rules out."""
    moves, found = np.zeros(256, np.int64), []
    for i in range(len(boards)):
        board = boards[i]
        if board.held == 0 and board.any_fills_gap:
            ruled_out = gap_fillers(board) & ~board.grounded
            ruled_out &= ~keeps_a_gap(board, ruled_out)
            for move in moves[: list_moves(board, 0, ruled_out, moves)]:
                found.append(boards[i : i + 1].copy())
                play(found[-1][0], move)
    return found


def test_a_move_that_spends_the_last_gap_for_good_loses():
    boards = np.concatenate(spent_for_good(sample("wasp")[0]))
    verdicts = solve_packed(boards, new_tree(NODES), NODES, pruning=0)["verdict"]
    assert WON not in verdicts
    assert np.sum(verdicts == LOST) > 100


def test_two_gaps_that_run_out_however_they_are_spent_need_no_search():
    [solution] = solve_many([Position.deal(3489, "wasp")])
    assert (solution.verdict, solution.nodes) == (Verdict.LOST, 1)
