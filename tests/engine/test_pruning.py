"""Every pruning rule, against a search that prunes nothing."""

import random
from functools import cache
from itertools import repeat

import pytest

from scorpion import Game, Position
from scorpion.engine import Solution, Verdict, solve_many
from scorpion.engine.wire.asking import ask, batches
from scorpion.engine.wire.packing import pack_position
from scorpion.engine.wire.protocol import Search, Solve
from tests.support import small_position, wander

pytestmark = pytest.mark.usefixtures("each_runner")
NODES = 20_000
each_variant = pytest.mark.parametrize("variant", ["scorpion", "wasp"])


@cache
def sample(variant):
    """Mid-game positions a few random moves off a win, where verdicts are close, and their unpruned results."""
    dice = random.Random(variant)
    positions = [small_position(variant, dice) for _ in range(600)]
    deals = [Position.deal(number, variant) for number in range(1, 1500 if variant == "scorpion" else 200)]
    for deal, solution in zip(deals, solve_many(deals, NODES), strict=True):
        for _ in range(10 if solution.verdict is Verdict.WON else 0):
            game = Game.from_position(deal).play_all(solution.moves[: dice.randint(3, 35)])
            positions.append(wander(game, dice.randint(1, 6), dice).position)
    pairs = zip(positions, solve_many(positions, NODES, prune=False), strict=True)
    decided = {position: solution for position, solution in pairs if solution.verdict is not Verdict.UNKNOWN}
    verdicts = [solution.verdict for solution in decided.values()]
    assert min(verdicts.count(Verdict.WON), verdicts.count(Verdict.LOST)) > 200
    return decided


def nodes_of_losses(solutions):
    return sum(solution.nodes for solution in solutions if solution.verdict is Verdict.LOST)


@each_variant
@pytest.mark.parametrize(("dead_ends", "moves"), [(True, False), (False, True), (True, True)])
def test_pruning_keeps_every_verdict_and_saves_nodes(variant, dead_ends, moves):
    plain, search = sample(variant), Search(50 * NODES, dead_ends, moves, with_moves=False)
    requests = (Solve(search, batch) for batch in batches(map(pack_position, plain)))
    replies = (ask(request, search.nodes) for request in requests)
    pruned = [each for reply in replies for each in map(Solution, reply.verdicts, repeat(()), reply.nodes)]
    assert [each.verdict for each in pruned] == [each.verdict for each in plain.values()]
    assert nodes_of_losses(pruned) < nodes_of_losses(plain.values())


def test_two_gaps_that_run_out_however_they_are_spent_need_no_search():
    [solution] = solve_many([Position.deal(3489, "wasp")])
    assert (solution.verdict, solution.nodes) == (Verdict.LOST, 1)
