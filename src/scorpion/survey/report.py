"""What a survey of one or more players found, as values and as text."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..engine.words import counted
from ..rules import ScorpionError
from .comparing import Comparison
from .games import Outcome, Plan, Row
from .players import SOLVER, Player
from .plots import plotter
from .statistics import Tally
from .workers import run, run_together


def _tally_lines(summary: dict[str, Any]) -> list[str]:
    lines = [
        f"  {outcome:<8}{summary[outcome]:>11,}"
        for outcome in Outcome
        if summary[outcome] or outcome in ("won", "lost")
    ]
    if summary["deals"]:
        lines.append(
            "Win rate {:.2%} (95% interval {:.2%} to {:.2%})".format(summary["win_rate"], *summary["interval"])
        )
    if summary["won"]:
        lines.append("Wins take a median of {median_win} moves, and at most {longest_win}".format(**summary))
    if summary["causes"]:
        lines.append("Why deals are lost: " + ", ".join(f"{cause} {n:,}" for cause, n in summary["causes"].items()))
    return lines


class Report:
    """A tally for each player, and each player's paired difference from the first."""

    def __init__(self, plans: Sequence[Plan], unselected: bool) -> None:
        """`unselected` says that the deals are not known to be winnable."""
        self.plans, self.unselected = plans, unselected
        self.tallies = [Tally() for _ in plans]
        self.comparisons = [Comparison() for _ in plans[1:]]
        self.deals = 0
        self.solved: Tally | None = None

    def add(self, row: Row) -> None:
        self.deals += 1
        for i, result in enumerate(row.results):
            self.tallies[i].add(result)
            if i:
                self.comparisons[i - 1].add(row.results[0], result)

    def count_winnable(self, deals: Iterable[int], jobs: int | None, scheduler: str | None) -> None:
        """A fair player's wins on unselected deals mean little without the number that could be won at all."""
        players = [plan.player for plan in self.plans]
        if not self.unselected or players == [SOLVER]:
            return
        solved = self.tallies[players.index(SOLVER)] if SOLVER in players else Tally()
        for result in () if SOLVER in players else run(replace(self.plans[0], player=SOLVER), deals, jobs, scheduler):
            solved.add(result)
        self.solved = solved

    def titles(self) -> list[str]:
        return [
            f"{plan.variant.title}, {counted(tally.deals, 'deal')} played by {plan.player_name}"
            for plan, tally in zip(self.plans, self.tallies, strict=True)
        ]

    def summary(self) -> dict[str, Any]:
        """With several players, the top level is the last one's."""
        players = [
            {"player": plan.player_name, **tally.summary()}
            for plan, tally in zip(self.plans, self.tallies, strict=True)
        ]
        summary = {"variant": self.plans[0].variant.name, **players[-1]}
        if self.solved:
            summary |= {
                "winnable": self.solved.outcomes[Outcome.WON],
                "undecided": self.solved.outcomes[Outcome.UNKNOWN],
            }
        if self.comparisons:
            first = self.plans[0].player_name
            pairs = zip(self.plans[1:], self.comparisons, strict=True)
            differences = [{"player": plan.player_name, "against": first, **each.summary()} for plan, each in pairs]
            summary |= {"players": players, "comparisons": differences}
        return summary

    def plot(self, path: str | Path) -> None:
        """Draws it to a .png, .svg or .pdf file. Needs the [plot] extra."""
        plotter(Path(path))(list(zip(self.titles(), self.tallies, strict=True)), self.summary().get("comparisons", []))

    def text(self) -> str:
        summary, lines = self.summary(), []
        for title, tally in zip(self.titles(), self.tallies, strict=True):
            lines += [title, *_tally_lines(tally.summary())]
        if self.solved:
            undecided = f", and {summary['undecided']:,} undecided" if summary["undecided"] else ""
            lines.append(f"Of these deals, {summary['winnable']:,} could be won at all{undecided}")
        for each in summary.get("comparisons", []):
            if each["difference"] is not None:
                difference, low, high = (100 * share for share in (each["difference"], *each["interval"]))
                lines.append(
                    f"Paired difference, {each['player']} less {each['against']}: "
                    f"{difference:+.2f} points (95% interval {low:+.2f} to {high:+.2f})"
                )
        return "\n".join(lines)


def compare(
    players: Sequence[str | Player],
    deals: Iterable[int],
    plan: Plan | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Report:
    """Lets each player play the same deals, by the plan's variant and limits."""
    if isinstance(players, str) or not players:
        raise ScorpionError('give a list of players, such as ["hint", "thumb"]')
    report = Report([replace(plan or Plan(), player=player) for player in players], unselected=False)
    for row in run_together(report.plans, deals, jobs, scheduler):
        report.add(row)
    return report
