"""Many deals at once: players, workers, statistics and plots."""

from .games import Outcome, Plan, Result, play_game
from .players import dice
from .statistics import Tally, wilson_interval
from .workers import run

__all__ = ["Outcome", "Plan", "Result", "Tally", "dice", "play_game", "run", "wilson_interval"]
