"""The reasons that the engine gives against a move or a line."""

from dataclasses import dataclass

from ..rules import Card
from .packing import unpack_card, unpack_cards
from .protocol import Fact, Reason

__all__ = ["Fact", "Why", "unpack_reason"]


@dataclass(frozen=True, slots=True)
class Why:
    """A fact, with the cards and the number that its description in `Fact` names."""

    fact: Fact
    card: Card | None
    other: Card | None
    number: int
    cards: tuple[Card, ...]
    """Those to look at."""


def unpack_reason(reason: Reason | None) -> Why | None:
    if reason is None:
        return None
    card, other = unpack_card(reason.card), unpack_card(reason.other)
    return Why(reason.fact, card, other, reason.number, unpack_cards(reason.cards))
