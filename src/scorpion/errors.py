"""What can be wrong with a user's input. Every message names the cause."""


class ScorpionError(ValueError):
    """Input that the library refuses."""


class NotationError(ScorpionError):
    """Text that cannot be read as a card, move, deal number, variant or position."""


def quoted(text: str) -> str:
    """A user's text, short and free of control characters, for use in a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")
