"""Generating moves, and telling their kinds apart.

A *merge* builds a whole column on a card. A *split*, in Wasp alone, takes a built card off to a gap. A *slide*
shifts a whole column to a gap. Any other move is for good: it deals the reserve, or takes a card off one that it
can never lie on again. So play can only go in circles through merges, splits and slides: see `is_forward`.
"""

from .bits import bit, count, has, lowest
from .board import (
    BELOW_KING,
    DEAL,
    FLOOR,
    FLOORS,
    KEYS,
    KINGS,
    NOTHING,
    SPLIT_MARK,
    Board,
    column_of,
    group_of,
    key_after,
    move_of,
    moved_card,
    play,
    target_column,
)
from .jit import kernel
from .records import Ints
from .rules import COLUMNS, RESERVE_SIZE

MAX_MOVES = 256  # 4 distinct empty columns for each of 52 cards, 7 builds and the reserve
RESERVE_FLOORS = ((1 << RESERVE_SIZE) - 1) << FLOOR


@kernel
def builders(board: Board) -> int:
    """The cards that can move onto their next higher card."""
    cards = 0
    for i in range(COLUMNS):
        cards |= (bit(board.top[i]) >> 1) & ~board.column[i]
    return cards & board.table & ~(board.down | KINGS)


@kernel
def gap_fillers(board: Board) -> int:
    """The cards that an empty column would take."""
    face_up = board.table & ~board.down
    return face_up if board.any_fills_gap else face_up & KINGS


@kernel
def list_moves(board: Board, building: int, filling: int, out: Ints) -> int:
    """Writes one set's builds, another's moves to empty columns, and the reserve; and counts them.

    Of interchangeable empty columns only the leftmost is used, and pointless moves are left out.
    """
    n = 0
    while building:
        card = lowest(building)
        building &= building - 1
        out[n] = move_of(card, column_of(board, card + 1))
        n += 1
    special = RESERVE_FLOORS if board.in_reserve else 0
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
    return n + int(board.in_reserve != 0)


@kernel
def all_moves(board: Board, out: Ints) -> int:
    """Every legal move that makes a difference."""
    return list_moves(board, builders(board), gap_fillers(board), out)


@kernel
def blockers(board: Board, ignored: int) -> int:
    """The cards that lie on top of a face-up card, not one of `ignored`, that builds on its own column's end."""
    cards = 0
    for i in range(COLUMNS):
        lower = (bit(board.top[i]) >> 1) & board.column[i] & ~(board.down | KINGS | ignored)
        if lower:
            cards |= group_of(board, board.above[lowest(lower)])
    return cards


@kernel
def fills_gap(board: Board, move: int) -> bool:
    return move != DEAL and board.top[target_column(move)] >= FLOOR


@kernel
def is_slide(board: Board, move: int) -> bool:
    return fills_gap(board, move) and has(board.grounded, moved_card(move))


@kernel
def is_reversible(board: Board, move: int) -> bool:
    """Whether it is a slide, a split, or a merge that a split could take back."""
    if board.any_fills_gap:
        return has(board.grounded | board.built, moved_card(move))
    return is_slide(board, move)


@kernel
def is_detour(board: Board, move: int) -> bool:
    """A slide, or a split that lets no card get off a wrong one. Only the reserve can make either worth while."""
    card = moved_card(move)
    return is_slide(board, move) or (has(board.built, card) and not has(blockers(board, board.grounded), card))


@kernel
def is_forward(board: Board, move: int) -> bool:
    """Whether a move is no detour, and no merge that takes back a split whose build is still to be made.

    Such moves never bring a position back, whoever picks them. A split stays until some move is made for good,
    since until then its build stays on offer; and merges alone run out.
    """
    card = moved_card(move)
    if not (board.any_fills_gap and has(board.grounded, card)) or fills_gap(board, move):
        return not is_detour(board, move)
    lower = bit(board.top[column_of(board, card)]) >> 1
    return lower & board.column[target_column(move)] & ~(board.down | board.grounded | KINGS) == 0


@kernel
def plain_moves(board: Board, out: Ints) -> int:
    """The legal moves but the detours; after a split, only its build. The list depends on no hidden card."""
    building, filling = builders(board), 0
    if board.just_split != NOTHING:
        building &= bit(board.top[column_of(board, board.just_split)]) >> 1
    elif board.exposed & FLOORS:
        filling = gap_fillers(board) & ~board.grounded
        if filling & board.built:
            filling &= ~board.built | blockers(board, board.grounded)
    return list_moves(board, building, filling, out)


@kernel
def _is_held_split(board: Board, move: int) -> bool:
    card = moved_card(move)
    if not has(board.built, card):
        return False
    return board.in_reserve == 0 or count((board.built >> (card - card % 13)) & BELOW_KING) < 11


@kernel
def search_key(board: Board, move: int) -> int:
    """`key_after`, marked if the position will be held to the moves that its split allows."""
    mark = KEYS[moved_card(move), SPLIT_MARK] if _is_held_split(board, move) else 0
    return key_after(board, move) ^ mark


@kernel
def step(board: Board, move: int) -> None:
    """`play`, remembering a split, to which the next move is held: see solving/choices.py."""
    board.just_split = moved_card(move) if _is_held_split(board, move) else NOTHING
    play(board, move)
