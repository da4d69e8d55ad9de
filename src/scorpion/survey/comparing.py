"""Comparing players who have played the same deals."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

from .games import Outcome, Result
from .statistics import Z


@dataclass
class Comparison:
    """How much more often a player wins than the first one, deal by deal."""

    pairs: Counter[tuple[bool, bool]] = field(default_factory=Counter)

    def add(self, first: Result, other: Result) -> None:
        if first.outcome is not Outcome.SKIPPED:
            self.pairs[first.outcome is Outcome.WON, other.outcome is Outcome.WON] += 1

    def summary(self) -> dict[str, Any]:
        """The 95% interval is Bonett and Price's, which adds one to each kind of disagreement."""
        deals, gained, lost = self.pairs.total(), self.pairs[False, True], self.pairs[True, False]
        more, fewer = (gained + 1) / (deals + 2), (lost + 1) / (deals + 2)
        reach = Z * sqrt((more + fewer - (more - fewer) ** 2) / (deals + 2))
        return {
            "difference": (gained - lost) / deals if deals else None,
            "interval": (max(-1.0, more - fewer - reach), min(1.0, more - fewer + reach)),
            "only_this_won": gained,
            "only_first_won": lost,
        }
