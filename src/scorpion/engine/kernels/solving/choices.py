"""Which moves a search tries.

In Wasp a built card can be *split* off into an empty column, and put back. Tried freely, splits multiply
every position by thirty. But a split commutes with the move after it, unless that move needed it: the
reserve, or a build onto the split group by a card that lay beneath it. So any win can be reordered, at no
greater length, to delay each split until just before such a move, and `just_split` holds a search to that.

One exception: the delay may let the split card's run finish and leave. After the reserve that only helps.
Before it, the run might have been wanted for reserve cards to land on, so then a split is not held.
"""

from ..core.bits import bit, has, lowest
from ..core.board import ACES, BELOW_KING, FLOORS, KINGS, NOTHING, Board, column_of, gap_count
from ..core.jit import kernel
from ..core.moves import blockers, builders, gap_fillers, list_moves
from ..core.records import Ints
from .deadend import keeps_a_gap
from .independence import first_movers, rivals


@kernel
def _worth_parking(board: Board, filling: int) -> int:
    """In Wasp after the reserve, the cards whose move to an empty column could be needed now.

    It is needed if it unblocks a build, turns a card, uncovers a finished run, or exposes a card whose next
    lower card is face up. Take a win's opening moves to empty columns: they commute, so a needed one can go
    first; and if none is needed, the build after them is legal already and can go first instead. With only one
    empty column a build comes next, so a turned card counts only if it can be built at once.
    """
    complete = (((board.built & ACES * BELOW_KING) + ACES) & KINGS) >> 12
    turns = board.down if gap_count(board) > 1 else board.down & board.exposed >> 1
    useful = turns | complete | (board.table & ~(board.down | KINGS)) << 1
    worth = filling & blockers(board, 0)
    while filling:
        card = lowest(filling)
        filling &= filling - 1
        worth |= has(useful, board.below[card]) << card
    return keeps_a_gap(board, worth)


@kernel
def _safe_build(board: Board, building: int) -> int:
    """In Wasp after the reserve, one build that needs no alternative, or else the empty set.

    Building a whole column is safe because a split takes it back. A build without `rivals` is safe because
    its column never moves onto a card, or nothing ever lands on its group, so it can block nothing.
    """
    while building:
        card = lowest(building)
        building &= building - 1
        if has(board.grounded, card) or rivals(board, card, 0, 0) == 0:
            return bit(card)
    return 0


@kernel
def _with_splits_delayed(board: Board) -> tuple[int, int]:
    """The cards that may build and those that may fill an empty column."""
    building = builders(board)
    filling = gap_fillers(board) if board.exposed & FLOORS else 0
    if board.just_split != NOTHING:
        building &= bit(board.top[column_of(board, board.just_split)]) >> 1
        filling &= board.built if board.in_reserve else 0
    elif board.in_reserve == 0:
        filling &= ~board.grounded
        if filling & board.built:
            filling &= ~board.built | blockers(board, 0)
    return building, filling


@kernel
def needed_moves(board: Board, out: Ints) -> int:
    """Enough of the legal moves that, if the position can be won, some win starts with one."""
    building, filling = _with_splits_delayed(board)
    if board.in_reserve == 0 and board.just_split == NOTHING:
        first = _safe_build(board, building) if board.any_fills_gap else 0
        if first:
            filling = 0
        elif board.any_fills_gap and board.exposed & FLOORS:
            filling = _worth_parking(board, filling)
            first = building | filling
        else:
            first = first_movers(board, building | filling)
        building, filling = building & first, filling & first
    return list_moves(board, building, filling, out)
