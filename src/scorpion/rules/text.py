"""What every reader does first: taking off the marks of mail and Markdown, and finding the words."""

import re

_WORD = re.compile(r"<[^<>]{0,8}>|\?\?|[^\s,;\"\ufeff\u200b]+")
_QUOTING = re.compile(r"^(?: ?>)++ ?")
_COLUMN_NAME = re.compile(r"\b(?:column|col|pile)\.? ?([1-7])", re.IGNORECASE)
_RULE_MARKS = "-=_*"


def words(text: str) -> list[str]:
    """The cards and marks of one column."""
    return _WORD.findall(text)


def plain_line(line: str) -> str:
    """A line without its `> ` quoting. A row of a Markdown table becomes cells, and a rule or a fence becomes blank.

    A heading of `Col 1` to `Col 7` keeps only its numbers.
    """
    line = _QUOTING.sub("", line)
    if len(_COLUMN_NAME.findall(line)) == 7 and not _COLUMN_NAME.sub("", line).strip(" \t,;|"):
        line = _COLUMN_NAME.sub(lambda name: name[1].ljust(len(name[0])), line)
    bare = line.strip()
    is_rule = not bare.strip(_RULE_MARKS + "|: ") and any(mark * 3 in bare for mark in _RULE_MARKS)
    if is_rule or (bare.startswith("```") and len(bare) < 20 and not bare[3:].strip().count(" ")):
        return ""
    if bare.count("|") >= 6 and "/" not in bare:
        return bare.removeprefix("|").replace("|", ",")
    return line
