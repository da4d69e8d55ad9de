"""Timing the solver and the hint on one core, with the compiled code warm."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean, quantiles
from typing import Any

from .. import engine
from ..engine.solver import solve_deals
from ..rules import Position, Variant, View
from .games import play_game
from .players import Advice


def time_solver(variant: Variant, deals: Iterable[int], nodes: int, prune: bool) -> dict[str, Any]:
    engine.warm_solver()
    verdicts = Counter[engine.Verdict]()
    spent = 0
    start = time.perf_counter()
    for reply in solve_deals(variant, deals, nodes, prune=prune):
        verdicts.update(reply.verdicts)
        spent += sum(reply.nodes)
    seconds = time.perf_counter() - start
    return {
        "deals": verdicts.total(),
        **{verdict.value: verdicts[verdict] for verdict in engine.Verdict},
        "nodes": spent,
        "seconds": seconds,
        "deals_per_second": verdicts.total() / seconds,
    }


def time_hint(variant: Variant, deals: Sequence[int]) -> dict[str, Any]:
    """Times every hint of whole games that follow it."""
    engine.warm_solver()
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
