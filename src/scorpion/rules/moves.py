"""Moves and their notation."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from ..errors import NotationError, quoted
from .cards import Card, Pile
from .variants import COLUMNS

_DASH = "[-\u2010-\u2015\u2212]"
_MOVE = re.compile(rf"([^\s]{{2,4}}?)\s*{_DASH}\s*([0-9]{{1,3}})")


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A card and its group going to a column, numbered from 1 as in the notation; or `DEAL`.

    >>> Move.parse("10♥ - 3"), Move.parse("Deal") == DEAL
    (TH-3, True)

    With real cards, a move also names those that it `shows`. They take no part in comparing moves.

    >>> Move.parse("7D-1:4s").shows, Move.parse("deal:2H:KC:9S") == DEAL
    ((4S,), True)
    """

    card: Card | None
    column: int = 0
    shows: Pile = field(default=(), compare=False)

    def __post_init__(self) -> None:
        if self.card is not None and not 1 <= self.column <= COLUMNS:
            raise NotationError(f"there is no column {self.column}; columns run from 1 to {COLUMNS}")

    @staticmethod
    def parse(text: str) -> Move:
        """Reads `7D-1` or `deal`, each with or without the cards that it shows, as in `7D-1:4S`."""
        if ":" in text:
            plain, *shown = text.split(":")
            return replace(Move.parse(plain), shows=tuple(map(Card.parse, shown)))
        if text.strip().lower() == "deal":
            return DEAL
        match = _MOVE.fullmatch(text.strip())
        if not match:
            raise NotationError(f"{quoted(text)} is not a move; write a card and a column, such as 7D-1, or deal")
        return Move(Card.parse(match[1]), int(match[2]))

    def __repr__(self) -> str:
        return ":".join(["deal" if self.card is None else f"{self.card}-{self.column}", *map(str, self.shows)])


DEAL = Move(None)

Undo = Literal["undo"]
UNDO: Undo = "undo"
"""Among a game's moves, it takes back the last. The game remembers what was tried."""
NOTHING_TO_UNDO = "There is no move to take back."


def read_entry(entry: Move | str) -> Move | Undo:
    """One item of a list of moves."""
    if isinstance(entry, Move):
        return entry
    return UNDO if entry.strip().lower() == UNDO else Move.parse(entry)


def split_moves(text: str) -> list[str]:
    """Splits a list of moves at commas, semicolons and white space."""
    joined = re.sub(rf" ?({_DASH}|:) ?", r"\1", " ".join(text.lstrip("\ufeff").split()))
    return re.findall(r"[^ ,;]+", joined)
