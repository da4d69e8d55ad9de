"""Many deals at once: players, workers, statistics and plots."""

from .games import Outcome, Plan, Result, play_game
from .statistics import Tally, wilson_interval
from .workers import run

__all__ = ["Outcome", "Plan", "Result", "Tally", "play_game", "run", "wilson_interval"]
