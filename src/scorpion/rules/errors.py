"""What the rules forbid."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import NotationError, ScorpionError

__all__ = ["IllegalMoveError", "InvalidPositionError", "NotationError", "ScorpionError", "numbering"]


class InvalidPositionError(ScorpionError):
    """A readable position that one pack cannot make."""


class IllegalMoveError(ScorpionError):
    """A well-formed move that the rules forbid.

    `reason` is the rule alone, fit to show a player. `number` is the move's place in a game, from 1.
    """

    def __init__(self, move: str, reason: str, number: int | None = None) -> None:
        super().__init__(move, reason, number)
        self.move, self.reason, self.number = move, reason, number

    def __str__(self) -> str:
        which = self.move if self.number is None else f"move {self.number} ({self.move})"
        return f"{which} is illegal: {self.reason}"


@contextmanager
def numbering(number: int) -> Iterator[None]:
    """Says in an error which move of a game it is about."""
    try:
        yield
    except IllegalMoveError as error:
        raise IllegalMoveError(error.move, error.reason, number) from None
    except NotationError as error:
        raise NotationError(f"move {number}: {error}") from None
