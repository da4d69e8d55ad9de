"""Finding the lines of play that lead to progress: a card turned, a run finished or the reserve dealt.

Everything here works on a disguised board, whose hidden cards lie in pack order, so it cannot peek.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .bits import has
from .board import BOARD, DEAL, FLOOR, Board, Boards, Ints, column_of, move_of, moved_card, play, target_column
from .choices import MAX_MOVES, builders, gap_fillers, search_key, visible_moves
from .jit import kernel
from .taste import Tastes, appraise
from .tree import NO_NODE, PRIORITIES, Tree, add, enqueue, make_room, move_at, new_tree, plant, take, visit
from .worlds import SORTED, hidden_cards, random_below, redeal

MAX_LINE = 60
_MOVE_COST = 0.01  # so that the shorter of equally good lines wins
_STEPS_PER_POINT = 30  # of priority
_TRIES_PER_LINE = 12

_LINE = np.dtype([("value", np.float64), ("key", np.int64), ("length", np.int64), ("moves", np.int64, MAX_LINE)])
_ENDING = np.dtype([("value", np.float64), ("node", np.int64)])
_DISGUISE, _TRIAL = 0, 1


class Finder(NamedTuple):
    """Working memory for finding lines. The best ones found end up in `lines`."""

    tree: Tree
    taste: Tastes
    endings: NDArray[Any]
    lines: NDArray[Any]
    boards: Boards
    scratch: Ints
    dice: Ints


def new_finder(taste: Tastes, nodes: int, lines: int = 1, seed: int = 0) -> Finder:
    endings = np.empty(nodes + MAX_MOVES + 1, _ENDING)
    scratch, dice = np.zeros(128, np.int64), np.array([seed], np.int64)
    return Finder(new_tree(nodes), taste, endings, np.zeros(lines, _LINE), np.zeros(2, BOARD), scratch, dice)


@kernel
def _made_progress(start: Board, board: Board) -> bool:
    return bool(board.down != start.down or board.table != start.table or board.held != start.held)


@kernel
def _explore(finder: Finder, budget: int, noise: float) -> int:
    """Searches the best-looking positions first, and lists those that have made progress."""
    tree, start = finder.tree, finder.boards[_DISGUISE]
    hidden, found = hidden_cards(start), 0
    plant(tree, start)
    while tree.state[0].size <= budget:
        n = take(tree)
        if n == NO_NODE:
            return found
        depth = visit(tree, n)
        if depth == MAX_LINE:
            tree.state[0].cut_short = True
            continue
        make_room(tree)
        for i in range(visible_moves(tree.boards[depth], tree.moves)):
            child = add(tree, n, tree.moves[i], search_key(tree.boards[depth], tree.moves[i]))
            if child == NO_NODE:
                continue
            board = tree.boards[visit(tree, child)]
            value = appraise(finder.taste[0], board, hidden, finder.scratch) - _MOVE_COST * depth
            if noise:
                value += noise * random_below(finder.dice, 1024) / 1024
            if _made_progress(start, board):
                finder.endings[found].value, finder.endings[found].node = value, child
                found += 1
            else:
                enqueue(tree, child, PRIORITIES // 2 + int(value * _STEPS_PER_POINT))
    tree.state[0].cut_short = True
    return found


@kernel
def _try(board: Board, move: int, builds: bool) -> int:
    """Plays a move out of its order if that is legal, and returns it as played; or -1.

    A build follows its next higher card to whichever column that now ends.
    """
    card = moved_card(move)
    if builds:
        if not has(builders(board), card):
            return -1
        move = move_of(card, column_of(board, card + 1))
    elif move != DEAL and not (board.top[target_column(move)] >= FLOOR and has(gap_fillers(board), card)):
        return -1
    play(board, move)
    return move


@kernel
def _can_wait(finder: Finder, length: int, skipped: int, line: Any) -> bool:
    """Whether the tree's current line reaches the same position with a set of its moves put last.

    If so, `line` becomes the line without them.
    """
    tree, start, board = finder.tree, finder.boards[_DISGUISE], finder.boards[_TRIAL]
    finder.boards[_TRIAL] = start
    kept = key = 0
    for late in range(2):
        for i in range(length):
            if has(skipped, i) == late:
                move = move_at(tree, i)
                builds = move != DEAL and tree.boards[i].top[target_column(move)] < FLOOR
                move = _try(board, move, builds)
                if move < 0 or (not late and _made_progress(start, board) != (i == length - 1)):
                    return False
                if not late:
                    finder.scratch[kept], key = move, board.key
                    kept += 1
    if board.key != tree.boards[length].key:
        return False
    line.key, line.length = key, kept
    for i in range(kept):
        line.moves[i] = finder.scratch[i]
    return True


@kernel
def _trim(finder: Finder, node: int, line: Any) -> None:
    """Writes a node's line, less every move that could as well be made once the new card has been seen."""
    length = visit(finder.tree, node)
    skipped = 0
    for i in range(length - 1, -1, -1):
        trial = skipped | (1 << i) if i < length - 1 else skipped
        if _can_wait(finder, length, trial, line):
            skipped = trial


@kernel
def find_lines(finder: Finder, board: Board, budget: int, noise: float) -> int:
    """Fills `finder.lines` with different lines, best first, and counts them.

    Afterwards the tree's `cut_short` says whether there may be lines that the search did not reach.
    """
    redeal(board, finder.boards[_DISGUISE], finder.dice, SORTED)
    endings, found, kept = finder.endings, _explore(finder, budget, noise), 0
    for _ in range(min(found, _TRIES_PER_LINE * len(finder.lines))):
        best = 0
        for i in range(found):
            if endings[i].value > endings[best].value:
                best = i
        line = finder.lines[kept]
        line.value, endings[best].value = endings[best].value, -np.inf
        _trim(finder, endings[best].node, line)
        is_new = True
        for i in range(kept):
            is_new &= finder.lines[i].key != line.key
        kept += is_new
        if kept == len(finder.lines):
            break
    return kept


@kernel
def play_line(board: Board, line: Any) -> None:
    for i in range(line.length):
        play(board, line.moves[i])
