"""Scorpion and Wasp solitaire. The rules are here; the solver and the hint are in `scorpion.engine`."""

from .rules import (
    DEAL,
    SCORPION,
    WASP,
    Card,
    Game,
    IllegalMoveError,
    InvalidPositionError,
    Move,
    NotationError,
    Position,
    ScorpionError,
    Status,
    Variant,
    View,
)

__version__ = "1.0.0"

__all__ = [
    "DEAL",
    "SCORPION",
    "WASP",
    "Card",
    "Game",
    "IllegalMoveError",
    "InvalidPositionError",
    "Move",
    "NotationError",
    "Position",
    "ScorpionError",
    "Status",
    "Variant",
    "View",
    "__version__",
]
