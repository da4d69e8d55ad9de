"""Choosing among lines by trying each in many possible worlds, and dropping weak lines early."""

from math import exp, log
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .bits import count
from .board import BOARD, DEAL, Board, Boards
from .deadend import is_dead
from .jit import compiled, kernel
from .lines import Finder, find_lines, play_line
from .search import LOST, PRUNE_ALL, UNKNOWN, WON, advance
from .tree import plant
from .worlds import ROTATED, SHUFFLED, hidden_cards, redeal


class Method(NamedTuple):
    """How hard the hint thinks, and how. Every limit counts work, not time."""

    line_nodes: int
    """Positions searched for lines."""
    lines: int
    """How many of the best-looking lines are tried in worlds."""
    worlds: int
    """The most winnable worlds to try. With 0 the best-looking line is taken."""
    work: int
    """The most nodes to spend on worlds."""
    trust: float
    """The weight of a line's looks beside its results."""
    lookahead_nodes: int = 0
    """Positions searched for the line after next, once for each card that might turn up. 0 skips this."""


WORLD_NODES = 2000
_FIRST_CUT = 12  # worlds; a third of the lines go then, and again each time the number has doubled
_DEAD_WORLD_COST = 3  # nodes
_RESERVE_ROUNDS = 3  # The reserve shows three cards, so it needs more samples than a turn.
_FINALISTS = 5
_FIRST_GLANCE = 0.3  # the weight that a finalist's own looks keep beside the look ahead

TRIAL = np.dtype(
    [("wins", np.float64), ("chance", np.float64), ("score", np.float64), ("running", np.bool_)], align=True
)
_WORLD, _AFTER = 0, 1


class Scales(NamedTuple):
    """Working memory: one finder for the real lines, and another for searches inside worlds."""

    finder: Finder
    inner: Finder
    trials: NDArray[Any]
    boards: Boards


def new_scales(finder: Finder, inner: Finder) -> Scales:
    return Scales(finder, inner, np.zeros(len(finder.lines), TRIAL), np.zeros(2, BOARD))


@kernel
def _solve(scales: Scales, which: int) -> tuple[int, int]:
    """The verdict on one of the boards, and the nodes that it cost."""
    tree = scales.inner.tree
    if is_dead(scales.boards[which], tree.moves):
        return LOST, _DEAD_WORLD_COST
    plant(tree, scales.boards[which])
    return advance(tree, WORLD_NODES, PRUNE_ALL), tree.state[0].size


@kernel
def _try_lines(scales: Scales, lines: int) -> int:
    """Credits each line still running with its result in the current world, and returns the cost."""
    spent = 0
    for i in range(lines):
        if scales.trials[i].running:
            scales.boards[_AFTER] = scales.boards[_WORLD]
            play_line(scales.boards[_AFTER], scales.finder.lines[i])
            verdict, cost = _solve(scales, _AFTER)
            scales.trials[i].wins += (verdict == WON) + 0.5 * (verdict == UNKNOWN)
            spent += cost
    return spent


@kernel
def _chance(value: float) -> float:
    return 1 / (1 + exp(min(-value, 50.0)))


@kernel
def _look_ahead(scales: Scales, board: Board, line: Any, nodes: int, luck: int) -> float:
    """The chance of a win that the best next line promises, averaged over the cards that this one may show."""
    world, after, dice = scales.boards[_WORLD], scales.boards[_AFTER], scales.inner.dice
    dice[0] = luck  # the same for every line, so that they are compared on the same cards
    total, turns = 0.0, max(1, count(hidden_cards(board)))
    samples = turns * (_RESERVE_ROUNDS if line.moves[line.length - 1] == DEAL else 1)
    for sample in range(samples):
        if sample % turns == 0:
            redeal(board, world, dice, SHUFFLED)
        redeal(world, after, dice, ROTATED)
        scales.boards[_WORLD] = after
        play_line(after, line)
        if hidden_cards(after) == 0:
            total += _solve(scales, _AFTER)[0] != LOST
        elif find_lines(scales.inner, after, nodes, 0.0):
            total += _chance(scales.inner.lines[0].value)
    return total / samples


@kernel
def _rank(scales: Scales, lines: int, trust: float) -> tuple[int, int]:
    """Scores the running lines, and returns the best and the worst. Ties favour the better-looking."""
    best = worst = -1
    for i in range(lines):
        trial = scales.trials[i]
        if trial.running:
            trial.score = log(trial.wins + 1) + trust * log(trial.chance)
            if best < 0 or trial.score > scales.trials[best].score:
                best = i
            if worst < 0 or trial.score <= scales.trials[worst].score:
                worst = i
    return best, worst


@kernel
def _cut(scales: Scales, lines: int, running: int, keep: int, trust: float) -> int:
    """Drops the worst lines until at most `keep` are running, and returns how many are."""
    for _ in range(running - keep):
        scales.trials[_rank(scales, lines, trust)[1]].running = False
    return min(running, keep)


@compiled
def choose_line(scales: Scales, boards: Boards, method: Method) -> int:
    """The index in the finder's `lines` of the line to play from the first board; -1 if none was found."""
    finder = scales.finder
    lines = running = find_lines(finder, boards[0], method.line_nodes, 0.0)
    for i in range(lines):
        trial = scales.trials[i]
        trial.wins, trial.chance, trial.running = 0, _chance(finder.lines[i].value), True
    worlds, spent, next_cut = 0, 0, _FIRST_CUT
    while running > 1 and worlds < method.worlds and spent < method.work:
        redeal(boards[0], scales.boards[_WORLD], finder.dice, SHUFFLED)
        verdict, cost = _solve(scales, _WORLD)
        spent += cost
        if verdict == WON:  # Nothing can be gained in any other world.
            spent += _try_lines(scales, lines)
            worlds += 1
        if worlds == next_cut:
            next_cut *= 2
            running = _cut(scales, lines, running, max(_FINALISTS, running * 2 // 3), method.trust)
    if method.lookahead_nodes and running > 1:
        _cut(scales, lines, running, _FINALISTS, method.trust)
        for i in range(lines):
            trial = scales.trials[i]
            if trial.running:
                ahead = _look_ahead(scales, boards[0], finder.lines[i], method.lookahead_nodes, finder.dice[0])
                trial.chance = _FIRST_GLANCE * trial.chance + (1 - _FIRST_GLANCE) * ahead
    return _rank(scales, lines, method.trust)[0]
