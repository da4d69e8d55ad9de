"""How long a hint and a review take, with their explanations: `python -m benchmarks.coach [--against PYTHON]`.

`--against` names the interpreter of another install, which answers the same questions in turns with ours.
"""

import argparse
import json
import subprocess
import sys

from scorpion import SCORPION, WASP, catalogue

from .chance import badly_played

GAMES, ROUNDS = 12, 3
# It uses only what every release has. It prints the mean processor seconds of a hint and of a review.
TIMING = """
import json, sys, time
from scorpion import Game, engine
games = [Game.from_deal(deal, variant).play_all(moves) for variant, deal, moves in json.load(sys.stdin)]
engine.warm_solver()
for ask, questions in (engine.hint, [p.view for g in games for p in g.positions[::4]]), (engine.review, games):
    start = time.process_time()
    list(map(ask, questions))
    print((time.process_time() - start) / len(questions))
"""


def seconds(python: str, games: str) -> list[float]:
    return [float(word) for word in subprocess.check_output([python, "-c", TIMING], input=games, text=True).split()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PYTHON")
    pythons = list(filter(None, [sys.executable, parser.parse_args().against]))
    for variant in (SCORPION, WASP):
        played = (badly_played(deal, variant) for deal in catalogue.deals(variant)[:GAMES])
        games = json.dumps([[variant.name, game.deal, list(map(str, game.moves))] for game in played])
        rounds = [[seconds(python, games) for python in pythons] for _ in range(ROUNDS)]
        for i, name in enumerate(("hint", "review")):
            ours, *others = (min(each[who][i] for each in rounds) for who in range(len(pythons)))
            ratios = "".join(f", {ours / other:.2f} times the other's" for other in others)
            print(f"{variant}, a {name}: {1000 * ours:.0f} ms{ratios}", flush=True)


if __name__ == "__main__":
    main()
