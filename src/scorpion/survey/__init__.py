"""Many deals at once: players, workers, statistics and plots."""

from .games import Outcome, Plan, Result, play_game
from .players import dice
from .report import Report, compare
from .statistics import Tally, wilson_interval
from .workers import run

__all__ = ["Outcome", "Plan", "Report", "Result", "Tally", "compare", "dice", "play_game", "run", "wilson_interval"]
