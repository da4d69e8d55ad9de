"""Rescue and review: questions about a game that are answered by looking at the hidden cards."""

from dataclasses import dataclass
from enum import StrEnum

from ..rules import Game, Move, Position
from .hints import hint
from .limits import DEFAULT_NODES
from .shortening import shortened
from .solver import Solution, Verdict, solve


@dataclass(frozen=True, slots=True)
class Rescue:
    verdict: Verdict
    """Of the game as it stands."""
    moves: tuple[Move, ...]
    """A win from here, if the verdict is won."""
    last_winnable: int | None
    """How many of the game's moves to keep for a proven win. None if no such point is known."""
    certain: bool
    """Whether every later position (without `last_winnable`, every position) is proven lost."""


class Blame(StrEnum):
    MISTAKE = "mistake"
    """The visible cards favoured a move that kept the win."""
    BAD_LUCK = "bad-luck"
    """They favoured a move that lost as well."""
    UNCLEAR = "unclear"


@dataclass(frozen=True, slots=True)
class Review:
    rescue: Rescue
    losing_move: int | None = None
    """The number, from 1, of the move that is proven to have lost the game."""
    better: Move | None = None
    """A move that would have kept the win instead."""
    blame: Blame | None = None


def rescue(game: Game, nodes: int = DEFAULT_NODES) -> Rescue:
    """Whether the game can still be won, and if not, where it last could.

    A win is never regained once lost, so bisection finds the place. No search exceeds `nodes`, and all of
    them together spend at most twice that, and a hundredth of it more for each halving.
    """
    allowance = 2 * nodes

    def judge(kept: int) -> Solution:
        nonlocal allowance
        solution = solve(game.positions[kept], max(1, nodes // 100, min(nodes, allowance // 2)))
        allowance -= solution.nodes
        return solution

    now = judge(len(game.moves))
    if now.verdict is Verdict.WON:
        return Rescue(now.verdict, shortened(game.position, now.moves), len(game.moves), certain=True)
    winnable, beyond, verdict_beyond = -1, len(game.moves), now.verdict
    proven_lost = now.verdict is Verdict.LOST
    while beyond - winnable > 1:
        middle = (winnable + beyond) // 2
        verdict = judge(middle).verdict
        if verdict is Verdict.WON:
            winnable = middle
        else:
            beyond, verdict_beyond = middle, verdict
            proven_lost |= verdict is Verdict.LOST
    return Rescue(
        Verdict.LOST if proven_lost else Verdict.UNKNOWN,
        (),
        winnable if winnable >= 0 else None,
        certain=verdict_beyond is Verdict.LOST,
    )


def review(game: Game, nodes: int = DEFAULT_NODES) -> Review:
    """Finds the move that lost the game, and asks the hint, which cannot peek, what it would have done."""
    found = rescue(game, nodes)
    if found.verdict is not Verdict.LOST or found.last_winnable is None or not found.certain:
        return Review(found)
    position = game.positions[found.last_winnable]
    advice = hint(position.view).moves
    outcome = _verdict_after(position, advice, nodes) if advice else Verdict.UNKNOWN
    if outcome is Verdict.WON:
        return Review(found, found.last_winnable + 1, advice[0], Blame.MISTAKE)
    blame = Blame.BAD_LUCK if outcome is Verdict.LOST else Blame.UNCLEAR
    return Review(found, found.last_winnable + 1, solve(position, nodes).moves[0], blame)


def _verdict_after(position: Position, line: tuple[Move, ...], nodes: int) -> Verdict:
    return solve(Game.from_position(position).play_all(line).position, nodes).verdict
