"""One input, whatever its kind, as the fields of a link."""

import re

from ..errors import NotationError
from .blocks import looks_like_position
from .links import Link, is_link, read_link
from .rows import is_heading
from .text import LONGEST_LINE, plain_lines
from .wording import NAME, as_heading, split_variant, worded_deal

TITLE = re.compile(rf"\s*+#?\s*+({NAME})\s++(?:deal\s++\d+|position)\b.*", re.IGNORECASE)
"""What `scorpion deal` prints above a position."""


def as_link(text: str, insist: bool = False) -> Link:
    """With `insist`, a variant that is named in words is ignored. A link always keeps its own."""
    if len(text) > LONGEST_LINE:
        raise NotationError(f"the text is longer than {LONGEST_LINE:,} characters, so it is no position or link")
    if is_link(text):
        return read_link(text)
    lines, named = [line for line in plain_lines(text) if line.strip()], None
    if len(lines) > 1:
        title, heading = TITLE.fullmatch(lines[0]), as_heading(lines[0])
        if title and looks_like_position(_without_comments(lines[1:])):
            named, lines = title[1], lines[1:]
        elif len(heading.variants) == 1 and not heading.says_more:
            named, lines = heading.variants.pop(), lines[1:]
    body = _without_comments(lines)
    if body.strip() and looks_like_position(body):
        its_own, position = split_variant(body)
        return Link(None if insist else its_own or named, position=position)
    if deal := worded_deal(body) if "\n" not in body else None:
        return Link(None if insist else deal.before or deal.after or named, deal=deal.number)
    return Link(None if insist else named, deal=body)


def _without_comments(lines: list[str]) -> str:
    return "\n".join([line for line in lines if is_heading(line) or not re.match(r"\s*#\s", line)] or lines)
