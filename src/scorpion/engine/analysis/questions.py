"""Every question that the engine answers, for Python and the page alike.

A request and its reply are messages (core/messages.py). Each function below says what follows the request's first
number, which names the question, and what it writes.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...rules import SCORPION, WASP
from ..advice.advising import ADVISER, advise, default_method
from ..advice.evaluator import EVALUATOR, network_evaluator, trained_weights
from ..advice.worlds import world_count
from ..core.board import BOARD, DEAL
from ..core.jit import kernel
from ..core.line import LINE, MAX_DEPTH, Line, copy_line, play_until_progress
from ..core.messages import MESSAGE, Message, read, read_number, read_position, write, write_line
from ..core.tree import Tree
from ..solving.search import ANY_DETOURS, decide
from ..weighing import Method
from .chances import FORECASTER, chance_of, expected_wins
from .reasons import REASONER, Reasoner, explain
from .rescue import GAME, find_rescue, read_game
from .review import REVIEWER, judge

SOLVE, HINT, RESCUE, JUDGE = range(4)
OWN_EVALUATOR = 2

WORKSPACE = np.dtype(
    [
        ("request", MESSAGE),
        ("reply", MESSAGE),
        ("board", BOARD),
        ("end", BOARD),
        ("line", LINE),
        ("game", GAME),
        ("adviser", ADVISER),
        ("forecaster", FORECASTER),
        ("reasoner", REASONER),
        ("reviewer", REVIEWER),
    ],
    align=True,
)
Workspace: TypeAlias = Any


def new_evaluators() -> NDArray[Any]:
    """The network for gaps that take Kings, that for gaps that take any card, and room for a caller's own."""
    evaluators = np.zeros(OWN_EVALUATOR + 1, EVALUATOR)
    for variant in (SCORPION, WASP):
        evaluators[int(variant.any_card_fills_gap)] = network_evaluator(trained_weights(variant))
    return evaluators


@kernel
def _write_reason(reply: Message, reasoner: Reasoner) -> None:
    """Its code, two cards, a number, and the cards to light as one number of 52 bits."""
    for number in (reasoner.code, reasoner.card, reasoner.other, reasoner.number, reasoner.cards):
        write(reply, number)


@kernel
def _solve(tree: Tree, space: Workspace) -> None:
    """A budget and a position. Writes the verdict and the nodes spent."""
    budget = read(space.request)
    read_position(space.request, space.board)
    write(space.reply, decide(tree, space.board, budget, ANY_DETOURS))
    write(space.reply, min(budget, tree.state[0].size))


@kernel
def _first_progress(space: Workspace, line: Line) -> int:
    space.end = space.adviser.board
    return play_until_progress(space.adviser.board, space.end, line)


@kernel
def _obvious_rival(space: Workspace) -> int:
    """The shortest other candidate, which is the one that a player sees first; or 0. The reserve tempts least."""
    finder, rival, least = space.adviser.trials.finder, 0, 2 * MAX_DEPTH
    for i in range(1, finder.found):
        line = finder.candidates[i].line
        effort = line.length + MAX_DEPTH * (line.moves[line.length - 1] == DEAL)
        differs = line.moves[0] != finder.candidates[0].line.moves[0] and _first_progress(space, line) == line.length
        if differs and effort < least:
            rival, least = i, effort
    return rival


@kernel
def _hint(tree: Tree, space: Workspace, evaluators: NDArray[Any]) -> None:
    """A position; whether to use the caller's evaluator; whether a `Method` follows; whether chances are wanted.

    Writes the outlook; the verdict, as far as the player could know it; the worlds drawn, how many of them a solver
    wins, and whether they are all there are; the number of lines, and for each its chance, its value, its share of
    the worlds and its moves as far as the first progress; then which is the obvious rival, and the reason against it.
    """
    request, reply, adviser = space.request, space.reply, space.adviser
    unknown = read_position(request, space.board)
    evaluator = evaluators[OWN_EVALUATOR if read(request) else int(space.board.any_fills_gap)]
    method = default_method(space.board, unknown)
    if read(request):
        method = Method(read(request), read(request), read(request), read(request), read_number(request), read(request))
    with_chances = read(request)
    write(reply, advise(tree, adviser, evaluator, space.board, unknown, method))
    trials, finder = adviser.trials, adviser.trials.finder
    write(reply, adviser.verdict)
    write(reply, trials.drawn)
    write(reply, expected_wins(evaluator, trials.winnable, trials.undecided))
    write(reply, trials.drawn == world_count(adviser.unknown))
    write(reply, finder.found)
    chance = 1.0 if with_chances else 0.0
    for i in range(finder.found):
        candidate = finder.candidates[i]
        if chance:  # No line is promised more than one that was preferred to it.
            chance = min(chance, chance_of(tree, space.forecaster, evaluator, adviser, i))
        write(reply, chance)
        write(reply, candidate.value)
        write(reply, candidate.wins / max(1, candidate.worlds))
        write_line(reply, candidate.line, _first_progress(space, candidate.line))
    rival = _obvious_rival(space)
    write(reply, rival)
    if rival:
        copy_line(finder.candidates[0].line, space.line)
        space.line.length = _first_progress(space, space.line)
        explain(space.reasoner, adviser.board, adviser.unknown, finder.candidates[rival].line, space.line)
        _write_reason(reply, space.reasoner)


@kernel
def _rescue(tree: Tree, space: Workspace) -> None:
    """A budget and a game. Writes what `find_rescue` returns, and the win."""
    budget = read(space.request)
    read_game(space.request, space.game)
    verdict, last_winnable, certain = find_rescue(
        tree, space.adviser.trials.finder.shortener, space.game, budget, space.line
    )
    write(space.reply, verdict)
    write(space.reply, last_winnable)
    write(space.reply, certain)
    write_line(space.reply, space.line, space.line.length)


@kernel
def _judge(tree: Tree, space: Workspace, evaluators: NDArray[Any]) -> None:
    """A move's index, a seed and a game.

    Writes the chance after the move, that after the best choice, and the judgement; and for a marked move the better
    line and the reason.
    """
    index, seed, reviewer, game = read(space.request), read(space.request), space.reviewer, space.game
    read_game(space.request, game)
    judge(tree, reviewer, space.forecaster, evaluators[int(game.start.any_fills_gap)], game, index, seed)
    write(space.reply, reviewer.played.chance)
    write(space.reply, reviewer.best.chance)
    write(space.reply, reviewer.judgement)
    if reviewer.judgement:
        write_line(space.reply, reviewer.best.line, reviewer.best.line.length)
        space.line.length, space.line.moves[0] = 1, game.moves[index]
        explain(space.reasoner, reviewer.before, reviewer.unknown, space.line, reviewer.best.line)
        _write_reason(space.reply, space.reasoner)


@kernel
def answer(tree: Tree, space: Workspace, evaluators: NDArray[Any]) -> int:
    """Answers the request, and returns the length of the reply."""
    space.request.at = space.reply.at = 0
    question = read(space.request)
    if question == SOLVE:
        _solve(tree, space)
    elif question == HINT:
        _hint(tree, space, evaluators)
    elif question == RESCUE:
        _rescue(tree, space)
    else:
        _judge(tree, space, evaluators)
    return int(space.reply.at)
