"""The packed board, and playing a move on it.

A card is `suit * 13 + rank`, so it builds on `card + 1`. Each column stands on a floor, numbered after
the cards so that it fits in the same sets: an empty column is simply an exposed floor.
"""

from typing import Annotated

import numpy as np

from ...wire.protocol import DEAL_CODE, MOVE_STEP
from .bits import bit, count, has, lowest
from .jit import CHECKED, kernel
from .records import Array, Byte, Ints, Record
from .rules import COLUMNS, RESERVE_SIZE

CARDS = 52
FLOOR = 52  # the floor of column i is FLOOR + i
NOTHING = 63  # above an exposed card
ALL_CARDS = (1 << CARDS) - 1
FLOORS = ((1 << COLUMNS) - 1) << FLOOR
ACES = 1 | 1 << 13 | 1 << 26 | 1 << 39
KINGS = ACES << 12
SUIT = (1 << 13) - 1  # shifted by an Ace, the cards of its suit
BELOW_KING = SUIT >> 1

DEAL = DEAL_CODE
_COLUMN_SHIFT = MOVE_STEP.bit_length() - 1


class Board(Record):
    below: Annotated[Array[Byte], 64]
    """What each card lies on: a card or a floor."""
    above: Annotated[Array[Byte], 64]
    """The card that lies on each card or floor."""
    column: Annotated[Ints, COLUMNS]
    """The set of cards in each column."""
    table: int
    """All those together."""
    down: int
    """The face-down cards of the table."""
    built: int
    """The cards that lie on their face-up next higher card."""
    exposed: int
    """The end of each column: a card or a floor."""
    grounded: int
    """The cards that lie on a floor."""
    in_reserve: int
    """The cards of the reserve; none once it is dealt."""
    key: int
    """See `key_after`."""
    top: Annotated[Array[Byte], COLUMNS]
    """The exposed card or floor of each column."""
    reserve: Annotated[Array[Byte], RESERVE_SIZE]
    any_fills_gap: bool
    just_split: Byte
    """The card that the last move split off, or NOTHING. See solving/choices.py."""


_BUILT = FLOOR + COLUMNS  # in a key, stands for "on its face-up next higher card"
_ANY_FLOOR = FLOOR + RESERVE_SIZE
SPLIT_MARK = _BUILT + 1
KEYS = np.random.PCG64(1).random_raw(CARDS * 64).view(np.int64).reshape(CARDS, 64)


@kernel
def move_of(card: int, column: int) -> int:
    return card + MOVE_STEP * column


@kernel
def moved_card(move: int) -> int:
    return move & (MOVE_STEP - 1)


@kernel
def target_column(move: int) -> int:
    return move >> _COLUMN_SHIFT


@kernel
def column_of(board: Board, card: int) -> int:
    """The column of a card on the table, found without a branch to mispredict."""
    found = 0
    for i in range(1, COLUMNS):
        found += i * ((board.column[i] >> card) & 1)
    return found


@kernel
def _key_on(board: Board, card: int, support: int, built: bool) -> int:
    if built:
        support = _BUILT
    elif support >= FLOOR and (board.in_reserve == 0 or support > _ANY_FLOOR):
        support = _ANY_FLOOR
    key: int = KEYS[card, support]
    return key


@kernel
def _builds(card: int, support: int) -> bool:
    return support == card + 1 and not has(KINGS, card)


@kernel
def key_of_table(board: Board) -> int:
    """The key without any trace of where the Kings of finished runs lay."""
    key = board.key
    gone = KINGS & ~(board.table | board.in_reserve)
    while gone:
        key ^= _key_on(board, lowest(gone), board.below[lowest(gone)], False)
        gone &= gone - 1
    return key


@kernel
def key_after(board: Board, move: int) -> int:
    """A 64-bit hash of the position that a move would make, without playing it.

    It records what every card lies on, which also settles which cards have turned and which runs have
    left. Columns are interchangeable, except the first three until the reserve is dealt.
    """
    key = board.key
    if move != DEAL:
        card, support = moved_card(move), board.top[target_column(move)]
        key ^= _key_on(board, card, board.below[card], has(board.built, card))
        return key ^ _key_on(board, card, support, _builds(card, support))
    for i in range(RESERVE_SIZE):
        card, support, deepest = board.reserve[i], board.top[i], board.above[FLOOR + i]
        if support >= FLOOR:
            key ^= KEYS[card, _ANY_FLOOR]
        else:
            key ^= _key_on(board, card, support, _builds(card, support))
            key ^= KEYS[deepest, FLOOR + i] ^ KEYS[deepest, _ANY_FLOOR]
    return key


