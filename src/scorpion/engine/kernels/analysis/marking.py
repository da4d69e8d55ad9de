"""Judging one move of a game by what could be known when it was made.

The move and the best line are tried in the same worlds (sampling.py): first in a few, and in more only if they seem
to differ.
"""

from ...wire.protocol import PAGE_NODES, Judgement
from ..advice.advising import advise, default_method, wants_borrowed_lines
from ..advice.evaluator import Evaluator
from ..advice.lines import Finder, find_lines, keep_line, spare_line, value_of
from ..advice.trials import Trials, borrow_lines, win_share
from ..advice.worlds import disguise, world_count
from ..core.bits import has
from ..core.board import Board, has_progressed, hidden_cards, moved_card, play
from ..core.jit import kernel
from ..core.line import Line, append, copy_line, play_line
from ..core.moves import is_reversible
from ..core.records import NO_CODE, Record, code_of
from ..core.tree import Tree
from ..solving.search import ANY_DETOURS, LOST, WON, decide
from ..solving.shortening import has_reached
from ..solving.winning import find_win
from .chances import Forecaster, estimate, expected_wins
from .rescue import Game, replay, unknown_at
from .sampling import MOST_WORLDS, Results, WorldSample, choose_sample, draw_worlds, results_of

_JUDGEMENTS = (NO_CODE, *map(code_of, Judgement))  # for a drop of 0, 1, 2, and 3 or more steps
_DROP_STEP = 0.05
_SUSPECT_DROP = 0.025  # Below this, no more worlds are tried.
_CLEAR_ERRORS = 2.0  # A drop counts only if it is this many standard errors.
# The three stages of a comparison. The last keeps the lines of the second, and only tries them in more worlds.
_WORLDS = (48, 96, MOST_WORLDS)
_LINES = (3, 8, 0)
_LINE_NODES = (1500, 8000, 0)
_LONGEST_OWN_LINE = 60
_LONGEST_HINT = 30


class Choice(Record):
    line: Line
    """It ends by showing an unknown card. It is empty if there is no such line."""
    chance: float


class Reviewer(Record):
    index: int
    """Of the move to judge."""
    seed: int
    unknown: int
    before: Board
    """With stand-ins for the unknown cards."""
    after: Board
    board: Board
    played: Choice
    """The move, and the best line that goes on from it."""
    best: Choice
    trial: Choice
    best_results: Results


@kernel
def _weigh(
    tree: Tree,
    reviewer: Reviewer,
    sample: WorldSample,
    forecaster: Forecaster,
    evaluator: Evaluator,
    game: Game,
    choice: Choice,
    stage: int,
) -> None:
    """Sets a choice's chance."""
    worlds, kept_share = draw_worlds(tree, sample, game.start, _WORLDS[stage])
    choice.chance = 0
    if choice.line.length == 0 or worlds == 0:
        return
    results = results_of(tree, sample, reviewer.before, choice.line, worlds)
    wins, undecided = 0.0, 0
    for i in range(worlds):
        wins += results.half_wins[i] / 2
        undecided += results.half_wins[i] == 1
    reviewer.board = reviewer.before
    play_line(reviewer.board, choice.line)
    value = value_of(evaluator, reviewer.board, reviewer.unknown)
    skill = estimate(forecaster, evaluator, reviewer.before, reviewer.unknown, value, wins / worlds * kept_share)
    choice.chance = skill * expected_wins(evaluator, wins, undecided) / worlds


@kernel
def _add_own_line(finder: Finder, evaluator: Evaluator, reviewer: Reviewer, game: Game) -> None:
    """What the player went on to do is a candidate too, if it showed a card."""
    line = spare_line(finder)
    reviewer.board, line.length = reviewer.after, 0
    for i in range(reviewer.index + 1, min(game.length, reviewer.index + _LONGEST_OWN_LINE)):
        if has(reviewer.unknown, moved_card(game.moves[i])):
            return
        append(line, game.moves[i])
        play(reviewer.board, game.moves[i])
        if has_reached(reviewer.after, reviewer.board, reviewer.unknown):
            keep_line(finder, evaluator, reviewer.after, reviewer.unknown, reviewer.unknown)
            return


@kernel
def own_line_end(game: Game, index: int) -> int:
    """How many of a line's moves the verdict on one of them may read: as far as the next that shows an unknown card."""
    board = replay(game, index)
    unknown, end = unknown_at(game, board, index), index
    while unknown and end < min(game.length, index + _LONGEST_OWN_LINE) and unknown & ~hidden_cards(board) == 0:
        play(board, game.moves[end])
        end += 1
    return end


@kernel
def _find_candidates(
    tree: Tree, trials: Trials, evaluator: Evaluator, board: Board, unknown: int, stage: int, seed: int
) -> None:
    found = find_lines(tree, trials.finder, evaluator, board, unknown, unknown, _LINE_NODES[stage], _LINES[stage])
    if stage > 0 and (found == 0 or wants_borrowed_lines(board, unknown)):
        borrow_lines(tree, trials, evaluator, board, unknown, seed)


