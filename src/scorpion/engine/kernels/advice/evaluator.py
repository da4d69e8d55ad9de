"""How good a view looks: to the trained network, or by a rule of thumb."""

from typing import Annotated

import numpy as np

from ...wire.protocol import Thumb
from ..core.bits import count
from ..core.board import ACES, FLOORS, KINGS, Board
from ..core.jit import kernel
from ..core.records import Array, Float32, Grid, Int16, Record
from ..core.rules import COLUMNS
from .features import FEATURES, Description, describe

LAYERS = (64, 16)
_WIDE, _NARROW = LAYERS
CALIBRATION_TERMS = 8


class Network(Record):
    wide_weights: Annotated[Grid[Float32], (FEATURES, _WIDE)]
    wide_bias: Annotated[Array[Float32], _WIDE]
    narrow_weights: Annotated[Grid[Float32], (_WIDE, _NARROW)]
    narrow_bias: Annotated[Array[Float32], _NARROW]
    out_weights: Annotated[Array[Float32], _NARROW]
    out_bias: Float32
    calibration: Annotated[Array[float], CALIBRATION_TERMS]
    """For this and the next, see analysis/chances.py."""
    undecided_wins: float


class Points(Record):
    """The fields of `Thumb`, in the precision with which the catalogue was graded."""

    turned: Float32
    cleared_pile: Float32
    built: Float32
    gap: Float32
    king_home: Float32
    exposed_ace: Float32
    reserve_kept: Float32


class Evaluator(Record):
    uses_network: bool
    network: Network
    points: Points
    description: Description
    active: Annotated[Array[Int16], FEATURES]
    """The indexes of the features that are not 0."""
    wide: Annotated[Array[Float32], _WIDE]
    narrow: Annotated[Array[Float32], _NARROW]


@kernel
def use_thumb(evaluator: Evaluator, thumb: Thumb) -> None:
    evaluator.uses_network = False
    points = evaluator.points
    points.turned, points.cleared_pile, points.built = thumb.turned, thumb.cleared_pile, thumb.built
    points.gap, points.king_home = thumb.gap, thumb.king_home
    points.exposed_ace, points.reserve_kept = thumb.exposed_ace, thumb.reserve_kept


@kernel
def _rectified(amount: float) -> float:
    zero: float = np.float32(0)  # type: ignore[assignment]  # A plain 0.0 would widen the sums to 64 bits.
    return max(amount, zero)


@kernel
def _by_network(evaluator: Evaluator) -> float:
    network, features = evaluator.network, evaluator.description.features
    for j in range(_WIDE):
        evaluator.wide[j] = network.wide_bias[j]
    active = 0
    for i in range(FEATURES):  # Most features are 0. Listing the rest first spares a mispredicted branch each.
        evaluator.active[active] = i
        active += features[i] != 0
    for n in range(active):
        i = evaluator.active[n]
        amount = features[i]
        for j in range(_WIDE):
            evaluator.wide[j] += amount * network.wide_weights[i, j]
    for k in range(_NARROW):
        evaluator.narrow[k] = network.narrow_bias[k]
    for j in range(_WIDE):
        amount = _rectified(evaluator.wide[j])
        for k in range(_NARROW):
            evaluator.narrow[k] += amount * network.narrow_weights[j, k]
    value = network.out_bias
    for k in range(_NARROW):
        value += _rectified(evaluator.narrow[k]) * network.out_weights[k]
    return value


@kernel
def _by_thumb(points: Points, board: Board, hidden: int) -> float:
    piles = 0
    for i in range(COLUMNS):
        piles += board.column[i] & board.down != 0
    return (
        -points.turned * count(board.down)
        - points.cleared_pile * piles
        + points.built * count(board.built & ~hidden & ~(hidden >> 1))
        + points.gap * count(board.exposed & FLOORS)
        + points.king_home * count(KINGS & ~hidden & (board.grounded | ~board.table))
        + points.exposed_ace * count(board.exposed & ACES & ~hidden)
        + points.reserve_kept * (board.in_reserve != 0)
    )


@kernel
def evaluate(evaluator: Evaluator, board: Board, hidden: int) -> float:
    """Higher is better. From the network it is the log-odds of a win, over all ways the cards may lie."""
    if not evaluator.uses_network:
        return _by_thumb(evaluator.points, board, hidden)
    describe(board, hidden, evaluator.description)
    return _by_network(evaluator)
