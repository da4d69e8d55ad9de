"""Finds more fair deals: `python -m scorpion.catalogue.fairness 1000`, for that many of each variant and grade.

A deal is fair if the hint wins it, and so does each of several good players. A good player chooses at random among the
lines that are nearly as good as the hint's. The search is seeded, and adds each deal to its list as it is found, so
it can be stopped at any time. It goes on after the last fair deal of each grade.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from ..engine import Outlook, Verdict, solve
from ..engine.hints import advice_for
from ..engine.wire import protocol
from ..engine.wire.asking import ask
from ..engine.wire.packing import pack_position, unpack_moves
from ..rules import VARIANTS, Game, Position, Status, Variant, View
from .lists import DATA, Grade, deals, list_path, read_grades

NEARLY_AS_GOOD = 0.93  # of the best line's chance
_LOST_NODES = 20_000
_SCREENS = ((4, 2), (24, 16))
"""Quick games, and how many of them must be won. One costs about a hundredth of a good player's game."""


def plays_needed(variant: Variant, grade: Grade) -> int:
    """With any card for a gap, good players part ways more often. An easy deal has been won by the grader already."""
    plays = 12 if variant.any_card_fills_gap else 8
    return plays // 2 if grade is Grade.EASY else plays


def _weigh(view: View) -> protocol.HintReply:
    return advice_for(view, explained=False)


class Trial:
    """Games of one deal. They share the advice for the positions that they have in common."""

    def __init__(self, number: int, variant: Variant) -> None:
        self.start = Position.deal(number, variant)
        self._name = f"{variant} {number}"
        self._advice = cache(_weigh)

    def _wins(self, choose: Callable[[list[protocol.RankedLine]], protocol.RankedLine]) -> bool:
        position = self.start
        while position.status is not Status.WON:
            advice = self._advice(position.view)
            if not advice.lines or advice.outlook is Outlook.WINS:
                return bool(advice.lines)
            position = Game.from_position(position).play_all(unpack_moves(choose(advice.lines).moves)).position
            if solve(position, _LOST_NODES).verdict is Verdict.LOST:  # This only saves playing on.
                return False
        return True

    def hint_wins(self) -> bool:
        return self._wins(lambda lines: lines[0])

    def good_player_wins(self, seed: int) -> bool:
        """The search uses the seeds from 0 up, so a negative one is a player who took no part in it."""
        dice = random.Random(f"{self._name} {seed}")
        return self._wins(
            lambda lines: dice.choice([line for line in lines if line.chance >= NEARLY_AS_GOOD * lines[0].chance])
        )

    def is_promising(self) -> bool:
        """Whether the hint's network alone, with noise on its scores, mostly wins."""
        layouts = [pack_position(self.start)]
        return all(ask(protocol.Grade(games, layouts, by_network=True)).wins[0] >= least for games, least in _SCREENS)


def is_fair(number: int, variant: Variant, plays: int) -> bool:
    trial = Trial(number, variant)
    return trial.is_promising() and trial.hint_wins() and all(map(trial.good_player_wins, range(plays)))


def extend(variant: Variant, grade: Grade, count: int, folder: Path = DATA) -> Iterator[int]:
    """Adds deals to the list until it has `count` of this grade, or none is left to try. Yields each."""
    path = list_path(variant, "fair", folder)
    if not path.exists():
        path.write_text("# deal, grade. Written by python -m scorpion.catalogue.fairness\n", newline="\n")
    listed = [number for number, its in read_grades(path).items() if its is grade]
    for number in deals(variant, grade):
        if len(listed) >= count:
            return
        if number > max(listed, default=0) and is_fair(number, variant, plays_needed(variant, grade)):
            listed.append(number)
            with path.open("a", newline="\n") as file:
                file.write(f"{number}\t{grade}\n")
            yield number


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, help="how many each grade is to have")
    parser.add_argument("variants", nargs="*", type=Variant.of, default=list(VARIANTS.values()))
    options = parser.parse_args()
    for variant in options.variants:
        for grade in Grade:
            for number in extend(variant, grade, options.count):
                print(variant, grade, number, flush=True)


if __name__ == "__main__":
    main()
