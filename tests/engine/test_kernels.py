"""Single kernels, called directly."""

import math
import random
import shutil
from pathlib import Path

import numba
import numpy as np
import pytest
from hypothesis import given

from scorpion import Game, Knowledge, Position, engine
from scorpion.engine.kernels import native_entry
from scorpion.engine.kernels.advice.networks import trained_weights
from scorpion.engine.kernels.core import rules
from scorpion.engine.kernels.core.board import play
from scorpion.engine.kernels.core.maths import exp, log
from scorpion.engine.kernels.core.moves import MAX_MOVES, all_moves, gap_fillers, list_moves
from scorpion.engine.kernels.solving.deadend import is_knotted, keeps_a_gap, lacks_gaps
from scorpion.engine.wire.packing import unpack_moves
from tests.engine.test_pruning import NODES, sample
from tests.engine.test_solver import shape
from tests.support import games, small_position, wander
from tools.self_play import as_boards, played_games

pytestmark = pytest.mark.native


@numba.njit
def children(boards):
    moves = np.zeros(MAX_MOVES, np.int64)
    moves = moves[: all_moves(boards[0], moves)].copy()
    after = np.empty(len(moves), boards.dtype)
    for i in range(len(moves)):
        after[i] = boards[0]
        play(after[i], moves[i])
    return moves, after


def check_moves_agree(position):
    codes, boards = children(as_boards([position]))
    ours = [position.play(move) for move in unpack_moves(codes.tolist())]
    theirs = [position.play(move) for move in position.legal_moves() if not position.view.is_pointless(move)]
    assert set(map(shape, ours)) == set(map(shape, theirs))
    for after, board, fresh in zip(ours, boards, as_boards(ours), strict=True):
        for field in ("column", "top", "table", "down", "built", "exposed", "grounded", "in_reserve"):
            assert np.array_equal(board[field], fresh[field]), field
        assert board["key"] == fresh["key"] or after.view.finished_runs > position.view.finished_runs


@given(games())
def test_moves_agree_with_the_rules_library(game):
    check_moves_agree(game.position)


@pytest.mark.parametrize("variant", ["scorpion", "wasp"])
def test_moves_agree_in_endgames(variant):
    dice = random.Random(1)
    for _ in range(150):
        check_moves_agree(wander(Game.from_position(small_position(variant, dice)), dice.randint(0, 9), dice).position)


@numba.njit
def dead_ends(boards):
    scratch = np.zeros(64, np.int64)
    return [(is_knotted(boards[i], scratch), lacks_gaps(boards[i])) for i in range(len(boards))]


@pytest.mark.parametrize("variant", ["scorpion", "wasp"])
def test_each_dead_end_test_rejects_only_lost_positions_and_some_that_the_other_misses(variant):
    is_lost = np.array([solution.verdict == "lost" for solution in sample(variant).values()])
    knotted, short = np.array(dead_ends(as_boards(sample(variant)))).T
    assert is_lost[knotted | short].all()
    assert (knotted & ~short).any()
    assert (short & ~knotted).any()


@numba.njit
def spending_the_last_gap(boards):
    """The moves to the last empty column that `keeps_a_gap` rules out."""
    moves, board = np.zeros(MAX_MOVES, np.int64), boards[0]
    ruled_out = gap_fillers(board) & ~board.grounded
    ruled_out &= ~keeps_a_gap(board, ruled_out)
    return moves[: list_moves(board, 0, ruled_out, moves)]


def test_a_move_that_spends_the_last_gap_for_good_loses():
    dealt = [position for position in sample("wasp") if not position.reserve]
    after = [
        each.play(move) for each in dealt for move in unpack_moves(spending_the_last_gap(as_boards([each])).tolist())
    ]
    verdicts = [solution.verdict for solution in engine.solve_many(after, NODES, prune=False)]
    assert "won" not in verdicts
    assert verdicts.count("lost") > 100


@numba.njit
def play_unchecked(boards, move):
    play(boards[0], move)


def test_the_checked_build_asserts_its_invariants():
    with pytest.raises(AssertionError, match="illegal move"):
        play_unchecked(as_boards([Position.deal(1)]), 0)


def test_the_engines_own_exp_and_log():
    both = numba.njit(lambda x: (exp(x), log(x)))
    for x in (1e-9, 0.02, 0.75, 1.0, 1.49, 7.0, 49.0):
        assert both(x) == pytest.approx((math.exp(x), math.log(x)), rel=1e-10)


@pytest.mark.parametrize("any_card_fills_gap", [False, True])
def test_no_weight_is_small_enough_to_make_subnormal_floats(any_card_fills_gap):
    for weights in trained_weights(any_card_fills_gap).values():
        assert ((weights == 0) | (abs(weights) >= 1e-6)).all()


@pytest.mark.parametrize(
    ("name", "is_compiled"),
    [
        ("kernels/core/bits.py", True),
        ("wire/protocol.py", True),
        ("hints.py", False),
        ("kernels/build/exports.py", False),
    ],
)
def test_the_fingerprint_covers_only_the_files_that_are_compiled(tmp_path, name, is_compiled):
    copy = shutil.copytree(Path(engine.__file__).parent, tmp_path / "engine")
    with (copy / name).open("a") as file:
        file.write("# edited")
    assert (native_entry.fingerprint(copy) != native_entry.fingerprint()) == is_compiled


def test_the_fingerprint_covers_the_constants_from_the_rules(monkeypatch):
    before = native_entry.fingerprint()
    monkeypatch.setattr(rules, "FIRST_MERSENNE_DEAL", 5)
    assert native_entry.fingerprint() != before


@given(games())
def test_the_graders_choice_does_not_depend_on_where_the_unknown_cards_lie(game):
    world = Knowledge.of(game.view).sample(random.Random(game.deal))
    real, other = played_games([game.position, world], None, 0.5, 100)
    assert real.values[:1] == other.values[:1]
    assert np.array_equal(real.features[:2], other.features[:2])
