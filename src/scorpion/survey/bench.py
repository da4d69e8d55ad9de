"""Timing the solver and the hint on one core, with the compiled code warm."""

import time
from collections.abc import Iterable, Sequence
from statistics import fmean, quantiles
from typing import Any

from .. import engine
from ..rules import Position, Variant, View
from .games import play_game
from .players import Advice


def time_solver(variant: Variant, deals: Iterable[int], nodes: int, prune: bool) -> dict[str, Any]:
    """Dealing and packing the boards are left out of the time."""
    from ..engine.core.tree import new_tree
    from ..engine.packing import pack
    from ..engine.solver import solve_packed
    from ..engine.solving.search import LOST, PRUNE_ALL, UNKNOWN, WON

    engine.warm_solver()
    boards, tree = pack([Position.deal(deal, variant) for deal in deals]), new_tree(nodes)
    seconds, spent, verdicts = 0.0, 0, []
    for first in range(0, len(boards), 1000):
        start = time.perf_counter()
        results = solve_packed(boards[first : first + 1000], tree, nodes, PRUNE_ALL if prune else 0)
        seconds += time.perf_counter() - start
        spent += int(results["nodes"].sum())
        verdicts += results["verdict"].tolist()
    counts = {"won": verdicts.count(WON), "lost": verdicts.count(LOST), "unknown": verdicts.count(UNKNOWN)}
    return {
        "deals": len(boards),
        **counts,
        "nodes": spent,
        "seconds": seconds,
        "deals_per_second": len(boards) / seconds,
    }


def time_hint(variant: Variant, deals: Sequence[int]) -> dict[str, Any]:
    """Times every hint of whole games that follow it."""
    engine.warm_hint()
    times = []

    def timed(view: View) -> Advice:
        start = time.perf_counter()
        moves = engine.hint(view).moves
        times.append(1000 * (time.perf_counter() - start))
        return moves

    for deal in deals:
        play_game(Position.deal(deal, variant), timed)
    slow = quantiles(times * 2, n=100, method="inclusive")[-1]
    return {"games": len(deals), "hints": len(times), "mean_ms": fmean(times), "p99_ms": slow}
