"""Counting results, in constant memory."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist
from typing import Any

from .games import Outcome, Result

Z = NormalDist().inv_cdf(0.975)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval for a share.

    >>> [round(end, 3) for end in wilson_interval(36, 300)]
    [0.088, 0.162]
    """
    centre = wins + Z**2 / 2
    reach = Z * sqrt((wins * (games - wins) / games if games else 0) + Z**2 / 4)
    return max(0.0, (centre - reach) / (games + Z**2)), min(1.0, (centre + reach) / (games + Z**2))


@dataclass
class Tally:
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    win_lengths: Counter[int] = field(default_factory=Counter)
    nodes: int = 0

    def add(self, result: Result) -> None:
        self.outcomes[result.outcome] += 1
        self.nodes += result.nodes
        if result.cause:
            self.causes[result.cause] += 1
        if result.outcome is Outcome.WON:
            self.win_lengths[result.moves] += 1

    @property
    def deals(self) -> int:
        """How many were played; skipped ones are not among them."""
        return self.outcomes.total() - self.outcomes[Outcome.SKIPPED]

    @property
    def median_win(self) -> int | None:
        passed = 0
        for length, games in sorted(self.win_lengths.items()):
            passed += games
            if 2 * passed >= self.win_lengths.total():
                return length
        return None

    def summary(self) -> dict[str, Any]:
        won = self.outcomes[Outcome.WON]
        return {
            "deals": self.deals,
            **{outcome.value: self.outcomes[outcome] for outcome in Outcome},
            "win_rate": won / self.deals if self.deals else None,
            "interval": wilson_interval(won, self.deals),
            "median_win": self.median_win,
            "longest_win": max(self.win_lengths, default=None),
            "nodes": self.nodes,
            "causes": dict(sorted(self.causes.items(), key=lambda item: (-item[1], item[0]))),
        }
