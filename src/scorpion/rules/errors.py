"""What can be wrong with a user's input. Every message names the cause."""

from collections.abc import Iterator
from contextlib import contextmanager


class ScorpionError(ValueError):
    """Input that the library refuses."""


class NotationError(ScorpionError):
    """Text that cannot be read as a card, move, deal number, variant or position."""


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


def quoted(text: str) -> str:
    """A user's text, short and free of control characters, for use in a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")
