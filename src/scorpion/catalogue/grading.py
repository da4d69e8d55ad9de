"""Grading a deal by how often a cheap, fair player wins it.

The player is the rule of thumb with random noise on its scores. It shares no weights with the hint.
"""

from collections.abc import Sequence

from ..engine.wire import protocol
from ..engine.wire.asking import ask, batches
from ..engine.wire.packing import pack_position
from ..rules import Position
from .lists import Grade

GAMES = 40
_EASY_WINS, _MEDIUM_WINS = 36, 12


def grade(positions: Sequence[Position]) -> list[Grade]:
    return [
        Grade.EASY if wins >= _EASY_WINS else Grade.MEDIUM if wins >= _MEDIUM_WINS else Grade.HARD
        for batch in batches(map(pack_position, positions))
        for wins in ask(protocol.Grade(GAMES, batch)).wins
    ]
