"""A game: a start and a list of moves, with undo and redo."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from .cards import Card
from .deals import parse_deal_number
from .errors import IllegalMoveError, ScorpionError, numbering
from .moves import NOTHING_TO_UNDO, UNDO, Move, Undo, read_entry, split_moves
from .position import Position, Status, View
from .variants import SCORPION, Variant


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable game. Build one with `from_deal` or `from_position`.

    >>> game = Game.from_deal(1).play("7D-1", "deal")
    >>> game.undo().moves, game.undo().redo() == game
    ((7D-1,), True)

    The method `undo` gives the game as it was. The word `undo` among the moves is a player's: what was tried stays in
    the game's history, and the cards that it showed stay known.

    >>> game = Game.from_deal(1).play("deal", "undo")
    >>> game.moves, game.history, sorted(game.seen)
    ((), (deal, 'undo'), [9C, 2H, 6H])
    """

    deal: int | None
    positions: tuple[Position, ...] = field(repr=False)
    """The start, and the position after each move."""
    moves: tuple[Move, ...] = ()
    undone: tuple[Move, ...] = ()
    """The moves that redo would play, next first."""
    _history: tuple[Move | Undo, ...] = field(default=(), compare=False, repr=False)

    @staticmethod
    def from_deal(number: int | str, variant: Variant | str = SCORPION) -> Game:
        number = parse_deal_number(number)
        return Game(number, (Position.deal(number, variant),))

    @staticmethod
    def from_position(position: Position) -> Game:
        return Game(None, (position,))

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def variant(self) -> Variant:
        return self.position.variant

    @property
    def view(self) -> View:
        return self.position.view

    @property
    def status(self) -> Status:
        return self.position.status

    @property
    def score(self) -> int:
        return self.position.score

    @property
    def history(self) -> tuple[Move | Undo, ...]:
        """Every move and undo that was played."""
        return self._history or self.moves

    @property
    def seen(self) -> frozenset[Card]:
        """The hidden cards that were shown by moves which have been taken back."""
        hidden, positions = set(self.view.unseen), [self.positions[0]]
        never_seen = set(hidden)
        for entry in self._history:
            if isinstance(entry, Move):
                positions.append(positions[-1].play(entry))
                never_seen &= set(positions[-1].view.unseen)
            else:
                positions.pop()
        return frozenset(hidden - never_seen)

    def play(self, *moves: Move | str) -> Game:
        """The game after these moves. Redo survives for as long as they are the undone ones."""
        return self.play_all(moves)

    def play_all(self, moves: Iterable[Move | str] | str) -> Game:
        """Like `play`, for a sequence of moves or a written list. An error says which move failed."""
        if moves == "":
            return self
        played, positions, history = list(self.moves), list(self.positions), list(self.history)
        redoable = list(reversed(self.undone))
        for written in split_moves(moves) if isinstance(moves, str) else moves:
            with numbering(len(history) + 1):
                entry = read_entry(written)
                if isinstance(entry, Move):
                    positions.append(positions[-1].play(entry))
                    played.append(entry)
                    if redoable and redoable.pop() != entry:
                        redoable.clear()
                elif played:
                    positions.pop()
                    redoable.append(played.pop())
                else:
                    raise IllegalMoveError(UNDO, NOTHING_TO_UNDO)
            history.append(entry)
        with_undos = tuple(history) if len(history) > len(played) else ()
        return Game(self.deal, tuple(positions), tuple(played), tuple(reversed(redoable)), with_undos)

    def undo(self, count: int = 1) -> Game:
        """The game as it was `count` moves earlier, with nothing remembered of them."""
        keep = len(self.moves) - count
        if not 0 <= keep <= len(self.moves):
            raise ScorpionError(f"cannot undo {count} of {len(self.moves)} moves")
        history, length = list(self._history), len(self.moves)
        while history and length > keep:
            length += 1 if history.pop() == UNDO else -1
        undone = self.moves[keep:] + self.undone
        return Game(self.deal, self.positions[: keep + 1], self.moves[:keep], undone, tuple(history))

    def redo(self) -> Game:
        if not self.undone:
            raise ScorpionError("there is no move to redo")
        return self.play(self.undone[0])

    def restart(self) -> Game:
        """The game at its start, with every move waiting to be redone."""
        return self.undo(len(self.moves))
