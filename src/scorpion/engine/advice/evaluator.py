"""How good a view looks: to the trained network, or by a rule of thumb."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...rules import Variant
from ...rules.variants import COLUMNS
from ..core.bits import count
from ..core.board import ACES, FLOORS, KINGS, Board
from ..core.jit import kernel
from .features import FEATURES, describe

LAYERS = (64, 16)
_WIDE, _NARROW = LAYERS
CALIBRATION_TERMS = 8
NETWORKS = Path(__file__).parent / "networks"


class Thumb(NamedTuple):
    """The rule of thumb's points for each thing that it likes."""

    turned: float = 0.5
    cleared_pile: float = 0.2
    built: float = 0.12
    gap: float = 1.2
    king_home: float = 0.6
    exposed_ace: float = -0.4
    reserve_kept: float = 1.5


EVALUATOR = np.dtype(
    [
        ("wide_weights", np.float32, (FEATURES, _WIDE)),
        ("wide_bias", np.float32, _WIDE),
        ("narrow_weights", np.float32, (_WIDE, _NARROW)),
        ("narrow_bias", np.float32, _NARROW),
        ("out_weights", np.float32, _NARROW),
        ("out_bias", np.float32),
        ("calibration", np.float64, CALIBRATION_TERMS),  # for this and the next, see analysis/chances.py
        ("undecided_wins", np.float64),
        ("features", np.float32, FEATURES),  # this and the next four are scratch
        ("chains", np.int64, 128),
        ("active", np.uint16, FEATURES),
        ("wide", np.float32, _WIDE),
        ("narrow", np.float32, _NARROW),
        *((name, np.float32) for name in Thumb._fields),
        ("uses_network", np.bool_),
    ],
    align=True,
)
WEIGHTS = ("wide_weights", "wide_bias", "narrow_weights", "narrow_bias", "out_weights", "out_bias")
FITTED = ("calibration", "undecided_wins")

Evaluator: TypeAlias = Any
"""One record of `EVALUATOR`. It holds scratch space, so each thread needs its own."""


def thumb_evaluator(points: Thumb) -> Evaluator:
    evaluator = np.zeros(1, EVALUATOR)
    for name, value in zip(Thumb._fields, points, strict=True):
        evaluator[name] = value
    return evaluator[0]


def network_evaluator(weights: dict[str, NDArray[Any]]) -> Evaluator:
    evaluator = np.zeros(1, EVALUATOR)
    for name in WEIGHTS + FITTED:
        evaluator[name] = weights[name]
    evaluator["uses_network"] = True
    return evaluator[0]


def network_path(variant: Variant) -> Path:
    """What fills a gap decides which network suits a variant."""
    return NETWORKS / ("wasp.npz" if variant.any_card_fills_gap else "scorpion.npz")


@cache
def trained_weights(variant: Variant) -> dict[str, NDArray[Any]]:
    with np.load(network_path(variant)) as file:
        return {name: file[name] for name in WEIGHTS + FITTED}


@kernel
def _by_network(evaluator: Evaluator) -> float:
    for j in range(_WIDE):
        evaluator.wide[j] = evaluator.wide_bias[j]
    active = 0
    for i in range(FEATURES):  # Most features are 0. Listing the rest first spares a mispredicted branch each.
        evaluator.active[active] = i
        active += evaluator.features[i] != 0
    for n in range(active):
        i = evaluator.active[n]
        amount = evaluator.features[i]
        for j in range(_WIDE):
            evaluator.wide[j] += amount * evaluator.wide_weights[i, j]
    for k in range(_NARROW):
        evaluator.narrow[k] = evaluator.narrow_bias[k]
    for j in range(_WIDE):
        amount = max(evaluator.wide[j], np.float32(0))
        for k in range(_NARROW):
            evaluator.narrow[k] += amount * evaluator.narrow_weights[j, k]
    value: float = evaluator.out_bias
    for k in range(_NARROW):
        value += max(evaluator.narrow[k], np.float32(0)) * evaluator.out_weights[k]
    return value


@kernel
def _by_thumb(evaluator: Evaluator, board: Board, hidden: int) -> float:
    piles = 0
    for i in range(COLUMNS):
        piles += board.column[i] & board.down != 0
    return float(
        -evaluator.turned * count(board.down)
        - evaluator.cleared_pile * piles
        + evaluator.built * count(board.built & ~hidden & ~(hidden >> 1))
        + evaluator.gap * count(board.exposed & FLOORS)
        + evaluator.king_home * count(KINGS & ~hidden & (board.grounded | ~board.table))
        + evaluator.exposed_ace * count(board.exposed & ACES & ~hidden)
        + evaluator.reserve_kept * (board.held != 0)
    )


@kernel
def evaluate(evaluator: Evaluator, board: Board, hidden: int) -> float:
    """Higher is better. From the network it is the log-odds of a win, over all ways the cards may lie."""
    if not evaluator.uses_network:
        return _by_thumb(evaluator, board, hidden)
    describe(board, hidden, evaluator.chains, evaluator.features)
    return _by_network(evaluator)
