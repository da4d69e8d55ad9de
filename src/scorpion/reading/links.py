"""Reading the links that the page shares."""

import html
import re
from urllib.parse import parse_qsl

from ..errors import NotationError, quoted
from .text import Entry, Mention
from .wording import split_variant, variant_named

MOST_MOVES = 20_000
_STARTS = ("deal", "daily", "position")
_FIELDS = ("variant", *_STARTS, "moves", "puzzle")
_HAS_LINK = re.compile(rf"://|[?&]({'|'.join(_FIELDS)})=", re.IGNORECASE)
_CLOSERS = ".,;:!)]}>\"'`*_\u2019\u201d\u00bb\u3002"
_MOVE = r"(?:\w{2,3}-[1-7]|deal(?! (?!\w{2,3}-[1-7])))"
_BROKEN = re.compile(rf"(?<=\S) (?=&\w+=)|((?<=-[1-7])|(?<=[=,]deal)|(?<=-[1-7][,;])|(?<=deal[,;])) (?={_MOVE})", re.I)
"""Mail wraps a long link before a field, and people type a list of moves with spaces."""


def is_link(text: str) -> bool:
    return bool(_HAS_LINK.search(text))


def _trimmed(word: str) -> str:
    """Without the punctuation of the sentence around it. A position may end in `<5H>` or `??`."""
    bare = word.rstrip(_CLOSERS + "?" * ("??" not in word))
    return bare + ">" * (bare.count("<") > bare.count(">"))


def _shortenings(word: str) -> set[str]:
    """The word, whole and without each letter in turn. Words that are one slip of the finger apart share one."""
    return {word[:i] + word[i + 1 :] for i in range(len(word) + 1)}


def _is_mistyped(name: str) -> bool:
    """Whether it is one slip from a field of ours, or starts like one of the two that a link can do without."""
    is_near = any(len(name) <= len(ours) + 1 and _shortenings(name) & _shortenings(ours) for ours in _FIELDS)
    return name not in _FIELDS and (is_near or name.startswith(("var", "move")))


def _entry_of(query: str) -> Entry:
    fields = {name.strip().lower(): value for name, value in parse_qsl(query, keep_blank_values=True)}
    if mistyped := next(filter(_is_mistyped, fields), None):
        raise NotationError(f"the link's {quoted(mistyped)} looks mistyped; its fields are {', '.join(_FIELDS)}")
    if "puzzle" in fields:
        raise NotationError("a puzzle's link opens only in the page")
    if sum(name in fields for name in _STARTS) != 1:
        raise NotationError("a link must name exactly one of deal, daily and position; was it cut across lines?")
    if len(re.findall(r"[^\s,;]+", moves := fields.get("moves", ""))) > MOST_MOVES:
        raise NotationError(f"a link may have at most {MOST_MOVES:,} moves")
    variant = fields.get("variant")
    named, position = split_variant(fields["position"]) if "position" in fields else (None, None)
    if named and variant and variant_named(variant) != named:
        raise NotationError("the link and its position name different variants")
    return Entry(variant or named or "scorpion", fields.get("deal"), fields.get("daily"), position, moves, is_link=True)


def read_links(text: str, mention: Mention) -> list[Entry]:
    """Each different link in a message. One that names no variant means Scorpion.

    >>> read_links("Try `http://127.0.0.1:7752/?variant=wasp&deal=617`!", print)[0].deal
    passed over 'Try'
    '617'
    """
    # Without its semicolon, `&region` is a field and no sign. A link may have been escaped twice.
    text = re.sub(r"&#?\w+;(amp;)?", lambda sign: html.unescape(html.unescape(sign[0])), text)
    mended = _BROKEN.sub(lambda gap: "," * (gap[1] is not None), " ".join(text.split()))
    parts = re.split(r" |\]\(|[,;](?=http)", mended)
    queries = [_trimmed(query.partition("#")[0]) for part in parts if "=" in (query := part.partition("?")[2])]
    entries = [*map(_entry_of, dict.fromkeys(queries or [""]))]
    if around := " ".join(part for part in parts if re.search(r"\w", part) and "=" not in part.partition("?")[2]):
        mention(f"passed over {quoted(around)}")
    return entries
