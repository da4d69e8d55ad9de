"""Lists of deals as people write them: with commas, with bullets, under a heading, or as a sheet with more columns."""

import csv
import re
from collections.abc import Callable

from .deals import parse_deal_number
from .errors import NotationError, quoted
from .links import is_link, queries_in
from .variants import VARIANT_NAME

_BULLET = re.compile(r"^(?:[-*+\u2022\u2013]|\d{1,4}[.)])\s++(?=\S)")
_NAME = re.compile(rf"\b{VARIANT_NAME}", re.IGNORECASE)
_HEADING_WORDS = frozenset(["deal", "deals", "game", "games", "position", "positions", "solitaire", "variant", "my"])
_MOVE_LIKE = re.compile(r"\b(?:\w{2,3}-[1-7]|deal)\b", re.IGNORECASE)


def variants_named(text: str) -> set[str]:
    return {"".join(name.lower().split()).replace("ii", "2") for name in _NAME.findall(text)}


def heading_variant(line: str) -> str | None:
    """The variant of a heading that says nothing else, such as `Wasp:`, `# Wasp deals` or `Variant: wasp`."""
    names = variants_named(line)
    is_plain = set(re.findall(r"\w+", _NAME.sub("", line).lower())) <= _HEADING_WORDS
    return names.pop() if len(names) == 1 and is_plain and not is_link(line) else None


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line)


def _is_number(text: str) -> bool:
    try:
        return bool(parse_deal_number(text))
    except NotationError:
        return False


def cells_of(line: str, heading: str = "") -> list[str]:
    divider = next((mark for mark in "\t;|" if mark in (heading or line)), ",")
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=divider, skipinitialspace=True))]
    except csv.Error:
        return [line]


def is_sheet_heading(line: str) -> bool:
    names = cells_of(line.lower())
    return len(names) > 1 and ("deal" in names or "link" in names)


def from_sheet(line: str, heading: str) -> str:
    """The input in one row of a sheet, such as a survey's own file."""
    names, cells = cells_of(heading.lower()), cells_of(line, heading)
    row = dict(zip(names, cells, strict=False))
    row.setdefault("variant", next((cell for cell in cells if _NAME.fullmatch(cell)), ""))
    if any(cells[len(names) :]) or not (row.get("link") or row.get("deal")):
        return line
    if row.get("link") or not _MOVE_LIKE.search(row.get("moves", "")):
        return row.get("link") or f"{row['variant']}: {row['deal']}".removeprefix(": ")
    return f"?variant={row['variant']}&deal={row['deal']}&moves={row['moves']}"


def inputs_on(line: str, mention: Callable[[str], object]) -> list[str]:
    """The inputs on one line that is no position. A line that cannot be made out is one input, and gets its error."""
    if is_link(line):
        queries = queries_in(line)
        return [f"?{query}" for query in queries] if len(queries) > 1 else [line]
    cells = [cell for cell in cells_of(line) if cell]
    if _is_number(line) or not cells or not _is_number(cells[0]):
        return [line]
    if "\t" not in line and all(map(_is_number, cells)):
        if re.search(r"\d,\d", line):
            mention(f"each comma in {quoted(line)} was read as dividing two deals")
        return cells
    rest = " ".join(cells[1:])
    names = variants_named(rest)
    if _MOVE_LIKE.search(rest) or len(names) > 1 or ("\t" not in line and len(cells) > 1 and _is_number(cells[1])):
        return [line]
    if any(map(_is_number, cells[1:])):
        mention(f"only the first column of {quoted(line)} was read as a deal; for several, divide them with commas")
    return [": ".join([*names, cells[0]])]
