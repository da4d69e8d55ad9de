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
from scorpion.engine.weighing import Method

FIRST_DEAL = 5_000_000

NETWORK = Method(line_nodes=10_000, lines=1, worlds=0, work=0, trust=1.0)
WORLDS = NETWORK._replace(lines=16, worlds=200, work=100_000, trust=0.5)
METHODS: dict[str, Callable[[View], Hint]] = {
    "rule of thumb": rule_of_thumb,
    "network": partial(hint, method=NETWORK),
    "network, worlds and look-ahead": partial(hint, method=WORLDS._replace(trust=1.0, lookahead_nodes=1000)),
    "network and worlds": partial(hint, method=WORLDS),
    "worlds": partial(hint, method=WORLDS._replace(trust=0.0)),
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
    return True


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
