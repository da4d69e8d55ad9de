"""A line: a sequence of moves."""

from typing import Annotated

from ...wire.protocol import LONGEST_LINE
from .board import Board, has_progressed, play
from .jit import kernel
from .records import Array, Int16, Record


class Line(Record):
    length: int
    moves: Annotated[Array[Int16], LONGEST_LINE]


@kernel
def append(line: Line, move: int) -> None:
    line.moves[line.length] = move
    line.length += 1


@kernel
def copy_line(source: Line, target: Line) -> None:
    target.length = source.length
    for i in range(source.length):
        target.moves[i] = source.moves[i]


@kernel
def play_line(board: Board, line: Line) -> None:
    for i in range(line.length):
        play(board, line.moves[i])


@kernel
def play_until_progress(start: Board, board: Board, line: Line) -> int:
    """Plays on `board`, a copy of `start`, up to the first move that makes progress; and counts the moves."""
    for i in range(line.length):
        play(board, line.moves[i])
        if has_progressed(start, board):
            return i + 1
    return line.length
