"""Finding the lines of play that show an unknown card, and valuing each by where it ends.

The board given to these functions must be a disguised one.
"""

import math
from typing import Annotated

from ...wire.protocol import MOST_LINES
from ..core.bits import bit, count, has, lowest
from ..core.board import (
    DEAL,
    FLOOR,
    FLOORS,
    Board,
    hidden_cards,
    misplaced_cards,
    move_of,
    play,
    target_column,
)
from ..core.jit import kernel
from ..core.line import Line, append, copy_line, play_line
from ..core.moves import RESERVE_FLOORS, fills_gap, gap_fillers, is_forward, plain_moves, search_key
from ..core.records import Array, Ints, Record
from ..core.rules import COLUMNS, RESERVE_SIZE
from ..core.tree import (
    NO_NODE,
    PRIORITIES,
    ROOT,
    Tree,
    add,
    can_go_on,
    enqueue,
    make_room,
    read_line,
    start_search,
    take,
    visit,
)
from ..solving.shortening import Shortener, has_reached, trim
from .evaluator import Evaluator, evaluate
from .worlds import mixed, random_below

_LONGEST = 90
# Of two endings that look equally good, the one that has made fewer builds keeps more choices open.
_UNSPENT = 0.01  # for each card that has yet to move
_SLIDE_COST = 0.05
_STEPS_PER_POINT = 30  # of priority
_TRIES_PER_LINE = 12

_MOST_ENDINGS = _TRIES_PER_LINE * MOST_LINES + 1


class Candidate(Record):
    line: Line
    key: int
    """Of the position at its end."""
    value: float
    """The evaluator's."""
    promise: float
    """The chance of a win that the evaluator sees. This and the rest are for trials.py."""
    wins: float
    """A world that the solver leaves undecided counts as half."""
    undecided: int
    worlds: int
    winnable: float
    """How many of its worlds could be won before the line."""
    running: bool
    """Whether it is still being tried."""


class Finder(Record):
    candidates: Annotated[Array[Candidate], MOST_LINES]
    found: int
    cut_short: bool
    """Whether there may be lines that the search did not reach."""
    noise: float
    """The most that is added at random to a value."""
    seed: int
    endings: int
    """How many of the next two are in use. They list the best nodes that reach the goal, in order."""
    ending_values: Annotated[Array[float], _MOST_ENDINGS]
    ending_nodes: Annotated[Ints, _MOST_ENDINGS]
    shortener: Shortener
    end: Board
    slid: Board


@kernel
def value_of(evaluator: Evaluator, board: Board, unknown: int) -> float:
    """The evaluator knows nothing of remembered cards, so for it every face-down card is hidden."""
    return evaluate(evaluator, board, unknown | hidden_cards(board))


@kernel
def _note_ending(finder: Finder, node: int, value: float, wanted: int) -> None:
    place = finder.endings
    while place > 0 and finder.ending_values[place - 1] < value:
        finder.ending_values[place] = finder.ending_values[place - 1]
        finder.ending_nodes[place] = finder.ending_nodes[place - 1]
        place -= 1
    finder.ending_values[place], finder.ending_nodes[place] = value, node
    finder.endings = min(finder.endings + 1, wanted)


@kernel
def _repeats_a_gap(board: Board, move: int, unknown: int) -> bool:
    """While the reserve is unknown, its three columns are alike, so only the first gap among them is used."""
    earlier = RESERVE_FLOORS & (bit(FLOOR + target_column(move)) - 1)
    alike = board.in_reserve & ~unknown == 0 and target_column(move) < RESERVE_SIZE
    return alike and fills_gap(board, move) and board.exposed & earlier != 0


