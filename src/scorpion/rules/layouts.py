"""The ways in which people and programs lay a position out, each cut into the text of its piles."""

import json
import re
from typing import NamedTuple

from .cards import PACK
from .errors import NotationError
from .rows import columns_of_rows
from .text import plain_line, words
from .variants import COLUMNS, RESERVE_SIZE, VARIANTS, Variant

RESERVE_LABEL = re.compile(r"(?:\|[ \t]*+)?\b(?:reserve|talon|stock)\b[ \t]*+:?([^\n/|]*)", re.IGNORECASE)
COLUMN_LABEL = re.compile(r"^\s*(?:(?:column|col|pile|c)\.?\s*([1-7])\b\s*[:.)]?|([1-7])\s*[:.)])", re.IGNORECASE)
NUMBERS_ROW = re.compile(r"\W*1\W+2\W+3\W+4\W+5\W+6\W+7\W*")
_AS_COLUMNS = "each line was read as a column; for rows, put a line 1 2 3 4 5 6 7 above them"
_AS_RESERVE = "the last row was read as the reserve; if that has been dealt, add a line Reserve: dealt"
_AS_DEALT = "the cards were read as they are dealt, row by row; for column by column, divide the columns with /"


class Piles(NamedTuple):
    columns: list[str]
    reserve: str | None
    """None if the text has no place for it."""
    note: str = ""
    """A guess that had to be made."""


def _is_down(word: str) -> bool:
    return word[0] in "<?"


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


def _from_square(lines: list[str], reserve: str | None) -> Piles:
    """Seven lines of seven cards are rows if their face-down marks fit a variant only that way."""
    grid = [words(line) for line in lines]
    if [len(line) for line in grid] != [COLUMNS] * COLUMNS:
        return Piles(lines, reserve)
    turned = [list(column) for column in zip(*grid, strict=True)]
    dealt = [[[depth < down for depth in range(COLUMNS)] for down in each.face_down] for each in VARIANTS.values()]
    as_columns, as_rows = ([list(map(_is_down, pile)) for pile in piles] in dealt for piles in (grid, turned))
    if as_rows == as_columns:
        return Piles(lines, reserve, _AS_COLUMNS)
    return Piles([" ".join(pile) for pile in turned] if as_rows else lines, reserve)


def _from_pack(cards: list[str], variant: Variant) -> Piles:
    """A whole pack on one line is a deal. Its own face-down marks say which way it runs, or else it runs as dealt."""
    table, reserve = cards[:-RESERVE_SIZE], " ".join(cards[-RESERVE_SIZE:])
    if any(map(_is_down, table)):
        square = _from_square([" ".join(table[i::COLUMNS]) for i in range(COLUMNS)], reserve)
        return square._replace(note=_AS_DEALT if square.note else "")
    piles = [table[i::COLUMNS] for i in range(COLUMNS)]
    marked = [
        [f"<{card}>" for card in pile[:down]] + pile[down:] for pile, down in zip(piles, variant.face_down, strict=True)
    ]
    return Piles([" ".join(pile) for pile in marked], reserve, _AS_DEALT)


def split_piles(text: str, variant: Variant) -> Piles:
    """The text of each column, and of the reserve.

    Line ends divide columns unless slashes alone give all seven. Without `|` or a label, the reserve is an eighth
    line, or three face-down cards after the last face-up one, as when a spreadsheet puts them in the next cell.
    """
    if text.lstrip().startswith("{"):
        return _from_solvitaire(text)
    text = "\n".join(map(plain_line, re.split(r"\r\n?|\n", text)))
    labelled = RESERVE_LABEL.search(text)
    table, bar, rest = RESERVE_LABEL.sub("", text, count=1).partition("|")
    if labelled and words(rest.replace("|", " ")):
        raise NotationError("the reserve is given twice")
    reserve = (
        re.sub(r"(?i)\b(dealt|none|empty)\b", "", labelled[1])
        if labelled
        else rest.rstrip().rstrip("|")
        if bar
        else None
    )
    lines = [line for line in table.split("\n") if words(line)]
    if lines and NUMBERS_ROW.fullmatch(lines[0]):
        if reserve is None and len(lines) == COLUMNS + 2 and len(words(table)) == 52 + COLUMNS:
            note = "" if _is_down(words(lines[-1])[0]) else _AS_RESERVE
            return Piles(columns_of_rows(lines[0], lines[1:-1]), lines[-1], note)
        return Piles(columns_of_rows(lines[0], lines[1:]), reserve)
    if table.count("/") == COLUMNS - 1:
        piles = table.split("/")
    else:
        piles = [pile for pile in re.split(r"[/\n]", table) if words(pile)]
    if len(piles) == 1 and len(pack := words(f"{table} {reserve or ''}")) == len(PACK):
        return _from_pack(pack, variant)
    piles = [pile.lstrip().removeprefix(":") for pile in piles]
    if reserve is None and len(piles) == COLUMNS + 1 and "/" not in table:
        reserve = piles.pop()
    last = words(piles[-1]) if reserve is None and len(piles) == COLUMNS else []
    if list(map(_is_down, last[-RESERVE_SIZE - 1 :])) == [False] + [True] * RESERVE_SIZE:
        piles[-1], reserve = " ".join(last[:-RESERVE_SIZE]), " ".join(last[-RESERVE_SIZE:])
    if in_order := _from_labels(piles):
        return Piles(in_order, reserve)
    return Piles(piles, reserve) if "/" in table else _from_square(piles, reserve)
