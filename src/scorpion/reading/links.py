"""Reading the links that the page shares."""

import re
from itertools import zip_longest
from typing import NamedTuple
from urllib.parse import parse_qsl

from ..errors import NotationError, quoted
from .wording import split_variant, variant_named


class Link(NamedTuple):
    """A link's fields, still as text."""

    variant: str | None = None
    deal: str | None = None
    daily: str | None = None
    position: str | None = None
    moves: str = ""


_FIELDS = (*Link._fields, "puzzle")
_CLOSERS = ".,;:!)]}>\"'`*_\u2019\u201d\u00bb\u3002"
_MOVES = re.compile(r"(?:(?:deal|\w{2,3}-[1-7])(?::\w{2,3})*+(?:[,;]|$))++", re.IGNORECASE)


def is_link(text: str) -> bool:
    return "://" in text or any(f"{mark}{name}=" in text.lower() for mark in "?&" for name in Link._fields)


def _trimmed(word: str) -> str:
    """Without the punctuation of the sentence around it. A position may end in `<5H>` or `??`."""
    bare = word.rstrip(_CLOSERS + "?" * ("??" not in word))
    return bare + ">" * (bare.count("<") > bare.count(">"))


def _is_moves(word: str, following: str) -> bool:
    """`deal` before an ordinary word is an ordinary word too."""
    is_prose = word.lower() == "deal" and following and not _MOVES.fullmatch(_trimmed(following))
    return bool(_MOVES.fullmatch(_trimmed(word))) and not is_prose


def _split(text: str) -> tuple[list[str], list[str]]:
    """The different queries, and the other words. A list of moves goes on past a space, as people type it."""
    queries: list[list[str]] = []
    others, in_moves = [], False
    text = re.sub(r" (?=&\w+=)", "", " ".join(text.split()))  # as mail wraps a long link
    parts = text.replace("](", " ").replace(",http", " http").replace(";http", " http").split()
    for word, following in zip_longest(parts, parts[1:], fillvalue=""):
        query = word.partition("?")[2]
        if "=" in query:
            queries.append([_trimmed(query.replace("&#", "&%23").partition("#")[0])])
            in_moves = query.rpartition("=")[0].lower().endswith("moves")
        elif in_moves and _is_moves(word, following):
            queries[-1].append(_trimmed(word))
        else:
            others.append(word)
            in_moves = False
    return list(dict.fromkeys(",".join(pieces) for pieces in queries)), others


def queries_in(text: str) -> list[str]:
    """The query of each different link in a message."""
    return _split(text)[0]


def words_around(text: str) -> str:
    """What a message says besides its links."""
    return " ".join(word for word in _split(text)[1] if re.search(r"\w", word))


def _fields_of(text: str) -> dict[str, str]:
    query, *others = queries_in(text) or [""]
    if others:
        raise NotationError(f"the text holds {1 + len(others)} different links; give one at a time")
    query = re.sub(r"(?i)&(amp;|%2338;|%23x26;)+", "&", query)  # as a mail program or a web page may write it
    return {name.strip().lower(): value for name, value in parse_qsl(query, keep_blank_values=True)}


def _shortenings(word: str) -> set[str]:
    """The word, whole and without each letter in turn. Words that are one slip of the finger apart share one."""
    return {word[:i] + word[i + 1 :] for i in range(len(word) + 1)}


def _is_mistyped(name: str) -> bool:
    """Whether it is one slip from a field of ours, or starts like one of the two that a link can do without."""
    is_near = any(len(name) <= len(ours) + 1 and _shortenings(name) & _shortenings(ours) for ours in _FIELDS)
    return name not in _FIELDS and (is_near or name.startswith(("var", "move")))


def mistyped_fields(text: str) -> list[str]:
    """A link's fields that look meant as ours, such as `varient`. Others, such as a tracker's, are of no interest."""
    return list(filter(_is_mistyped, _fields_of(text)))


def read_link(text: str) -> Link:
    """Reads a link, which may stand in the middle of a shared message. One that names no variant means Scorpion.

    >>> read_link("Try `http://127.0.0.1:7752/?variant=wasp&deal=617`!").deal
    '617'
    """
    if mistyped := mistyped_fields(text):
        raise NotationError(f"the link's {quoted(mistyped[0])} looks mistyped; its fields are {', '.join(_FIELDS)}")
    fields = _fields_of(text)
    if "puzzle" in fields:
        raise NotationError("a puzzle's link opens only in the page")
    link = Link(**{name: fields[name] for name in Link._fields if name in fields})
    if sum(start is not None for start in (link.deal, link.daily, link.position)) != 1:
        raise NotationError("a link must name exactly one of deal, daily and position; was it cut across lines?")
    named, position = (None, None) if link.position is None else split_variant(link.position)
    if named and link.variant and variant_named(link.variant) != named:
        raise NotationError("the link and its position name different variants")
    return link._replace(variant=link.variant or named or "scorpion", position=position)
