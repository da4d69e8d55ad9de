"""Builds the puzzles for Practice: `python -m scorpion.catalogue.puzzles [VARIANT...]`.

A link names a puzzle by its place in the list, so a list only ever grows at its end. Each new puzzle comes from a deal
of its own, taken in order from a fixed number on, so a build always gives the same list.
"""

import sys
from collections.abc import Iterable, Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from .. import engine
from ..engine import Fact
from ..rules import DEAL, VARIANTS, Game, Move, Position, Variant
from .endings import Ending, endings_of
from .lists import DATA, Grade, list_path
from .odds import opening_of

THEMES = {
    Fact.RESERVE_EARLY: "reserve",
    Fact.RESERVE_COVERS: "reserve",
    Fact.GAP_SPENT: "gaps",
    Fact.OWN_TARGET: "gaps",
    Fact.RING: "knots",
    Fact.KNOT: "knots",
    Fact.BURIED: "knots",
    Fact.BUILD_LOST: "order",
    Fact.TURN_PASSED: "order",
    Fact.GAP_PASSED: "gaps",
    Fact.TOO_EARLY: "order",
    Fact.GAP_NEEDED: "gaps",
    Fact.DEAL_TOO_EARLY: "reserve",
}
"""For every fact."""


# These deals are on no list, so that no puzzle gives one away.
_FIRST_ENDING, _FIRST_RESERVE, _FIRST_OPENING = 2_000_000, 3_000_000, 4_000_000
_SHORTEST_GOAL = 3  # moves


class Sizes(NamedTuple):
    endings: int = 540
    dealing: int = 42
    """Puzzles whose answer is to deal the reserve."""
    openings: int = 30


class Puzzle(NamedTuple):
    theme: str
    level: Grade
    goal: str
    """What to play on to: `turn 2` is two turned cards, and `run 1` a finished run."""
    answers: list[Move]
    """The first moves that keep the win, or in an opening that have the best odds."""
    position: Position


def read_puzzles(variant: Variant, folder: Path = DATA) -> list[Puzzle]:
    path = list_path(variant, "puzzles", folder)
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]] if path.exists() else []
    return [
        Puzzle(theme, Grade(level), goal, list(map(Move.parse, answers.split())), Position.parse(position, variant))
        for theme, level, goal, answers, position in rows
    ]


def goal_of(position: Position) -> str:
    """The first card that a short win turns, or run that it finishes, once it has made a few moves."""
    game = Game.from_position(position)
    views = [each.view for each in game.play_all(engine.rescue(game).moves).positions]
    for before, view in zip(views[_SHORTEST_GOAL - 1 :], views[_SHORTEST_GOAL:], strict=False):
        if view.finished_runs > before.finished_runs:
            return f"run {view.finished_runs - views[0].finished_runs}"
        if sum(view.face_down) < sum(before.face_down):
            return f"turn {sum(views[0].face_down) - sum(view.face_down)}"
    return f"run {views[-1].finished_runs - views[0].finished_runs}"


def _theme_of(ending: Ending) -> str:
    """What the review holds against the first wrong move that it has a fact for."""
    known = dict.fromkeys(ending.position.view.unseen, 0)
    whys = (
        engine.review(Game.from_position(ending.position).play(move), known=known).steps[0].why for move in ending.wrong
    )
    return next((THEMES[why.fact] for why in whys if why), "order")


def _levels(size: int) -> Iterator[Grade]:
    """For puzzles that are in order of difficulty: a third of each."""
    return (list(Grade)[3 * place // size] for place in range(size))


def _new_endings(variant: Variant, numbers: Iterable[int], wanted: int, only_dealing: bool) -> list[Puzzle]:
    each_deal = (
        (each for each in endings_of(variant, number) if each.right == [DEAL] or not only_dealing) for number in numbers
    )
    found = sorted(
        islice(filter(None, (next(its, None) for its in each_deal)), max(0, wanted)), key=lambda each: each.effort
    )
    return [
        Puzzle("reserve" if only_dealing else _theme_of(each), level, goal_of(each.position), each.right, each.position)
        for each, level in zip(found, _levels(len(found)), strict=True)
    ]


def _new_openings(variant: Variant, wanted: int) -> list[Puzzle]:
    openings = filter(None, (opening_of(variant, number) for number in count(_FIRST_OPENING)))
    found = sorted(islice(openings, max(0, wanted)), key=lambda each: -each.margin)
    return [
        Puzzle("openings", level, "turn 1", each.right, each.position)
        for each, level in zip(found, _levels(len(found)), strict=True)
    ]


def _refiled(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Makes dealing the answer to half of the reserve's theme. The other half is spread over those where it loses."""
    dealing = [place for place, puzzle in enumerate(puzzles) if puzzle.answers == [DEAL]]
    waiting = [place for place, puzzle in enumerate(puzzles) if puzzle.theme == "reserve" and place not in dealing]
    kept = {waiting[i * len(waiting) // len(dealing)] for i in range(len(dealing)) if waiting}
    themes = dict.fromkeys(waiting, "order") | dict.fromkeys([*dealing, *kept], "reserve")
    return [puzzle._replace(theme=themes.get(place, puzzle.theme)) for place, puzzle in enumerate(puzzles)]


def build(variant: Variant, sizes: Sizes | None = None, folder: Path = DATA) -> Path:
    """Adds each kind of puzzle that a variant's list lacks."""
    sizes = sizes or Sizes()
    puzzles = read_puzzles(variant, folder) or _new_endings(variant, count(_FIRST_ENDING), sizes.endings, False)
    if not any(puzzle.theme == "openings" for puzzle in puzzles):
        dealing = sum(puzzle.answers == [DEAL] for puzzle in puzzles)
        # The walk of an even deal keeps its reserve.
        puzzles += _new_endings(variant, count(_FIRST_RESERVE, 2), sizes.dealing - dealing, True)
        puzzles += _new_openings(variant, sizes.openings)
    rows = [
        f"{theme}\t{level}\t{goal}\t{' '.join(map(str, answers))}\t{position.layout}\n"
        for theme, level, goal, answers, position in _refiled(puzzles)
    ]
    path = list_path(variant, "puzzles", folder)
    heading = "# theme, difficulty, goal, answers, position. Written by python -m scorpion.catalogue.puzzles\n"
    path.write_text(heading + "".join(rows), newline="\n")
    return path


if __name__ == "__main__":
    for name in sys.argv[1:] or VARIANTS:
        print("Wrote", build(VARIANTS[name]).name, flush=True)
