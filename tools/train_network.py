"""Trains the network that values views for the hint, by self-play: `python -m tools.train_network wasp`.

Each round plays fresh deals with the network so far (at first, the rule of thumb), then fits it to their
TD(lambda) returns. Unwinnable deals are played too, so that a value depends on the view alone: one in four of them,
at four times the weight. Everything is seeded and runs on one thread.
Afterwards run `make wasm`, tools/fit_chance.py, and `make wasm` again.
"""

import argparse
from collections import deque
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

from scorpion.engine import Verdict
from scorpion.engine.kernels.advice.evaluator import LAYERS
from scorpion.engine.kernels.advice.features import FEATURES
from scorpion.engine.kernels.advice.networks import FITTED, WEIGHTS, network_path, trained_weights
from scorpion.engine.solver import solve_deals
from scorpion.rules import Position, Variant
from tools.self_play import TrainingGame, played_games

FIRST_DEAL = 10**12  # far from the catalogue and from the deals on which the hint is measured
LINE_NODES = 200
ONE_LOST_DEAL_IN, SOLVER_NODES = 4, 1000
LAMBDA, NOISE = 0.6, 0.15
SMALLEST_WEIGHT = 1e-6  # Unused weights decay into subnormal floats, which some processors multiply very slowly.

Array = NDArray[Any]


def returns_of(game: TrainingGame, bootstrap: bool) -> list[float]:
    """For each decision, the chance of a win that the network should have given."""
    returns, outlook = [], float(game.won)
    for value in reversed(game.values):
        returns.append(outlook)
        if bootstrap:
            outlook = LAMBDA * outlook + (1 - LAMBDA) / (1 + np.exp(-value))
    return returns[::-1]


def self_play(
    network: dict[str, Array] | None, variant: Variant, deals: range, bootstrap: bool
) -> tuple[Array, Array, Array, float]:
    """Features, the chance of a win that each should predict, their weights, and the share of games won."""
    is_lost = [each is Verdict.LOST for reply in solve_deals(variant, deals, SOLVER_NODES) for each in reply.verdicts]
    chosen = [i for i, lost in enumerate(is_lost) if not lost or i % ONE_LOST_DEAL_IN == 0]
    rows, targets, weights, wins = [], [], [], 0
    games = played_games((Position.deal(deals[i], variant) for i in chosen), network, NOISE, LINE_NODES)
    for i, game in zip(chosen, games, strict=True):
        wins += game.won
        rows.append(game.features.astype(np.float16))
        for outlook in returns_of(game, bootstrap):
            targets += [outlook] * 2
            weights += [ONE_LOST_DEAL_IN if is_lost[i] else 1] * 2
    return np.concatenate(rows), np.array(targets, np.float32), np.array(weights, np.float32), wins / len(deals)


def fit(model: Any, features: Array, targets: Array, weights: Array) -> None:
    """One pass. A chance of winning is given to the classifier as a weighted win and a weighted loss."""
    labels = np.repeat([1, 0], len(targets))
    doubled = np.concatenate([features, features], dtype=np.float32)
    shares = np.concatenate([weights * targets, weights * (1 - targets)])
    model.partial_fit(doubled, labels, classes=[0, 1], sample_weight=shares)


def start_from(model: Any, weights: dict[str, Array]) -> None:
    fit(
        model, np.zeros((1024, FEATURES), np.float32), np.zeros(1024, np.float32), np.ones(1024, np.float32)
    )  # makes the layers
    layers = (layer for pair in zip(model.coefs_, model.intercepts_, strict=True) for layer in pair)
    for name, layer in zip(WEIGHTS, layers, strict=False):
        layer[...] = weights[name].reshape(layer.shape)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", type=Variant.of)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--games", type=int, default=10_000, help="deals in each round")
    parser.add_argument("--out", help="where to write, if not over the shipped network")
    parser.add_argument("--start", help="a network to go on from, in place of random weights")
    parser.add_argument("--rate", type=float, default=2e-3, help="of learning, at first")
    options = parser.parse_args()
    model = MLPClassifier(LAYERS, batch_size=1024, learning_rate_init=options.rate, random_state=1)
    rule = options.variant.any_card_fills_gap
    fitted = {name: trained_weights(rule)[name] for name in FITTED}
    network = None
    if options.start:
        network = dict(np.load(options.start))
        start_from(model, network)
    recent: deque[tuple[Array, Array, Array]] = deque(maxlen=3)
    for turn in range(options.rounds):
        first = FIRST_DEAL + turn * options.games
        deals = range(first, first + options.games)
        bootstrap = turn > 1 or bool(options.start)
        features, targets, importance, share = self_play(network, options.variant, deals, bootstrap)
        recent.append((features, targets, importance))
        for batch in recent:
            fit(model, *batch)
        model._optimizer.learning_rate_init = options.rate * (1.02 - (turn + 1) / options.rounds)
        wide, narrow, out = zip(model.coefs_, model.intercepts_, strict=True)
        layers = [*wide, *narrow, out[0].ravel(), out[1][0]]
        weights = {name: layer * (abs(layer) >= SMALLEST_WEIGHT) for name, layer in zip(WEIGHTS, layers, strict=True)}
        weights |= fitted
        network = weights
        np.savez_compressed(options.out or network_path(rule), **weights)
        print(f"round {turn + 1}: won {share:.1%} of all deals", flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
