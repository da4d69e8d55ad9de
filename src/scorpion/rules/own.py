"""A game with a player's own cards, whose hidden ones are learned as the moves show them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from .cards import Card, Pile
from .errors import IllegalMoveError, InvalidPositionError, numbering
from .game import Game
from .knowledge import Knowledge
from .moves import NOTHING_TO_UNDO, UNDO, Move, Undo, read_entry, split_moves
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
    _positions: tuple[Position, ...] = field(repr=False)
    """As in `Game`, with each card that has been told in its place, and stand-ins for the rest."""
    _history: tuple[Move | Undo, ...] = field(default=(), compare=False, repr=False)
    """As in `Game`."""

    @staticmethod
    def starting(start: Knowledge) -> OwnGame:
        return OwnGame(start, (), frozenset(start.unknown), (start.stand_in(),))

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
        return tuple(position.view for position in self._positions)

    @property
    def view(self) -> View:
        return self._positions[-1].view

    @property
    def seen(self) -> frozenset[Card]:
        """The hidden cards that were shown by moves which have been taken back."""
        return Game.from_position(self._positions[0]).play_all(self._history).seen

    @property
    def knowledge(self) -> Knowledge:
        return Knowledge.remembering(self._positions[-1], set(self.view.unseen) - self.unknown)

    def game(self) -> Game:
        """The same game for the solver and the review, which need every card. A single unknown one is worked out."""
        if len(self.unknown) > 1:
            raise InvalidPositionError(
                f"this needs every card, and {len(self.unknown)} are still ??; "
                "name the face-down ones, as in <5H>, or play on until they show"
            )
        return Game.from_position(self._positions[0]).play_all(self._history)

    def play(self, *moves: Move | str) -> OwnGame:
        """The game after these moves. Each names the unknown cards that it shows; the very last need not be named."""
        return self.play_all(moves)

    def play_all(self, moves: Iterable[Move | str] | str) -> OwnGame:
        """Like `play`, for a sequence of moves or a written list. An error says which move failed."""
        played, positions, history = list(self.moves), list(self._positions), list(self._history)
        unknown = self.unknown
        for written in split_moves(moves) if isinstance(moves, str) else moves:
            with numbering(len(history) + 1):
                entry = read_entry(written)
                if isinstance(entry, Move):
                    before, after, unknown = positions[-1].telling(entry, unknown)
                    if before != positions[-1]:  # The cards that were told lay there all along.
                        swaps = dict(zip(_hidden(positions[-1]), _hidden(before), strict=True))
                        positions = [position.swapping(swaps) for position in positions]
                    positions.append(after)
                    played.append(entry)
                elif played:
                    positions.pop()
                    played.pop()
                else:
                    raise IllegalMoveError(UNDO, NOTHING_TO_UNDO)
            history.append(entry)
        return OwnGame(self.start, tuple(played), unknown, tuple(positions), tuple(history))
