"""The reasons that the engine gives against a move or a line. This module is safe to import without loading Numba."""

from dataclasses import dataclass
from enum import StrEnum

from ..rules import Card


class Fact(StrEnum):
    """In the order of their codes in analysis/reasons.py. "It" is the worse move or line."""

    RESERVE_EARLY = "reserve-early"
    """It deals the reserve, where the better line first turns a card in the column with index `number` (or -1), or
    builds `card` on a card that the reserve covers."""
    GAP_SPENT = "gap-spent"
    """It ends with fewer gaps, having put `card` in one. The better line does not; it may put `other` in one instead,
    whose column holds `number` face-down cards."""
    OWN_TARGET = "own-target"
    """It leaves `card` on its own face-down target, with no gap to undo that."""
    RING = "ring"
    """It leaves `cards` in a ring, each lying on the next one's target."""
    KNOT = "knot"
    """It puts `other`, the target of `card`, on top of it, and only a gap could part them."""
    BURIED = "buried"
    """It puts `other`, the target of `card`, on top of it."""
    BUILD_LOST = "build-lost"
    """After it the better line cannot be played, because `card` no longer goes on `other` in its turn."""
    TURN_PASSED = "turn-passed"
    """It shows no card, where the better line turns one in the column with index `number` by moving `card`."""
    GAP_PASSED = "gap-passed"
    """The better line ends with more gaps than it does, and than there were."""


@dataclass(frozen=True, slots=True)
class Why:
    fact: Fact
    card: Card | None
    other: Card | None
    number: int
    cards: tuple[Card, ...]
    """Those to look at."""
