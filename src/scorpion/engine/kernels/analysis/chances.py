"""How often the hint goes on to win.

That is the share of worlds that a solver could win after the line, times the chance that the hint wins one of those.
A world that the solver leaves undecided counts as often as such worlds prove winnable, and the second factor is a
logistic regression: tools/fit_chance.py fits both to whole games. With few unknown cards, every world is played out.
"""

from typing import Annotated

from ..advice.advising import A_LINE, FINISHED, WINS, Adviser, advise, default_method
from ..advice.evaluator import CALIBRATION_TERMS, Evaluator
from ..advice.trials import WORLD_NODES
from ..advice.worlds import draw_world, still_unknown, world_count
from ..core.bits import count
from ..core.board import Board, hidden_cards
from ..core.jit import kernel
from ..core.line import Line, play_until_progress
from ..core.maths import log, logistic
from ..core.messages import push
from ..core.records import Array, Record
from ..core.tree import Tree
from ..solving.search import ANY_DETOURS, LOST, UNKNOWN, WON, decide

PLAYED_OUT = 3  # unknown cards


class Forecaster(Record):
    adviser: Adviser
    """For the hints of a game that is being played out."""
    world: Board
    before: Board
    terms: Annotated[Array[float], CALIBRATION_TERMS]


@kernel
def expected_wins(evaluator: Evaluator, wins: float, undecided: int) -> float:
    """How many worlds can be won, from a count in which each undecided one is half a win."""
    return wins + (evaluator.network.undecided_wins - 0.5) * undecided


@kernel
def _fill_terms(terms: Array[float], value: float, share: float, unknown: int, hidden: int) -> None:
    """What the fit is a weighted sum of. The value counts for less the more of the hidden cards are remembered."""
    forgotten = unknown / max(1, hidden)
    terms[0] = 1
    terms[1] = forgotten * min(max(value, -6.0), 6.0)
    terms[2] = forgotten * log(share + 0.01)
    terms[3] = log(1.02 - share)
    terms[4] = unknown / 10
    terms[5] = 1 / max(1, unknown)
    terms[6] = terms[1] * terms[4]
    terms[7] = terms[2] * terms[4]


@kernel
def push_terms(terms: list[float], forecaster: Forecaster, adviser: Adviser) -> None:
    """Lists the terms of the best candidate that `advise` has left."""
    candidate = adviser.trials.finder.candidates[0]
    share = candidate.wins / max(1, candidate.worlds)
    _fill_terms(forecaster.terms, candidate.value, share, count(adviser.unknown), count(hidden_cards(adviser.board)))
    for i in range(CALIBRATION_TERMS):
        push(terms, forecaster.terms[i])


@kernel
def estimate(
    forecaster: Forecaster, evaluator: Evaluator, board: Board, unknown: int, value: float, share: float
) -> float:
    """The chance that the hint wins a winnable world, after a line of this value and this share of winnable worlds."""
    _fill_terms(forecaster.terms, value, share, count(unknown), count(hidden_cards(board)))
    log_odds = 0.0
    for i in range(CALIBRATION_TERMS):
        log_odds += evaluator.network.calibration[i] * forecaster.terms[i]
    return logistic(log_odds)


@kernel
def _hint_wins(tree: Tree, forecaster: Forecaster, evaluator: Evaluator, unknown: int, line: Line) -> bool:
    """Plays the forecaster's world out, by this line and then by the hint."""
    world = forecaster.world
    while True:
        forecaster.before = world
        play_until_progress(forecaster.before, world, line)
        verdict = decide(tree, world, WORLD_NODES, ANY_DETOURS)
        if verdict == LOST or (verdict == WON and still_unknown(world, unknown) == 0):
            return verdict == WON
        outlook = advise(tree, forecaster.adviser, evaluator, world, unknown, default_method(world, unknown))
        if outlook != A_LINE:
            return outlook in (WINS, FINISHED)
        line = forecaster.adviser.trials.finder.candidates[0].line


@kernel
def chance_of(tree: Tree, forecaster: Forecaster, evaluator: Evaluator, adviser: Adviser, index: int) -> float:
    """The chance after one of the candidates that `advise` has left."""
    if adviser.verdict != UNKNOWN:
        return 1.0 if adviser.verdict == WON else 0.0
    candidate, unknown = adviser.trials.finder.candidates[index], adviser.unknown
    if candidate.worlds == 0:
        return logistic(candidate.value)
    if index == 0 and count(unknown) <= PLAYED_OUT:
        wins = 0
        for number in range(world_count(unknown)):
            draw_world(adviser.board, unknown, forecaster.world, 0, number)
            wins += _hint_wins(tree, forecaster, evaluator, unknown, candidate.line)
        return wins / world_count(unknown)
    share = expected_wins(evaluator, candidate.wins, candidate.undecided) / candidate.worlds
    return share * estimate(
        forecaster, evaluator, adviser.board, unknown, candidate.value, candidate.wins / candidate.worlds
    )


@kernel
def odds_of(forecaster: Forecaster, evaluator: Evaluator, adviser: Adviser, index: int) -> float:
    """Like `chance_of`, but only in the games that can still be won, and never played out."""
    candidate = adviser.trials.finder.candidates[index]
    if candidate.winnable == 0:
        return 0.0
    share = candidate.wins / candidate.worlds
    skill = estimate(forecaster, evaluator, adviser.board, adviser.unknown, candidate.value, share)
    return skill * candidate.wins / candidate.winnable
