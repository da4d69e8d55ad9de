"""Why a lost position is lost."""

from collections.abc import Sequence

import numpy as np

from ..rules import Position
from .bits import bit, has, lowest
from .board import ALL_CARDS, FLOORS, KINGS, Board, Boards, Ints
from .deadend import is_knotted, lacks_gaps, spread
from .jit import compiled, kernel
from .packing import pack

CAUSES = (
    "covers-own-target",  # a card lies directly on its face-down next higher card
    "ring",  # each of a ring of cards covers the card that the next one needs
    "no-gap",  # no column can ever be emptied
    "buried",  # some face-down or covered card is out of reach, even with the gaps that can be had
    "knot",  # freeing some card would mean putting a column on itself
    "deep",  # none of these: only a search shows it
)
_COVERS_OWN_TARGET, _RING, _NO_GAP, _BURIED, _KNOT, _DEEP = range(len(CAUSES))


@kernel
def _shortest_ring(board: Board) -> int:
    """The length of the shortest ring, or 0. Only an empty column that takes any card can break one."""
    left = board.table & ~(board.built | KINGS)
    shortest = 0
    while left:
        first = card = lowest(left)
        length = 0
        while card >= 0 and has(left, card):
            left ^= bit(card)
            length += 1
            card = board.below[card] - 1 if has(ALL_CARDS, board.below[card]) else -1
        if card == first and (shortest == 0 or length < shortest):
            shortest = length
    return shortest


@compiled
def _diagnose(boards: Boards, scratch: Ints, causes: Ints) -> None:
    for i in range(len(boards)):
        board = boards[i]
        ring = 0 if board.any_fills_gap else _shortest_ring(board)
        if ring:
            causes[i] = _COVERS_OWN_TARGET if ring == 1 else _RING
        elif lacks_gaps(board):
            reached = spread(board, (board.table | board.held) & ~board.built, board.exposed | board.held)[1]
            causes[i] = _BURIED if reached & FLOORS else _NO_GAP
        else:
            causes[i] = _KNOT if is_knotted(board, scratch) else _DEEP


def causes_of_loss(positions: Sequence[Position]) -> list[str]:
    """For each position, the first of `CAUSES` that applies, on the assumption that it is lost."""
    causes = np.zeros(len(positions), np.int64)
    _diagnose(pack(positions), np.zeros(64, np.int64), causes)
    return [CAUSES[cause] for cause in causes]
