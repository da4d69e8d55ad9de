"""How fair the fair deals are: `python -m benchmarks.fair VARIANT`.

On deals spread evenly over the list, it follows the hint to the end, and lets good players play whose seeds took no
part in the choice. `--keep` writes the wins into the site's figures.
"""

import argparse

from scorpion import Position, Variant, catalogue
from scorpion.catalogue.fairness import Trial
from scorpion.survey.games import Outcome, play_game
from scorpion.survey.players import hint
from scorpion.survey.statistics import wilson_interval

from .figures import keep


def report(name: str, wins: list[bool]) -> float:
    low, high = wilson_interval(sum(wins), len(wins))
    print(f"{name}: {sum(wins)} of {len(wins)}, {sum(wins) / len(wins):.1%} ({low:.1%} to {high:.1%})")
    return round(sum(wins) / len(wins), 4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", type=Variant.of)
    parser.add_argument("--deals", type=int, default=34, help="of each grade")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--keep", action="store_true")
    options = parser.parse_args()
    variant, hints, others = options.variant, [], []
    for grade in catalogue.Grade:
        listed = catalogue.fair_deals(variant, grade)
        wins: list[bool] = []
        for number in (listed[i * len(listed) // options.deals] for i in range(options.deals)):
            hints.append(play_game(Position.deal(number, variant), hint)[0] is Outcome.WON)
            wins += map(Trial(number, variant).good_player_wins, range(-options.players, 0))
        report(f"good players, {grade}", wins)
        others += wins
    figures = {"deals": len(hints), "hint": report("the hint", hints), "good": report("good players", others)}
    if options.keep:
        keep("fair", variant.name, figures)


if __name__ == "__main__":
    main()
