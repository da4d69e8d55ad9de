import random
from statistics import median

import pytest
from hypothesis import given

from scorpion import Game, Position, ScorpionError, Status
from scorpion.engine import Solution, Verdict, lock_of, solve, solve_many
from scorpion.engine.solver import cause_of, solve_deals
from scorpion.engine.wire.packing import unpack_moves
from scorpion.engine.words.coaching import lock_text
from scorpion.rules import LAST_DEAL, VARIANTS
from tests.support import HEARTS, STUCK, cases, games

pytestmark = pytest.mark.usefixtures("each_runner")


def causes_of_loss(positions):
    return [cause_of(position) for position in positions]


@pytest.mark.parametrize("variant", ["scorpion", "wasp"])
def test_known_verdicts_and_short_true_wins(variant):
    known = {int(deal): verdict for name, deal, verdict in cases("verdicts") if name == variant}
    found = dict(zip(known, solve_many(Position.deal(deal, variant) for deal in known), strict=True))
    assert {deal: solution.verdict for deal, solution in found.items()} == known
    wins = {deal: solution.moves for deal, solution in found.items() if solution.verdict is Verdict.WON}
    assert all(Game.from_deal(deal, variant).play_all(moves).status is Status.WON for deal, moves in wins.items())
    assert median(map(len, wins.values())) < 90
    assert max(map(len, wins.values())) <= 200


def shape(position):
    """A position with its interchangeable columns sorted."""
    columns = list(zip(position.face_down, position.view.face_up, strict=True))
    fixed = 3 if position.reserve else 0
    return (*columns[:fixed], *sorted(columns[fixed:]), position.reserve)


@given(games())
def test_a_win_from_any_position_replays(game):
    solution = solve(game.position, 20_000)
    assert (game.play_all(solution.moves).status is Status.WON) == (solution.verdict is Verdict.WON)


def test_out_of_nodes_is_unknown():
    solution = solve(Position.deal(617, "wasp"), nodes=10)
    assert (solution.verdict, solution.moves, solution.nodes) == (Verdict.UNKNOWN, (), 10)
    with pytest.raises(ScorpionError, match="node budget"):
        solve(Position.deal(1), nodes=0)


def test_a_long_search_gives_the_same_answer_alone_or_in_a_batch():
    positions = [Position.deal(number) for number in (514, 515, 516)]
    together = list(solve_many(positions))
    assert together[1].nodes > 100_000
    assert together == [solve(position) for position in positions]


def test_causes_of_loss():
    rest = "/ - / - / - / - / - | -"
    texts = [f"{HEARTS[:-3]} / <2H> AH {rest}", f"{HEARTS[:-12]} 3H 4H / 5H 2H AH {rest}", STUCK]
    assert causes_of_loss([Position.parse(text) for text in texts]) == ["covers-own-target", "ring", "ring"]
    words = "A♥ needs 2♥, which it traps beneath itself. So it can never be built."
    assert lock_text(lock_of(Position.parse(texts[0])), VARIANTS["scorpion"]) == words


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
    replies = solve_deals(variant, numbers, 3000, with_moves=True)
    ours = [each for its in replies for each in map(Solution, its.verdicts, map(unpack_moves, its.wins), its.nodes)]
    assert ours == list(solve_many((Position.deal(number, variant) for number in numbers), 3000))
    assert sum(each.verdict is Verdict.WON for each in ours) > 20


def test_a_game_is_solved_where_it_stands():
    game = Game.from_deal(617, "wasp").play("4D-2")
    assert solve(game) == solve(game.position)
    with pytest.raises(TypeError, match="takes a Position or a Game"):
        solve(617)
