"""`scorpion survey`."""

import json
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated, Any

import typer

from .. import catalogue
from ..engine import DEFAULT_NODES
from ..rules import ScorpionError, Variant
from ..survey import Outcome, Plan, Tally, run
from ..survey.games import MOVE_CAP
from ..survey.players import PLAYERS, SOLVER
from ..survey.plots import plotter
from ..survey.records import appending, read_results
from .options import INTERRUPTED, JsonOption, NodesOption, VariantOption, complain, deal_range, variant_of


def _chosen_deals(text: str, variant: Variant, grade: catalogue.Grade | None, limit: int | None) -> Sequence[int]:
    if text.strip().lower() in ("catalogue", "catalog"):
        return catalogue.deals(variant, grade)[:limit]
    if grade:
        raise ScorpionError("only the catalogue is graded; use --grade with --deals catalogue")
    return deal_range(text)[:limit]


def _report(title: str, summary: dict[str, Any]) -> str:
    lines = [title]
    for outcome in Outcome:
        if summary[outcome] or outcome in (Outcome.WON, Outcome.LOST):
            lines.append(f"  {outcome:<8}{summary[outcome]:>11,}")
    if summary["deals"]:
        lines.append(
            "Win rate {:.2%} (95% interval {:.2%} to {:.2%})".format(summary["win_rate"], *summary["interval"])
        )
    if summary["won"]:
        lines.append("Wins take a median of {median_win} moves, and at most {longest_win}".format(**summary))
    if summary["causes"]:
        lines.append("Why deals are lost: " + ", ".join(f"{cause} {n:,}" for cause, n in summary["causes"].items()))
    return "\n".join(lines)


def survey(
    deals: Annotated[str, typer.Option(metavar="A-B", help="A range of deal numbers, or: catalogue.")],
    player: Annotated[
        str,
        typer.Option(
            metavar="P",
            help=f"{', '.join([SOLVER, *PLAYERS])}; or your own, as file.py:function.",
            autocompletion=lambda: [SOLVER, *PLAYERS],
        ),
    ] = SOLVER,
    variant: VariantOption = None,
    grade: Annotated[
        catalogue.Grade | None, typer.Option(case_sensitive=False, help="Only this grade of the catalogue.")
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the first N of the deals.")] = None,
    winnable: Annotated[bool, typer.Option("--winnable", help="Skip deals that the solver does not win.")] = False,
    jobs: Annotated[int | None, typer.Option(min=1, metavar="J", help="Workers; one a core if not given.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    out: Annotated[Path | None, typer.Option(help="Write each deal to a .csv or .jsonl file, or resume it.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Draw the results to a .png, .svg or .pdf file.")] = None,
    nodes: NodesOption = DEFAULT_NODES,
    move_cap: Annotated[int, typer.Option(min=1, metavar="N", help="End a game after this many moves.")] = MOVE_CAP,
    as_json: JsonOption = False,
) -> None:
    """Play many deals and count the wins. Example: scorpion survey --deals 1-10000"""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    plan = Plan(variant_of(variant), player, nodes, move_cap, winnable)
    numbers = _chosen_deals(deals, plan.variant, grade, limit)
    total = numbers.stop - numbers.start if isinstance(numbers, range) else len(numbers)  # len() overflows
    draw = plot and plotter(plot)
    tally, remaining, interrupted = Tally(), iter(numbers), False
    console = Console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=False,
    )
    for result in read_results(out, plan, remaining) if out else ():
        tally.add(result)
    try:
        with bar, ExitStack() as stack:
            write = out and stack.enter_context(appending(out, plan))
            task = bar.add_task("Playing", total=total, completed=tally.outcomes.total())
            for result in stack.enter_context(closing(run(plan, remaining, jobs, scheduler))):
                if write:
                    write(result)
                tally.add(result)
                bar.advance(task)
    except KeyboardInterrupt:
        interrupted = True
    title = f"{plan.variant.name.title()}, {tally.deals:,} deals played by {player}"
    summary = {"variant": plan.variant.name, "player": player, **tally.summary(), "complete": not interrupted}
    print(json.dumps(summary) if as_json else _report(title, summary))
    if interrupted:
        complain(
            "interrupted; " + ("run the same command to resume" if out else "with --out FILE a survey can be resumed")
        )
        raise typer.Exit(INTERRUPTED)
    if draw:
        draw(tally, title)
