"""What the readers share: the entry that each gives, and taking off the marks of mail and Markdown."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..errors import NotationError

LONGEST_LINE = 200_000
"""In characters: room for a link with the most moves."""
TOO_LONG = f"the text is longer than {LONGEST_LINE:,} characters, so it is no position or link"
UNKNOWN = "??"
DASHES = frozenset([*"-\u2013\u2014\u2212", "--"])

Mention = Callable[[str], object]
"""Takes a note of words that were passed over."""

_WORD = re.compile(r"<[^<>]{0,8}>|\?\?|[^\s,;\"\ufeff\u200b]+")
_ALSO_UNKNOWN = frozenset(["?", "**", "XX", "xx", "<??>"])
_QUOTING = re.compile(r"^\ufeff?(?: ?>)++ ?|^\ufeff")
_RULE = re.compile(r"(?=.*?([-=_*]{3}|--\W?\|\W?--|\|[ :]*+-[ :]*+\|))[-=_*|:+ ]*+|```\S{0,16}")


class OtherKindError(NotationError):
    """The line shows that the input is of a kind that is not read. If it comes first, one refusal does for all."""


class Entry(NamedTuple):
    """One input: a variant, a start and moves."""

    variant: str | None = None
    deal: str | None = None
    daily: str | None = None
    position: str | None = None
    moves: str = ""
    is_link: bool = False


class Lines(Iterator[str]):
    """Lines without their quoting, counted as they are read. The last one can be put back."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines, self._last, self._is_put_back = iter(lines), "", False
        self.number = 0

    def __next__(self) -> str:
        if not self._is_put_back:
            self._last = unquoted(next(self._lines))
            self.number += 1
        self._is_put_back = False
        return self._last

    def put_back(self) -> None:
        self._is_put_back = True


def words(text: str) -> list[str]:
    """The cards and marks of one column."""
    return [UNKNOWN if word in _ALSO_UNKNOWN else word for word in _WORD.findall(text)]


def is_down(word: str) -> bool:
    return word[0] in "<?"


def unquoted(line: str) -> str:
    """A line without its `> ` quoting. A rule or a fence becomes blank."""
    if len(line := line.rstrip("\r\n")) > LONGEST_LINE:
        return line  # to be refused as it is
    line = _QUOTING.sub("", line)
    return "" if _RULE.fullmatch(line.strip()) else line


def with_commas(line: str) -> str:
    """A Markdown table's row of cards, as cells with commas between them."""
    return line.strip().removeprefix("|").replace("|", ",") if line.count("|") >= 6 and "/" not in line else line
