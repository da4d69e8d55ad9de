"""Patterns that lock cards away from their targets, found among the cards that the player knows."""

from ...wire.protocol import Cause
from ..core.bits import bit, count, has, lowest
from ..core.board import ALL_CARDS, FLOORS, KINGS, NOTHING, Board
from ..core.jit import kernel
from ..core.records import Ints, code_of
from .deadend import is_knotted, lacks_gaps, spread

COVERS_OWN_TARGET = code_of(Cause.COVERS_OWN_TARGET)
RING = code_of(Cause.RING)
NO_GAP = code_of(Cause.NO_GAP)
BURIED = code_of(Cause.BURIED)
KNOT = code_of(Cause.KNOT)
DEEP = code_of(Cause.DEEP)


@kernel
def smallest_ring(board: Board, unknown: int) -> int:
    """Cards of which each lies on the next one's target; or none. Only a gap that takes any card can break a ring."""
    left = board.table & ~(board.built | KINGS | unknown)
    smallest = 0
    while left:
        first = card = lowest(left)
        ring = 0
        while card >= 0 and has(left, card):
            left ^= bit(card)
            ring |= bit(card)
            card = board.below[card] - 1 if has(ALL_CARDS & ~unknown, board.below[card]) else -1
        if card == first and (smallest == 0 or count(ring) < count(smallest)):
            smallest = ring
    return smallest


@kernel
def is_under_target(board: Board, card: int) -> bool:
    """Whether a card's target lies on top of it, so that moving the card would carry its target along."""
    above = board.above[card]
    while above != NOTHING and above != card + 1:
        above = board.above[above]
    return above != NOTHING and not has(KINGS, card)


@kernel
def knot_from(board: Board, card: int, unknown: int) -> int:
    """A card and those on it up to its target, if nothing but a gap could part them; or none.

    That is so when each card on top of it is a King, or has its target among them or directly under them: no such
    card can be built until one of them has moved.
    """
    if not is_under_target(board, card):
        return 0
    stretch, last = bit(card), card
    while last != card + 1:
        last = board.above[last]
        stretch |= bit(last)
    return stretch if ((stretch & ~KINGS) << 1) & ~(stretch | bit(board.below[card]) & ~unknown) == 0 else 0


@kernel
def cause_of_loss(board: Board, scratch: Ints) -> Cause:
    """The first cause that applies to a lost board."""
    ring = 0 if board.any_fills_gap else smallest_ring(board, 0)
    if ring:
        return COVERS_OWN_TARGET if count(ring) == 1 else RING
    if lacks_gaps(board):
        reached = spread(board, (board.table | board.in_reserve) & ~board.built, board.exposed | board.in_reserve)[1]
        return BURIED if reached & FLOORS else NO_GAP
    return KNOT if is_knotted(board, scratch) else DEEP
