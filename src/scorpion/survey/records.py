"""The file of per-deal results, CSV or JSON Lines, which is also what a survey resumes from.

It has a line for each deal and player.
"""

import csv
import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ..errors import quoted
from ..rules import ScorpionError
from .games import Outcome, Plan, Result, Row
from .loading import OwnPlayer

FIELDS = ("deal", "outcome", "moves", "nodes", "cause", "variant", "player", "settings")


def _is_csv(path: Path) -> bool:
    if path.suffix.lower() not in (".csv", ".jsonl", ".ndjson"):
        raise ScorpionError(f"{path}: the name of a results file must end in .csv or .jsonl")
    return path.suffix.lower() == ".csv"


def _fields(address: str | None) -> tuple[str, ...]:
    return (*FIELDS, "link") if address else FIELDS


def _labels(plan: Plan, for_spreadsheet: bool) -> dict[str, str]:
    name = plan.player_name
    source = plan.player.source_hash if isinstance(plan.player, OwnPlayer) else ""
    return {
        "variant": plan.variant.name,
        "player": f"'{name}" if for_spreadsheet and name[0] in "=+-@\t\r" else name,  # text, never a formula
        "settings": f"nodes={plan.nodes} cap={plan.move_cap}"
        + " winnable" * plan.winnable_only
        + f" source={source}" * bool(source),
    }


def _settings(row: dict[str, Any]) -> dict[str, str]:
    """By the option that sets each."""
    nodes, cap, *others = row["settings"].split()
    return {
        "--variant": str(row["variant"]),
        "--player": str(row["player"]),
        "--nodes": nodes.removeprefix("nodes="),
        "--move-cap": cap.removeprefix("cap="),
        "--winnable": "on" if "winnable" in others else "off",
        "--links": "on" if "link" in row else "off",
    }


def _difference(row: dict[str, Any], labels: dict[str, str], deal: int | None) -> str | None:
    theirs, ours = _settings(row), _settings(labels)
    for option, value in theirs.items():
        if value != ours[option]:
            return f"it was made with {option} {quoted(value)}, not {quoted(ours[option])}"
    source = row["settings"].partition("source=")[2]  # Earlier releases did not write it.
    if source and source != labels["settings"].partition("source=")[2]:
        return f"the file of the player {quoted(str(row['player']))} has been edited since"
    if int(row["deal"]) != deal:
        return f"it has deal {int(row['deal'])} where --deals gives {deal or 'no more'}"
    return None


@contextmanager
def holding(path: Path) -> Iterator[None]:
    """Keeps any other survey away from a results file, by a lock beside it that any user may take."""
    real = path.resolve()
    lock = real.with_name(f".{real.name}.lock")
    try:
        real.parent.stat()  # The lock would make a folder that was mistyped.
        held = FileLock(lock, timeout=0, mode=0o666).acquire()
    except Timeout:
        raise ScorpionError(f"{path}: another survey is writing to it; wait for that, or choose another file") from None
    except OSError as error:
        error.filename = str(path)
        raise
    with held:
        try:
            yield
        finally:
            with suppress(OSError):  # Windows keeps a file that is open.
                lock.unlink()


def read_results(path: Path, plans: Sequence[Plan], deals: Iterator[int], address: str | None = None) -> Iterator[Row]:
    """The rows already in the file, each checked against the plans and against `deals`.

    A last deal that an interruption cut short is removed. A file from another survey is left as it is.
    """
    is_csv = _is_csv(path)
    if not path.exists():
        return
    labels = [_labels(plan, is_csv) | ({"link": ""} if address else {}) for plan in plans]
    opening = ",".join(FIELDS).encode() if is_csv else b'{"deal": "'
    fields, read, whole, deal = _fields(address), 0, 0, None
    results: list[Result] = []
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if not line.endswith(b"\n") and (number > 1 or opening.startswith(line[: len(opening)])):
                break
            read += len(line)
            if not line.strip():
                continue
            try:
                text = line.decode("utf-8-sig")
                cells = tuple(next(csv.reader([text]))) if is_csv else ()
                if number == 1 and cells in (FIELDS, _fields("link")):
                    fields, whole = cells, read if cells == _fields(address) else 0
                    continue
                row: Any = dict(zip(fields, cells, strict=True)) if is_csv else json.loads(text)
                deal = deal if results else next(deals, None)
                problem = _difference(row, labels[len(results)], deal)
                results.append(
                    Result(
                        int(row["deal"]), Outcome(row["outcome"]), int(row["moves"]), int(row["nodes"]), row["cause"]
                    )
                )
            except (ValueError, KeyError, TypeError, AttributeError, csv.Error):
                problem = "it holds something else"
            if problem:
                raise ScorpionError(
                    f"{path}, line {number}: not a result of this survey: {problem}; choose another file"
                )
            if len(results) == len(plans):
                yield Row(tuple(results))
                results, whole = [], read
    os.truncate(path, whole)


@contextmanager
def appending(path: Path, plans: Sequence[Plan], address: str | None = None) -> Iterator[Callable[[Row], None]]:
    """Gives a function that adds one deal's lines to the file. With an address, each has a link to its game."""
    is_csv = _is_csv(path)
    labels = [_labels(plan, is_csv) for plan in plans]
    try:
        with path.open("a", encoding="utf-8", newline="", buffering=1) as file:
            table = csv.DictWriter(file, _fields(address), lineterminator="\n")
            if is_csv and file.tell() == 0:
                table.writeheader()

            def write(row: Row) -> None:
                for i, result in enumerate(row.results):
                    cells = result._asdict() | {"deal": str(result.deal)} | labels[i]
                    if address:
                        moves = f"&moves={row.lines[i]}" if row.lines[i] else ""
                        cells["link"] = f"{address}?variant={plans[i].variant}&deal={result.deal}{moves}"
                    if is_csv:
                        table.writerow(cells)
                    else:
                        file.write(json.dumps(cells) + "\n")

            yield write
    except OSError as error:
        error.filename = error.filename or str(path)  # A failed write names no file by itself.
        raise
