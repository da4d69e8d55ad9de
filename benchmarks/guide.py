"""Measures the guide's tables of deals and of tips, and keeps them: `python -m benchmarks.guide deals|tips`."""

import argparse
from collections.abc import Iterable

from scorpion import catalogue
from scorpion.rules import VARIANTS
from scorpion.survey import Outcome, Plan, Tally, run
from scorpion.survey.players import PLAYERS

from .figures import keep

TIP_GAMES = 1000


def tally(plan: Plan, deals: Iterable[int], jobs: int | None) -> Tally:
    counted = Tally()
    for result in run(plan, deals, jobs):
        counted.add(result)
    return counted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["deals", "tips"])
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    for name, variant in VARIANTS.items():
        if options.table == "deals":
            size = 50_000 if variant.any_card_fills_gap else 1_000_000
            counted = tally(Plan(variant), range(1, size + 1), options.jobs)
            causes = {cause: n / size for cause, n in counted.causes.items()}
            keep("deals", name, {"deals": size, "won": counted.outcomes[Outcome.WON] / size, "causes": causes})
            print(name, counted.summary(), flush=True)
        else:
            deals, players = catalogue.deals(variant)[:TIP_GAMES], [p for p in PLAYERS if p not in ("hint", "random")]
            wins = {p: tally(Plan(variant, p), deals, options.jobs).summary()["win_rate"] for p in players}
            keep("tips", "games", TIP_GAMES)
            keep("tips", name, wins)
            print(name, wins, flush=True)


if __name__ == "__main__":
    main()
