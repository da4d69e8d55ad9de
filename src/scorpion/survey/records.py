"""The file of per-deal results, CSV or JSON Lines, which is also what a survey resumes from.

It has a line for each deal and player.
"""

import csv
import io
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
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
    if path.suffix.lower() not in (".csv", ".jsonl"):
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


def _csv_line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue().removesuffix("\r\n")


def _line(cells: dict[str, Any], is_csv: bool) -> str:
    """A row as it is written, without its line end."""
    return _csv_line(cells.values()) if is_csv else json.dumps(cells)


def _is_start_of_row(text: bytes, deal: int | None, labels: dict[str, str], is_csv: bool) -> bool:
    """Whether this survey could have written `text`, had it been stopped while it wrote this deal's row.

    The row is written out with a mark in each cell that only playing can fill, and the text must match it as far as
    the text goes: `7,wo` is a start of `7,MARK,MARK,MARK,MARK,scorpion,solver,nodes=5000000 cap=1000`.
    """
    mark = 10**40  # longer than any deal number
    cells = {"deal": str(deal), "outcome": str(mark), "moves": mark, "nodes": mark, "cause": str(mark)} | labels
    if "link" in labels:
        cells["link"] = str(mark)
    known_parts = _line(cells, is_csv).encode().split(str(mark).encode())
    patterns = [b"".join(rb"(?:%s|\Z)" % re.escape(bytes([byte])) for byte in part) for part in known_parts]
    word, link = rb"[a-z0-9_-]*", rb"\S*"
    gaps = [word, word, word, word, link, b""] if "link" in labels else [word, word, word, word, b""]
    pattern = b"".join(known + gap for known, gap in zip(patterns, gaps, strict=True))
    return deal is not None and re.fullmatch(pattern, text) is not None


def _lines(path: Path) -> Iterator[bytes]:
    """Each line with its end, which may be LF, CRLF or CR. Latin-1 gives every byte back as it was."""
    with path.open(encoding="latin-1", newline="") as file:
        for line in file:
            yield line.encode("latin-1")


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

    Every line must be this survey's, or the file is refused and left as it is. Only then is a last deal that an
    interruption cut short removed, to be played again.
    """
    is_csv = _is_csv(path)
    if not path.exists():
        return
    labels = [_labels(plan, is_csv) | ({"link": ""} if address else {}) for plan in plans]
    fields, header = _fields(address), _csv_line(_fields(address)).encode()
    read = whole = 0  # bytes: all that have been checked, and those up to the last whole deal
    deal = next(deals, None)
    results: list[Result] = []
    for number, line in enumerate(_lines(path), 1):
        may_be_header, expected = is_csv and number == 1, labels[len(results)]
        if not line.endswith((b"\n", b"\r")):
            written = line.rstrip(b"\0") if whole else line  # A power cut can leave zeros after the last rows.
            if header.startswith(written) if may_be_header else _is_start_of_row(written, deal, expected, is_csv):
                break
        read += len(line)
        if not line.strip():
            continue
        problem: str | None
        try:
            text = line.decode("utf-8-sig")
            cells = tuple(next(csv.reader([text], strict=True))) if is_csv else ()
            if may_be_header and cells == fields:
                whole = read
                continue
            if may_be_header and cells in (FIELDS, _fields("link")):
                theirs, ours = ("off", "on") if address else ("on", "off")
                problem = f"it was made with --links {quoted(theirs)}, not {quoted(ours)}"
            else:
                row: Any = dict(zip(fields, cells, strict=True)) if is_csv else json.loads(text)
                problem = _difference(row, expected, deal)
                outcome = Outcome(row["outcome"])
                results.append(Result(int(row["deal"]), outcome, int(row["moves"]), int(row["nodes"]), row["cause"]))
        except (ValueError, KeyError, TypeError, AttributeError, OverflowError, csv.Error):
            problem = f"it cannot be read as {','.join(fields)}"
        if problem:
            raise ScorpionError(f"{path}, line {number}: not a result of this survey: {problem}; choose another file")
        if len(results) == len(plans):
            yield Row(tuple(results))
            results, whole, deal = [], read, next(deals, None)
    if whole < path.stat().st_size:
        os.truncate(path, whole)


def _line_end(path: Path) -> str:
    """The one that the file already uses, so that new rows are like the old ones."""
    first = next(_lines(path), b"")
    return first[len(first.rstrip(b"\r\n")) :].decode() or "\n"


def _ends_mid_line(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(-1, os.SEEK_END)
        return file.read() not in b"\r\n"


@contextmanager
def appending(path: Path, plans: Sequence[Plan], address: str | None = None) -> Iterator[Callable[[Row], None]]:
    """Gives a function that adds one deal's lines to the file. With an address, each has a link to its game."""
    is_csv = _is_csv(path)
    labels = [_labels(plan, is_csv) for plan in plans]
    try:
        with path.open("a", encoding="utf-8", newline="", buffering=1) as file:
            end = _line_end(path)
            if file.tell() == 0:
                file.write(_csv_line(_fields(address)) + end if is_csv else "")
            elif _ends_mid_line(path):  # Some editors save a file without its last line end.
                file.write(end)

            def write(row: Row) -> None:
                for i, result in enumerate(row.results):
                    cells = result._asdict() | {"deal": str(result.deal)} | labels[i]
                    if address:
                        moves = f"&moves={row.lines[i]}" if row.lines[i] else ""
                        cells["link"] = f"{address}?variant={plans[i].variant}&deal={result.deal}{moves}"
                    file.write(_line(cells, is_csv) + end)

            yield write
    except OSError as error:
        error.filename = error.filename or str(path)  # A failed write names no file by itself.
        raise
