"""Choosing among candidates by trying each in many worlds, dropping weak ones early, and looking a line ahead."""

from ...wire.protocol import MOST_LINES, Method, Verdict
from ..core.bits import count
from ..core.board import DEAL, Board, hidden_cards, play
from ..core.jit import kernel
from ..core.line import Line, play_line
from ..core.maths import log, logistic
from ..core.records import Record
from ..core.tree import Tree, is_stopped, read_line
from ..solving.search import ANY_DETOURS, LOST, UNKNOWN, WON, decide
from ..solving.shortening import has_reached
from ..solving.winning import MOST_DETOURS
from .evaluator import Evaluator
from .lines import Candidate, Finder, find_lines, keep_line, spare_line
from .worlds import ROTATED, SHUFFLED, draw_world, mixed, redeal, still_unknown, world_count

WORLD_NODES = 2000
_FIRST_CUT = 12  # worlds; a third of the lines go then, and again each time the number has doubled
_WORLD_COST = 3  # nodes, for laying one out
_RESERVE_ROUNDS = 2  # The reserve shows three cards, so it needs more samples than a turn.
_FINALISTS = 5
_FIRST_GLANCE = 0.3  # the weight that a finalist's own promise keeps beside the look ahead
_BORROWED_LINES, _BORROWING_WORK, _BORROWING_NODES = 8, 60_000, 10_000


class Trials(Record):
    finder: Finder
    inner: Finder
    """For searches inside worlds."""
    world: Board
    after: Board
    drawn: int
    """How many worlds have been tried."""
    winnable: float
    """How many of those can be won. One that the solver could not decide counts as half."""
    undecided: int


@kernel
def win_share(verdict: Verdict) -> float:
    """What a world counts for: 1 if it is won, a half if it is undecided, and 0 if it is lost.

    Ranking lines by the fitted worth of an undecided world, in place of the half, wins no more games.
    """
    return (verdict == WON) + 0.5 * (verdict == UNKNOWN)


@kernel
def _world_number(attempt: int, all_worlds: int) -> int:
    """Which world to try next. When all are tried they are taken 7 apart, so that the first few differ.

    Their number is a factorial of at most 5, and so has no factor in common with 7: each world still comes once.
    """
    return attempt * 7 % all_worlds if all_worlds else attempt


@kernel
def _borrow(
    tree: Tree, trials: Trials, evaluator: Evaluator, board: Board, unknown: int, seed: int, detours: int
) -> None:
    """Solves worlds, and keeps the opening of each win as a candidate."""
    finder, all_worlds = trials.finder, world_count(unknown)
    number = spent = wins = 0
    patience = 10 if all_worlds or not detours else 1  # how many times the usual work to spend on finding a first win
    while wins < _BORROWED_LINES and finder.found < MOST_LINES - 1:
        if spent >= _BORROWING_WORK * (1 if wins else patience):
            return
        draw_world(board, unknown, trials.world, seed, _world_number(number, all_worlds))
        verdict = decide(tree, trials.world, _BORROWING_NODES, detours)
        spent += tree.size + _WORLD_COST
        if verdict == WON:
            line = spare_line(finder)
            read_line(tree, line)
            trials.after, line.length = board, 0
            while not has_reached(board, trials.after, unknown):
                play(trials.after, line.moves[line.length])
                line.length += 1
            keep_line(finder, evaluator, board, unknown, unknown)
            wins += 1
        number += 1
        if number == all_worlds:
            return


@kernel
def borrow_lines(tree: Tree, trials: Trials, evaluator: Evaluator, board: Board, unknown: int, seed: int) -> None:
    """Adds as candidates the openings of wins in a few worlds, each as far as the first unknown card.

    They use the remembered cards, which the evaluator cannot. Until one is found the search tries ten times as hard.
    With no line at all, the way on may be to arrange the columns for a known reserve, in as few detours as will do.
    """
    for detours in range(MOST_DETOURS + 2):
        _borrow(tree, trials, evaluator, board, unknown, seed, ANY_DETOURS if detours > MOST_DETOURS else detours)
        if trials.finder.found or not board.in_reserve:
            return


@kernel
def _score(candidate: Candidate, trust: float) -> float:
    return log((candidate.wins + 0.3) / max(1, candidate.worlds)) + trust * log(candidate.promise)


@kernel
def _worst_running(finder: Finder, trust: float) -> int:
    """The running candidate with the lowest score. Of equals it is the last, which the evaluator liked least."""
    worst = -1
    for i in range(finder.found):
        candidate = finder.candidates[i]
        if candidate.running and (worst < 0 or _score(candidate, trust) <= _score(finder.candidates[worst], trust)):
            worst = i
    return worst