@kernel
def _find_best(
    tree: Tree,
    reviewer: Reviewer,
    sample: WorldSample,
    forecaster: Forecaster,
    evaluator: Evaluator,
    game: Game,
    stage: int,
    after_move: bool,
) -> None:
    """Sets `best` to the best line from before the move; or `played` to the best that starts with it."""
    trials, trial = forecaster.adviser.trials, reviewer.trial
    finder = trials.finder
    board = reviewer.after if after_move else reviewer.before
    choice = reviewer.played if after_move else reviewer.best
    if after_move and has_reached(reviewer.before, board, reviewer.unknown):
        finder.found, finder.candidates[0].line.length = 1, 0  # The move shows a card, so it is a whole line.
    else:
        _find_candidates(tree, trials, evaluator, board, reviewer.unknown, stage, sample.seed)
        if after_move:
            _add_own_line(finder, evaluator, reviewer, game)
    choice.line.length, choice.chance = 0, 0
    for i in range(finder.found):
        trial.line.length = 0
        if after_move:
            append(trial.line, game.moves[reviewer.index])
        line = finder.candidates[i].line
        for j in range(line.length):
            append(trial.line, line.moves[j])
        _weigh(tree, reviewer, sample, forecaster, evaluator, game, trial, stage)
        if trial.chance > choice.chance:
            copy_line(trial.line, choice.line)
            choice.chance = trial.chance


@kernel
def _standard_error(tree: Tree, reviewer: Reviewer, sample: WorldSample) -> float:
    """Of the difference between the two lines' shares of the worlds. It is 0 if every world was tried."""
    if world_count(reviewer.unknown):
        return 0.0
    worlds, played = sample.kept, reviewer.played.line
    reviewer.best_results = results_of(tree, sample, reviewer.before, reviewer.best.line, worlds)
    played_results = results_of(tree, sample, reviewer.before, played, worlds if played.length else 0)
    squares = 0.0
    for i in range(worlds):
        difference = reviewer.best_results.half_wins[i] / 2
        if played.length:
            difference -= played_results.half_wins[i] / 2
        squares += difference * difference
    error: float = squares**0.5 / worlds
    return error


@kernel
def _compare_in_worlds(
    tree: Tree, reviewer: Reviewer, sample: WorldSample, forecaster: Forecaster, evaluator: Evaluator, game: Game
) -> bool:
    """Sets both choices' chances, and says whether the best is clearly the better."""
    played, best, move = reviewer.played, reviewer.best, game.moves[reviewer.index]
    for stage in range(len(_WORLDS)):
        for after_move in (True, False):
            if _LINES[stage]:
                _find_best(tree, reviewer, sample, forecaster, evaluator, game, stage, after_move)
            else:
                _weigh(tree, reviewer, sample, forecaster, evaluator, game, played if after_move else best, stage)
        if (best.line.length and best.line.moves[0] == move) or is_reversible(reviewer.before, move):
            played.chance = max(played.chance, best.chance)
        if best.chance - played.chance < _SUSPECT_DROP:
            return False
    return best.chance - played.chance > _CLEAR_ERRORS * _standard_error(tree, reviewer, sample)


@kernel
def _compare_in_view(tree: Tree, reviewer: Reviewer, finder: Finder) -> bool:
    """With nothing unknown, a position is won or it is lost."""
    verdict = decide(tree, reviewer.after, PAGE_NODES, ANY_DETOURS)
    reviewer.played.chance = reviewer.best.chance = win_share(verdict)
    if verdict == LOST and find_win(tree, finder.shortener, reviewer.before, PAGE_NODES, reviewer.best.line) == WON:
        reviewer.best.chance = 1
        return True
    return False


@kernel
def is_clearly_worse(
    tree: Tree, reviewer: Reviewer, sample: WorldSample, forecaster: Forecaster, evaluator: Evaluator, game: Game
) -> bool:
    """Weighs the game's move against the best choice, from the position that `judge_move` has laid out."""
    reviewer.after = reviewer.before
    play(reviewer.after, game.moves[reviewer.index])
    if reviewer.unknown:
        return _compare_in_worlds(tree, reviewer, sample, forecaster, evaluator, game)
    return _compare_in_view(tree, reviewer, forecaster.adviser.trials.finder)


@kernel
def _followed_hint(tree: Tree, reviewer: Reviewer, forecaster: Forecaster, evaluator: Evaluator, game: Game) -> bool:
    """Whether Hint, knowing what this player knew, gives the move here or in a line that has been followed to here."""
    finder, index = forecaster.adviser.trials.finder, reviewer.index
    reviewer.board = replay(game, index)
    for first in range(index, max(-1, index - _LONGEST_HINT), -1):
        board = replay(game, first)
        if has_progressed(board, reviewer.board):
            return False
        unknown = unknown_at(game, board, first)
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
def judge_move(
    tree: Tree, reviewer: Reviewer, sample: WorldSample, forecaster: Forecaster, evaluator: Evaluator, game: Game
) -> Judgement | None:
    """Judges the reviewer's move, and leaves in the reviewer the chances after it and after the best choice.

    Neither chance counts the card that the move turns.
    """
    index = reviewer.index = _first_alike(game, reviewer.index)
    board = replay(game, index)
    reviewer.unknown = unknown_at(game, board, index)
    disguise(board, reviewer.unknown, reviewer.before)
    if reviewer.unknown:
        choose_sample(tree, sample, game.start, game.stand_ins, reviewer.unknown, reviewer.seed)
    is_clear = is_clearly_worse(tree, reviewer, sample, forecaster, evaluator, game)

    played, best = reviewer.played, reviewer.best
    best.chance = max(best.chance, played.chance)
    steps = min(int((best.chance - played.chance) / _DROP_STEP), len(_JUDGEMENTS) - 1) if is_clear else 0
    if is_clear and (game.hinted[index] or _followed_hint(tree, reviewer, forecaster, evaluator, game)):
        steps, best.chance = 0, played.chance
    return _JUDGEMENTS[steps]
