"""A picture of a survey. Needs the [plot] extra."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..rules import ScorpionError
from .games import Outcome
from .statistics import Tally, wilson_interval

_WON, _OTHER = "#1d7a55", "#a9553f"


def plotter(path: Path) -> Callable[[dict[str, Tally]], None]:
    """Checks now that a plot can be written, so that no long survey ends in that error."""
    try:
        from matplotlib.figure import Figure
        from matplotlib.ticker import MaxNLocator, PercentFormatter
    except ImportError:
        raise ScorpionError("a plot needs Matplotlib: install this package with its [plot] extra") from None
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise ScorpionError(f"{path}: the name of a plot must end in .png, .svg or .pdf")
    if not path.parent.is_dir():
        raise ScorpionError(f"{path}: there is no folder {path.parent}")

    def draw(figure: Any, tally: Tally, title: str) -> None:
        counts = {outcome.value: n for outcome in Outcome if (n := tally.outcomes[outcome]) and outcome != "skipped"}
        if tally.causes:
            del counts[Outcome.LOST]
            counts |= {f"lost: {cause}": n for cause, n in tally.causes.most_common()}
        figure.suptitle(title, parse_math=False)  # A player's name may hold dollar signs.
        shares, lengths = figure.subplots(2, height_ratios=(3, 2))
        for name, n in reversed(counts.items()):
            share, (low, high) = n / tally.deals, wilson_interval(n, tally.deals)
            errors = [[max(0, share - low)], [max(0, high - share)]]
            bars = shares.barh(name, share, xerr=errors, color=_WON if name == "won" else _OTHER)
            shares.bar_label(bars, [f"{share:.1%}"], padding=4)
        shares.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        shares.margins(x=0.22)
        shares.set_xlabel("Share of deals, with 95% intervals")
        lengths.bar(list(tally.win_lengths), list(tally.win_lengths.values()), color=_WON)
        lengths.set(xlabel="Moves in a win", ylabel="Games")
        lengths.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        for axes in (shares, lengths):
            axes.spines[["top", "right"]].set_visible(False)

    def plot(tallies: dict[str, Tally]) -> None:
        """One panel for each title."""
        figure = Figure(figsize=(5 * len(tallies), 5), layout="constrained")
        for panel, (title, tally) in zip(
            figure.subfigures(1, len(tallies), squeeze=False)[0], tallies.items(), strict=True
        ):
            draw(panel, tally, title)
        try:
            figure.savefig(path, dpi=150)
        except OSError as error:
            raise ScorpionError(f"{path}: {error.strerror}") from None

    return plot
