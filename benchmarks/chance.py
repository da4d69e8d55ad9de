"""Whether the stated chance is true, and a review steady: `python -m benchmarks.chance calibration|reviews`.

calibration  The hint plays unselected deals. Draws docs/calibration.png.
reviews      Reviews badly played games with two seeds. `--show` prints each review in full.
"""

import argparse
import random
from collections import Counter
from itertools import count
from pathlib import Path
from statistics import fmean

from scorpion import SCORPION, WASP, Game, Position, Status, Variant, catalogue, engine
from scorpion.engine.words.review import review_text

FIRST_DEAL = 3 * 10**12
FIFTHS = 5


def forecasts(variant: Variant, positions: int) -> list[tuple[float, bool]]:
    rows: list[tuple[float, bool]] = []
    for number in count(FIRST_DEAL):
        game, chances = Game.from_position(Position.deal(number, variant)), []
        while (advice := engine.hint(game.view)).moves:
            chances += [advice.chance] * (game.view.hidden_count > 1)
            game = game.play_all(advice.moves)
        rows += [(chance, game.status is Status.WON) for chance in chances]
        if len(rows) >= positions:
            break
    return rows


def calibration(options: argparse.Namespace) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(4.5, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 100], [0, 100], color="#aaa", linewidth=1)
    for variant, marker in ((SCORPION, "o"), (WASP, "s")):
        rows, points = forecasts(variant, options.positions), []
        for fifth in range(FIFTHS):
            its = [row for row in rows if min(FIFTHS - 1, int(row[0] * FIFTHS)) == fifth]
            points.append([100 * fmean(column) for column in zip(*its, strict=True)])
            print(f"{variant}, fifth {fifth + 1}, {len(its)}:", "stated {:.1f}, actual {:.1f}".format(*points[-1]))
        base = fmean(won for _, won in rows)
        print(
            f"{variant}: Brier skill {1 - fmean((p - won) ** 2 for p, won in rows) / (base * (1 - base)):.2f}",
            flush=True,
        )
        axes.plot(*zip(*points, strict=True), marker=marker, label=f"{variant.title}, {len(rows):,} positions")
    axes.set(xlabel="Stated chance, %", ylabel="Games that the hint went on to win, %")
    axes.legend()
    figure.savefig(Path(__file__).parents[1] / "docs" / "calibration.png", dpi=110)


def badly_played(deal: int, variant: Variant) -> Game:
    """By the rule of thumb, with a random move one time in three."""
    game, dice = Game.from_deal(deal, variant), random.Random(deal)
    while game.status is Status.PLAYING and len(game.moves) < 70 and (line := engine.rule_of_thumb(game.view).moves):
        useful = [move for move in game.view.legal_moves() if not game.view.is_pointless(move)]
        game = game.play(dice.choice(useful) if dice.random() < 1 / 3 else line[0])
    return game


def reviews(options: argparse.Namespace) -> None:
    for variant in (SCORPION, WASP):
        again, facts = [], Counter[str | None]()
        for deal in catalogue.deals(variant)[: options.games]:
            game = badly_played(deal, variant)
            first, second = (engine.review(game, seed=seed) for seed in (0, 1))
            pairs = zip(first.steps, second.steps, strict=True)
            again += [other.judgement is not None for step, other in pairs if step.judgement in ("mistake", "blunder")]
            facts.update(step.why.fact.value if step.why else None for step in first.steps if step.judgement)
            if options.show:
                print(f"{variant.title} deal {deal}\n{review_text(game, first)}")
        print(f"{variant}: {fmean(again):.1%} of {len(again)} mistakes and blunders marked again;", end=" ")
        print(
            f"{1 - facts[None] / facts.total():.1%} of {facts.total()} marked moves have a reason: {dict(facts)}",
            flush=True,
        )


def main() -> None:
    measures = {measure.__name__: measure for measure in (calibration, reviews)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--positions", type=int, default=10_000, help="in each variant")
    parser.add_argument("--games", type=int, default=100, help="in each variant")
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    measures[options.measure](options)


if __name__ == "__main__":
    main()
