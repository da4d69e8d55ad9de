"""Finding puzzles late in a real game, with every card shown.

The solver proves that the moves of just one card keep the win, and that at least two other cards' moves lose it. Moves
that change nothing are left out of account: pointless ones, and in Wasp a built card put in a gap, which can go back.
"""

import random
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from .. import engine
from ..rules import DEAL, Move, Position, Variant, View

_MOST_UNBUILT, _MOST_GAPS, _LONGEST_WALK, _NODES = 36, 1, 30, 2000


class Ending(NamedTuple):
    position: Position
    right: list[Move]
    wrong: list[Move]
    effort: int
    """How much there is to read: cards left to build, and positions that it takes to refute the wrong moves."""


def real_choices(view: View) -> list[Move]:
    """The moves that change something."""
    built = {card for cards in view.face_up for under, card in pairwise(cards) if card.builds_on == under}
    return [move for move in view.legal_moves() if not view.is_pointless(move) and move.card not in built]


def _unbuilt(position: Position) -> int:
    view = position.view
    built = sum(card.builds_on == under for cards in view.face_up for under, card in pairwise(cards))
    return 12 * (4 - view.finished_runs) - built


def _by_waste(view: View, dice: random.Random) -> list[Move]:
    """The real choices: those that fill a gap first, and the reserve last."""
    moves = real_choices(view)
    return sorted(moves, key=lambda move: (move == DEAL, bool(view.face_up[move.column - 1]), dice.random()))


def endings_of(variant: Variant, number: int) -> Iterator[Ending]:
    """Walks a deal by wasteful winning moves. Yields where just one card wins."""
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
            yield Ending(position, right, wrong, unbuilt + min(20, max(found[move].nodes for move in wrong)))
        if not onward:
            return
        position = onward
        seen.add(position)
