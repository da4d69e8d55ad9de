"""Fits the hint's stated chance to whole games: `python tools/fit_chance.py wasp`. Run `make wasm` before and after.

The hint plays seeded deals of both variants that share a network. A logistic regression then predicts, for each
position that could still be won after the hint's line, whether it was. In a quarter of the games some
cards are remembered. Worlds of those positions that the hint's budget leaves undecided are solved with a far larger
one, to learn how many of them can be won. The fit changes no move that the hint makes.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from scorpion import Knowledge, Position, Variant
from scorpion.engine import Verdict, solve, solve_many
from scorpion.engine.hints import advice_for
from scorpion.engine.kernels.advice.networks import network_path, trained_weights
from scorpion.engine.kernels.advice.trials import WORLD_NODES
from scorpion.engine.wire.packing import unpack_moves
from scorpion.rules import VARIANTS

FIRST_DEAL = 2 * 10**12  # apart from the deals for training, and from those that are measured
NODES, PATIENT_NODES = 20_000, 500_000
WORLDS = 2  # for each position


def undecided_worlds(known: Knowledge, dice: random.Random) -> list[Position]:
    worlds = [known.sample(dice) for _ in range(WORLDS)]
    found = zip(worlds, solve_many(worlds, WORLD_NODES), strict=True)
    return [world for world, solution in found if solution.verdict is Verdict.UNKNOWN]


def examples(position: Position, dice: random.Random, undecided: list[Position]) -> Iterator[tuple[list[float], bool]]:
    """The terms of each position, and whether the game was won. Adds to the undecided worlds."""
    hidden = position.view.unseen
    remembered, rows = dice.sample(hidden, dice.randint(1, len(hidden) - 3) if dice.random() < 0.25 else 0), []
    is_won = solve(position, NODES).verdict is Verdict.WON
    while is_won and len((known := Knowledge.remembering(position, remembered)).unknown) > 1:
        advice = advice_for(known, chances=False, explained=False)
        undecided += undecided_worlds(known, dice)
        for move in unpack_moves(advice.lines[0].moves) if advice.lines else ():
            position = position.play(move)
        is_won = bool(advice.lines) and solve(position, NODES).verdict is not Verdict.LOST
        if is_won:
            rows.append(advice.chance_terms)
    return ((row, is_won) for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", type=Variant.of)
    parser.add_argument("--games", type=int, default=700, help="winnable ones")
    options = parser.parse_args()
    family = [each for each in VARIANTS.values() if each.any_card_fills_gap == options.variant.any_card_fills_gap]
    rows: list[tuple[list[float], bool]] = []
    undecided: list[Position] = []
    games, number = 0, FIRST_DEAL
    while games < options.games:
        found = list(examples(Position.deal(number, family[number % 5 == 0]), random.Random(number), undecided))
        rows, games, number = rows + found, games + bool(found), number + 1
    terms, won = zip(*rows, strict=True)
    fit = LogisticRegression(fit_intercept=False, C=3).fit(np.array(terms), won)
    verdicts = Counter(solution.verdict for solution in solve_many(undecided, PATIENT_NODES))
    wins = (verdicts[Verdict.WON] + 1) / (verdicts[Verdict.WON] + verdicts[Verdict.LOST] + 2)
    rule = options.variant.any_card_fills_gap
    weights: dict[str, Any] = trained_weights(rule) | {"calibration": fit.coef_[0], "undecided_wins": wins}
    np.savez_compressed(network_path(rule), **weights)
    print(f"{len(rows)} positions: {fit.coef_[0].round(2)}; {len(undecided)} undecided worlds: {wins:.0%} can be won")


if __name__ == "__main__":
    main()
