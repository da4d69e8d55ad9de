"""Which moves a search tries.

In Wasp a built card can be *split* off into an empty column, and put back. Tried freely, splits multiply
every position by thirty. But a split commutes with the move after it, unless that move needed it: the
reserve, or a build onto the split group by a card that lay beneath it. So any win can be reordered, at no
greater length, to delay each split until just before such a move, and `just_split` holds a search to that.

One exception: the delay may let the split card's run finish and leave. After the reserve that only helps.
Before it, the run might have been wanted for reserve cards to land on, so then a split is not held.
"""

from ..rules.variants import COLUMNS, RESERVE_SIZE
from .bits import bit, count, has, lowest
from .board import (
    ACES,
    BELOW_KING,
    DEAL,
    FLOOR,
    FLOORS,
    KEYS,
    KINGS,
    NOTHING,
    SPLIT_MARK,
    Board,
    Ints,
    column_of,
    group_of,
    key_after,
    move_of,
    moved_card,
    play,
)
from .independence import first_movers, rivals
from .jit import kernel

MAX_MOVES = 256  # 4 distinct empty columns for each of 52 cards, 7 builds and the reserve
_RESERVE_FLOORS = ((1 << RESERVE_SIZE) - 1) << FLOOR


@kernel
def builders(board: Board) -> int:
    """The cards that can move onto their next higher card."""
    cards = 0
    for i in range(COLUMNS):
        cards |= (bit(board.top[i]) >> 1) & ~board.column[i]
    return int(cards & board.table & ~(board.down | KINGS))


@kernel
def gap_fillers(board: Board) -> int:
    """The cards that an empty column would take."""
    face_up: int = board.table & ~board.down
    return face_up if board.any_fills_gap else face_up & KINGS


@kernel
def _list_moves(board: Board, building: int, filling: int, out: Ints) -> int:
    """Writes one set's builds, another's moves to empty columns, and the reserve; and counts them.

    Of interchangeable empty columns only the leftmost is used, and pointless moves are left out.
    """
    n = 0
    while building:
        card = lowest(building)
        building &= building - 1
        out[n] = move_of(card, column_of(board, card + 1))
        n += 1
    special = _RESERVE_FLOORS if board.held else 0
    plain = board.exposed & FLOORS & ~special
    gaps = (board.exposed & special) | (plain & -plain)
    while gaps:
        floor = lowest(gaps)
        gaps &= gaps - 1
        cards = filling
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            if not has(board.grounded, card) or special & (bit(floor) | bit(board.below[card])):
                out[n] = move_of(card, floor - FLOOR)
                n += 1
    out[n] = DEAL
    return n + int(board.held != 0)


@kernel
def all_moves(board: Board, out: Ints) -> int:
    """Every legal move that makes a difference."""
    return _list_moves(board, builders(board), gap_fillers(board), out)


@kernel
def _blockers(board: Board) -> int:
    """The cards that lie on top of a face-up card that builds on the last card of its own column."""
    cards = 0
    for i in range(COLUMNS):
        lower = (bit(board.top[i]) >> 1) & board.column[i] & ~(board.down | KINGS)
        if lower:
            cards |= group_of(board, board.above[lowest(lower)])
    return cards


@kernel
def _worth_parking(board: Board, filling: int) -> int:
    """In Wasp after the reserve, the cards whose move to an empty column could be needed now.

    It is needed if it unblocks a build, turns a card, uncovers a finished run, or exposes a card whose next
    lower card is face up. Take a win's opening moves to empty columns: they commute, so a needed one can go
    first; and if none is needed, the build after them is legal already and can go first instead.
    """
    complete = (((board.built & ACES * BELOW_KING) + ACES) & KINGS) >> 12
    useful = board.down | complete | (board.table & ~(board.down | KINGS)) << 1
    worth = filling & _blockers(board)
    while filling:
        card = lowest(filling)
        filling &= filling - 1
        worth |= has(useful, board.below[card]) << card
    return worth


@kernel
def _safe_build(board: Board, building: int) -> int:
    """In Wasp after the reserve, one build that needs no alternative, or else the empty set.

    Building a whole column is safe because a split takes it back. A build without `rivals` is safe because
    its column never moves onto a card, so it can block nothing.
    """
    while building:
        card = lowest(building)
        building &= building - 1
        if has(board.grounded, card) or rivals(board, card) == 0:
            return bit(card)
    return 0


@kernel
def _with_splits_delayed(board: Board) -> tuple[int, int]:
    """The cards that may build and those that may fill an empty column."""
    building = builders(board)
    filling = gap_fillers(board) if board.exposed & FLOORS else 0
    if board.just_split != NOTHING:
        building &= bit(board.top[column_of(board, board.just_split)]) >> 1
        filling &= board.built if board.held else 0
    elif board.held == 0:
        filling &= ~board.grounded
        if filling & board.built:
            filling &= ~board.built | _blockers(board)
    return building, filling


@kernel
def visible_moves(board: Board, out: Ints) -> int:
    """The moves for a fair player to consider. This list does not depend on any hidden card.

    Splits that only set the scene for the reserve are left out: there are very many, and the reserve
    itself is progress, so no position is left without a line for want of them.
    """
    building, filling = _with_splits_delayed(board)
    if filling & board.built:
        filling &= ~board.built | (_blockers(board) if board.just_split == NOTHING else 0)
    return _list_moves(board, building, filling, out)


@kernel
def needed_moves(board: Board, out: Ints) -> int:
    """Enough of the legal moves that, if the position can be won, some win starts with one."""
    building, filling = _with_splits_delayed(board)
    if board.held == 0 and board.just_split == NOTHING:
        first = _safe_build(board, building) if board.any_fills_gap else 0
        if first:
            filling = 0
        elif board.any_fills_gap and board.exposed & FLOORS:
            filling = _worth_parking(board, filling)
            first = building | filling
        else:
            first = first_movers(board, building | filling)
        building, filling = building & first, filling & first
    return _list_moves(board, building, filling, out)


@kernel
def _is_held_split(board: Board, move: int) -> bool:
    card = moved_card(move)
    if not has(board.built, card):
        return False
    return board.held == 0 or count((board.built >> (card - card % 13)) & BELOW_KING) < 11


@kernel
def search_key(board: Board, move: int) -> int:
    """`key_after`, marked if the position will be held to the moves that its split allows."""
    mark = KEYS[moved_card(move), SPLIT_MARK] if _is_held_split(board, move) else 0
    return key_after(board, move) ^ mark


@kernel
def step(board: Board, move: int) -> None:
    """`play`, remembering a split for `needed_moves`."""
    board.just_split = moved_card(move) if _is_held_split(board, move) else NOTHING
    play(board, move)
