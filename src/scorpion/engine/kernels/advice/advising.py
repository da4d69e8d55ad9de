"""The hint: from a board and what is unknown of it, to candidates in order."""

from ...wire.protocol import FOR_SCORPION, FOR_WASP, FROM_MEMORY, PAGE_NODES, Method, Outlook, Verdict
from ..core.bits import count
from ..core.board import Board, hidden_cards, is_won
from ..core.jit import kernel
from ..core.records import Record, code_of
from ..core.tree import Tree
from ..solving.search import LOST, UNKNOWN, WON
from ..solving.shortening import ANY_PROGRESS
from ..solving.winning import find_win
from .evaluator import Evaluator
from .lines import arrange_for_reserve, find_lines
from .trials import Trials, borrow_lines, rank_candidates
from .worlds import disguise, still_unknown

A_LINE, WINS, FINISHED = code_of(Outlook.LINE), code_of(Outlook.WINS), code_of(Outlook.FINISHED)
NONE_EXISTS, NONE_FOUND = code_of(Outlook.NONE_EXISTS), code_of(Outlook.NONE_FOUND)
_MOST_WANTED = 48  # lines; the rest of the finder's room is for borrowed ones
_BORROW_FROM = 7  # With this few unknown cards, a win in one world is often a win in most.


class Adviser(Record):
    trials: Trials
    board: Board
    """With stand-ins for the unknown cards, so that nothing can peek. See `disguise` in worlds.py."""
    unknown: int
    verdict: Verdict
    """Unknown, unless what the player knows settles it."""


@kernel
def default_method(board: Board, unknown: int) -> Method:
    """In Wasp a solver wins after nearly any line, so worlds barely tell lines apart, and the hint looks ahead too."""
    if still_unknown(board, unknown) != hidden_cards(board):
        return FROM_MEMORY
    return FOR_WASP if board.any_fills_gap else FOR_SCORPION


@kernel
def wants_borrowed_lines(board: Board, unknown: int) -> bool:
    return unknown != hidden_cards(board) or count(unknown) <= _BORROW_FROM


@kernel
def advise(tree: Tree, adviser: Adviser, evaluator: Evaluator, board: Board, unknown: int, method: Method) -> Outlook:
    """Returns the outlook, and leaves the candidates in the adviser's finder, best first.

    Only the disguise of the board is ever searched.
    """
    trials, finder, start = adviser.trials, adviser.trials.finder, adviser.board
    unknown = adviser.unknown = still_unknown(board, unknown)
    disguise(board, unknown, start)
    finder.found, adviser.verdict, trials.drawn = 0, UNKNOWN, 0
    if is_won(start):
        adviser.verdict = WON
        return FINISHED
    wanted = max(1, min(method.lines, _MOST_WANTED))
    if unknown == 0:
        adviser.verdict = find_win(tree, finder.shortener, start, PAGE_NODES, finder.candidates[0].line)
        if adviser.verdict == WON:
            finder.found = 1
            return WINS
    else:
        find_lines(tree, finder, evaluator, start, unknown, unknown, method.line_nodes, wanted)
        if finder.found == 0 and not (finder.cut_short or start.in_reserve):
            # No unknown card can ever be turned. Before the reserve this proves nothing, since the search leaves
            # out moves that only change where the reserve lands.
            adviser.verdict = LOST
        elif method.worlds and (finder.found == 0 or wants_borrowed_lines(start, unknown)):
            borrow_lines(tree, trials, evaluator, start, unknown, ~start.key)
    shows_a_card = finder.found > 0
    if not shows_a_card:
        find_lines(tree, finder, evaluator, start, unknown, ANY_PROGRESS, method.line_nodes, wanted)
    if finder.found == 0:
        if finder.cut_short:
            return NONE_FOUND
        adviser.verdict = LOST
        return NONE_EXISTS
    rank_candidates(tree, trials, evaluator, start, unknown, method)
    if shows_a_card and start.in_reserve & ~unknown == 0:
        arrange_for_reserve(finder, evaluator, start, unknown, finder.candidates[0].line)
    return A_LINE
