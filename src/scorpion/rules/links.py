"""Reading the links that the page shares."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from .errors import NotationError


class Link(NamedTuple):
    """A link's fields, still as text."""

    variant: str | None = None
    deal: str | None = None
    daily: str | None = None
    position: str | None = None
    moves: str = ""


def is_link(text: str) -> bool:
    return "://" in text or any(f"{mark}{name}=" in text.lower() for mark in "?&" for name in Link._fields)


def read_link(text: str) -> Link:
    """Reads a link, which may stand in the middle of a shared message.

    >>> read_link("Try http://127.0.0.1:7752/?variant=wasp&deal=617 today").deal
    '617'
    """
    query = next((word.partition("?")[2] for word in text.split() if "?" in word and "=" in word), "")
    query = re.sub(r"(?i)&(amp;|#38;|#x26;)+", "&", query)  # as a mail program or a web page may write it
    pairs = parse_qsl(query.partition("#")[0].rstrip(".,)>\"'"), keep_blank_values=True)
    fields = {name.strip().lower(): value for name, value in pairs}
    if "puzzle" in fields:
        raise NotationError("a puzzle's link opens only in the page")
    link = Link(**{name: fields[name] for name in Link._fields if name in fields})
    if sum(start is not None for start in (link.deal, link.daily, link.position)) != 1:
        raise NotationError("a link must name exactly one of deal, daily and position")
    return link
