"""Positions as text: reading them as people type them, checking them, and writing them."""

from collections import Counter
from itertools import zip_longest
from typing import NamedTuple

from ..reading.layouts import split_piles
from ..reading.text import DASHES, UNKNOWN, words
from ..reading.wording import split_variant
from .cards import RUN_LENGTH, SUITS, Card, Pile, suit_cards
from .errors import InvalidPositionError, NotationError, ScorpionError
from .settling import settle
from .variants import COLUMNS, DEALT_TO_A_COLUMN, RESERVE_SIZE, SCORPION, Variant

EMPTY = "-"
_LONGEST = 20_000

HiddenPile = tuple[Card | None, ...]


class Layout(NamedTuple):
    """A valid, settled position as it was written. None stands for `??`."""

    variant: Variant
    face_down: tuple[HiddenPile, ...]
    face_up: tuple[Pile, ...]
    reserve: HiddenPile

    @property
    def has_unknown(self) -> bool:
        return any(None in pile for pile in (*self.face_down, self.reserve))


def variant_prefix(variant: Variant, gap: str = " ") -> str:
    """What the text of a position starts with, such as `Wasp II: `. Scorpion goes without saying."""
    return "" if variant == SCORPION else f"{variant.title}:{gap}"


def read_variant(text: str, given: Variant | str | None) -> tuple[Variant, str]:
    """The variant of a position's text, and the rest of that text. It may not name another than the given one."""
    variant = SCORPION if given is None else Variant.of(given)
    if text.startswith(own := f"{variant.title}:"):  # A program's own variant is known only by being given.
        return variant, text.removeprefix(own)
    name, rest = split_variant(text)
    named = Variant.of(name or variant)
    if given is not None and named != variant:
        raise NotationError(f"the position says that it is {named.title}, but the variant given is {variant.title}")
    return named, rest


def read_layout(text: str, given: Variant | str | None) -> Layout:
    """Reads, checks and settles a position."""
    if len(text) > _LONGEST:
        raise NotationError(f"the text is longer than {_LONGEST:,} characters, so it is no position")
    variant, text = read_variant(text, given)
    piles, reserve_text = split_piles(text)
    cards = [_read_cards(pile, f"column {number}") for number, pile in enumerate(piles, 1)]
    if len(piles) != COLUMNS:
        raise NotationError(f"a position has {COLUMNS} columns divided by /, but this one has {len(piles)}")
    columns = [_column_of(pile, number) for number, pile in enumerate(cards, 1)]
    held = _read_cards(reserve_text or "", "the reserve")
    reserve = tuple(card for card, _ in held)
    if len(reserve) not in (0, RESERVE_SIZE):
        raise InvalidPositionError(f"the reserve holds {RESERVE_SIZE} cards or none, not {len(reserve)}")
    places = {f"column {number}": down + up for number, (down, up) in enumerate(columns, 1)}
    if reserve_text is None and sum(map(len, places.values())) == COLUMNS * DEALT_TO_A_COLUMN:
        raise InvalidPositionError("three cards are missing; give the reserve after |, or on a line Reserve: ?? ?? ??")
    _check_pack(places | {"the reserve": reserve})
    if held and not held[0][1] and all(not down and len(up) == DEALT_TO_A_COLUMN for down, up in columns):
        raise InvalidPositionError("no card is marked face down; write each as <5H>, or if none is, just the reserve")
    for index, column in enumerate(columns):
        try:
            columns[index] = settle(*column)
        except InvalidPositionError as error:
            raise InvalidPositionError(f"column {index + 1}: {error}") from None
    downs, ups = zip(*columns, strict=True)
    return Layout(variant, downs, ups, reserve)


def _read_cards(text: str, place: str) -> list[tuple[Card | None, bool]]:
    """Each card, and whether it is written as face down."""
    found = words(text)
    if len(found) == 1 and found[0] in DASHES:
        return []
    cards: list[tuple[Card | None, bool]] = []
    for word in found:
        down = word[0] == "<" and word[-1] == ">"
        face = word[1:-1] if down else word
        try:
            cards.append((None, True) if face == UNKNOWN else (Card.parse(face), down))
        except ScorpionError as error:
            raise NotationError(f"{place}: {error}") from None
    return cards


def _column_of(cards: list[tuple[Card | None, bool]], number: int) -> tuple[HiddenPile, Pile]:
    down: list[Card | None] = []
    up: list[Card] = []
    for card, face_down in cards:
        if card is not None and not face_down:
            up.append(card)
        elif up:
            name = UNKNOWN if card is None else f"<{card}>"
            raise InvalidPositionError(f"column {number}: face-down {name} lies on top of face-up {up[-1]}")
        else:
            down.append(card)
    return tuple(down), tuple(up)


def _check_pack(places: dict[str, HiddenPile]) -> None:
    """Each suit must be whole or absent, with `??` standing in for any card."""
    named = Counter(card for cards in places.values() for card in cards if card is not None)
    unknown = sum(cards.count(None) for cards in places.values())
    suits = sorted({card.suit for card in named})
    missing = [str(card) for suit in suits for card in suit_cards(suit) if card not in named]
    for card, count in named.items():
        if count > 1:
            where = " and ".join(place for place, cards in places.items() if card in cards)
            lack = f"; missing: {' '.join(missing)}" if missing and not unknown else ""
            raise InvalidPositionError(
                f"{card} appears {'twice' if count == 2 else f'{count} times'}, in {where}{lack}"
            )
    if missing and not unknown:
        raise InvalidPositionError(f"missing {' '.join(missing)}: a suit is either whole or absent")
    spare = unknown - len(missing)
    if spare < 0 or spare % RUN_LENGTH or len(suits) + spare // RUN_LENGTH > len(SUITS):
        raise InvalidPositionError(
            f"{unknown} cards are written as ??, but {len(missing)} are missing: {' '.join(missing) or 'none'}"
        )


def write_layout(columns: list[list[str]], reserve: list[str]) -> str:
    """The one-line notation, without the variant."""
    return " / ".join(" ".join(column) or EMPTY for column in columns) + " | " + (" ".join(reserve) or EMPTY)


def draw(columns: list[list[str]], reserve: list[str]) -> str:
    """The table as it lies, for a terminal or notebook."""
    numbered = [[str(number), *(column or [EMPTY])] for number, column in enumerate(columns, 1)]
    rows = ["".join(word.center(6) for word in row).rstrip() for row in zip_longest(*numbered, fillvalue="")]
    return "\n".join([*rows, "Reserve: " + (" ".join(reserve) or "dealt")])
