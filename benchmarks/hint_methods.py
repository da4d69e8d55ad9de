"""Compares ways of hinting on the same winnable deals: `python benchmarks/hint_methods.py wasp`.

These are the tuning deals. The hint's published strength is measured on others, with `scorpion survey`.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from itertools import count, islice
from statistics import fmean

from scorpion import Game, Variant, View
from scorpion.catalogue.build import proven
from scorpion.engine import Hint, Verdict, hint, rule_of_thumb, solve, warm_hint
from scorpion.engine.hints import BY_LOOKING_AHEAD, BY_WORLDS

FIRST_DEAL = 5_000_000

METHODS: dict[str, Callable[[View], Hint]] = {
    "rule of thumb": rule_of_thumb,
    "network": partial(hint, method=BY_WORLDS._replace(lines=1)),
    "network and worlds": partial(hint, method=BY_WORLDS),
    "network and look-ahead": partial(hint, method=BY_LOOKING_AHEAD),
}


def wins(game: Game, advise: Callable[[View], Hint], times: list[float]) -> bool:
    """Stops once the result is settled: when the game is proven lost, or every card is in view."""
    while game.view.hidden_count:
        start = time.process_time()
        moves = advise(game.view).moves
        times.append(time.process_time() - start)
        game = game.play_all(moves)
        if not moves or solve(game.position, 20_000).verdict is Verdict.LOST:
            return False
    return solve(game.position).verdict is Verdict.WON


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", type=Variant.of)
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()
    warm_hint()
    deals = list(islice(proven(count(FIRST_DEAL), options.variant), options.games))
    for name, advise in METHODS.items():
        times: list[float] = []
        share = fmean(wins(Game.from_deal(deal, options.variant), advise, times) for deal in deals)
        print(f"{name}: {share:.1%}, {1000 * fmean(times):.1f} ms a hint", flush=True)


if __name__ == "__main__":
    main()
