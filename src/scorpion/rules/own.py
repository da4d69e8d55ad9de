"""A game with a player's own cards, whose hidden ones are learned as the moves show them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from .cards import Card, Pile
from .errors import InvalidPositionError, numbering
from .game import Game
from .knowledge import Knowledge
from .moves import Move, Undo, read_entry, split_moves
from .position import Position, View
from .variants import Variant


def _hidden(position: Position) -> Pile:
    return tuple(card for pile in (*position.face_down, position.reserve) for card in pile)


@dataclass(frozen=True, slots=True)
class OwnGame:
    """A game with a real pack, or from another program. It starts as a position with `??`.

    >>> own = OwnGame.parse(str(Position.deal(1).view)).play("deal:9C:2H:6H")
    >>> own.view.face_up[0][-1], len(own.unknown)
    (9C, 12)
    """

    start: Knowledge
    """As it was written."""
    moves: tuple[Move, ...]
    unknown: frozenset[Card]
    """The cards whose places have not been told."""
    _first: Position = field(repr=False)
    """The start, with each card that has been told in its place, and stand-ins for the rest."""
    _now: Position = field(repr=False)
    _history: tuple[Move | Undo, ...] = field(default=(), compare=False, repr=False)
    """As in `Game`."""

    @staticmethod
    def starting(start: Knowledge) -> OwnGame:
        return OwnGame(start, (), frozenset(start.unknown), start.stand_in(), start.stand_in())

    @staticmethod
    def parse(text: str, variant: Variant | str | None = None) -> OwnGame:
        return OwnGame.starting(Knowledge.parse(text, variant))

    @property
    def deal(self) -> None:
        """Unlike a `Game`, it never has a number."""

    @property
    def variant(self) -> Variant:
        return self.view.variant

    @property
    def views(self) -> tuple[View, ...]:
        """At the start, and after each move."""
        return tuple(position.view for position in Game.from_position(self._first).play_all(self.moves).positions)

    @property
    def view(self) -> View:
        return self._now.view

    @property
    def seen(self) -> frozenset[Card]:
        """The hidden cards that were shown by moves which have been taken back."""
        return Game.from_position(self._first).play_all(self._history).seen

    @property
    def knowledge(self) -> Knowledge:
        return Knowledge.remembering(self._now, set(self.view.unseen) - self.unknown)

    def game(self) -> Game:
        """The same game for the solver and the review, which need every card. A single unknown one is worked out."""
        if len(self.unknown) > 1:
            raise InvalidPositionError(
                f"this needs every card, and {len(self.unknown)} are still ??; "
                "name the face-down ones, as in <5H>, or play on until they show"
            )
        return Game.from_position(self._first).play_all(self._history)

    def _after(self, move: Move) -> OwnGame:
        before, after, unknown = self._now.telling(move, self.unknown)
        first = self._first.swapping(dict(zip(_hidden(self._now), _hidden(before), strict=True)))
        return replace(self, unknown=unknown, _first=first, _now=after)

    def play(self, *moves: Move | str) -> OwnGame:
        """The game after these moves. Each names the unknown cards that it shows; the very last need not be named."""
        return self.play_all(moves)

    def play_all(self, moves: Iterable[Move | str] | str) -> OwnGame:
        """Like `play`, for a sequence of moves or a written list. An error says which move failed."""
        own, played, history = self, list(self.moves), list(self._history)
        for written in split_moves(moves) if isinstance(moves, str) else moves:
            with numbering(len(history) + 1):
                entry = read_entry(written)
                if isinstance(entry, Move):
                    own = own._after(entry)
                    played.append(entry)
                else:
                    own = replace(own, _now=Game.from_position(own._first).play(*played, entry).position)
                    played.pop()
            history.append(entry)
        return replace(own, moves=tuple(played), _history=tuple(history))
