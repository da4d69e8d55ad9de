"""Which lines of a file are a position's, and where it ends."""

import re
from collections.abc import Callable

from .layouts import COLUMN_LABEL, PACK_SIZE, RESERVE_LABEL
from .links import is_link
from .rows import COLUMNS, RESERVE_SIZE, ROW_NUMBER, is_heading
from .text import DASHES, LONGEST_LINE, Lines, with_commas, words

_RANK, _SUIT = "(10|[2-9atjqk])", "[cdhs♣♦♥♠♧♢♡♤]\ufe0f?"
_CARD_LIKE = re.compile(rf"\W?({_RANK}{_SUIT}|{_SUIT}(10|[2-9])|\?\?)\W?|{_SUIT}{_RANK}[*+]", re.IGNORECASE)
"""Other programs' cards too, so that they are refused as cards."""
_SUIT_SIZE = PACK_SIZE // 4


def _tokens(line: str) -> list[str]:
    """The words but for labels, dashes and the marks between piles."""
    bare = COLUMN_LABEL.sub("", RESERVE_LABEL.sub(r" \1", ROW_NUMBER.sub("", with_commas(line))))
    return [word for word in words(re.sub(r"[]:/|[]", " ", bare)) if word not in DASHES]


def _cards_in(line: str) -> int:
    return sum(bool(_CARD_LIKE.fullmatch(token)) for token in _tokens(line))


def _is_whole(line: str) -> bool:
    """Whether it has all seven columns, give or take a slip."""
    return line.strip().strip("/").count("/") >= COLUMNS - 2


def looks_like_position(line: str) -> bool:
    """Whether the line is meant as a position or a part of one, even if it has mistakes."""
    if len(line) > LONGEST_LINE or is_link(line):
        return False
    if RESERVE_LABEL.match(line.lstrip(' \t,;"')) or _is_whole(line) or is_heading(with_commas(line)):
        return not re.fullmatch(r"(\d, )++\d\s*", line)  # That is a list.
    cards, tokens = _cards_in(line), len(_tokens(line))
    if not tokens:  # An empty column is a dash, perhaps after a label.
        return not re.search(r"\w", COLUMN_LABEL.sub("", line))
    return cards == tokens or (cards > 1 and 2 * cards >= tokens)


def _is_complete(block: list[str], cards: int) -> bool:
    """Whether no further line could belong to it. A program on a pipe is waiting for the answer."""
    last = block[-1]
    if RESERVE_LABEL.search(last) and not is_heading(with_commas(last)):
        return len(block) > 1 or _is_whole(last)
    if len(block) == 1 and (_is_whole(last) or cards == PACK_SIZE):
        return bool(last.partition("|")[2].strip()) or (cards + RESERVE_SIZE) % _SUIT_SIZE != 0
    # After a whole pack in rows, the next line may still say whether the last row is the reserve.
    return cards >= PACK_SIZE and not is_heading(with_commas(block[0])) and len(block) == COLUMNS + 1 and "<" in last


def position_from(first: str, below: Lines, without_comment: Callable[[str], str]) -> str:
    """The text of the position that starts with this line. It reads no line that it can do without."""
    block, cards, gaps = [first], 0 if is_heading(with_commas(first)) else _cards_in(first), [False]
    while len(block) <= PACK_SIZE + 2 and not _is_complete(block, cards) and (line := next(below, None)) is not None:
        if not words((line := without_comment(line)).replace("|", " ")):
            gaps[-1] = True
            continue
        more = _cards_in(line)
        # A gap ends it, unless every line has one, or only the reserve is to come.
        is_apart = gaps[-1] and not all(gaps) and more > RESERVE_SIZE
        is_next = (
            (_is_whole(line) and (cards > RESERVE_SIZE or len(block) > 1))
            or is_heading(with_commas(line))
            or (more > 0 and cards >= PACK_SIZE)
        )
        is_slip = len(line.strip()) <= 3 and not line.strip().isdigit()
        if is_apart or is_next or not (is_slip or looks_like_position(line)):
            below.put_back()
            break
        block.append(line)
        gaps.append(False)
        cards += more
    return "\n".join(block)
