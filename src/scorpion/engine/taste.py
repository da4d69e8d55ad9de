"""How good a view looks: to the trained network, or by a rule of thumb."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..rules import Variant
from ..rules.variants import COLUMNS
from .bits import count
from .board import ACES, FLOORS, KINGS, Board, Ints
from .features import FEATURES, describe
from .jit import kernel

LAYERS = (64, 16)
_WIDE, _NARROW = LAYERS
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


TASTE = np.dtype(
    [
        ("wide_weights", np.float32, (FEATURES, _WIDE)),
        ("wide_bias", np.float32, _WIDE),
        ("narrow_weights", np.float32, (_WIDE, _NARROW)),
        ("narrow_bias", np.float32, _NARROW),
        ("out_weights", np.float32, _NARROW),
        ("out_bias", np.float32),
        ("features", np.float32, FEATURES),  # this and the next three are scratch
        ("active", np.uint16, FEATURES),
        ("wide", np.float32, _WIDE),
        ("narrow", np.float32, _NARROW),
        *((name, np.float32) for name in Thumb._fields),
        ("uses_network", np.bool_),
    ],
    align=True,
)
WEIGHTS = ("wide_weights", "wide_bias", "narrow_weights", "narrow_bias", "out_weights", "out_bias")

Tastes = NDArray[Any]
"""An array of one `TASTE` record. It holds scratch space, so each thread needs its own."""


def thumb_taste(points: Thumb) -> Tastes:
    taste = np.zeros(1, TASTE)
    for name, value in zip(Thumb._fields, points, strict=True):
        taste[name] = value
    return taste


def network_taste(weights: dict[str, NDArray[Any]]) -> Tastes:
    taste = np.zeros(1, TASTE)
    for name in WEIGHTS:
        taste[name] = weights[name]
    taste["uses_network"] = True
    return taste


def network_path(variant: Variant) -> Path:
    """What fills a gap decides which network suits a variant."""
    return NETWORKS / ("wasp.npz" if variant.any_card_fills_gap else "scorpion.npz")


@cache
def trained_weights(variant: Variant) -> dict[str, NDArray[Any]]:
    with np.load(network_path(variant)) as file:
        return {name: file[name] for name in WEIGHTS}


@kernel
def _by_network(taste: Any) -> float:
    for j in range(_WIDE):
        taste.wide[j] = taste.wide_bias[j]
    active = 0
    for i in range(FEATURES):  # Most features are 0. Listing the rest first spares a mispredicted branch each.
        taste.active[active] = i
        active += taste.features[i] != 0
    for n in range(active):
        i = taste.active[n]
        amount = taste.features[i]
        for j in range(_WIDE):
            taste.wide[j] += amount * taste.wide_weights[i, j]
    for k in range(_NARROW):
        taste.narrow[k] = taste.narrow_bias[k]
    for j in range(_WIDE):
        amount = max(taste.wide[j], np.float32(0))
        for k in range(_NARROW):
            taste.narrow[k] += amount * taste.narrow_weights[j, k]
    value: float = taste.out_bias
    for k in range(_NARROW):
        value += max(taste.narrow[k], np.float32(0)) * taste.out_weights[k]
    return value


@kernel
def _by_thumb(taste: Any, board: Board, hidden: int) -> float:
    piles = 0
    for i in range(COLUMNS):
        piles += board.column[i] & board.down != 0
    return float(
        -taste.turned * count(board.down)
        - taste.cleared_pile * piles
        + taste.built * count(board.built & ~hidden & ~(hidden >> 1))
        + taste.gap * count(board.exposed & FLOORS)
        + taste.king_home * count(KINGS & ~hidden & (board.grounded | ~board.table))
        + taste.exposed_ace * count(board.exposed & ACES & ~hidden)
        + taste.reserve_kept * (board.held != 0)
    )


@kernel
def appraise(taste: Any, board: Board, hidden: int, scratch: Ints) -> float:
    """Higher is better. From the network it is the log-odds of a win, over all ways the cards may lie."""
    if not taste.uses_network:
        return _by_thumb(taste, board, hidden)
    describe(board, hidden, scratch, taste.features)
    return _by_network(taste)
