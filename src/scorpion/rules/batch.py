"""Cutting a file or a pipe into single inputs: positions, deal numbers and links."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .cards import RUN_LENGTH
from .links import is_link
from .notation import split_piles, words
from .variants import COLUMNS, RESERVE_SIZE

_COMMENT = re.compile(r"(^|\s)#(?!\d).*")
_DECORATION = re.compile(r"```\w*|[| ]*[-=_*]{3}[-=_*| ]*")  # a code fence or a ruled line
_CARD_LIKE = re.compile(r"<?((10|[2-9atjqk])[cdhs♣♦♥♠♧♢♡♤]\ufe0f?|\?\?)>?|[-\u2013\u2014]", re.IGNORECASE)
_NUMBER_LIKE = re.compile(r"[#+-]?\d[\d\s,.'\u2019_]*|[#-]?\d\w*")


class Entry(NamedTuple):
    """The text of one input, good or bad, and the line on which it starts."""

    line: int
    text: str


def _tokens(text: str) -> list[str]:
    return words(text.replace("/", " ").replace("|", " "))


def looks_like_position(text: str) -> bool:
    """Whether the text is meant as a position or a part of one, even if it has mistakes."""
    tokens = _tokens(text)
    cards = sum(bool(_CARD_LIKE.fullmatch(token)) for token in tokens)
    return not is_link(text) and (2 * cards >= len(tokens) or text.count("/") >= COLUMNS - 2)


def _is_one_liner(text: str) -> bool:
    return text.count("/") >= COLUMNS - 2 and "|" in text and text.lstrip()[0] != "/"


def _is_complete(text: str) -> bool:
    """Whether no further line could belong to this position."""
    piles, reserve = split_piles(text)
    if reserve is not None:
        held = words(reserve)
        return bool(held) and (len(held) >= RESERVE_SIZE or len(held[0]) == 1 or _is_one_liner(text.splitlines()[-1]))
    # Seven columns on a single line wait for more only if exactly the reserve is lacking.
    cards = sum(len(token) > 1 for token in _tokens(text))
    return "\n" not in text and len(piles) >= COLUMNS and (cards + RESERVE_SIZE) % RUN_LENGTH != 0


def read_entries(lines: Iterable[str]) -> Iterator[Entry]:
    """Yields each input as soon as its last line has been read.

    Blank lines, ruled lines and comments are skipped. So is prose before the first input (a title) or ending
    in a colon (a heading); other prose is an input, so that it gets its error. A title alone is one too.
    """
    pending: list[Entry] = []
    title, started = None, False

    def flush() -> Iterator[Entry]:
        if pending:
            yield Entry(pending[0].line, "\n".join(part.text for part in pending))
            pending.clear()

    for number, raw in enumerate(lines, 1):
        text = _COMMENT.sub("", raw.lstrip("\ufeff")).strip().strip('"')
        if not words(text) or _DECORATION.fullmatch(text) or (text == "|" and not pending):
            # A gap ends a block of lines, unless every line has one or only the reserve is to come.
            block = len(pending) > 1 and pending[1].line == pending[0].line + 1
            if block and not raw.strip() and len(pending) != COLUMNS:
                yield from flush()
            continue
        if looks_like_position(text):
            if _is_one_liner(text) or text.strip("/").count("/") >= COLUMNS - 1:
                yield from flush()
            pending.append(Entry(number, text))
            if _is_complete("\n".join(part.text for part in pending)):
                yield from flush()
        elif pending and len(pending[0].text.split("/")) < COLUMNS and len(text) <= 3 and not text.isdigit():
            pending.append(Entry(number, text))  # a mistyped card, alone in its column
        elif is_link(text) or _NUMBER_LIKE.fullmatch(text) or (started and not text.endswith(":")):
            yield from flush()
            yield Entry(number, text)
        else:
            title = title or Entry(number, text)
            continue
        started = True
    yield from flush()
    if title and not started:
        yield title
