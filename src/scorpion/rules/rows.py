"""A table that is written row by row, under the heading 1 2 3 4 5 6 7.

A row with seven cards is plain. In a shorter one, a card's column is told by its cell or by what it stands under. But
mail and chat drop the blanks that start a line, and that moves a row to the left without a trace. So where no line is
indented, a short row is read only if it fits under the row above in just one way.
"""

import re
from itertools import pairwise

from .errors import NotationError, quoted
from .text import words
from .variants import COLUMNS

_NO_CARD = frozenset("-.\u2013\u2014\u2212")


def _cells(row: str, divider: str) -> list[tuple[float, str]]:
    """Each word with its place: the number of its cell, or with no divider its middle."""
    if divider:
        return [(i, word) for i, cell in enumerate(row.split(divider)) for word in words(cell)]
    return [((word.start() + word.end() - 1) / 2, word[0]) for word in re.finditer(r"\S+", row)]


def _columns_under(places: list[float], anchors: list[float]) -> list[int] | None:
    """The column of each place, if each is plainly under one of its own."""
    reach = min(right - left for left, right in pairwise(anchors)) / 2
    columns = [i for place in places for i, anchor in enumerate(anchors) if abs(anchor - place) < reach]
    return columns if len(set(columns)) == len(places) else None


def columns_of_rows(heading: str, rows: list[str]) -> list[str]:
    """The text of each column."""
    divider = next((mark for mark in "\t,;" if mark in heading), "")
    full = next((row for row in rows if len(_cells(row, divider)) == COLUMNS), heading)
    anchors = [place for place, _ in _cells(full, divider)][:COLUMNS]
    is_indented = any(line[:1].isspace() for line in (heading, *rows))
    is_aligned = len(set(anchors)) == COLUMNS and (bool(divider) or "  " in heading.strip())
    piles: list[list[str]] = [[] for _ in range(COLUMNS)]
    going_on = list(range(COLUMNS))
    for row in rows:
        cards = words(row)
        columns = _columns_under([place for place, _ in _cells(row, divider)], anchors) if is_aligned else None
        is_whole = divider in (",", ";") or (divider == "\t" and row.count(divider) >= anchors[-1])
        if len(cards) == COLUMNS:
            fits = [list(range(COLUMNS))]
        elif columns and len(columns) == len(cards):
            fits = [[i + shift for i in columns] for shift in range(1 if is_indented or is_whole else COLUMNS)]
        else:
            fits = [going_on] if len(cards) == len(going_on) else []
        placed = [{i: card for i, card in zip(fit, cards, strict=True) if card not in _NO_CARD} for fit in fits]
        possible = [each for each in placed if set(each) <= set(going_on)]
        if len(possible) != 1:
            cause = "puts a card under an empty cell" if placed and not possible else "could belong to other columns"
            raise NotationError(f"the row {quoted(row.strip())} {cause}; write - in each empty cell")
        going_on = list(possible[0])
        for i, card in possible[0].items():
            piles[i].append(card)
    return [" ".join(pile) for pile in piles]
