"""Trains the network that values views for the hint, by self-play: `python tools/train_network.py wasp`.

Each round plays fresh deals with the network so far (at first, the rule of thumb), then fits it to their
TD(lambda) returns. Unwinnable deals are played too, so that a value depends on the view alone: one in four of them,
at four times the weight. Everything is seeded and runs on one thread.
Afterwards run tools/fit_chance.py, and `make wasm`.
"""

import argparse
from collections import deque
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

from scorpion.engine.advice.evaluator import (
    FITTED,
    LAYERS,
    WEIGHTS,
    Evaluator,
    Thumb,
    network_evaluator,
    network_path,
    thumb_evaluator,
    trained_weights,
)
from scorpion.engine.advice.features import FEATURES
from scorpion.engine.analysis.selfplay import MAX_DECISIONS, new_player, record_game
from scorpion.engine.core.board import Boards
from scorpion.engine.packing import pack_deals
from scorpion.engine.solver import solve_packed
from scorpion.engine.solving.search import LOST
from scorpion.rules import Variant

FIRST_DEAL = 10**12  # far from the catalogue and from the deals on which the hint is measured
LINE_NODES = 200
ONE_LOST_DEAL_IN, SOLVER_NODES = 4, 1000
LAMBDA, NOISE = 0.6, 0.15
SMALLEST_WEIGHT = 1e-6  # Unused weights decay into subnormal floats, which some processors multiply very slowly.

Array = NDArray[Any]


def self_play(evaluator: Evaluator, boards: Boards, bootstrap: bool) -> tuple[Array, Array, Array, float]:
    """Features, the chance of a win that each should predict, their weights, and the share of games won."""
    tree, player = new_player(evaluator, NOISE)
    features, values = np.zeros((MAX_DECISIONS, 2, FEATURES), np.float32), np.zeros(MAX_DECISIONS)
    rows, targets, weights, wins = [], [], [], 0
    lost = solve_packed(boards, tree, SOLVER_NODES)["verdict"] == LOST
    for i in np.flatnonzero(~lost | (np.arange(len(boards)) % ONE_LOST_DEAL_IN == 0)):
        decisions, won = record_game(tree, player, boards[i:], LINE_NODES, features, values)
        wins += won
        chances, outlook = 1 / (1 + np.exp(-values[:decisions])), float(won)
        returns = np.empty((decisions, 2), np.float32)
        for step in reversed(range(decisions)):
            returns[step] = outlook
            if bootstrap:
                outlook = LAMBDA * outlook + (1 - LAMBDA) * chances[step]
        rows.append(features[:decisions].reshape(-1, FEATURES).astype(np.float16))
        targets.append(returns.ravel())
        weights.append(np.full(2 * decisions, ONE_LOST_DEAL_IN if lost[i] else 1, np.float32))
    return np.concatenate(rows), np.concatenate(targets), np.concatenate(weights), wins / len(boards)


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
    evaluator, fitted = thumb_evaluator(Thumb()), {name: trained_weights(options.variant)[name] for name in FITTED}
    if options.start:
        start = {**np.load(options.start), **fitted}
        evaluator = network_evaluator(start)
        start_from(model, start)
    recent: deque[tuple[Array, Array, Array]] = deque(maxlen=3)
    for turn in range(options.rounds):
        first = FIRST_DEAL + turn * options.games
        boards = pack_deals(range(first, first + options.games), options.variant)
        features, targets, importance, share = self_play(evaluator, boards, bootstrap=turn > 1 or bool(options.start))
        recent.append((features, targets, importance))
        for batch in recent:
            fit(model, *batch)
        model._optimizer.learning_rate_init = options.rate * (1.02 - (turn + 1) / options.rounds)
        wide, narrow, out = zip(model.coefs_, model.intercepts_, strict=True)
        layers = [*wide, *narrow, out[0].ravel(), out[1][0]]
        weights = {name: layer * (abs(layer) >= SMALLEST_WEIGHT) for name, layer in zip(WEIGHTS, layers, strict=True)}
        weights |= fitted
        evaluator = network_evaluator(weights)
        np.savez_compressed(options.out or network_path(options.variant), **weights)
        print(f"round {turn + 1}: won {share:.1%} of all deals", flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
