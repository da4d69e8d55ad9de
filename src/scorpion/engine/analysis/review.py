"""Judging one move of a game by what could be known when it was made.

Chances are those of a player who was told that the deal can be won, when it can. So worlds are kept only if their
start is winnable. The move and the best line meet the same worlds, first few, and more only if they seem to differ.
"""

from typing import Any, TypeAlias

import numpy as np

from ..advice.advising import advise, default_method, wants_borrowed_lines
from ..advice.evaluator import Evaluator
from ..advice.lines import Finder, find_lines, keep_line, spare_line, value_of
from ..advice.trials import WORLD_NODES, borrow_lines, credit
from ..advice.worlds import disguise, draw_world, mixed, still_unknown, world_count
from ..core.bits import bit, has, lowest
from ..core.board import BOARD, Board, has_progressed, hidden_cards, play
from ..core.jit import kernel
from ..core.line import LINE, Line, append, copy_line, play_line, play_until_progress
from ..core.moves import is_reversible
from ..core.tree import Tree
from ..limits import RESCUE_NODES
from ..solving.search import ANY_DETOURS, LOST, WON, decide
from ..solving.shortening import has_reached
from ..solving.winning import find_win
from .chances import Forecaster, estimate, expected_wins
from .rescue import Game, replay

FINE, INACCURACY, MISTAKE, BLUNDER = range(4)
_DROP = 0.05  # from each judgement to the next
_SUSPECT = 0.025
_NOISE = 2.0  # standard errors by which a drop must clear nothing
_MOST_WORLDS = 384
_WORLDS, _LINES, _LINE_NODES = (48, 96, _MOST_WORLDS), (3, 8, 0), (1500, 8000, 0)  # at each stage
_DRAWING_WORK = 3_000_000
_RECENT = 256

_RESULTS = np.dtype([("key", np.int64), ("tried", np.int64), ("halves", np.uint8, _MOST_WORLDS)], align=True)
_CHOICE = np.dtype([("line", LINE), ("value", np.float64), ("key", np.int64), ("chance", np.float64)], align=True)
REVIEWER = np.dtype(
    [
        ("start_key", np.int64),
        ("can_be_won", np.bool_),
        ("seed", np.int64),  # names the worlds below; they last for as long as it and `unknown` do
        ("unknown", np.int64),
        ("drawn", np.int64),
        ("spent", np.int64),
        ("kept", np.int64),
        ("numbers", np.int64, _MOST_WORLDS),  # of the worlds kept
        ("results", _RESULTS, _RECENT),  # of recent lines in those worlds, in half wins, by where the line ends
        ("before", BOARD),  # disguised
        ("after", BOARD),
        ("world", BOARD),
        ("played", _CHOICE),  # the move, and the best line that goes on from it
        ("best", _CHOICE),
        ("trial", _CHOICE),
        ("judgement", np.int64),
    ],
    align=True,
)
Reviewer: TypeAlias = Any


@kernel
def unknown_at(game: Game, board: Board, moves: int) -> int:
    cards, unknown = hidden_cards(board), 0
    while cards:
        unknown |= bit(lowest(cards)) * (game.known_since[lowest(cards)] > moves)
        cards &= cards - 1
    return still_unknown(board, unknown)


@kernel
def _choose_worlds(tree: Tree, reviewer: Reviewer, game: Game, unknown: int, seed: int) -> None:
    if reviewer.start_key != game.start.key + game.start.any_fills_gap:
        reviewer.start_key = game.start.key + game.start.any_fills_gap
        reviewer.can_be_won = decide(tree, game.start, RESCUE_NODES, ANY_DETOURS) == WON
    disguise(game.start, unknown, reviewer.world)
    seed = mixed(reviewer.world.key + mixed(4 * seed + 2 * reviewer.can_be_won + game.start.any_fills_gap))
    if reviewer.seed != seed or reviewer.unknown != unknown:
        reviewer.seed, reviewer.unknown = seed, unknown
        reviewer.drawn = reviewer.kept = reviewer.spent = 0
        for i in range(_RECENT):
            reviewer.results[i].tried = 0


