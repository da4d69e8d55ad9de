"""A sheet, as CSV, with tabs or as a Markdown table. Its heading chooses the column that is read."""

import csv
import re
from collections.abc import Iterable
from itertools import chain

from ..errors import NotationError, quoted
from .links import is_link, read_links
from .text import Entry, Mention
from .wording import split_variant, tidy, variant_named, worded_deal

_NUMBER = r"[ _-]?(?:number|num|no\.?|nr\.?|id|#)"
_READ_FIRST = (r"links?|url", rf"deals?(?:{_NUMBER})?", f"game{_NUMBER}", "seed", "number", "positions?", "games?")
_MOVE = re.compile(r"\b(?:10|[2-9atjqk])[cdhs♣♦♥♠]-[1-7]\b|^deal$", re.IGNORECASE)
_SUMS_UP = re.compile(r"((grand |sub)?totals?|sum|summe|gesamt|average|mean|median|count)\b.{0,12}", re.IGNORECASE)
_SPACES = "  "


def _cells(line: str, divider: str, below: Iterable[str] = ()) -> list[str]:
    """A quoted cell may go on in the lines below."""
    if divider in ("|", _SPACES):
        return [tidy(cell) for cell in re.split(r"(?<!\\)\|" if divider == "|" else " {2,}", line.strip(" |"))]
    try:
        rows = csv.reader(
            (f"{each}\n" for each in chain([line], below)), delimiter=divider, skipinitialspace=True, strict=True
        )
        return [tidy(cell) for cell in next(rows)]
    except csv.Error as error:
        raise NotationError(f"{quoted(line)} cannot be cut into cells, so check its quotes: {error}") from None


class Sheet:
    """Reads the rows under one heading."""

    def __init__(self, names: list[str], divider: str, readable: list[int]) -> None:
        self.names, self.divider, self._readable = names, divider, readable
        self._columns = {name.lower(): i for i, name in enumerate(names)}

    @staticmethod
    def headed(line: str, mention: Mention) -> "Sheet | None":
        """The sheet that the line is the heading of, if it is one."""
        divider = next((mark for mark in "\t|;," if mark in "".join(line.split('"')[::2])), _SPACES)
        names = [] if line.count('"') % 2 or is_link(line) else _cells(line.replace('"', ""), divider)
        readable = [i for form in _READ_FIRST for i, name in enumerate(names) if re.fullmatch(form, name, re.I)]
        if not readable or (len(names) < 2 and divider != "|") or any(map(worded_deal, names)):
            return None
        if others := [name for name in names if name and name.lower() not in (names[readable[0]].lower(), "variant")]:
            mention(f"took the deals from {quoted(names[readable[0]])}, and not from {', '.join(map(quoted, others))}")
        return Sheet(names, divider, readable)

    def holds(self, line: str) -> bool:
        """Whether the line is plainly one of its rows, even if a cell such as the move `deal` looks like a heading."""
        try:
            cells = dict(enumerate(_cells(line, self.divider)))
        except NotationError:
            return False
        start, moves = (cells.get(column, "") for column in (self._readable[0], self._columns.get("moves", -1)))
        return len(cells) == len(self.names) and bool(re.search(r"\d", start) or _MOVE.search(moves))

    def entries_in(self, line: str, below: Iterable[str], mention: Mention) -> list[Entry]:
        """The entry in a row; or none, if the row is empty or sums up the others."""
        cells = _cells(line, self.divider, below)
        row: dict[int | None, str] = {i: cell for i, cell in enumerate(cells) if cell}
        if not row:
            return []
        if _SUMS_UP.fullmatch(label := next(iter(row.values()))):
            mention(f"passed over the row {quoted(label)}")
            return []
        if any(cells[len(self.names) :]) or (self.divider == _SPACES and len(cells) != len(self.names)):
            raise NotationError(f"the row has {len(cells)} cells, but its heading has {len(self.names)}")
        # A link may be left out where a number is given. No other column stands in for an empty one.
        first, *others = self._readable
        is_optional = others and re.fullmatch(_READ_FIRST[0], self.names[first], re.IGNORECASE)
        column = others[0] if is_optional and first not in row else first
        if not (text := row.pop(column, "")):
            raise NotationError(f"the row has no deal number under {quoted(self.names[column])}")
        if is_link(text):
            return read_links(text, mention)
        written = row.get(self._columns.get("variant")) or next(
            filter(variant_named, [row.get(self._columns.get("game"), "")]), ""
        )
        if not written and (stray := next(filter(variant_named, row.values()), None)):
            raise NotationError(f"{quoted(stray)} may or may not be the deal's variant; put that in a column Variant")
        if not (variant := variant_named(written)) and written:
            raise NotationError(f"{quoted(written)} is not a variant")
        moves = row.get(self._columns.get("moves"), "")
        moves = moves if _MOVE.search(moves) else ""  # Otherwise it is a count.
        if deal := worded_deal(text):
            return [Entry(deal.before or deal.after or variant, deal.number, moves=moves)]
        if text.count("/") < 2:
            return [Entry(variant, text)]
        named, position = split_variant(text)
        return [Entry(named or variant, position=position, moves=moves)]
