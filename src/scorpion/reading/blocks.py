"""Which lines of a file are a position's, and where it ends."""

import re

from ..errors import NotationError
from .layouts import AS_RESERVE, COLUMN_LABEL, PACK_SIZE, RESERVE_LABEL, could_be_rows, split_piles
from .links import is_link
from .rows import COLUMNS, RESERVE_SIZE, ROW_NUMBER, is_heading
from .text import DASHES, LONGEST_LINE, words

_CARD_LIKE = re.compile(r"[<(]?((10|[2-9atjqk])[cdhs♣♦♥♠♧♢♡♤]\ufe0f?|\?\?)[>)]?", re.IGNORECASE)
_MOST_JSON_LINES = 500
_SUIT_SIZE = PACK_SIZE // 4


def _tokens(text: str) -> list[str]:
    """The words but for labels and the marks between piles."""
    return words(re.sub(r"[]:/|[]", " ", COLUMN_LABEL.sub("", RESERVE_LABEL.sub(r" \1", text))))


def _cards_in(text: str) -> int:
    return sum(bool(_CARD_LIKE.fullmatch(token)) for token in _tokens(text))


def is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def looks_like_position(text: str) -> bool:
    """Whether the text is meant as a position or a part of one, even if it has mistakes."""
    cards, first = _cards_in(text), next((line for line in text.split("\n") if line.strip()), "")
    tokens = [token for token in _tokens(ROW_NUMBER.sub("", text) if cards else text) if token not in DASHES]
    is_marked = is_json(text) or RESERVE_LABEL.match(text.lstrip()) or is_heading(first)
    return not is_link(text) and bool(is_marked or 2 * cards >= len(tokens) or text.count("/") >= COLUMNS - 2)


def _is_one_liner(text: str) -> bool:
    return text.count("/") >= COLUMNS - 2 and "|" in text and text.lstrip()[0] != "/"


def _is_reserve(line: str) -> bool:
    return bool(RESERVE_LABEL.match(line.lstrip(" \t,;")))


def starts_another(lines: list[str], line: str, is_after_gap: bool) -> bool:
    """Whether a line of cards cannot belong to the position that these lines have begun."""
    if is_json(lines[0]) or is_json(line):
        return not is_json(lines[0])
    if len(lines) == 1 and _is_reserve(lines[0]):
        return False
    if is_after_gap and len(lines) > 1 and _cards_in(line) > RESERVE_SIZE:
        return True
    is_whole = _is_one_liner(line) or line.strip().strip("/").count("/") >= COLUMNS - 1
    return is_whole or is_heading(line) or (_cards_in(line) > 0 and _cards_in("\n".join(lines)) >= PACK_SIZE)


def may_go_on_after_a_gap(lines: list[str]) -> bool:
    """Only the reserve may stand apart from the table."""
    return len(lines) == COLUMNS or is_heading(lines[0]) or could_be_rows(lines)


def is_complete(lines: list[str]) -> bool:
    """Whether no further line could belong to this position."""
    text = "\n".join(lines)
    if is_json(text):
        return text.count("{") <= text.count("}") or len(lines) > _MOST_JSON_LINES or len(text) > LONGEST_LINE
    if len(lines) > PACK_SIZE + 2:
        return True
    if RESERVE_LABEL.search(lines[-1]) and not is_heading(lines[-1]) and (len(lines) > 1 or "/" in text):
        return len(_tokens(lines[-1])) > 0
    table = lines[1:] if _is_reserve(lines[0]) else lines
    in_rows = bool(table) and (is_heading(table[0]) or could_be_rows(table))
    try:
        piles, reserve, note = split_piles(text)
    except NotationError:
        return len(lines) > COLUMNS and not in_rows
    if in_rows:  # Even after a whole pack, the next line may say that the reserve has been dealt.
        return _cards_in(text) >= PACK_SIZE and reserve is not None and note != AS_RESERVE
    if _is_reserve(lines[0]):
        return len(piles) >= COLUMNS
    if len(lines) == 1 and "/" not in text:
        return len(_tokens(text)) == PACK_SIZE
    if reserve is not None:
        held = words(reserve)
        return bool(held) and (len(held) >= RESERVE_SIZE or held[0] in DASHES or _is_one_liner(lines[-1]))
    # Seven columns on a single line wait for more only if exactly the reserve is lacking.
    cards = sum(token not in DASHES for token in _tokens(text))
    return len(lines) == 1 and len(piles) >= COLUMNS and (cards + RESERVE_SIZE) % _SUIT_SIZE != 0