@kernel
def _draw_worlds(tree: Tree, reviewer: Reviewer, game: Game, wanted: int) -> tuple[int, float]:
    """How many worlds to use, and what share of those drawn they are."""
    every = world_count(reviewer.unknown)
    while reviewer.drawn < every if every else reviewer.kept < wanted and reviewer.spent < _DRAWING_WORK:
        draw_world(game.start, reviewer.unknown, reviewer.world, reviewer.seed, reviewer.drawn)
        if not reviewer.can_be_won or decide(tree, reviewer.world, WORLD_NODES // 2, ANY_DETOURS) != LOST:
            reviewer.numbers[reviewer.kept] = reviewer.drawn
            reviewer.kept += 1
        reviewer.spent += 10 + tree.state[0].size * reviewer.can_be_won
        reviewer.drawn += 1
    worlds = reviewer.kept if every else min(wanted, reviewer.kept)
    return worlds, worlds / (reviewer.numbers[worlds - 1] + 1 if worlds == wanted and not every else reviewer.drawn)


@kernel
def _results(tree: Tree, reviewer: Reviewer, choice: Any, worlds: int) -> Any:
    results = reviewer.results[choice.key & (_RECENT - 1)]
    if results.key != choice.key:
        results.key, results.tried = choice.key, 0
    while results.tried < worlds:
        draw_world(reviewer.before, reviewer.unknown, reviewer.world, reviewer.seed, reviewer.numbers[results.tried])
        play_line(reviewer.world, choice.line)
        results.halves[results.tried] = 2 * credit(decide(tree, reviewer.world, WORLD_NODES, ANY_DETOURS))
        results.tried += 1
    return results


@kernel
def _weigh(
    tree: Tree, reviewer: Reviewer, forecaster: Forecaster, evaluator: Evaluator, game: Game, choice: Any, wanted: int
) -> None:
    """Sets the chance after a line that shows an unknown card. An empty line stands for having none."""
    worlds, kept = _draw_worlds(tree, reviewer, game, wanted)
    choice.chance = 0
    if choice.line.length and worlds:
        reviewer.world = reviewer.before
        play_line(reviewer.world, choice.line)
        choice.key, choice.value = reviewer.world.key, value_of(evaluator, reviewer.world, reviewer.unknown)
        results, wins, undecided = _results(tree, reviewer, choice, worlds), 0.0, 0
        for i in range(worlds):
            wins += results.halves[i] / 2
            undecided += results.halves[i] == 1
        skill = estimate(forecaster, evaluator, reviewer.before, reviewer.unknown, choice.value, wins / worlds * kept)
        choice.chance = skill * expected_wins(evaluator, wins, undecided) / worlds


@kernel
def _add_own_line(finder: Finder, evaluator: Evaluator, reviewer: Reviewer, game: Game, index: int) -> None:
    """What the player went on to do is a candidate too, if it showed a card."""
    line = spare_line(finder)
    reviewer.world, line.length = reviewer.after, 0
    for i in range(index + 1, min(game.length, index + 60)):
        if has(reviewer.unknown, game.moves[i] & 63):
            return
        append(line, game.moves[i])
        play(reviewer.world, game.moves[i])
        if has_reached(reviewer.after, reviewer.world, reviewer.unknown):
            keep_line(finder, evaluator, reviewer.after, reviewer.unknown, reviewer.unknown)
            return


@kernel
def _find_best(
    tree: Tree,
    reviewer: Reviewer,
    forecaster: Forecaster,
    evaluator: Evaluator,
    game: Game,
    index: int,
    stage: int,
    after_move: bool,
) -> None:
    """Sets `best` to the best line from before the move; or `played` to the best that starts with it."""
    trials, unknown, trial = forecaster.adviser.trials, reviewer.unknown, reviewer.trial
    finder, board = trials.finder, reviewer.after if after_move else reviewer.before
    choice = reviewer.played if after_move else reviewer.best
    if after_move and has_reached(reviewer.before, board, unknown):
        finder.found, finder.candidates[0].line.length = 1, 0
    else:
        find_lines(tree, finder, evaluator, board, unknown, unknown, _LINE_NODES[stage], _LINES[stage])
        if stage > 0 and (finder.found == 0 or wants_borrowed_lines(board, unknown)):
            borrow_lines(tree, trials, evaluator, board, unknown, reviewer.seed)
        if after_move:
            _add_own_line(finder, evaluator, reviewer, game, index)
    choice.line.length, choice.chance = 0, 0
    for i in range(finder.found):
        trial.line.length = 0
        if after_move:
            append(trial.line, game.moves[index])
        line = finder.candidates[i].line
        for j in range(line.length):
            append(trial.line, line.moves[j])
        _weigh(tree, reviewer, forecaster, evaluator, game, trial, _WORLDS[stage])
        if trial.chance > choice.chance:
            copy_line(trial.line, choice.line)
            choice.chance, choice.key = trial.chance, trial.key


@kernel
def _noise(tree: Tree, reviewer: Reviewer) -> float:
    """The standard error of the difference between the two lines' shares of the worlds."""
    worlds = min(reviewer.kept, _MOST_WORLDS)
    if world_count(reviewer.unknown):
        return 0.0
    differing = 0.0
    for i in range(worlds):
        difference = _results(tree, reviewer, reviewer.best, worlds).halves[i] / 2
        if reviewer.played.line.length:
            difference -= _results(tree, reviewer, reviewer.played, worlds).halves[i] / 2
        differing += difference * difference
    return float(differing**0.5 / worlds)


@kernel
def _starts_with(line: Line, move: int) -> bool:
    return bool(line.length and line.moves[0] == move)


@kernel
def _compare_in_worlds(
    tree: Tree, reviewer: Reviewer, forecaster: Forecaster, evaluator: Evaluator, game: Game, index: int
) -> bool:
    """Sets both choices' chances, and says whether the best is clearly the better."""
    played, best = reviewer.played, reviewer.best
    for stage in range(len(_WORLDS)):
        for side in range(2):
            if _LINES[stage]:
                _find_best(tree, reviewer, forecaster, evaluator, game, index, stage, side == 0)
            else:
                _weigh(tree, reviewer, forecaster, evaluator, game, best if side else played, _WORLDS[stage])
        if _starts_with(best.line, game.moves[index]) or is_reversible(reviewer.before, game.moves[index]):
            played.chance = max(played.chance, best.chance)
        if best.chance - played.chance < _SUSPECT:
            return False
    return bool(best.chance - played.chance > _NOISE * _noise(tree, reviewer))


@kernel
def _compare_in_view(tree: Tree, reviewer: Reviewer, finder: Finder) -> bool:
    """With nothing unknown, a position is won or it is lost."""
    verdict = decide(tree, reviewer.after, RESCUE_NODES, ANY_DETOURS)
    reviewer.played.chance = reviewer.best.chance = credit(verdict)
    if verdict == LOST and find_win(tree, finder.shortener, reviewer.before, RESCUE_NODES, reviewer.best.line) == WON:
        reviewer.best.chance = 1
        return True
    return False


@kernel
def _followed_hint(
    tree: Tree, reviewer: Reviewer, forecaster: Forecaster, evaluator: Evaluator, game: Game, index: int
) -> bool:
    """Whether Hint, with or without memory, gave this move here or at a place from which it has been followed."""
    finder = forecaster.adviser.trials.finder
    reviewer.world = replay(game, index)
    for first in range(index, max(-1, index - 30), -1):
        board = replay(game, first)
        if has_progressed(board, reviewer.world):
            return False
        remembered = unknown_at(game, board, first)
        for attempt in range(1 if remembered == still_unknown(board, hidden_cards(board)) else 2):
            unknown = hidden_cards(board) if attempt else remembered
            advise(tree, forecaster.adviser, evaluator, board, unknown, default_method(board, unknown))
            line = finder.candidates[0].line
            follows = finder.found > 0 and line.length > index - first
            for i in range(first, index + 1):
                follows = follows and line.moves[i - first] == game.moves[i]
            if follows:
                return True
    return False


@kernel
def _first_alike(game: Game, index: int) -> int:
    """A move that can be taken back changes no chance, so in a run of them only the first is worked out."""
    game.board = game.start
    first = 0
    for i in range(index + 1):
        if not is_reversible(game.board, game.moves[i]):
            first = i + 1
        play(game.board, game.moves[i])
    return min(first, index)


@kernel
def judge(
    tree: Tree, reviewer: Reviewer, forecaster: Forecaster, evaluator: Evaluator, game: Game, index: int, seed: int
) -> None:
    """Leaves in the reviewer the chances after the move and after the best choice, and the judgement.

    Neither chance counts the card that the move turns. The best line is cut at its first progress.
    """
    index = _first_alike(game, index)
    board = replay(game, index)
    unknown = unknown_at(game, board, index)
    disguise(board, unknown, reviewer.before)
    reviewer.after = reviewer.before
    play(reviewer.after, game.moves[index])
    _choose_worlds(tree, reviewer, game, unknown, seed)
    if unknown:
        is_clear = _compare_in_worlds(tree, reviewer, forecaster, evaluator, game, index)
    else:
        is_clear = _compare_in_view(tree, reviewer, forecaster.adviser.trials.finder)
    played, best = reviewer.played, reviewer.best
    best.chance = max(best.chance, played.chance)
    reviewer.judgement = min(BLUNDER, int((best.chance - played.chance) / _DROP)) if is_clear else FINE
    if reviewer.judgement and (
        game.hinted[index] or _followed_hint(tree, reviewer, forecaster, evaluator, game, index)
    ):
        reviewer.judgement, best.chance = FINE, played.chance
    reviewer.world = reviewer.before
    best.line.length = play_until_progress(reviewer.before, reviewer.world, best.line) if reviewer.judgement else 0
