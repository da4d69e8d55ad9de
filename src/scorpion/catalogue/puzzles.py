"""Builds the puzzles for Practice: `python -m scorpion.catalogue.puzzles`.

A puzzle is a position from late in a real game, with every card shown. The solver proves that the moves of just one
card keep the win, and that at least two other cards' moves lose it. Moves that change nothing are left out of
account: pointless ones, and in Wasp a built card put in a gap, which can always go back.
"""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

from .. import engine
from ..engine.facts import Fact
from ..rules import DEAL, VARIANTS, Game, Move, Position, Variant, View
from .lists import DATA, Grade, list_path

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
}
"""For every fact."""

_THEME_ORDER = ("gaps", "reserve", "knots", "order")
FIRST_DEAL = 2_000_000  # on no list, so that no puzzle gives a deal away
PER_THEME = 135
_MOST_UNBUILT, _MOST_GAPS, _LONGEST_WALK, _NODES = 36, 1, 30, 2000


class Puzzle(NamedTuple):
    theme: str
    effort: int
    """How much there is to read: cards left to build, and positions that it takes to refute the wrong moves."""
    answers: list[Move]
    position: Position


def _unbuilt(position: Position) -> int:
    view = position.view
    built = sum(card.builds_on == under for cards in view.face_up for under, card in pairwise(cards))
    return 12 * (4 - view.finished_runs) - built


def _themes_of(position: Position, wrong: list[Move]) -> Iterator[str]:
    """What the review holds against each wrong move."""
    known = dict.fromkeys(position.view.unseen, 0)
    for move in wrong:
        why = engine.review(Game.from_position(position).play(move), _NODES, known=known).steps[0].why
        if why:
            yield THEMES[why.fact]


def _by_waste(view: View, dice: random.Random) -> list[Move]:
    """The moves that change something: those that fill a gap first, and the reserve last."""
    built = {card for cards in view.face_up for under, card in pairwise(cards) if card.builds_on == under}
    moves = [move for move in view.legal_moves() if not view.is_pointless(move) and move.card not in built]
    return sorted(moves, key=lambda move: (move == DEAL, bool(view.face_up[move.column - 1]), dice.random()))


def _candidates(variant: Variant, number: int) -> Iterator[tuple[Position, list[Move], list[Move], int]]:
    """Walks a deal by wasteful winning moves. Yields where one card wins: those moves, the others, and the effort."""
    position, dice = Position.deal(number, variant), random.Random(number)
    opening = engine.solve(position, _NODES).moves
    for move in takewhile(lambda move: move != DEAL or number % 2, opening[: dice.randint(8, 20)]):
        position = position.play(move)
    seen = {position}
    while opening and len(seen) < _LONGEST_WALK and position.view.face_up.count(()) <= _MOST_GAPS:
        found: dict[Move, engine.Solution] = {}
        right: list[Move] = []
        onward, unbuilt = None, _unbuilt(position)
        for move in _by_waste(position.view, dice):
            after = position.play(move)
            found[move] = engine.solve(after, _NODES)
            if found[move].verdict != "lost":
                right.append(move)
                is_new = found[move].verdict == "won" and after not in seen and _unbuilt(after) <= unbuilt
                onward = onward or (after if is_new else None)
            if onward and right[0].card != right[-1].card:
                break
        wrong = [move for move in found if move not in right]
        is_choice = len({move.card for move in right}) == 1 and len({move.card for move in wrong} - {right[0].card}) > 1
        if is_choice and unbuilt <= _MOST_UNBUILT and all(found[move].verdict == "won" for move in right):
            yield position, right, wrong, unbuilt + min(20, max(found[move].nodes for move in wrong))
        if not onward:
            return
        position = onward
        seen.add(position)


def find_puzzles(variant: Variant, per_theme: int) -> list[Puzzle]:
    """At most one from a deal. Each goes to the emptiest of the themes that its wrong moves show."""
    puzzles: list[Puzzle] = []
    taken: Counter[str] = Counter()
    for number in count(FIRST_DEAL):
        if len(puzzles) == per_theme * len(_THEME_ORDER):
            break
        for position, right, wrong, effort in _candidates(variant, number):
            theme = min(_themes_of(position, wrong), key=lambda each: (taken[each], each), default=None)
            if theme and taken[theme] < 3 * per_theme:
                puzzles.append(Puzzle(theme, effort, right, position))
                taken[theme] += 1
                break
    return sorted(puzzles, key=lambda puzzle: (_THEME_ORDER.index(puzzle.theme), puzzle.effort))


def build(variant: Variant, per_theme: int = PER_THEME, folder: Path = DATA) -> Path:
    """Each theme's thirds are easy, medium and hard."""
    puzzles, rows = find_puzzles(variant, per_theme), []
    for theme in _THEME_ORDER:
        its = [puzzle for puzzle in puzzles if puzzle.theme == theme]
        for place, (_, _, answers, position) in enumerate(its):
            rows.append(f"{theme}\t{list(Grade)[3 * place // len(its)]}\t{' '.join(map(str, answers))}\t{position}\n")
    path = list_path(variant, "puzzles", folder)
    path.write_text(
        "# theme, difficulty, answers, position. Written by python -m scorpion.catalogue.puzzles\n" + "".join(rows),
        newline="\n",
    )
    return path


if __name__ == "__main__":
    for chosen in VARIANTS.values():
        # A link names a puzzle by its place, so a list that has shipped is never built again.
        if not list_path(chosen, "puzzles").exists():
            print("Wrote", build(chosen).name, flush=True)
