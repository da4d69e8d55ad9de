"""The best that a player can see to follow from a move. A move is argued against only together with that."""

from ..advice.evaluator import Evaluator
from ..advice.lines import Finder, find_lines
from ..core.bits import has
from ..core.board import ACES, DEAL, FLOOR, Board, column_of, has_progressed, move_of, moved_card, play
from ..core.jit import kernel
from ..core.line import Line, append, copy_line
from ..core.tree import Tree
from ..solving.shortening import ANY_PROGRESS
from .chains import RUN, TURN, Chainer, ending_of, find_chain

_LONGEST_FOLLOWED = 12
_NODES, _LINES = 1000, 12


@kernel
def _follow(work: Chainer, start: Board, move: int, unknown: int, line: Line) -> None:
    """Writes what follows from a move: the build onto the card that it uncovers, and so on while that works."""
    board = work.board
    work.board, line.length = start, 0
    while True:
        uncovered, table = board.below[moved_card(move)], board.table
        append(line, move)
        play(board, move)
        if move == DEAL or uncovered >= FLOOR or has(ACES | unknown, uncovered) or board.table != table:
            return
        lower, column = uncovered - 1, column_of(board, uncovered)
        is_free = has(board.table & ~(board.down | unknown | board.column[column]), lower)
        if not is_free or lower == moved_card(move) or line.length == _LONGEST_FOLLOWED:
            return
        move = move_of(lower, column)


@kernel
def find_sequel(
    tree: Tree, finder: Finder, evaluator: Evaluator, work: Chainer, start: Board, move: int, unknown: int, sequel: Line
) -> None:
    """Writes the shortest chain from a move to a turned card or a finished run; or else the builds that follow."""
    _follow(work, start, move, unknown, sequel)
    work.start = start
    play(work.start, move)
    if has_progressed(start, work.start):
        sequel.length = 1
        return
    pays = ending_of(work, start, sequel, unknown) in (TURN, RUN)
    for i in range(find_lines(tree, finder, evaluator, work.start, unknown, ANY_PROGRESS, _NODES, _LINES)):
        rest = finder.candidates[i].line
        work.whole.moves[0], work.whole.length = move, 1
        for j in range(rest.length):
            append(work.whole, rest.moves[j])
        find_chain(work, start, work.whole, unknown, False, work.chain)
        if ending_of(work, start, work.chain, unknown) in (TURN, RUN) and (
            not pays or work.chain.length < sequel.length
        ):
            copy_line(work.chain, sequel)
            pays = True
