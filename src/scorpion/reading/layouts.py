"""The ways in which people and programs lay a position out, each cut into the text of its piles."""

import re
from typing import NamedTuple

from ..errors import NotationError
from .jsons import entry_in_json
from .rows import COLUMNS, RESERVE_SIZE, is_heading, piles_of_rows, without_numbers
from .text import DASHES, Lines, is_down, unquoted, with_commas, words

PACK_SIZE = COLUMNS * COLUMNS + RESERVE_SIZE
RESERVE_LABEL = re.compile(r"(?:\|[ \t]*+)?\b(?:reserve|talon|stock)\b[ \t]*+:?([^\n/|]*)", re.IGNORECASE)
COLUMN_LABEL = re.compile(r"^\s*(?:(?:column|col|pile|c)\.?\s*([1-7])\b\s*[:.)]?|([1-7])\s*[:.)])", re.IGNORECASE)

_CELL_GAP = re.compile(r"[\t,;]|  ")
_MOST_FACE_DOWN = (3, 3, 3, 3, 0, 0, 0)


class Piles(NamedTuple):
    columns: list[str]
    reserve: str | None
    """None if the text has no place for it."""


def _from_labels(piles: list[str]) -> list[str] | None:
    labels = [COLUMN_LABEL.match(pile) for pile in piles]
    if not any(labels):
        return None
    numbers = [int(label[1] or label[2]) if label else 0 for label in labels]
    if sorted(numbers) != list(range(1, COLUMNS + 1)):
        raise NotationError(f"label each column from 1 to {COLUMNS} once, or label none")
    return [COLUMN_LABEL.sub("", pile) for _, pile in sorted(zip(numbers, piles, strict=True))]


def _soundness(piles: list[str]) -> int:
    """1 if no face-down card lies on a face-up one; 2 if a deal could also have left that many in each column."""
    downs = [list(map(is_down, words(pile))) for pile in piles]
    if len(downs) != COLUMNS or any(pile != sorted(pile, reverse=True) for pile in downs):
        return 0
    return 1 + all(sum(pile) <= most for pile, most in zip(downs, _MOST_FACE_DOWN, strict=True))


def _could_be_rows(lines: list[str]) -> bool:
    """Whether the lines start with a full row, and grow no longer."""
    grid = [words(line) for line in without_numbers(lines) or lines]
    counts = [sum(word not in DASHES for word in line) for line in grid]
    return len(grid) > 1 and len(grid[0]) in (COLUMNS, COLUMNS + 1) and counts == sorted(counts, reverse=True)


def _from_rows(heading: str, rows: list[str], reserve: str | None) -> Piles:
    if reserve is None and [len(words(row)) for row in without_numbers(rows) or rows] == [COLUMNS] * COLUMNS + [
        RESERVE_SIZE
    ]:
        *rows, reserve = without_numbers(rows) or rows
        is_spaced_apart = bool(_CELL_GAP.search(rows[-1].strip())) != bool(_CELL_GAP.search(reserve.strip()))
        if not is_down(words(reserve)[0]) and not is_spaced_apart:
            raise NotationError(
                "the last row could be the reserve, or dealt from it; put Reserve: before it, or Reserve: dealt below"
            )
    piles = piles_of_rows(heading, rows)
    beside = piles.pop() if len(piles) > COLUMNS else ""
    if beside and reserve is not None:
        raise NotationError("the reserve is given twice")
    return Piles(piles, beside or reserve)


def _from_columns(piles: list[str], reserve: str | None, may_be_eighth: bool) -> Piles:
    """Without a label, the reserve is an eighth line, or three face-down cards after the last face-up one."""
    piles = [pile.lstrip().removeprefix(":") for pile in piles]
    if reserve is None and len(piles) == COLUMNS + 1 and may_be_eighth:
        reserve = piles.pop()
    last = words(piles[-1]) if reserve is None and len(piles) == COLUMNS else []
    if list(map(is_down, last[-RESERVE_SIZE - 1 :])) == [False] + [True] * RESERVE_SIZE:
        piles[-1], reserve = " ".join(last[:-RESERVE_SIZE]), " ".join(last[-RESERVE_SIZE:])
    return Piles(_from_labels(piles) or without_numbers(piles) or piles, reserve)


def _from_lines(lines: list[str], reserve: str | None) -> Piles:
    """Lines with no heading are columns or rows, whichever their shape and their face-down cards allow."""
    is_rows = lines[0].lstrip().lower().startswith("row")
    if not is_rows and not _could_be_rows(lines):
        return _from_columns(lines, reserve, True)
    has_eighth = reserve is None and len(lines) == COLUMNS + 1
    has_eighth &= len(last := words(lines[-1])) == RESERVE_SIZE or last[0] in DASHES
    if is_rows or len(lines) != COLUMNS + has_eighth:
        return _from_rows("", lines, reserve)
    columns = _from_columns(lines, reserve, True)
    try:
        as_rows = _soundness(piles_of_rows("", lines[:COLUMNS])[:COLUMNS])
    except NotationError:
        as_rows = 0
    if as_rows > (as_columns := _soundness(columns.columns)):
        return _from_rows("", lines, reserve)
    if as_rows == as_columns > 0 and not COLUMN_LABEL.match(lines[0]):
        raise NotationError(
            "the cards could run by columns or by rows; divide columns with /, or put a line 1 2 3 4 5 6 7 above rows"
        )
    return columns


def _table_and_reserve(text: str) -> tuple[str, str | None]:
    labelled = RESERVE_LABEL.search(text)
    table, bar, rest = RESERVE_LABEL.sub("", text, count=1).partition("|")
    if labelled and words(rest.replace("|", " ")):
        raise NotationError("the reserve is given twice")
    if labelled:
        return table, re.sub(r"(?i)\b(dealt|none|empty)\b|[][()]", " ", labelled[1])
    return table, rest.rstrip().rstrip("|") if bar else None


def split_piles(text: str) -> Piles:
    """The text of each column, and of the reserve. Line ends divide columns unless slashes alone give all seven."""
    if text.lstrip().startswith("{"):
        text = entry_in_json(text, Lines(())).position or ""
    written = [with_commas(unquoted(line)) for line in re.split(r"\r\n?|\n", text)]
    heading = next(filter(is_heading, written), "")
    if heading:
        written.remove(heading)
    table, reserve = _table_and_reserve("\n".join(written))
    lines = [line for line in table.split("\n") if words(line)]
    if heading:
        return _from_rows(heading, lines, reserve)
    if table.count("/") == COLUMNS - 1:
        return _from_columns(table.split("/"), reserve, False)
    piles = [pile for pile in re.split(r"[/\n]", table) if words(pile)]
    if len(piles) == 1 and len(pack := words(f"{table} {reserve or ''}")) == PACK_SIZE:
        square = [" ".join(pack[i : i + COLUMNS]) for i in range(0, COLUMNS * COLUMNS, COLUMNS)]
        return _from_lines(square, " ".join(pack[-RESERVE_SIZE:]))
    return _from_lines(lines, reserve) if lines and "/" not in table else _from_columns(piles, reserve, False)
