import math
import random
from statistics import median

import numba
import numpy as np
import pytest
from hypothesis import given

from scorpion import Game, Position, ScorpionError, Status
from scorpion.engine import Verdict, solve, solve_many, why_lost
from scorpion.engine.causes import causes_of_loss
from scorpion.engine.core.board import play
from scorpion.engine.core.maths import exp, log
from scorpion.engine.core.moves import MAX_MOVES, all_moves
from scorpion.engine.packing import pack, pack_deals, unpack_moves
from scorpion.rules import LAST_DEAL, VARIANTS
from tests.support import HEARTS, STUCK, cases, games, small_position, wander


@pytest.mark.parametrize("variant", ["scorpion", "wasp"])
def test_known_verdicts_and_short_true_wins(variant):
    known = {int(deal): verdict for name, deal, verdict in cases("verdicts") if name == variant}
    found = dict(zip(known, solve_many(Position.deal(deal, variant) for deal in known), strict=True))
    assert {deal: solution.verdict for deal, solution in found.items()} == known
    wins = {deal: solution.moves for deal, solution in found.items() if solution.verdict is Verdict.WON}
    assert all(Game.from_deal(deal, variant).play_all(moves).status is Status.WON for deal, moves in wins.items())
    assert median(map(len, wins.values())) < 90
    assert max(map(len, wins.values())) <= 200


@numba.njit
def children(boards):
    moves = np.zeros(MAX_MOVES, np.int64)
    moves = moves[: all_moves(boards[0], moves)].copy()
    after = np.empty(len(moves), boards.dtype)
    for i in range(len(moves)):
        after[i] = boards[0]
        play(after[i], moves[i])
    return moves, after


def shape(position):
    """A position with its interchangeable columns sorted."""
    columns = list(zip(position.face_down, position.view.face_up, strict=True))
    fixed = 3 if position.reserve else 0
    return (*columns[:fixed], *sorted(columns[fixed:]), position.reserve)


def check_moves_agree(position):
    codes, boards = children(pack([position]))
    ours = [position.play(move) for move in unpack_moves(codes.tolist())]
    theirs = [position.play(move) for move in position.legal_moves() if not position.view.is_pointless(move)]
    assert set(map(shape, ours)) == set(map(shape, theirs))
    for after, board, fresh in zip(ours, boards, pack(ours), strict=True):
        for field in ("column", "top", "table", "down", "built", "exposed", "grounded", "held"):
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


@given(games())
def test_a_win_from_any_position_replays(game):
    solution = solve(game.position, 20_000)
    assert (game.play_all(solution.moves).status is Status.WON) == (solution.verdict is Verdict.WON)


def test_out_of_nodes_is_unknown():
    solution = solve(Position.deal(617, "wasp"), nodes=10)
    assert (solution.verdict, solution.moves, solution.nodes) == (Verdict.UNKNOWN, (), 10)
    with pytest.raises(ScorpionError, match="node budget"):
        solve(Position.deal(1), nodes=0)


def test_a_search_in_slices_gives_the_same_answer_alone_or_in_a_batch():
    positions = [Position.deal(number) for number in (514, 515, 516)]
    together = list(solve_many(positions))
    assert together[1].nodes > 100_000
    assert together == [solve(position) for position in positions]


def test_causes_of_loss():
    rest = "/ - / - / - / - / - | -"
    texts = [f"{HEARTS[:-3]} / <2H> AH {rest}", f"{HEARTS[:-12]} 3H 4H / 5H 2H AH {rest}", STUCK]
    assert causes_of_loss([Position.parse(text) for text in texts]) == ["covers-own-target", "ring", "ring"]
    assert why_lost(Position.parse(texts[0])) == ("covers-own-target", "AH lies directly on its own face-down target")


def reachable(position):
    """Every position that can follow, by the rules library alone."""
    found = [position]
    shapes = {shape(position)}
    for each in found:
        for after in map(each.play, each.legal_moves()):
            if shape(after) not in shapes:
                shapes.add(shape(after))
                found.append(after)
        assert len(found) < 20_000
    return found


def test_the_other_causes_of_loss():
    starts = [Position.deal(deal).play("deal") for deal in range(1, 2000)]
    lost = [start for start, found in zip(starts, solve_many(starts), strict=True) if found.verdict is Verdict.LOST]
    examples = {cause: [] for cause in ("no-gap", "buried", "knot", "deep")}
    for start, cause in zip(lost, causes_of_loss(lost), strict=True):
        if cause in examples and next(solve_many([start], 500, prune=False)).verdict is Verdict.LOST:
            examples[cause].append(start)
    for cause, its in examples.items():
        futures = [reachable(start) for start in its[:25]]
        assert futures, cause
        assert not any(each.status is Status.WON for future in futures for each in future)
        empties_a_column = any(() in each.view.face_up for future in futures for each in future)
        assert empties_a_column == (cause != "no-gap"), cause
    searched = {cause: max(solve(start).nodes for start in its) > 1 for cause, its in examples.items()}
    assert searched == {"no-gap": False, "buried": False, "knot": False, "deep": True}


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=str)
def test_the_kernels_deal_as_the_rules_do(variant):
    dice = random.Random(1)
    numbers = [
        1,
        31_999,
        32_000,
        2**32 - 1,
        2**32,
        2**64,
        LAST_DEAL,
        *(dice.randint(1, 10**digits) for digits in range(1, 20) for _ in range(20)),
    ]
    ours, theirs = pack_deals(numbers, variant), pack([Position.deal(number, variant) for number in numbers])
    assert all(np.array_equal(ours[field], theirs[field]) for field in ours.dtype.names)


@numba.njit
def play_unchecked(boards, move):
    play(boards[0], move)


def test_the_checked_build_asserts_its_invariants():
    with pytest.raises(AssertionError, match="illegal move"):
        play_unchecked(pack([Position.deal(1)]), 0)


def test_the_engines_own_exp_and_log():
    both = numba.njit(lambda x: (exp(x), log(x)))
    for x in (1e-9, 0.02, 0.75, 1.0, 1.49, 7.0, 49.0):
        assert both(x) == pytest.approx((math.exp(x), math.log(x)), rel=1e-10)
