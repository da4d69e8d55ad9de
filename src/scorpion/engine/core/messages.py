"""How a question reaches the kernels and how the answer leaves: as flat lists of numbers.

Python and the page both use these, so neither needs to know a record's layout.

A *position* is: whether any card fills a gap; the reserve's size and its cards; then for each column, how many
cards lie face down, how many face up, and those cards, deepest first. `STAND_IN` is added to a card that only
holds the place of one that the player does not know. A *line* is its length and its moves.
"""

from typing import Any, TypeAlias

import numpy as np

from ...rules.variants import COLUMNS
from .bits import bit
from .board import Board, clear, hold, place
from .jit import kernel
from .line import Line

STAND_IN = 64
MAX_GAME_MOVES = 20_000

MESSAGE = np.dtype([("at", np.int64), ("words", np.float64, 2 * MAX_GAME_MOVES + 256)])
Message: TypeAlias = Any
"""One record of `MESSAGE`: numbers, and how many have been read or written."""


@kernel
def read_number(message: Message) -> float:
    message.at += 1
    return float(message.words[message.at - 1])


@kernel
def read(message: Message) -> int:
    return int(read_number(message))


@kernel
def write(message: Message, number: float) -> None:
    message.words[message.at] = number
    message.at += 1


@kernel
def write_line(message: Message, line: Line, length: int) -> None:
    write(message, length)
    for i in range(length):
        write(message, line.moves[i])


@kernel
def read_position(message: Message, board: Board) -> int:
    """Sets the board up, and returns the set of stand-ins."""
    clear(board, read(message) != 0)
    unknown = 0
    for i in range(read(message)):
        word = read(message)
        hold(board, i, word % STAND_IN)
        unknown |= bit(word % STAND_IN) * (word // STAND_IN)
    for i in range(COLUMNS):
        down = read(message)
        for depth in range(down + read(message)):
            word = read(message)
            place(board, i, word % STAND_IN, depth < down)
            unknown |= bit(word % STAND_IN) * (word // STAND_IN)
    return unknown
