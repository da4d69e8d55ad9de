"""`scorpion bench`."""

import json
from typing import Annotated

import typer

from .. import catalogue
from ..engine import DEFAULT_NODES
from ..engine.words import counted
from .options import JsonOption, NativeOption, NodesOption, VariantOption, choose_runner, deal_range, variant_of

_UNPRUNED_DEALS, _UNPRUNED_NODES = 200, 200_000


def bench(
    deals: Annotated[str, typer.Option(metavar="A-B", help="The deals to solve.")] = "1-2000",
    games: Annotated[int, typer.Option(min=1, help="Games on which to time the hint.")] = 20,
    variant: VariantOption = None,
    nodes: NodesOption = DEFAULT_NODES,
    as_json: JsonOption = False,
    native: NativeOption = False,
) -> None:
    """Time the solver and the hint on one core. Node counts repeat exactly; the baseline is pruning off."""
    from ..survey.bench import time_hint, time_solver

    choose_runner(native)
    chosen, numbers = variant_of(variant), deal_range(deals)
    few, small = numbers[:_UNPRUNED_DEALS], min(nodes, _UNPRUNED_NODES)
    runs = {
        "solver": (f"Solver, up to {nodes:,} nodes a deal", time_solver(chosen, numbers, nodes, prune=True)),
        "baseline": (f"Baseline, pruning off, up to {small:,} nodes", time_solver(chosen, few, small, prune=False)),
        "pruned": ("The baseline's deals and budget, pruning on", time_solver(chosen, few, small, prune=True)),
    }
    hints = time_hint(chosen, catalogue.deals(chosen)[:games])
    if as_json:
        print(json.dumps({"variant": chosen.name, **{name: run for name, (_, run) in runs.items()}, "hint": hints}))
        return
    for title, run in runs.values():
        print(title)
        print(f"  {counted(run['deals'], 'deal')}:", "{won:,} won, {lost:,} lost, {unknown:,} unknown".format(**run))
        print("  {nodes:,} nodes in {seconds:.2f} s, {deals_per_second:,.0f} deals a second".format(**run))
    print(f"Hint\n  {counted(hints['hints'], 'hint')} in {counted(hints['games'], 'game')}:", end=" ")
    print("mean {mean_ms:.0f} ms, 99th percentile {p99_ms:.0f} ms".format(**hints))