@kernel
def _uncover(board: Board, i: int, card: int, leaving: int) -> None:
    """Takes the set `leaving`, whose deepest member is `card`, off column i."""
    support = board.below[card]
    board.exposed ^= bit(board.top[i]) | bit(support)
    board.top[i] = support
    board.above[support] = NOTHING
    board.column[i] &= ~leaving
    board.down &= ~bit(support)
    board.built &= ~bit(card)
    board.grounded &= ~bit(card)


@kernel
def _cover(board: Board, i: int, card: int, last: int, group: int) -> None:
    """Puts the set `group`, which runs from `card` up to `last`, on column i."""
    support = board.top[i]
    board.below[card] = support
    board.above[support] = card
    board.exposed ^= bit(support) | bit(last)
    board.top[i] = last
    board.column[i] |= group
    if support >= FLOOR:
        board.grounded |= bit(card)
    elif _builds(card, support) and not has(board.down, support):
        board.built |= bit(card)


@kernel
def _clear_runs(board: Board, i: int) -> None:
    while has(ACES, board.top[i]) and (board.built >> board.top[i]) & BELOW_KING == BELOW_KING:
        ace = board.top[i]
        _uncover(board, i, ace + 12, SUIT << ace)
        board.table &= ~(SUIT << ace)


@kernel
def _lay(board: Board, i: int, card: int) -> None:
    """Adds one card to the table, at the end of column i."""
    board.above[card] = NOTHING
    board.table |= bit(card)
    _cover(board, i, card, card, bit(card))


@kernel
def clear(board: Board, any_fills_gap: bool) -> None:
    """Starts setting a board up, with every run gone. `hold` the reserve first, then `place` the columns."""
    board.table = board.down = board.grounded = board.in_reserve = board.key = 0
    board.built, board.exposed = ALL_CARDS & ~KINGS, FLOORS
    board.any_fills_gap, board.just_split = any_fills_gap, NOTHING
    for i in range(COLUMNS):
        board.column[i], board.top[i], board.above[FLOOR + i] = 0, FLOOR + i, NOTHING


@kernel
def hold(board: Board, i: int, card: int) -> None:
    board.reserve[i] = card
    board.in_reserve |= bit(card)
    board.built &= ~bit(card)


@kernel
def place(board: Board, i: int, card: int, face_down: bool) -> None:
    board.built &= ~bit(card)
    _lay(board, i, card)
    board.key ^= _key_on(board, card, board.below[card], has(board.built, card))
    if face_down:
        board.down |= bit(card)


@kernel
def group_of(board: Board, card: int) -> int:
    """A card and all those on top of it."""
    group = 0
    while card != NOTHING:
        group |= bit(card)
        card = board.above[card]
    return group


@kernel
def is_legal(board: Board, move: int) -> bool:
    if move == DEAL:
        return board.in_reserve != 0
    card, target = moved_card(move), target_column(move)
    if not has(board.table & ~(board.down | board.column[target]), card):
        return False
    if board.top[target] >= FLOOR:
        return bool(board.any_fills_gap) or has(KINGS, card)
    return _builds(card, board.top[target])


@kernel
def _is_sound(board: Board) -> bool:
    """Whether the sets agree with one another."""
    table = ends = cards = 0
    for i in range(COLUMNS):
        table |= board.column[i]
        ends |= bit(board.top[i])
        cards += count(board.column[i])
    whole = cards == count(table) and (cards + count(board.in_reserve)) % 13 == 0
    return whole and table == board.table and ends == board.exposed and board.down & (ends | ~table) == 0


@kernel
def play(board: Board, move: int) -> None:
    """Plays a legal move in place. The cards of a finished run stay in `built`."""
    assert not CHECKED or (_is_sound(board) and is_legal(board, move)), "an illegal move, or a broken board"
    board.key = key_after(board, move)
    if move == DEAL:
        board.in_reserve = 0
        for i in range(RESERVE_SIZE):
            _lay(board, i, board.reserve[i])
            _clear_runs(board, i)
        return
    card, target = moved_card(move), target_column(move)
    source = column_of(board, card)
    last, group = board.top[source], group_of(board, card)
    _uncover(board, source, card, group)
    _cover(board, target, card, last, group)
    _clear_runs(board, source)
    _clear_runs(board, target)


@kernel
def is_won(board: Board) -> bool:
    return board.table | board.in_reserve == 0


@kernel
def hidden_cards(board: Board) -> int:
    return board.down | board.in_reserve


@kernel
def misplaced_cards(board: Board) -> int:
    """The cards that lie on a card, and are not built on it."""
    return board.table & ~(board.built | board.grounded)


@kernel
def gap_count(board: Board) -> int:
    return count(board.exposed & FLOORS)


@kernel
def has_progressed(start: Board, board: Board) -> bool:
    """Whether a card has turned, a run has left or the reserve has been dealt."""
    return board.down != start.down or board.table != start.table or board.in_reserve != start.in_reserve
