"""What every reader does first: taking off the marks of mail and Markdown, and finding the words."""

import re
from collections.abc import Callable

LONGEST_LINE = 200_000
"""In characters: room for a link with the longest game."""
UNKNOWN = "??"
DASHES = frozenset([*"-\u2013\u2014\u2212", "--"])

Mention = Callable[[str], object]
"""Takes a note."""

_WORD = re.compile(r"<[^<>]{0,8}>|\?\?|[^\s,;\"\ufeff\u200b]+")
_ALSO_UNKNOWN = frozenset(["?", "**", "XX", "xx", "<??>"])
_QUOTING = re.compile(r"^(?: ?>)++ ?")
_RULE_MARKS = "-=_*"


def words(text: str) -> list[str]:
    """The cards and marks of one column."""
    return [UNKNOWN if word in _ALSO_UNKNOWN else word for word in _WORD.findall(text)]


def is_down(word: str) -> bool:
    return word[0] in "<?"


def unquoted(line: str) -> str:
    """A line without its `> ` quoting. A rule or a fence becomes blank."""
    line = _QUOTING.sub("", line)
    bare = line.strip()
    is_rule = not bare.strip(_RULE_MARKS + "|: ") and (any(mark * 3 in bare for mark in _RULE_MARKS) or "|:-" in bare)
    is_fence = bare.startswith("```") and len(bare) < 20 and " " not in bare[3:].strip()
    return "" if is_rule or is_fence else line


def plain_line(line: str) -> str:
    """Like `unquoted`, and a Markdown table's row of cards becomes cells with commas between them."""
    line = unquoted(line)
    return line.strip().removeprefix("|").replace("|", ",") if line.count("|") >= 6 and "/" not in line else line


def plain_lines(text: str) -> list[str]:
    return [plain_line(line) for line in re.split(r"\r\n?|\n", text)]
