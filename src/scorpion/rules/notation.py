"""Positions as text: reading them as people type them, checking them, and writing them."""

import re
from collections import Counter
from itertools import zip_longest
from typing import NamedTuple

from .cards import RUN_LENGTH, SUITS, Card, Pile, suit_cards
from .errors import InvalidPositionError, NotationError, ScorpionError
from .settling import settle
from .variants import COLUMNS, RESERVE_SIZE

UNKNOWN = "??"
EMPTY = "-"
_EMPTY_MARKS = frozenset("-\u2013\u2014\u2212")
_WORD = re.compile(r"<[^<>]{0,8}>|\?\?|[^\s,;\"\ufeff\u200b]+")

HiddenPile = tuple[Card | None, ...]


class Layout(NamedTuple):
    """A valid, settled position as it was written. None stands for `??`."""

    face_down: tuple[HiddenPile, ...]
    face_up: tuple[Pile, ...]
    reserve: HiddenPile


def words(text: str) -> list[str]:
    """The cards and marks of one column."""
    return _WORD.findall(text)


def split_piles(text: str) -> tuple[list[str], str | None]:
    """The text of each column, and of the reserve if there is one.

    Line ends divide columns unless slashes alone give all seven. Without `|`, the reserve is an eighth line,
    or three face-down cards after the last face-up one, as when a spreadsheet puts them in the next cell.
    """
    table, bar, reserve = text.partition("|")
    if table.count("/") == COLUMNS - 1:
        piles = table.split("/")
    else:
        piles = [pile for pile in re.split(r"[/\r\n]", table) if words(pile)]
    if bar:
        return piles, reserve.rstrip().rstrip("|")
    if len(piles) == COLUMNS + 1 and "/" not in table:
        return piles[:COLUMNS], piles[COLUMNS]
    last = words(piles[-1]) if len(piles) == COLUMNS else []
    if [word[0] in "<?" for word in last[-RESERVE_SIZE - 1 :]] == [False] + [True] * RESERVE_SIZE:
        return [*piles[:-1], " ".join(last[:-RESERVE_SIZE])], " ".join(last[-RESERVE_SIZE:])
    return piles, None


def read_layout(text: str) -> Layout:
    """Reads, checks and settles a position."""
    piles, reserve_text = split_piles(text)
    if len(piles) != COLUMNS:
        raise NotationError(f"a position has {COLUMNS} columns divided by /, but this one has {len(piles)}")
    columns = [_read_column(pile, number) for number, pile in enumerate(piles, 1)]
    reserve = tuple(card for card, _ in _read_cards(reserve_text or "", "the reserve"))
    if len(reserve) not in (0, RESERVE_SIZE):
        raise InvalidPositionError(f"the reserve holds {RESERVE_SIZE} cards or none, not {len(reserve)}")
    places = {f"column {number}": down + up for number, (down, up) in enumerate(columns, 1)}
    _check_pack(places | {"the reserve": reserve})
    for index, column in enumerate(columns):
        try:
            columns[index] = settle(*column)
        except InvalidPositionError as error:
            raise InvalidPositionError(f"column {index + 1}: {error}") from None
    return Layout(tuple(down for down, _ in columns), tuple(up for _, up in columns), reserve)


def _read_cards(text: str, place: str) -> list[tuple[Card | None, bool]]:
    """Each card, and whether it is written as face down."""
    found = words(text)
    if len(found) == 1 and found[0] in _EMPTY_MARKS:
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


def _read_column(text: str, number: int) -> tuple[HiddenPile, Pile]:
    down: list[Card | None] = []
    up: list[Card] = []
    for card, face_down in _read_cards(text, f"column {number}"):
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
    """The one-line notation."""
    return " / ".join(" ".join(column) or EMPTY for column in columns) + " | " + (" ".join(reserve) or EMPTY)


def draw(columns: list[list[str]], reserve: list[str]) -> str:
    """The table as it lies, for a terminal or notebook."""
    numbered = [[str(number), *(column or [EMPTY])] for number, column in enumerate(columns, 1)]
    rows = ["".join(word.center(6) for word in row).rstrip() for row in zip_longest(*numbered, fillvalue="")]
    return "\n".join([*rows, "Reserve: " + (" ".join(reserve) or "dealt")])
