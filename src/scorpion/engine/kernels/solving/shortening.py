"""Taking the idle moves out of a line.

A line is read as *steps*, each a card that is built or put in a gap. Some are left out and the rest replayed, each
as soon as it is legal: a build follows its target to whichever column that now ends.
"""

from typing import Annotated

from ...wire.protocol import LONGEST_LINE
from ..core.bits import has, lowest
from ..core.board import (
    DEAL,
    FLOOR,
    FLOORS,
    Board,
    column_of,
    has_progressed,
    hidden_cards,
    is_legal,
    is_won,
    key_of_table,
    move_of,
    moved_card,
    play,
    target_column,
)
from ..core.jit import kernel
from ..core.line import Line, append, copy_line
from ..core.moves import RESERVE_FLOORS, fills_gap, is_forward, is_slide
from ..core.records import Array, Byte, Record
from ..core.rules import RESERVE_SIZE

A_WIN, ANY_PROGRESS = 0, -1
"""What a line is for. Any other goal is a set of hidden cards, of which one is to be shown."""

_BUILD, _PARK, _SLIDE = range(3)  # A step's kind. To park is to put a card in a gap; the reserve counts as a slide.
_PLAYED, _NOW, _LATER = range(3)  # A step's timing: left out or done, before the goal is reached, or after.
_ILLEGAL, _NEEDLESS = -1, -2


class Shortener(Record):
    board: Board
    end_key: int
    """Of the position in which the whole line ends."""
    kinds: Annotated[Array[Byte], LONGEST_LINE]
    timings: Annotated[Array[Byte], LONGEST_LINE]
    """When each step is to be played in this replay."""
    can_wait: Annotated[Array[Byte], LONGEST_LINE]
    """Marks the steps that were found to be as good after the line as in it."""
    replayed: Line
    best: Line


@kernel
def has_reached(start: Board, board: Board, goal: int) -> bool:
    if goal == A_WIN:
        return is_won(board)
    return has_progressed(start, board) if goal == ANY_PROGRESS else goal & ~hidden_cards(board) != 0


@kernel
def as_step(board: Board, move: int, builds: bool) -> int:
    """The legal move that does now what `move` did elsewhere, or a negative number.

    If its gap has been filled, another on the same side of the reserve's columns will do.
    """
    card, column = moved_card(move), target_column(move)
    if builds:
        column = column_of(board, card + 1)
        if board.top[column] != card + 1:
            return _ILLEGAL
    elif move != DEAL and board.top[column] < FLOOR:
        side = (
            FLOORS if board.in_reserve == 0 else RESERVE_FLOORS if column < RESERVE_SIZE else FLOORS & ~RESERVE_FLOORS
        )
        if board.exposed & side == 0:
            return _ILLEGAL
        column = lowest(board.exposed & side) - FLOOR
    return move_of(card, column) if is_legal(board, move_of(card, column)) else _ILLEGAL


@kernel
def _adapted(board: Board, move: int, kind: int) -> int:
    card = moved_card(move)
    if move != DEAL and not has(board.table | board.in_reserve, card):
        return _NEEDLESS
    if (kind == _BUILD and has(board.built, card)) or (kind == _PARK and has(board.grounded, card)):
        return _NEEDLESS
    return as_step(board, move, kind == _BUILD)


@kernel
def _replay(work: Shortener, start: Board, line: Line, timing: int, goal: int) -> bool:
    """Plays the steps that have this timing, always the earliest that is legal, and says whether none is left over.

    Those played now are written to `replayed`, and only the last of them may reach the goal.
    """
    board, first = work.board, 0
    while True:
        while first < line.length and work.timings[first] != timing:
            first += 1
        if first == line.length:
            return True
        i, move = first - 1, _ILLEGAL
        while move == _ILLEGAL:
            i += 1
            if i == line.length:
                return False
            if work.timings[i] == timing:
                move = _adapted(board, line.moves[i], work.kinds[i])
        work.timings[i] = _PLAYED
        if move != _NEEDLESS:
            if timing == _NOW:
                if has_reached(start, board, goal):
                    return False
                append(work.replayed, move)
            play(board, move)


@kernel
def _read_steps(work: Shortener, start: Board, line: Line) -> None:
    work.board = start
    for i in range(line.length):
        move, board = line.moves[i], work.board
        work.kinds[i] = _SLIDE if move == DEAL or is_slide(board, move) else _PARK if fills_gap(board, move) else _BUILD
        work.can_wait[i] = False
        play(board, move)
    work.end_key = key_of_table(work.board)


@kernel
def _does_without(work: Shortener, start: Board, line: Line, index: int, timing: int, goal: int) -> bool:
    """Whether the line ends where it did with one step left out, or put after the others.

    A line that started with a forward move must still do so.
    """
    for i in range(line.length):
        work.timings[i] = _LATER if work.can_wait[i] else _NOW
    work.timings[index] = timing
    work.board, work.replayed.length = start, 0
    if not (_replay(work, start, line, _NOW, goal) and has_reached(start, work.board, goal)):
        return False
    if is_forward(start, line.moves[0]) and not is_forward(start, work.replayed.moves[0]):
        return False
    return goal == A_WIN or (_replay(work, start, line, _LATER, goal) and key_of_table(work.board) == work.end_key)


@kernel
def _could_be_idle(work: Shortener, line: Line, index: int) -> bool:
    """A card's only build is needed, so only a move to a gap, or a build that is taken back, is worth a try."""
    taken_back = False
    for i in range(index + 1, line.length):
        taken_back |= moved_card(line.moves[i]) == moved_card(line.moves[index])
    return taken_back or (work.kinds[index] != _BUILD and line.moves[index] != DEAL)


@kernel
def shorten(work: Shortener, start: Board, line: Line, goal: int) -> None:
    """Leaves out every move without which the line ends in the same place."""
    _read_steps(work, start, line)
    index = line.length - 1
    while index >= 0:
        if _could_be_idle(work, line, index) and _does_without(work, start, line, index, _PLAYED, goal):
            copy_line(work.replayed, line)
            _read_steps(work, start, line)
            index = line.length
        index -= 1


@kernel
def trim(work: Shortener, start: Board, line: Line, goal: int) -> None:
    """Shortens a line, and leaves out every move that could as well be made once its goal has been reached."""
    shorten(work, start, line, goal)
    copy_line(line, work.best)
    for index in range(line.length - 2, -1, -1):
        if _does_without(work, start, line, index, _LATER, goal):
            work.can_wait[index] = True
            copy_line(work.replayed, work.best)
    if work.best.length < line.length:
        copy_line(work.best, line)
        shorten(work, start, line, goal)
