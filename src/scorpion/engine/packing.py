"""Between the rules library's values and the engine's."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from ..rules import DEAL as DEAL_MOVE
from ..rules import Card, Move, Position, View
from ..rules.variants import COLUMNS
from .board import BOARD, CARDS, DEAL, Boards, clear, hold, place
from .jit import compiled

# A position travels as bytes: the fields below, then the reserve and the columns' cards, deepest first.
_ANY_FILLS_GAP, _HELD, _DOWN, _UP, _CARDS = 0, 1, 2, 2 + COLUMNS, 2 + 2 * COLUMNS
_ROW = _CARDS + CARDS


def _row(position: Position) -> bytes:
    view = position.view
    row = [view.variant.any_card_fills_gap, view.reserve, *view.face_down, *map(len, view.face_up)]
    row += position.reserve
    for down, up in zip(position.face_down, view.face_up, strict=True):
        row += down + up
    return bytes(row).ljust(_ROW, b"\0")


@compiled
def _unpack(rows: NDArray[np.uint8], boards: Boards) -> None:
    for n in range(len(boards)):
        row, board = rows[n], boards[n]
        clear(board, row[_ANY_FILLS_GAP] != 0)
        for i in range(row[_HELD]):
            hold(board, i, row[_CARDS + i])
        at = _CARDS + row[_HELD]
        for i in range(COLUMNS):
            for depth in range(row[_DOWN + i] + row[_UP + i]):
                place(board, i, row[at], depth < row[_DOWN + i])
                at += 1


def pack(positions: Sequence[Position]) -> Boards:
    rows = np.frombuffer(b"".join(map(_row, positions)), np.uint8).reshape(-1, _ROW)
    boards = np.zeros(len(positions), BOARD)
    _unpack(rows, boards)
    return boards


def stand_in(view: View) -> Position:
    """A position that looks like the view, with the unseen cards laid in pack order."""
    unseen = iter(view.unseen)
    down = tuple(tuple(next(unseen) for _ in range(count)) for count in view.face_down)
    return Position(view, down, tuple(unseen))


_MOVES = {card + 64 * i: Move(Card(card), i + 1) for card in range(CARDS) for i in range(COLUMNS)} | {DEAL: DEAL_MOVE}


def unpack_moves(codes: Iterable[int]) -> tuple[Move, ...]:
    return tuple(_MOVES[code] for code in codes)
