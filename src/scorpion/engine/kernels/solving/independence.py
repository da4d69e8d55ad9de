"""Partial-order reduction: once the reserve is dealt, most moves commute, and few need trying first.

The method is that of stubborn sets. Start from a card that must still move, and grow a set of cards:

- for a member that cannot move yet, add cards of which one must move before it can (`_enablers`);
- for a member that can move, add cards of which one must move before its move, made early, could get in
  anything's way (`rivals`).

Take any win, and the first member that it moves. That move is legal already, or an enabler would have come
first; and it can be brought to the front, since no rival came before it. So if there is a win, there is one
of the same length or less that starts with a member. A King "moves" also when its finished run leaves.
"""

from ..core.bits import bit, count, has, lowest
from ..core.board import ACES, BELOW_KING, FLOORS, KINGS, NOTHING, Board, column_of, group_of
from ..core.jit import kernel


@kernel
def _enablers(board: Board, card: int, members: int) -> int:
    if has(board.down, card):
        return bit(board.above[card])
    if has(KINGS, card):
        # Its run needs each missing build, or else its Ace uncovered. Any one of these will do.
        ace = card - 12
        missing = (BELOW_KING << ace) & ~board.built
        if missing & members:
            missing &= members
        finishers = bit(lowest(missing) if missing else board.above[ace])
        return finishers if has(board.grounded, card) else finishers | int(board.grounded)
    higher = card + 1
    if board.above[higher] != NOTHING:
        return bit(board.above[higher])
    between = 0  # The higher card ends this card's own column: something between them must leave.
    while higher != card:
        between |= bit(higher)
        higher = board.below[higher]
    return between & ~int(board.built)


@kernel
def _burden(cards: int, members: int, movable: int) -> int:
    return 3 * count(cards & movable & ~members) + 2 * count(cards & ~members) + (cards != 0)


@kernel
def rivals(board: Board, card: int, members: int, movable: int) -> int:
    """Kings compete for empty columns. A build takes nothing that another card could use.

    A build made early does harm only if the win meanwhile puts the higher card on top of this card's group, which
    would now be putting a column on itself. That takes two things, and either will do, so the one that brings fewer
    new cards is chosen. The higher card must be carried off, by a face-up card of its column that is neither built
    nor a King. And something must land on the group: on its last card, unless a card of it that is not built moves.
    """
    if has(KINGS, card):
        return KINGS & board.table & ~board.grounded
    carriers = board.column[column_of(board, card + 1)] & ~(board.built | board.down | KINGS)
    last = bit(board.top[column_of(board, card)])
    landers = (group_of(board, board.above[card]) & ~board.built) | (last & ~ACES) >> 1
    return carriers if _burden(carriers, members, movable) <= _burden(landers, members, movable) else landers


@kernel
def first_movers(board: Board, movable: int) -> int:
    """A subset of the cards that can move now, one of which starts a win if anything does.

    For use after the reserve and, in Wasp, with no empty column. It is empty if the position is lost.
    """
    if movable & KINGS and count(board.exposed & FLOORS) >= count(KINGS & board.table & ~board.grounded):
        return bit(lowest(movable & KINGS))  # With a column to spare for every King, they do not compete.
    best, seeds, spent = movable, movable, 0
    while seeds and count(best) > 1:
        seed = bit(lowest(seeds))
        seeds ^= seed
        members = seed
        if board.any_fills_gap and rivals(board, lowest(seed), seed, movable):
            members |= board.grounded  # An empty column would let any card move: count what could make one.
        pending = members
        while pending and members & spent == 0 and count(members & movable) < count(best):
            card = lowest(pending)
            added = rivals(board, card, members, movable) if has(movable, card) else _enablers(board, card, members)
            pending = (pending & (pending - 1)) | (added & ~members)
            members |= added
        if members & spent == 0 and count(members & movable) < count(best):
            best = members & movable
        spent |= seed  # A set that takes in this seed would take in its whole set too.
    return best
