"""Deal numbers. A number shuffles the pack as that game number does in PySolFC, and never changes."""

import operator
import random
import re

from ..errors import NotationError, quoted
from ..reading.wording import DIGITS
from .cards import PACK, RUN_LENGTH, SUITS, Pile, suit_cards

LAST_DEAL = 10**20 - 1
FIRST_MERSENNE_DEAL = 32000
BY_RANK = [PACK[suit * RUN_LENGTH + rank] for rank in range(RUN_LENGTH) for suit in range(len(SUITS))]
BY_SUIT = [card for suit in "CSHD" for card in suit_cards(SUITS.index(suit))]

_LONGEST = 10_000


def parse_deal_number(text: int | str) -> int:
    """Reads a deal number as people write it, in any script, or as PySolFC shows it.

    >>> [parse_deal_number(text) for text in ("#1,234", " 1 234 ", "001234", "#ms1234")]
    [1234, 1234, 1234, 1234]
    """
    if isinstance(text, str):
        if not text.strip():
            raise NotationError("no deal number was given; use a whole number, such as 617")
        bare = text[:_LONGEST].strip().lstrip("\ufeff").removeprefix("#").strip()
        is_microsoft, bare = bare[:2].lower() == "ms", re.sub(r"(?i)^ms", "", bare)
        bare = bare.removesuffix(".0").removesuffix(".00")  # as a spreadsheet writes a number
        if len(text) > _LONGEST or not re.fullmatch(DIGITS, bare):
            raise NotationError(f"{quoted(text)} is not a deal number; use a whole number, such as 617")
        # Cut short, an overlong number stays out of range and within what int() accepts.
        number = int("".join(str(int(digit)) for digit in re.findall(r"\d", bare)).lstrip("0")[:30] or "0")
        if is_microsoft and number >= FIRST_MERSENNE_DEAL:
            raise NotationError(
                f"{quoted(text)} is another shuffle: only below {FIRST_MERSENNE_DEAL} do ms numbers deal as ours do"
            )
    else:
        number = operator.index(text)  # Unlike int(), this does not round 1.5 down to deal 1.
    if not 1 <= number <= LAST_DEAL:
        raise NotationError(f"there is no deal {quoted(str(text))}; deal numbers run from 1 to {LAST_DEAL}")
    return number


def shuffled(number: int) -> Pile:
    """The pack in the order in which the deal hands it out."""
    if number < FIRST_MERSENNE_DEAL:
        cards, x = BY_RANK.copy(), number
        for i in range(51, 0, -1):
            x = (214013 * x + 2531011) % 2**31
            j = (x >> 16) % (i + 1)
            cards[i], cards[j] = cards[j], cards[i]
    else:
        cards, draw = BY_SUIT.copy(), random.Random(number).random
        for i in range(51, 0, -1):
            j = int(draw() * (i + 1))
            cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))
