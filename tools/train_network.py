"""Trains the network that values views for the hint, by self-play: `python tools/train_network.py wasp`.

Each round plays fresh deals with the network so far (at first, the rule of thumb), then fits it to their
TD(lambda) returns. Unwinnable deals are played too, so that a value depends on the view alone.
"""

import argparse
from collections import deque
from itertools import count, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier

from scorpion.engine.features import FEATURES
from scorpion.engine.lines import new_finder
from scorpion.engine.packing import pack
from scorpion.engine.playout import record_game
from scorpion.engine.taste import LAYERS, WEIGHTS, Tastes, Thumb, network_path, network_taste, thumb_taste
from scorpion.rules import Position, Variant

FIRST_DEAL = 10**12  # far from the catalogue and from the deals on which the hint is measured
LINE_NODES, ENDGAME_NODES = 200, 5000
MAX_DECISIONS = 20
LAMBDA, NOISE = 0.6, 0.15
SMALLEST_WEIGHT = 1e-6  # Unused weights decay into subnormal floats, which some processors multiply very slowly.

Array = NDArray[Any]


def self_play(taste: Tastes, deals: list[Position], bootstrap: bool) -> tuple[Array, Array, float]:
    """Features, the chance of a win that each should predict, and the share of games won."""
    finder, boards = new_finder(taste, ENDGAME_NODES), pack(deals)
    features, values = np.zeros((MAX_DECISIONS, 2, FEATURES), np.float32), np.zeros(MAX_DECISIONS)
    rows, targets, wins = [], [], 0
    for i in range(len(boards)):
        decisions, won = record_game(finder, boards[i:], LINE_NODES, NOISE, ENDGAME_NODES, features, values)
        wins += won
        chances, outlook = 1 / (1 + np.exp(-values[:decisions])), float(won)
        returns = np.empty((decisions, 2), np.float32)
        for step in reversed(range(decisions)):
            returns[step] = outlook
            if bootstrap:
                outlook = LAMBDA * outlook + (1 - LAMBDA) * chances[step]
        rows.append(features[:decisions].reshape(-1, FEATURES).astype(np.float16))
        targets.append(returns.ravel())
    return np.concatenate(rows), np.concatenate(targets), wins / len(boards)


def fit(model: Any, features: Array, targets: Array) -> None:
    """One pass. A chance of winning is given to the classifier as a weighted win and a weighted loss."""
    labels = np.repeat([1, 0], len(targets))
    doubled = np.concatenate([features, features], dtype=np.float32)
    model.partial_fit(doubled, labels, classes=[0, 1], sample_weight=np.concatenate([targets, 1 - targets]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", type=Variant.of)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--games", type=int, default=8000, help="in each round")
    options = parser.parse_args()
    model = MLPClassifier(LAYERS, batch_size=1024, learning_rate_init=2e-3, random_state=1)
    taste, numbers = thumb_taste(Thumb()), count(FIRST_DEAL)
    recent: deque[tuple[Array, Array]] = deque(maxlen=2)
    for turn in range(options.rounds):
        deals = [Position.deal(number, options.variant) for number in islice(numbers, options.games)]
        features, targets, share = self_play(taste, deals, bootstrap=turn > 1)
        recent.append((features, targets))
        for batch in recent:
            fit(model, *batch)
        model._optimizer.learning_rate_init = 2e-3 * (1.02 - turn / options.rounds)
        wide, narrow, out = zip(model.coefs_, model.intercepts_, strict=True)
        layers = [*wide, *narrow, out[0].ravel(), out[1][0]]
        weights = {name: layer * (abs(layer) >= SMALLEST_WEIGHT) for name, layer in zip(WEIGHTS, layers, strict=True)}
        taste = network_taste(weights)
        np.savez_compressed(network_path(options.variant), **weights)
        print(f"round {turn + 1}: won {share:.1%} of all deals", flush=True)


if __name__ == "__main__":
    main()
