"""A sheet, as CSV, with tabs or as a Markdown table. Its heading chooses the column that is read."""

import csv
import re
from urllib.parse import urlencode

from ..errors import NotationError, quoted
from .links import is_link
from .text import Mention
from .wording import tidy, variant_named, worded_deal

_NUMBER = r"[ _-]?(?:number|num|no\.?|nr\.?|id|#)"
_READ_FIRST = (r"links?|url", rf"deals?(?:{_NUMBER})?", f"game{_NUMBER}", "seed", "number", "positions?", "games?")
_MOVE = re.compile(r"\b(?:10|[2-9atjqk])[cdhs♣♦♥♠]-[1-7]\b|^deal$", re.IGNORECASE)
_SPACES = "  "


def holds_moves(text: str) -> bool:
    return bool(_MOVE.search(text))


def divider_of(line: str) -> str:
    """What stands between the line's cells. With nothing else, that is a run of spaces."""
    outside_quotes = "".join(line.split('"')[::2])
    return next((mark for mark in "\t|;," if mark in outside_quotes), _SPACES)


def _record(text: str, divider: str) -> list[str]:
    if divider == _SPACES:
        text, divider = re.sub(" {2,}", "\t", text.strip()), "\t"
    if divider == "|":
        reader = csv.reader([text.strip().strip("|")], delimiter="|", quoting=csv.QUOTE_NONE, escapechar="\\")
    else:
        reader = csv.reader([f"{text}\n"], delimiter=divider, skipinitialspace=True)
    try:
        return next(reader)
    except csv.Error as error:
        raise NotationError(f"{quoted(text)} cannot be cut into cells: {error}") from None


def opens_a_quote(text: str, divider: str) -> bool:
    """Whether the last cell is quoted, and goes on in the next line."""
    return '"' in text and _record(text, divider)[-1].endswith("\n")


def cells_of(text: str, divider: str) -> list[str]:
    return [tidy(cell) for cell in _record(text, divider)]


class Sheet:
    """Reads the rows under one heading."""

    def __init__(self, names: list[str], divider: str) -> None:
        self.names, self.divider = names, divider
        self._readable = [
            i for pattern in _READ_FIRST for i, name in enumerate(names) if re.fullmatch(pattern, name, re.IGNORECASE)
        ]
        self._mentioned: set[int] = set()

    @staticmethod
    def headed(line: str) -> "Sheet | None":
        """The sheet that the line is the heading of, if it is one."""
        divider = divider_of(line)
        try:
            sheet = Sheet(cells_of(line, divider), divider)
        except NotationError:
            return None
        is_heading = (len(sheet.names) > 1 or divider == "|") and not any(map(worded_deal, sheet.names))
        return sheet if is_heading and sheet._readable else None

    def _column(self, name: str) -> int | None:
        return next((i for i, each in enumerate(self.names) if each.lower() == name), None)

    def input_in(self, cells: list[str], variant: str | None, mention: Mention) -> str:
        """The input in one row, which may name another variant. A column that is passed over is mentioned once."""
        if any(cells[len(self.names) :]) or (self.divider == _SPACES and len(cells) != len(self.names)):
            raise NotationError(f"the row has {len(cells)} cells, but its heading has {len(self.names)}")
        row: dict[int | None, str] = {i: cell for i, cell in enumerate(cells) if cell}
        # A link may be left out where a number is given. No other column stands in for an empty one.
        first, *others = self._readable
        has_link = bool(re.fullmatch(_READ_FIRST[0], self.names[first], re.IGNORECASE))
        column = others[0] if has_link and first not in row and others else first
        if not (text := row.pop(column, "")):
            raise NotationError(f"the row has no deal number under {quoted(self.names[column])}")
        named = self._column("variant")
        if named is None:
            named = next((i for i, cell in row.items() if variant_named(cell)), None)
        written = row.pop(named, "")
        if written and not (variant := variant_named(written)):
            raise NotationError(f"{quoted(written)} is not a variant")
        moves = self._column("moves")
        if holds_moves(row.get(moves, "")) and (deal := worded_deal(text)):
            its = deal.before or deal.after or variant or ""
            text = "?" + urlencode({"variant": its, "deal": deal.number, "moves": row.pop(moves)})
        elif variant and not is_link(text):
            text = f"{variant}\n{text}"
        if passed := sorted({i for i in row if i is not None} - self._mentioned):
            self._mentioned.update(passed)
            names = ", ".join(quoted(self.names[i] or f"column {i + 1}") for i in passed)
            mention(f"read the column {quoted(self.names[column])}, and passed over {names}")
        return text


def check_under(title: str, line: str) -> None:
    """Under a heading of cells that names no column of deals, a row with several numbers cannot be read."""
    divider = divider_of(title)
    if divider in title.replace(", ", "") and divider in line:
        cells = cells_of(line, divider)
        if len(cells) == len(cells_of(title, divider)) and sum(bool(worded_deal(cell)) for cell in cells) > 1:
            raise NotationError(f"the heading {quoted(title)} does not say which column to read; call it Deal")
