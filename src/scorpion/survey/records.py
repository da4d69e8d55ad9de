"""The file of per-deal results, CSV or JSON Lines, which is also what a survey resumes from."""

import csv
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..rules import ScorpionError
from .games import Outcome, Plan, Result

FIELDS = ("deal", "outcome", "moves", "nodes", "cause", "variant", "player", "settings")


def _is_csv(path: Path) -> bool:
    if path.suffix.lower() not in (".csv", ".jsonl", ".ndjson"):
        raise ScorpionError(f"{path}: the name of a results file must end in .csv or .jsonl")
    return path.suffix.lower() == ".csv"


def _labels(plan: Plan, for_spreadsheet: bool) -> dict[str, str]:
    name = plan.player_name
    return {
        "variant": plan.variant.name,
        "player": f"'{name}" if for_spreadsheet and name[0] in "=+-@\t\r" else name,  # text, never a formula
        "settings": f"nodes={plan.nodes} cap={plan.move_cap}" + " winnable" * plan.winnable_only,
    }


def read_results(path: Path, plan: Plan, deals: Iterator[int]) -> Iterator[Result]:
    """The results already in the file, each checked against the plan and taken off the front of `deals`.

    A last line that an interruption cut short is removed. A file from another survey is left untouched.
    """
    is_csv = _is_csv(path)
    if not path.exists():
        return
    labels, whole = _labels(plan, is_csv), 0
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            header = is_csv and number == 1
            opening = ",".join(FIELDS).encode() if is_csv else b'{"deal": "'
            if not line.endswith(b"\n") and (number > 1 or opening.startswith(line[: len(opening)])):
                break
            whole += len(line)
            try:
                text = line.decode("utf-8-sig")
                row: Any = dict(zip(FIELDS, next(csv.reader([text])), strict=True)) if is_csv else json.loads(text)
                if header and tuple(row.values()) == FIELDS:
                    continue
                result = Result(
                    int(row["deal"]), Outcome(row["outcome"]), int(row["moves"]), int(row["nodes"]), row["cause"]
                )
                fits = all(row[name] == label for name, label in labels.items()) and result.deal == next(deals, None)
            except (ValueError, KeyError, TypeError, csv.Error):
                fits = False
            if not fits:
                raise ScorpionError(f"{path}, line {number}: not a result of this survey; choose another file")
            yield result
    os.truncate(path, whole)


@contextmanager
def appending(path: Path, plan: Plan) -> Iterator[Callable[[Result], None]]:
    """Gives a function that adds one result to the file, a whole line at a time."""
    is_csv = _is_csv(path)
    labels = _labels(plan, is_csv)
    with path.open("a", encoding="utf-8", newline="", buffering=1) as file:
        table = csv.DictWriter(file, FIELDS, lineterminator="\n")
        if is_csv and file.tell() == 0:
            table.writeheader()

        def write(result: Result) -> None:
            row = result._asdict() | {"deal": str(result.deal)} | labels
            if is_csv:
                table.writerow(row)
            else:
                file.write(json.dumps(row) + "\n")

        yield write
