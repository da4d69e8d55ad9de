"""The ways in which people and programs lay a position out, each cut into the text of its piles."""

import json
import re
from itertools import pairwise
from typing import NamedTuple

from ..errors import NotationError
from .rows import COLUMNS, RESERVE_SIZE, is_heading, piles_of_rows, without_numbers
from .text import DASHES, is_down, plain_lines, words

PACK_SIZE = COLUMNS * COLUMNS + RESERVE_SIZE
RESERVE_LABEL = re.compile(r"(?:\|[ \t]*+)?\b(?:reserve|talon|stock)\b[ \t]*+:?([^\n/|]*)", re.IGNORECASE)
COLUMN_LABEL = re.compile(r"^\s*(?:(?:column|col|pile|c)\.?\s*([1-7])\b\s*[:.)]?|([1-7])\s*[:.)])", re.IGNORECASE)

_CELL_GAP = re.compile(r"[\t,;]|  ")
_USUAL_DEAL = (3, 3, 3, 3, 0, 0, 0)
_AS_COLUMNS = "each line was read as a column; for rows, put a line 1 2 3 4 5 6 7 above them"
_AS_ROWS = "each line was read as a row; for columns, divide them with /"
AS_RESERVE = "the last row was read as the reserve; if that has been dealt, add a line Reserve: dealt"
_AS_DEALT = "the cards were read as they are dealt, row by row; for column by column, divide the columns with /"


class Piles(NamedTuple):
    columns: list[str]
    reserve: str | None
    """None if the text has no place for it."""
    note: str = ""
    """A guess that had to be made."""


def _from_solvitaire(text: str) -> Piles:
    """There a suit in lower case is face down, and the stock is dealt from its end."""
    try:
        file = json.loads(text)
        columns = [
            " ".join(f"<{card}>" if card[-1] in "cdhs" else card for card in pile) for pile in file["tableau piles"]
        ]
        return Piles(columns, " ".join(reversed(file.get("stock", []))))
    except (ValueError, LookupError, TypeError, RecursionError):
        raise NotationError('this is not a deal in Solvitaire\'s JSON, with "tableau piles" and "stock"') from None


def _from_labels(piles: list[str]) -> list[str] | None:
    labels = [COLUMN_LABEL.match(pile) for pile in piles]
    if not any(labels):
        return None
    numbers = [int(label[1] or label[2]) if label else 0 for label in labels]
    if sorted(numbers) != list(range(1, COLUMNS + 1)):
        raise NotationError(f"label each column from 1 to {COLUMNS} once, or label none")
    return [COLUMN_LABEL.sub("", pile) for _, pile in sorted(zip(numbers, piles, strict=True))]


def _is_stacked(piles: list[str]) -> bool:
    """Whether there are seven, and no face-down card lies on a face-up one."""
    return len(piles) == COLUMNS and all(
        is_down(under) or not is_down(card) for pile in piles for under, card in pairwise(words(pile))
    )


def _is_usual_deal(piles: list[str]) -> bool:
    return _is_stacked(piles) and tuple(sum(map(is_down, words(pile))) for pile in piles) == _USUAL_DEAL


def could_be_rows(lines: list[str]) -> bool:
    """Whether the lines start with a full row, and grow no longer."""
    grid = [words(line) for line in without_numbers(lines) or lines]
    counts = [sum(word not in DASHES for word in line) for line in grid]
    return len(grid) > 1 and len(grid[0]) in (COLUMNS, COLUMNS + 1) and counts == sorted(counts, reverse=True)


def _from_rows(heading: str, rows: list[str], reserve: str | None) -> Piles:
    note, counts = "", [len(words(row)) for row in without_numbers(rows) or rows]
    if reserve is None and counts == [COLUMNS] * COLUMNS + [RESERVE_SIZE]:
        *rows, reserve = without_numbers(rows) or rows
        is_spaced_apart = bool(_CELL_GAP.search(rows[-1].strip())) != bool(_CELL_GAP.search(reserve.strip()))
        note = "" if is_down(words(reserve)[0]) or is_spaced_apart else AS_RESERVE
    piles = piles_of_rows(heading, rows)
    beside = piles.pop() if len(piles) > COLUMNS else ""
    if beside and reserve is not None:
        raise NotationError("the reserve is given twice")
    return Piles(piles, beside or reserve, note)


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
    """Lines with no heading are columns, unless their shape or their face-down cards make them rows."""
    if lines[0].lstrip().lower().startswith("row"):
        return _from_rows("", lines, reserve)
    if not could_be_rows(lines):
        return _from_columns(lines, reserve, True)
    has_eighth = reserve is None and len(lines) == COLUMNS + 1 and len(words(lines[-1])) in (RESERVE_SIZE, 1)
    has_eighth &= len(words(lines[-1])) > 1 or words(lines[-1])[0] in DASHES
    if len(lines) != COLUMNS + has_eighth:
        rows = _from_rows("", lines, reserve)
        return rows._replace(note=rows.note or _AS_ROWS)
    columns = _from_columns(lines, reserve, True)
    try:
        rows = _from_rows("", lines, reserve)
    except NotationError:
        rows = Piles([], None)
    if _is_usual_deal(rows.columns):
        return rows
    if _is_stacked(rows.columns) and not _is_stacked(columns.columns):
        return rows._replace(note=rows.note or _AS_ROWS)
    is_sure = _is_usual_deal(columns.columns) or COLUMN_LABEL.match(lines[0])
    return columns if is_sure else columns._replace(note=_AS_COLUMNS)


def _from_pack(cards: list[str], face_down: tuple[int, ...]) -> Piles:
    """A whole pack on one line is a deal. Its own face-down marks say which way it runs, or else it runs as dealt."""
    table, reserve = cards[:-RESERVE_SIZE], " ".join(cards[-RESERVE_SIZE:])
    piles = [table[i::COLUMNS] for i in range(COLUMNS)]
    if any(map(is_down, table)):
        square = _from_lines([" ".join(pile) for pile in piles], reserve)
        return square._replace(note=_AS_DEALT if square.note else "")
    marked = [[f"<{card}>" for card in pile[:down]] + pile[down:] for pile, down in zip(piles, face_down, strict=True)]
    return Piles([" ".join(pile) for pile in marked], reserve, _AS_DEALT)


def _table_and_reserve(text: str) -> tuple[str, str | None]:
    labelled = RESERVE_LABEL.search(text)
    table, bar, rest = RESERVE_LABEL.sub("", text, count=1).partition("|")
    if labelled and words(rest.replace("|", " ")):
        raise NotationError("the reserve is given twice")
    if labelled:
        return table, re.sub(r"(?i)\b(dealt|none|empty)\b|[][()]", " ", labelled[1])
    return table, rest.rstrip().rstrip("|") if bar else None


def split_piles(text: str, face_down: tuple[int, ...] = _USUAL_DEAL) -> Piles:
    """The text of each column, and of the reserve. Line ends divide columns unless slashes alone give all seven."""
    if text.lstrip().startswith("{"):
        return _from_solvitaire(text)
    written = plain_lines(text)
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
        return _from_pack(pack, face_down)
    return _from_lines(lines, reserve) if lines and "/" not in table else _from_columns(piles, reserve, False)
