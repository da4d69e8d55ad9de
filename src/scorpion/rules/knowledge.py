"""What a player knows: the view, and those face-down cards that they have seen before."""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import dataclass

from ..reading.text import UNKNOWN
from .cards import Card, Pile
from .errors import InvalidPositionError
from .moves import Move
from .notation import HiddenPile, Layout, draw, read_layout, variant_prefix, write_layout
from .position import STILL_UNKNOWN, Position, View
from .variants import Variant


@dataclass(frozen=True, slots=True, repr=False)
class Knowledge:
    """A view, with the hidden cards named where they are known. An unknown one is None, so nothing can peek at it.

    >>> known = Knowledge.remembering(Position.deal(1), ["KH", "9C"])
    >>> known.face_down[0], known.reserve, len(known.unknown)
    ((None, None, KH), (9C, None, None), 13)
    """

    view: View
    face_down: tuple[HiddenPile, ...]
    reserve: HiddenPile

    @staticmethod
    def of(view: View) -> Knowledge:
        """A player who remembers nothing."""
        if view.shows_unknown:
            raise InvalidPositionError(STILL_UNKNOWN)
        return Knowledge(view, tuple((None,) * count for count in view.face_down), (None,) * view.reserve)

    @staticmethod
    def remembering(position: Position, cards: Iterable[Card | str]) -> Knowledge:
        """A player who knows where these cards lie. With `position.view.unseen` that is a see-through game."""
        known = {Card.parse(card) if isinstance(card, str) else card for card in cards}

        def named(pile: Pile) -> HiddenPile:
            return tuple(card if card in known else None for card in pile)

        return Knowledge(position.view, tuple(map(named, position.face_down)), named(position.reserve))

    @staticmethod
    def parse(text: str, variant: Variant | str | None = None) -> Knowledge:
        """Reads a position in which `<5H>` is known and `??` is not."""
        return Knowledge.of_layout(read_layout(text, variant))

    @staticmethod
    def of_layout(layout: Layout) -> Knowledge:
        view = View(layout.variant, layout.face_up, tuple(map(len, layout.face_down)), len(layout.reserve))
        return Knowledge(view, layout.face_down, layout.reserve)

    @property
    def unknown(self) -> Pile:
        """The cards that could be in any of the unnamed places, in pack order."""
        places = [card for pile in (*self.face_down, self.reserve) for card in pile]
        named = {card for card in places if card is not None}
        seen = named.union(*self.view.face_up)
        suits = {card.suit for card in seen}
        # If a whole suit is unknown, it is taken to be one that the view takes it to be.
        pool = sorted(set(self.view.unseen) | {Card(suit * 13 + rank) for suit in suits for rank in range(13)})
        pool.sort(key=lambda card: card.suit not in suits)
        return tuple(sorted([card for card in pool if card not in seen][: places.count(None)]))

    def filled(self, cards: Iterable[Card]) -> Position:
        """The position with the unknown cards laid in this order: column by column, and then the reserve."""
        spare = iter(cards)

        def filled(pile: HiddenPile) -> Pile:
            return tuple(next(spare) if card is None else card for card in pile)

        return Position(self.view, tuple(map(filled, self.face_down)), filled(self.reserve))

    def stand_in(self) -> Position:
        """The position with the unknown cards laid in pack order."""
        return self.filled(self.unknown)

    def sample(self, dice: random.Random | None = None) -> Position:
        """One of the positions that fit, each as likely as any other."""
        return self.filled((dice or random).sample(self.unknown, len(self.unknown)))

    def play(self, move: Move | str) -> Knowledge:
        """What is known after a move, which names any unknown card that it shows, as `7D-1:4S` does."""
        move = Move.parse(move) if isinstance(move, str) else move
        _, after, unknown = self.stand_in().telling(move, frozenset(self.unknown))
        return Knowledge.remembering(after, set(after.view.unseen) - unknown)

    def _words(self) -> tuple[list[list[str]], list[str]]:
        def words(pile: HiddenPile) -> list[str]:
            return [UNKNOWN if card is None else f"<{card}>" for card in pile]

        piles = zip(self.face_down, self.view.face_up, strict=True)
        return [words(down) + [str(card) for card in up] for down, up in piles], words(self.reserve)

    def diagram(self) -> str:
        """The table drawn in text, a column under each number."""
        return variant_prefix(self.view.variant, "\n") + draw(*self._words())

    @property
    def layout(self) -> str:
        """The text without its variant, as links and JSON have it."""
        return write_layout(*self._words())

    def __str__(self) -> str:
        return variant_prefix(self.view.variant) + self.layout

    def __repr__(self) -> str:
        return f"Knowledge.parse({self.layout!r}, {self.view.variant.name!r})"
