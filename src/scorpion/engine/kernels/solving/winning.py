"""A win that is fit to follow: short, and never going back on itself when it is asked for again."""

from ...wire.protocol import Verdict
from ..core.board import Board, play
from ..core.jit import kernel
from ..core.line import Line
from ..core.moves import is_detour, is_forward
from ..core.tree import Tree, read_line
from .search import ANY_DETOURS, WON, decide
from .shortening import A_WIN, Shortener, shorten

MOST_DETOURS = 3


@kernel
def _is_direct(work: Shortener, start: Board, line: Line) -> bool:
    work.board = start
    for i in range(line.length):
        if work.board.in_reserve and is_detour(work.board, line.moves[i]):
            return False
        play(work.board, line.moves[i])
    return line.length == 0 or is_forward(start, line.moves[0])


@kernel
def tidy_win(tree: Tree, work: Shortener, board: Board, budget: int, line: Line) -> None:
    """After a search that has won, writes a win with as few detours as can be found.

    One with none starts with a forward move. Otherwise each detour made leaves one fewer to make. So a player who
    asks again after every move never sees a position twice.
    """
    read_line(tree, line)
    shorten(work, board, line, A_WIN)
    if _is_direct(work, board, line):
        return
    for detours in range(MOST_DETOURS + 1):
        if decide(tree, board, budget, detours) == WON:
            read_line(tree, line)
            shorten(work, board, line, A_WIN)
            return


@kernel
def find_win(tree: Tree, work: Shortener, board: Board, budget: int, line: Line) -> Verdict:
    """The verdict, and in `line` the win if there is one."""
    verdict, line.length = decide(tree, board, budget, ANY_DETOURS), 0
    if verdict == WON:
        tidy_win(tree, work, board, budget, line)
    return verdict
