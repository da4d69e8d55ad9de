"""The rules of Scorpion and Wasp, as immutable values. Standard library only."""

from .cards import Card
from .deals import LAST_DEAL, parse_deal_number
from .errors import IllegalMoveError, InvalidPositionError, NotationError, ScorpionError
from .game import Game
from .knowledge import Knowledge
from .moves import DEAL, Move
from .own import OwnGame
from .position import Position, Status, View
from .variants import SCORPION, SCORPION2, VARIANTS, WASP, WASP2, Variant

__all__ = [
    "DEAL",
    "LAST_DEAL",
    "SCORPION",
    "SCORPION2",
    "VARIANTS",
    "WASP",
    "WASP2",
    "Card",
    "Game",
    "IllegalMoveError",
    "InvalidPositionError",
    "Knowledge",
    "Move",
    "NotationError",
    "OwnGame",
    "Position",
    "ScorpionError",
    "Status",
    "Variant",
    "View",
    "parse_deal_number",
]