@kernel
def _explore(
    tree: Tree,
    finder: Finder,
    evaluator: Evaluator,
    start: Board,
    unknown: int,
    goal: int,
    budget: int,
    wanted: int,
    forward: bool,
) -> None:
    """Searches the best-looking positions first, and notes the best of those that reach the goal."""
    start_search(tree, start)
    finder.endings, finder.cut_short = 0, False
    while can_go_on(tree, budget):
        n = take(tree)
        if n == NO_NODE:
            return
        depth = visit(tree, n)
        if depth == _LONGEST:
            finder.cut_short = True
            continue
        make_room(tree)
        parent = tree.boards[depth]
        for i in range(plain_moves(parent, tree.moves)):
            move = tree.moves[i]
            if _repeats_a_gap(parent, move, unknown) or (forward and n == ROOT and not is_forward(parent, move)):
                continue
            child = add(tree, n, move, search_key(parent, move))
            if child == NO_NODE:
                continue
            board = tree.boards[visit(tree, child)]
            value = value_of(evaluator, board, unknown) + _UNSPENT * count(misplaced_cards(board) & start.table)
            if finder.noise:
                finder.seed = mixed(finder.seed)
                value += finder.noise * random_below(finder.seed, 1024) / 1024
            if has_reached(start, board, goal):
                _note_ending(finder, child, value, wanted)
            else:
                enqueue(tree, child, PRIORITIES // 2 + int(value * _STEPS_PER_POINT))
    finder.cut_short = True


@kernel
def spare_line(finder: Finder) -> Line:
    """Where to write a line before calling `keep_line`."""
    return finder.candidates[finder.found].line


@kernel
def keep_line(finder: Finder, evaluator: Evaluator, start: Board, unknown: int, goal: int) -> bool:
    """Trims the spare line and makes it a candidate. If one already ends in the same position, keeps the shorter."""
    candidate = finder.candidates[finder.found]
    trim(finder.shortener, start, candidate.line, goal)
    finder.end = start
    play_line(finder.end, candidate.line)
    for i in range(finder.found):
        other = finder.candidates[i]
        if other.key == finder.end.key:
            if candidate.line.length < other.line.length:
                copy_line(candidate.line, other.line)
            return False
    candidate.key, candidate.value = finder.end.key, value_of(evaluator, finder.end, unknown)
    finder.found += 1
    return True


@kernel
def find_lines(
    tree: Tree, finder: Finder, evaluator: Evaluator, start: Board, unknown: int, goal: int, budget: int, wanted: int
) -> int:
    """Fills the finder with different candidates, best first, and counts them.

    A candidate has the value of the best ending that it leads to, since the moves trimmed off can still be made.
    Each starts with a forward move, unless there is no such line.
    """
    finder.found = 0
    for attempt in range(2 if start.any_fills_gap else 1):
        _explore(tree, finder, evaluator, start, unknown, goal, budget, _TRIES_PER_LINE * wanted, attempt == 0)
        if finder.endings:
            break
    for i in range(finder.endings):
        end = tree.boards[visit(tree, finder.ending_nodes[i])]
        read_line(tree, spare_line(finder))
        if keep_line(finder, evaluator, start, unknown, goal):
            finder.candidates[finder.found - 1].value = value_of(evaluator, end, unknown)
            if finder.found == wanted:
                break
    return finder.found


@kernel
def _slide_to(board: Board, covered: int, line: Line) -> bool:
    """Slides columns until those whose deepest cards are in `covered`, and no others, lie where the reserve lands."""
    while True:
        for i in range(COLUMNS + 1):
            if i == COLUMNS:
                return _covered_piles(board) == covered
            card = board.above[FLOOR + i]
            gaps = board.exposed & (FLOORS & ~RESERVE_FLOORS if i < RESERVE_SIZE else RESERVE_FLOORS)
            if gaps and has(gap_fillers(board), card) and has(covered, card) != (i < RESERVE_SIZE):
                append(line, move_of(card, lowest(gaps) - FLOOR))
                play(board, line.moves[line.length - 1])
                break


@kernel
def _covered_piles(board: Board) -> int:
    piles = 0
    for i in range(RESERVE_SIZE):
        piles |= board.column[i] & board.grounded
    return piles


@kernel
def arrange_for_reserve(finder: Finder, evaluator: Evaluator, start: Board, unknown: int, line: Line) -> None:
    """Before a line's last move, if that deals the reserve, puts the slides that are worth making.

    Every arrangement is valued and no column slides twice, so after each slide the same one is still the best.
    """
    if line.moves[line.length - 1] != DEAL:
        return
    line.length -= 1
    length, ready = line.length, finder.end
    finder.end = start
    play_line(ready, line)
    best, best_value = _covered_piles(ready), -math.inf
    covered = ready.grounded & ready.table
    while ready.exposed & FLOORS:
        finder.slid, line.length = ready, length
        if count(covered) <= RESERVE_SIZE and _slide_to(finder.slid, covered, line):
            play(finder.slid, DEAL)
            value = value_of(evaluator, finder.slid, unknown) - _SLIDE_COST * (line.length - length)
            if value > best_value:
                best, best_value = covered, value
        if covered == 0:
            break
        covered = (covered - 1) & ready.grounded & ready.table
    line.length = length
    _slide_to(ready, best, line)
    append(line, DEAL)
    if line.length > length + 1:
        trim(finder.shortener, start, line, unknown)
