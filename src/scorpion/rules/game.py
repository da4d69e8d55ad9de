"""A game: a start and a list of moves, with undo and redo."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from .deals import parse_deal_number
from .errors import ScorpionError, numbering
from .moves import Move, split_moves
from .position import Position
from .variants import SCORPION, Variant
from .view import Status, View


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable game. Build one with `from_deal` or `from_position`.

    >>> game = Game.from_deal(1).play("7D-1", "deal")
    >>> game.undo().moves, game.undo().redo() == game
    ((7D-1,), True)
    """

    deal: int | None
    positions: tuple[Position, ...] = field(repr=False)
    """The start, and the position after each move."""
    moves: tuple[Move, ...] = ()
    undone: tuple[Move, ...] = ()
    """The moves that redo would play, next first."""

    @staticmethod
    def from_deal(number: int | str, variant: Variant | str = SCORPION) -> Game:
        return Game(parse_deal_number(number), (Position.deal(number, variant),))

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

    def play(self, *moves: Move | str) -> Game:
        """The game after these moves. Redo survives for as long as they are the undone ones."""
        return self.play_all(moves)

    def play_all(self, moves: Iterable[Move | str] | str) -> Game:
        """Like `play`, for a sequence of moves or a written list. An error says which move failed."""
        played, positions, retraced = list(self.moves), list(self.positions), 0
        for entry in split_moves(moves) if isinstance(moves, str) else moves:
            with numbering(len(played) + 1):
                move = Move.parse(entry) if isinstance(entry, str) else entry
                positions.append(positions[-1].play(move))
            played.append(move)
            retraced = retraced + 1 if self.undone[retraced : retraced + 1] == (move,) else len(self.undone)
        return Game(self.deal, tuple(positions), tuple(played), self.undone[retraced:])

    def undo(self, count: int = 1) -> Game:
        """The game `count` moves earlier."""
        keep = len(self.moves) - count
        if not 0 <= keep <= len(self.moves):
            raise ScorpionError(f"cannot undo {count} of {len(self.moves)} moves")
        undone = self.moves[keep:] + self.undone
        return replace(self, positions=self.positions[: keep + 1], moves=self.moves[:keep], undone=undone)

    def redo(self) -> Game:
        if not self.undone:
            raise ScorpionError("there is no move to redo")
        return self.play(self.undone[0])

    def restart(self) -> Game:
        """The game at its start, with every move waiting to be redone."""
        return self.undo(len(self.moves))
