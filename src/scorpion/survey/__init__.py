"""Many deals at once: players, workers, statistics and plots."""

from .games import Outcome, Plan, Result
from .players import dice
from .report import Report, compare
from .statistics import Tally
from .workers import run

__all__ = ["Outcome", "Plan", "Report", "Result", "Tally", "compare", "dice", "run"]
