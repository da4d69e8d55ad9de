"""The solver as Python sees it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..rules import Knowledge, Move, Position, View
from .core.board import Boards
from .core.jit import compiled
from .core.line import MAX_DEPTH
from .core.tree import Tree, move_at, new_tree, start_search
from .limits import DEFAULT_NODES, check_budget
from .packing import pack, unpack_moves
from .solving.search import ANY_DETOURS, LOST, PRUNE_ALL, UNKNOWN, WON, advance

_SLICE = 100_000  # nodes between returns to Python, where Ctrl-C is noticed
_BATCH = 512

_RESULT = np.dtype([("verdict", np.int64), ("nodes", np.int64), ("length", np.int64), ("line", np.int16, MAX_DEPTH)])


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    UNKNOWN = "unknown"


VERDICTS = {WON: Verdict.WON, LOST: Verdict.LOST, UNKNOWN: Verdict.UNKNOWN}


@dataclass(frozen=True, slots=True)
class Solution:
    """Won, with the moves; lost, which is proved; or unknown, if the nodes ran out."""

    verdict: Verdict
    moves: tuple[Move, ...]
    nodes: int


@compiled
def _work(tree: Tree, boards: Boards, results: NDArray[Any], first: int, budget: int, pruning: int) -> int:
    """Spends one slice on the boards from `first` on, and returns the first that is still unfinished."""
    state, allowance = tree.state[0], _SLICE
    for i in range(first, len(boards)):
        result = results[i]
        if result.nodes == 0:
            start_search(tree, boards[i])
        limit = min(budget, result.nodes + allowance)
        result.verdict = advance(tree, limit, pruning, ANY_DETOURS)
        allowance -= state.size - result.nodes
        result.nodes = state.size
        if result.verdict == UNKNOWN and limit < state.size <= budget:
            return i
        if result.verdict == WON:
            result.length = state.depth
            for index in range(state.depth):
                result.line[index] = move_at(tree, index)
    return len(boards)


def solve_packed(boards: Boards, tree: Tree, nodes: int, pruning: int = PRUNE_ALL) -> NDArray[Any]:
    """A record for each board: verdict, nodes, length and line. The tree must have room for `nodes`."""
    results, done = np.zeros(len(boards), _RESULT), 0
    while done < len(boards):
        done = _work(tree, boards, results, done, nodes, pruning)
    return results


def solve_many(positions: Iterable[Position], nodes: int = DEFAULT_NODES, *, prune: bool = True) -> Iterator[Solution]:
    """Like `solve` for each position in turn, and faster. It reads a few hundred positions ahead."""
    tree, source = new_tree(check_budget(nodes)), iter(positions)
    while batch := list(islice(source, _BATCH)):
        if any(isinstance(position, View | Knowledge) for position in batch):
            raise TypeError(
                "the solver needs every card, so it takes a Position; "
                "for a view call hint(view) or chance(view), or solve view.sample()"
            )
        results = solve_packed(pack(batch), tree, nodes, PRUNE_ALL if prune else 0)
        for (verdict, spent, length), line in zip(
            results[["verdict", "nodes", "length"]].tolist(), results["line"], strict=True
        ):
            yield Solution(VERDICTS[verdict], unpack_moves(line[:length].tolist()), min(spent, nodes))


def solve(position: Position, nodes: int = DEFAULT_NODES, *, prune: bool = True) -> Solution:
    """Decides a position, seeing every card. The same arguments always give the same answer.

    >>> solve(Position.deal(1)).verdict, solve(Position.deal(617, "wasp")).verdict
    (<Verdict.LOST: 'lost'>, <Verdict.WON: 'won'>)
    """
    return next(solve_many([position], nodes, prune=prune))
