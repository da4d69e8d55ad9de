"""`scorpion survey`."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from .. import catalogue
from ..engine import DEFAULT_NODES
from ..engine.words import counted
from ..rules import ScorpionError, Variant
from ..survey import Plan
from ..survey.games import MOVE_CAP
from ..survey.loading import load_player
from ..survey.players import PLAYERS, SOLVER
from ..survey.plots import plotter
from ..survey.records import appending, holding, read_results
from ..survey.report import Report
from ..survey.workers import run_together
from ..web.settings import DEFAULT_HOST, DEFAULT_PORT, Settings
from .options import (
    INTERRUPTED,
    JsonOption,
    NativeOption,
    NodesOption,
    VariantOption,
    choose_runner,
    complain,
    deal_range,
    variant_of,
)


def _is_catalogue(text: str) -> bool:
    return text.strip().lower() == "catalogue"


def _chosen_deals(text: str, variant: Variant, grade: catalogue.Grade | None, limit: int | None) -> Sequence[int]:
    if _is_catalogue(text):
        return catalogue.deals(variant, grade)[:limit]
    if grade:
        raise ScorpionError("only the catalogue is graded; use --grade with --deals catalogue")
    return deal_range(text)[:limit]


@contextmanager
def _progress(total: int, done: int) -> Iterator[Callable[[], object]]:
    """Gives a function to call after each deal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    if not console.is_terminal:
        yield int
        return
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=console, transient=True) as bar:
        task = bar.add_task("Playing", total=total, completed=done)
        yield lambda: bar.advance(task)


@contextmanager
def _printing_to_stderr() -> Iterator[None]:
    """Keeps standard output for the summary. Workers and compiled code write to its descriptor, so that moves too."""
    sys.stdout.flush()
    summary_output = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(summary_output, 1)
        os.close(summary_output)


def survey(
    deals: Annotated[str, typer.Option(metavar="A-B", help="A range of deal numbers, or: catalogue.")],
    player: Annotated[
        list[str] | None,
        typer.Option(
            metavar="P",
            help=f"{', '.join([SOLVER, *PLAYERS])}; or your own, as file.py:function. Give several to compare them.",
            autocompletion=lambda: [SOLVER, *PLAYERS],
        ),
    ] = None,
    variant: VariantOption = None,
    grade: Annotated[
        catalogue.Grade | None, typer.Option(case_sensitive=False, help="Only this grade of the catalogue.")
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the first N of the deals.")] = None,
    winnable: Annotated[bool, typer.Option("--winnable", help="Skip deals that the solver does not win.")] = False,
    jobs: Annotated[int | None, typer.Option(min=1, metavar="J", help="Workers; one a core if not given.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    out: Annotated[Path | None, typer.Option(help="Write each deal to a .csv or .jsonl file, or resume it.")] = None,
    links: Annotated[
        bool, typer.Option("--links", help="Give each row of --out a link that replays its game.")
    ] = False,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="Where those links lead.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Draw the results to a .png, .svg or .pdf file.")] = None,
    nodes: NodesOption = DEFAULT_NODES,
    move_cap: Annotated[int, typer.Option(min=1, metavar="N", help="End a game after this many moves.")] = MOVE_CAP,
    as_json: JsonOption = False,
    native: NativeOption = False,
) -> None:
    """Play many deals and count the wins. Example: scorpion survey --deals 1-10000"""
    choose_runner(native)
    chosen = variant_of(variant)
    numbers = _chosen_deals(deals, chosen, grade, limit)
    total = numbers.stop - numbers.start if isinstance(numbers, range) else len(numbers)  # len() overflows
    if links and not out:
        raise ScorpionError("--links adds to the rows of a file; give --out too")
    address = (
        Settings.checked(public_url or f"http://{DEFAULT_HOST}:{DEFAULT_PORT}", chosen).public_url if links else None
    )
    if plot:
        plotter(plot)
    with _printing_to_stderr():
        plans = [Plan(chosen, load_player(name), nodes, move_cap, winnable) for name in player or [SOLVER]]
    report, interrupted = Report(plans, unselected=not winnable and not _is_catalogue(deals)), False
    try:
        with _printing_to_stderr(), ExitStack() as stack:
            if out:
                stack.enter_context(holding(out))
                for row in read_results(out, plans, iter(numbers), address):
                    report.add(row)
            resumed = report.deals * len(plans)
            if resumed:
                complain(f"note: resumed {counted(resumed, 'row')} from {out}")
            advance = stack.enter_context(_progress(total, report.deals))
            write = out and stack.enter_context(appending(out, plans, address))
            for row in stack.enter_context(
                closing(run_together(plans, numbers[report.deals :], jobs, scheduler, links))
            ):
                if write:
                    write(row)
                report.add(row)
                advance()
        report.count_winnable(numbers, jobs, scheduler)
    except KeyboardInterrupt:
        interrupted = True
    print(json.dumps(report.summary() | {"complete": not interrupted}) if as_json else report.text())
    if interrupted:
        complain(
            "interrupted; " + ("run the same command to resume" if out else "with --out FILE a survey can be resumed")
        )
        raise typer.Exit(INTERRUPTED)
    if plot:
        report.plot(plot)
