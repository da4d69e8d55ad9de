"""Moves and their notation."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .cards import Card
from .errors import NotationError, quoted
from .variants import COLUMNS

_DASH = "[-\u2010-\u2015\u2212]"
_MOVE = re.compile(rf"([^\s]{{2,4}}?)\s*{_DASH}\s*([0-9]{{1,3}})")


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A card and its group going to a column, numbered from 1 as in the notation; or `DEAL`.

    >>> Move.parse("10♥ - 3"), Move.parse("Deal") == DEAL
    (TH-3, True)
    """

    card: Card | None
    column: int = 0

    def __post_init__(self) -> None:
        if self.card is not None and not 1 <= self.column <= COLUMNS:
            raise NotationError(f"there is no column {self.column}; columns run from 1 to {COLUMNS}")

    @staticmethod
    def parse(text: str) -> Move:
        """Reads `7D-1` or `deal`."""
        if text.strip().lower() == "deal":
            return DEAL
        match = _MOVE.fullmatch(text.strip())
        if not match:
            raise NotationError(f"{quoted(text)} is not a move; write a card and a column, such as 7D-1, or deal")
        return Move(Card.parse(match[1]), int(match[2]))

    def __repr__(self) -> str:
        return "deal" if self.card is None else f"{self.card}-{self.column}"


DEAL = Move(None)


def split_moves(text: str) -> list[str]:
    """Splits a list of moves at commas, semicolons and white space."""
    joined = re.sub(rf" ?({_DASH}) ?", r"\1", " ".join(text.lstrip("\ufeff").split()))
    return re.findall(r"[^ ,;]+", joined)
