"""Scorpion and Wasp solitaire. The rules are here; the solver and the hint are in `scorpion.engine`."""

from .rules import (
    DEAL,
    SCORPION,
    SCORPION2,
    WASP,
    WASP2,
    Card,
    Game,
    IllegalMoveError,
    InvalidPositionError,
    Knowledge,
    Move,
    NotationError,
    OwnGame,
    Position,
    ScorpionError,
    Status,
    Variant,
    View,
)

__version__ = "3.0.0"

__all__ = [
    "DEAL",
    "SCORPION",
    "SCORPION2",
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
    "__version__",
]
