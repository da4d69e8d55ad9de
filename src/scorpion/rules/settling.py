"""What a column does by itself: turn an uncovered card, and shed a finished run."""

from typing import TypeVar

from .cards import ACE, RUN_LENGTH, SUITS, Card, Pile, suit_cards
from .errors import InvalidPositionError

_RUNS = frozenset(suit_cards(suit)[::-1] for suit in range(len(SUITS)))

Hidden = TypeVar("Hidden", bound=Card | None)


def shed_runs(up: Pile) -> Pile:
    while up and up[-1].rank == ACE and up[-RUN_LENGTH:] in _RUNS:
        up = up[:-RUN_LENGTH]
    return up


def settle(down: tuple[Hidden, ...], up: Pile) -> tuple[tuple[Hidden, ...], Pile]:
    """The column's face-down and face-up cards once nothing more happens by itself."""
    up = shed_runs(up)
    if up or not down:
        return down, up
    turned = down[-1]
    if turned is None:
        raise InvalidPositionError("an uncovered card turns face up, so it cannot be ??")
    return down[:-1], (turned,)
