"""A table that is written row by row, with or without a heading such as 1 2 3 4 5 6 7.

A row with seven cards is plain. In a shorter one, a card's column is told by its cell or by what it stands under. But
mail and chat drop the blanks that start a line, and editors turn tabs into spaces, and both move cards without a trace.
So a short row that could have been moved is read only if it fits in just one way.
"""

import re
from itertools import pairwise

from ..errors import NotationError, quoted
from .text import DASHES, words

COLUMNS = 7
RESERVE_SIZE = 3
ROW_NUMBER = re.compile(r"^[ \t,;\"]{0,9}((?:row ?)?(\d{1,2})[:.)]?)(?=[\s,;\"]|$)", re.IGNORECASE)

_NO_CARD = DASHES | {"."}
_LONGEST_HEADING = 400
_GAP = r"[^\w#]+"
_LABELS = _GAP.join(rf"((?:(?:column|col|pile|c)\.? ?)?(?:{n}|{letter}))" for n, letter in enumerate("ABCDEFG", 1))
_CORNER = r"(?P<corner>row|no\.|reserve|stock|talon|#(?= *[\t,;]))"
_HEADING = re.compile(
    rf"[^\w#]*(?:{_CORNER}{_GAP})?{_LABELS}(?:{_GAP}(?P<last>c?8|[a-z]+))?[^\w#]*",
    re.IGNORECASE,
)
_CORNERS = ("", "#", "row", "no.")
_RESERVES = ("", "reserve", "stock", "talon", "r", "h", "8", "c8")


def is_heading(line: str) -> bool:
    return len(line) < _LONGEST_HEADING and bool(_HEADING.fullmatch(line))


def _only_labels(heading: str) -> str:
    """Each column's label as one word of x's, in its place. Other marks become blanks."""
    found, marks = _HEADING.fullmatch(heading), list(re.sub(r"[^\s,;]", " ", heading))
    if not found:
        return ""
    for label, known in ((found["corner"] or "", _CORNERS), (found["last"] or "", _RESERVES)):
        if label.lower() not in known:
            raise NotationError(f"the heading has {quoted(label)}; a table has seven columns, and then the reserve")
    for start, end in (found.span(i) for i in range(2, COLUMNS + 3) if found[i]):
        marks[start:end] = "x" * (end - start)
    return "".join(marks)


def without_numbers(rows: list[str]) -> list[str] | None:
    """The rows with blanks for their numbers, if they count up one by one."""
    found = [number for row in rows if (number := ROW_NUMBER.match(row))]
    if not found or [int(number[2]) - int(found[0][2]) for number in found] != list(range(len(rows))):
        return None
    return [number.string.replace(number[1], " " * len(number[1]), 1) for number in found]


def _places(row: str, divider: str) -> list[float]:
    """The place of each word: the number of its cell, or with no divider its middle."""
    if divider:
        return [i for i, cell in enumerate(row.split(divider)) for _ in words(cell)]
    return [(word.start() + word.end() - 1) / 2 for word in re.finditer(r"\S+", row)]


def _columns_under(places: list[float], anchors: list[float]) -> list[int]:
    """The column of each place, if each is plainly under one of its own."""
    reach = min(right - left for left, right in pairwise(anchors)) / 2
    columns = [i for place in places for i, anchor in enumerate(anchors) if abs(anchor - place) < reach]
    return columns if len(set(columns)) == len(places) else []


def _anchors(heading: str, rows: list[str], divider: str, width: int) -> list[float]:
    """Where each column stands. There are none unless the heading and the full rows agree."""
    full = [places for line in (*rows, heading) if len(places := _places(line, divider)) == width]
    if not full or len(set(full[0])) < width:
        return []
    pitch = min(right - left for left, right in pairwise(full[0]))
    if divider:
        return full[0]
    shifts = [[place - anchor for place, anchor in zip(each[:COLUMNS], full[0], strict=False)] for each in full]
    is_roomy = all(len(word) < pitch + 1 for row in rows for word in row.split())
    return full[0] if is_roomy and all(max(each) - min(each) < pitch / 2 for each in shifts) else []


def _could_be_tabs(lines: list[str]) -> bool:
    runs = {len(run) for line in lines for run in re.findall(" +", line.rstrip())}
    return min(runs, default=0) >= 4 and not any(run % min(runs) for run in runs)


def piles_of_rows(heading: str, written: list[str]) -> list[str]:
    """The text of each column, and of the reserve if it stands beside them. The heading may be empty."""
    if not written:
        raise NotationError(f"there are no cards under the heading {quoted(heading.strip())}")
    is_spaced = any("  " in line.rstrip() for line in written) and not _could_be_tabs([heading, *written])
    heading, rows = _only_labels(heading), without_numbers(written) or written
    divider = next((mark for mark in "\t,;" if mark in (heading or rows[0])), "")
    width = COLUMNS + (COLUMNS + 1 in (len(words(heading)), len(words(rows[0]))))
    if rows != written and _places(heading, divider)[:1] <= _places(written[0], divider)[:1]:
        heading = heading and divider and divider + heading  # It left no room for the numbers.
    anchors = _anchors(heading, rows, divider, width) if divider or is_spaced else []
    is_indented = any(line[:1].isspace() for line in (heading, *rows))
    piles: list[list[str]] = [[] for _ in range(width)]
    going_on = set(range(width))
    for row, as_written in zip(rows, written, strict=True):
        cards = words(row)
        if len(cards) == width:
            fits = [list(range(width))]
        elif anchors and len(columns := _columns_under(_places(row, divider), anchors)) == len(cards):
            is_whole = divider in (",", ";") or (divider == "\t" and row.count(divider) >= anchors[-1])
            fits = [[i + shift for i in columns] for shift in range(1 if is_indented or is_whole else width)]
        else:
            fits = [sorted(going_on)] if len(cards) == len(going_on) else []
        placed = [{i: card for i, card in zip(fit, cards, strict=True) if card not in _NO_CARD} for fit in fits]
        possible = [each for each in placed if set(each) <= going_on]
        if len(cards) > width:
            raise NotationError(f"the row {quoted(as_written.strip())} has {len(cards)} words, for {width} columns")
        if len(possible) != 1:
            cause = "puts a card under an empty cell" if placed and not possible else "could belong to other columns"
            raise NotationError(f"the row {quoted(as_written.strip())} {cause}; write - in each empty cell")
        for i, card in possible[0].items():
            piles[i].append(card)
        going_on = {i for i in possible[0] if i < COLUMNS or len(piles[i]) < RESERVE_SIZE}
    return [" ".join(pile) for pile in piles]
