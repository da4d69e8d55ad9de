"""Deal numbers. A number shuffles the pack as that game number does in PySolFC, and never changes."""

import operator
import random
import re

from .cards import PACK, RUN_LENGTH, SUITS, Pile, suit_cards
from .errors import NotationError, quoted

LAST_DEAL = 10**20 - 1
_FIRST_MERSENNE_DEAL = 32000
_BY_RANK = [PACK[suit * RUN_LENGTH + rank] for rank in range(RUN_LENGTH) for suit in range(len(SUITS))]
_BY_SUIT = [card for suit in "CSHD" for card in suit_cards(SUITS.index(suit))]

# Separators count only between groups of three, so that "1.5" and "12 34" are refused rather than misread.
_NUMBER = re.compile(r"[0-9]+|[0-9]{1,3}([,.'\u2019_ \u00a0\u2009\u202f])[0-9]{3}(\1[0-9]{3})*")


def parse_deal_number(text: int | str) -> int:
    """Reads a deal number as people write it.

    >>> [parse_deal_number(text) for text in ("#1,234", " 1 234 ", "001234")]
    [1234, 1234, 1234]
    """
    if isinstance(text, str):
        bare = text.strip().lstrip("\ufeff").removeprefix("#").strip()
        if not _NUMBER.fullmatch(bare):
            raise NotationError(f"{quoted(text)} is not a deal number; use a whole number, such as 617")
        # Cut short, an overlong number stays out of range and within what int() accepts.
        number = int(re.sub(r"\D", "", bare).lstrip("0")[:30] or "0")
    else:
        number = operator.index(text)  # Unlike int(), this does not round 1.5 down to deal 1.
    if not 1 <= number <= LAST_DEAL:
        raise NotationError(f"there is no deal {quoted(str(text))}; deal numbers run from 1 to {LAST_DEAL}")
    return number


def shuffled(number: int) -> Pile:
    """The pack in the order in which the deal hands it out."""
    if number < _FIRST_MERSENNE_DEAL:
        cards, x = _BY_RANK.copy(), number
        for i in range(51, 0, -1):
            x = (214013 * x + 2531011) % 2**31
            j = (x >> 16) % (i + 1)
            cards[i], cards[j] = cards[j], cards[i]
    else:
        cards, draw = _BY_SUIT.copy(), random.Random(number).random
        for i in range(51, 0, -1):
            j = int(draw() * (i + 1))
            cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))
