"""The 52 cards."""

from __future__ import annotations

from ..errors import NotationError, quoted

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
ACE, KING = 0, 12
RUN_LENGTH = 13

# Filled and hollow suit symbols, and the selectors that phones append to make them emoji.
_SYMBOLS_TO_LETTERS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


class Card(int):
    """A card, numbered `suit * 13 + rank`.

    >>> Card.parse("10♥"), Card.parse("th").builds_on, Card.parse("QS").name
    (TH, JH, 'Queen of spades')
    """

    __slots__ = ()

    @staticmethod
    def parse(text: str) -> Card:
        """Reads `TH`, `10h` or `T♥`."""
        code = text.strip().translate(_SYMBOLS_TO_LETTERS).upper().replace("10", "T")
        if code not in _BY_CODE:
            raise NotationError(f"{quoted(text)} is not a card; write a rank and a suit, such as 7D or TH")
        return _BY_CODE[code]

    @property
    def rank(self) -> int:
        """0 for an Ace up to 12 for a King."""
        return self % RUN_LENGTH

    @property
    def suit(self) -> int:
        """The suit's place in `SUITS`."""
        return self // RUN_LENGTH

    @property
    def builds_on(self) -> Card | None:
        """The next higher card of the suit; a King has none."""
        return None if self.rank == KING else PACK[self + 1]

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    def __bool__(self) -> bool:
        return True  # The Ace of clubs is a card too, although its number is 0.

    def __repr__(self) -> str:
        return _CODES[self]


_CODES = [rank + suit for suit in SUITS for rank in RANKS]
PACK = tuple(Card(number) for number in range(52))
_BY_CODE = {str(card): card for card in PACK}

Pile = tuple[Card, ...]
"""Cards from the deepest to the exposed one."""


def suit_cards(suit: int) -> Pile:
    """One suit from Ace to King."""
    return PACK[suit * RUN_LENGTH : (suit + 1) * RUN_LENGTH]