@kernel
def _cut(finder: Finder, running: int, keep: int, trust: float) -> int:
    """Drops the worst candidates until at most `keep` are running, moving each behind those, and says how many are."""
    while running > keep:
        running -= 1
        worst = _worst_running(finder, trust)
        finder.candidates[MOST_LINES - 1] = finder.candidates[worst]
        for i in range(worst, running):
            finder.candidates[i] = finder.candidates[i + 1]
        finder.candidates[running] = finder.candidates[MOST_LINES - 1]
        finder.candidates[running].running = False
    return running


@kernel
def _needs_more_worlds(trials: Trials, method: Method, all_worlds: int, winnable: int, spent: int) -> bool:
    if all_worlds and method.worlds:
        return trials.drawn < all_worlds
    return winnable < method.worlds and spent < method.work


@kernel
def _try_in_worlds(tree: Tree, trials: Trials, board: Board, unknown: int, method: Method) -> int:
    """Counts each candidate's wins, and says how many are still running."""
    finder, all_worlds = trials.finder, world_count(unknown)
    running, spent, tried, next_cut = finder.found, 0, 0, _FIRST_CUT
    while _needs_more_worlds(trials, method, all_worlds, tried, spent) and not is_stopped(tree):
        draw_world(board, unknown, trials.world, board.key, _world_number(trials.drawn, all_worlds))
        verdict = decide(tree, trials.world, WORLD_NODES, ANY_DETOURS)
        spent += tree.size + _WORLD_COST
        trials.drawn += 1
        trials.winnable += win_share(verdict)
        trials.undecided += verdict == UNKNOWN
        tried += verdict != LOST
        for i in range(running):
            candidate, outcome = finder.candidates[i], verdict
            if verdict == WON:
                trials.after = trials.world
                play_line(trials.after, candidate.line)
                outcome = decide(tree, trials.after, WORLD_NODES, ANY_DETOURS)
                spent += tree.size + _WORLD_COST
            candidate.worlds += 1
            candidate.winnable += win_share(verdict)
            candidate.wins += win_share(outcome)
            candidate.undecided += outcome == UNKNOWN
        if tried == next_cut:
            next_cut *= 2
            running = _cut(finder, running, max(_FINALISTS, running * 2 // 3), method.trust)
    return running


@kernel
def _look_ahead(
    tree: Tree, trials: Trials, evaluator: Evaluator, board: Board, unknown: int, line: Line, nodes: int
) -> float:
    """The chance of a win that the best next line promises, averaged over the cards that this one may show.

    Every line meets the same cards.
    """
    total, turns = 0.0, count(unknown)
    samples = turns * (_RESERVE_ROUNDS if line.moves[line.length - 1] == DEAL else 1)
    for sample in range(samples):
        if sample % turns == 0:
            redeal(board, unknown, trials.world, SHUFFLED, mixed(board.key + sample))
        redeal(trials.world, unknown, trials.after, ROTATED, 0)
        trials.world = trials.after
        play_line(trials.after, line)
        left = still_unknown(trials.after, unknown)
        if left == 0:
            total += decide(tree, trials.after, WORLD_NODES, ANY_DETOURS) != LOST
        elif find_lines(tree, trials.inner, evaluator, trials.after, left, left, nodes, 1):
            total += logistic(trials.inner.candidates[0].value)
    return total / samples


@kernel
def rank_candidates(
    tree: Tree, trials: Trials, evaluator: Evaluator, board: Board, unknown: int, method: Method
) -> None:
    """Puts the finder's candidates in order, best first. The board must be a disguised one."""
    finder = trials.finder
    trials.drawn = trials.winnable = trials.undecided = 0
    for i in range(finder.found):
        candidate = finder.candidates[i]
        candidate.promise, candidate.running = logistic(candidate.value), True
        candidate.wins = candidate.undecided = candidate.worlds = candidate.winnable = 0
    running = _try_in_worlds(tree, trials, board, unknown, method) if unknown else finder.found
    if method.lookahead_nodes and running > 1 and unknown == hidden_cards(board) != 0:
        running = _cut(finder, running, _FINALISTS, method.trust)
        for i in range(running):
            candidate = finder.candidates[i]
            ahead = _look_ahead(tree, trials, evaluator, board, unknown, candidate.line, method.lookahead_nodes)
            candidate.promise = _FIRST_GLANCE * candidate.promise + (1 - _FIRST_GLANCE) * ahead
    _cut(finder, running, 1, method.trust)
