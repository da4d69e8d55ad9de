"""Why a lost position is lost."""

from collections.abc import Sequence

import numpy as np

from ..rules import Position
from ..rules.cards import PACK
from .core.board import Boards, Ints
from .core.jit import compiled
from .packing import pack
from .solving.locks import cause_of_loss

EXPLANATIONS = {
    "covers-own-target": "{} lies directly on its own face-down target",
    "ring": "a ring: {} each lie on another one's target",
    "no-gap": "no column can ever be emptied",
    "buried": "some card stays out of reach, whatever goes into the gaps",
    "knot": "a knot: freeing some card would mean putting a column on itself",
    "deep": "no one lock shows it, but every line of play was tried",
}
CAUSES = tuple(EXPLANATIONS)


@compiled
def _diagnose(boards: Boards, scratch: Ints, causes: Ints, rings: Ints) -> None:
    for i in range(len(boards)):
        causes[i], rings[i] = cause_of_loss(boards[i], scratch)


def diagnose(boards: Boards) -> tuple[list[str], list[int]]:
    """For each board, on the assumption that it is lost, the first of `CAUSES` that applies; and its ring's cards."""
    causes, rings = np.zeros((2, len(boards)), np.int64)
    _diagnose(boards, np.zeros(64, np.int64), causes, rings)
    return [CAUSES[cause] for cause in causes.tolist()], rings.tolist()


def causes_of_loss(positions: Sequence[Position]) -> list[str]:
    return diagnose(pack(positions))[0]


def why_lost(position: Position) -> tuple[str, str]:
    """The cause, and the same in words."""
    [cause], [ring] = diagnose(pack([position]))
    return cause, EXPLANATIONS[cause].format(" ".join(str(card) for card in PACK if ring >> card & 1))
