"""A picture of a survey. Needs the [plot] extra."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..rules import ScorpionError
from .games import Outcome
from .statistics import Tally, wilson_interval

_WON, _OTHER = "#1d7a55", "#a9553f"


def _counts(tally: Tally) -> dict[str, int]:
    counts = {outcome.value: n for outcome in Outcome if (n := tally.outcomes[outcome]) and outcome != "skipped"}
    if tally.causes:
        del counts[Outcome.LOST]
        counts |= {f"lost: {cause}": n for cause, n in tally.causes.most_common()}
    return counts


def _draw_shares(axes: Any, tally: Tally, names: list[str]) -> None:
    for name in reversed(names):
        n = _counts(tally).get(name, 0)
        share, (low, high) = n / max(1, tally.deals), wilson_interval(n, tally.deals)
        errors = [[max(0, share - low)], [max(0, high - share)]] if n else None
        bars = axes.barh(name, share, xerr=errors, color=_WON if name == "won" else _OTHER)
        axes.bar_label(bars, [f"{share:.1%}" if n else ""], padding=4)
    axes.margins(x=0.22)
    axes.set_xlabel("Share of deals, with 95% intervals")


def _draw_differences(axes: Any, differences: list[dict[str, Any]]) -> None:
    for row, each in enumerate(differences):
        axes.plot([100 * end for end in each["interval"]], [row, row], color=_WON)
        axes.plot(100 * each["difference"], row, "o", color=_WON)
    labels = ["{player} less {against}".format(**each) for each in differences]
    axes.set_yticks(range(len(labels)), labels, parse_math=False)
    axes.axvline(0, color="grey", linewidth=1)
    axes.set(xlabel="Paired difference in points, with its 95% interval", ylim=(len(labels) - 0.5, -0.5))


def plotter(path: Path) -> Callable[[list[tuple[str, Tally]], list[dict[str, Any]]], None]:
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

    def plot(tallies: list[tuple[str, Tally]], differences: list[dict[str, Any]]) -> None:
        """A column for each title, all on the same axes, and below them the paired differences."""
        differences = [each for each in differences if each["difference"] is not None]
        heights = [3, 2, *([0.6 + 0.4 * len(differences)] if differences else [])]
        figure = Figure(figsize=(5 * len(tallies), sum(heights)), layout="constrained")
        grid = figure.add_gridspec(len(heights), len(tallies), height_ratios=heights)
        names = list(dict.fromkeys(name for _, tally in tallies for name in _counts(tally)))
        shares = lengths = None
        for i, (title, tally) in enumerate(tallies):
            shares = figure.add_subplot(grid[0, i], sharex=shares, sharey=shares)
            lengths = figure.add_subplot(grid[1, i], sharex=lengths, sharey=lengths)
            shares.set_title(title, parse_math=False)  # A player's name may hold dollar signs.
            _draw_shares(shares, tally, names)
            shares.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
            lengths.bar(list(tally.win_lengths), list(tally.win_lengths.values()), color=_WON)
            lengths.set(xlabel="Moves in a win", ylabel="Games")
            lengths.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        if differences:
            _draw_differences(figure.add_subplot(grid[2, :]), differences)
        for axes in figure.axes:
            axes.spines[["top", "right"]].set_visible(False)
        try:
            figure.savefig(path, dpi=150)
        except OSError as error:
            raise ScorpionError(f"{path}: {error.strerror}") from None

    return plot
