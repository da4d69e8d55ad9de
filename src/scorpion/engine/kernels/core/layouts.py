"""Setting a board up from a position in a request."""

from ...wire.protocol import Layout
from .board import Board, clear, hold, place
from .jit import kernel
from .messages import item_at, size


@kernel
def lay_out(board: Board, layout: Layout) -> None:
    clear(board, layout.any_card_fills_gap)
    for i in range(size(layout.reserve)):
        hold(board, i, item_at(layout.reserve, i))
    for i in range(size(layout.columns)):
        column = item_at(layout.columns, i)
        for depth in range(size(column.cards)):
            place(board, i, item_at(column.cards, depth), depth < column.face_down)
