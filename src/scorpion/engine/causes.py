"""Why a lost position is lost."""

from ..rules import Position
from .asking import ask
from .explanations import lock_of
from .packing import pack_position
from .protocol import FindCause
from .wording import lock_text


def cause_of(position: Position) -> str:
    return ask(FindCause(pack_position(position))).cause.value


def why_lost(position: Position) -> tuple[str, str]:
    """The cause, as a survey counts it; and the lock in words, without a full stop at the end."""
    lock = lock_of(position)
    words = lock_text(lock, position.variant) if lock else "no one lock shows it, but every way to play on was tried"
    return cause_of(position), words.removesuffix(".")
