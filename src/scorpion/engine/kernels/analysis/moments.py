"""A moment: a move that was played, a better one, and what is known against it.

The mark depends only on what the player knew (review.py). Whether the move lost the game depends on every card, and so
does the move that is offered in its place, which must win.
"""

from ... import protocol
from ...protocol import LONGEST_CHAIN, PAGE_NODES, Moment
from ..core.board import Board, play
from ..core.jit import kernel
from ..core.line import Line, append, copy_line, play_line
from ..core.messages import give_blank, push_moves
from ..core.tree import Tree
from ..explaining.chains import write_chain
from ..explaining.explainer import cards_moved_by, chain_of_win, explain_mistake, give_lock, lead_with_the_conflict
from ..explaining.locks import write_links
from ..explaining.luck import give_luck, unforeseen_card
from ..explaining.sequels import find_sequel
from ..explaining.stuck import is_locked
from ..solving.search import ANY_DETOURS, LOST, WON, decide
from ..solving.shortening import has_reached
from ..solving.winning import find_win
from .memory import Memory, Scratch, cut_at_progress, network_evaluator
from .rescue import load_game, replay
from .review import judge_move


@kernel
def _has_lost(tree: Tree, scratch: Scratch, truth: Board, move: int) -> bool:
    """If so, this leaves a win from before the move as the scratch's."""
    scratch.end = truth
    play(scratch.end, move)
    if scratch.game.stand_ins or decide(tree, scratch.end, PAGE_NODES, ANY_DETOURS) != LOST:
        return False
    return find_win(tree, scratch.explainer.shortener, truth, PAGE_NODES, scratch.win) == WON


@kernel
def _keeps_the_win(tree: Tree, scratch: Scratch, truth: Board, line: Line) -> bool:
    scratch.end = truth
    play_line(scratch.end, line)
    return decide(tree, scratch.end, PAGE_NODES, ANY_DETOURS) == WON


@kernel
def _take_the_win(tree: Tree, scratch: Scratch, truth: Board, move: int, better: Line) -> None:
    """Writes the scratch's win as far as it shows a card that the player did not know."""
    lead_with_the_conflict(tree, scratch.explainer, truth, scratch.win, move)
    copy_line(scratch.win, better)
    scratch.end, better.length = truth, 0
    while better.length < scratch.win.length and not has_reached(truth, scratch.end, scratch.reviewer.unknown):
        play(scratch.end, better.moves[better.length])
        better.length += 1


@kernel
def _give_dead_end(tree: Tree, scratch: Scratch, truth: Board, index: int, suspects: int, moment: Moment) -> None:
    game, line, locksmith = scratch.game, scratch.line, scratch.explainer.locksmith
    scratch.end, line.length = truth, 0
    for i in range(index, min(game.length, index + LONGEST_CHAIN)):
        append(line, game.moves[i])
        play(scratch.end, game.moves[i])
        if is_locked(scratch.end, 0):
            lock = give_blank(moment.dead_end)
            write_links(lock, locksmith, scratch.end, 0, 0)
            write_chain(lock.after, locksmith.chainer, truth, line, 0)
            return
    line.length = 1
    give_lock(tree, scratch.explainer, moment.dead_end, truth, 0, line, suspects)


@kernel
def _explain_mark(memory: Memory, move: int, moment: Moment) -> None:
    tree, scratch, reviewer = memory.tree, memory.scratch, memory.scratch.reviewer
    before, unknown, played, explainer = reviewer.before, reviewer.unknown, reviewer.played.line, scratch.explainer
    if played.length == 0:
        append(played, move)
    finder, chainer = scratch.adviser.trials.finder, explainer.locksmith.chainer
    find_sequel(tree, finder, scratch.evaluator, chainer, before, move, unknown, explainer.sequel)
    explanation = give_blank(moment.explanation)
    explain_mistake(tree, explainer, explanation, before, unknown, reviewer.best.line, played)
    explanation.odds, explanation.worse_odds = moment.best, moment.chance


@kernel
def tell_moment(memory: Memory, index: int, seed: int, moment: Moment) -> None:
    """Fills a blank moment for a move of the scratch's game."""
    tree, scratch = memory.tree, memory.scratch
    game, reviewer, chainer = scratch.game, scratch.reviewer, scratch.explainer.locksmith.chainer
    evaluator, move = network_evaluator(memory, game.start), game.moves[index]
    reviewer.index, reviewer.seed = index, seed
    moment.judgement = judge_move(tree, reviewer, memory.sample, scratch.forecaster, evaluator, game)
    moment.chance, moment.best = reviewer.played.chance, reviewer.best.chance

    scratch.board = replay(game, index)
    truth, better, unknown = scratch.board, reviewer.best.line, reviewer.unknown
    scratch.line.moves[0], scratch.line.length = move, 1
    write_chain(moment.played, chainer, truth, scratch.line, unknown)
    moment.has_lost = _has_lost(tree, scratch, truth, move)
    if moment.has_lost and not (moment.judgement and unknown and _keeps_the_win(tree, scratch, truth, better)):
        _take_the_win(tree, scratch, truth, move, better)
    if moment.judgement or moment.has_lost:
        cut_at_progress(scratch, truth, better, scratch.line)
        push_moves(moment.better, scratch.line, scratch.line.length)
        chain_of_win(scratch.explainer, reviewer.before if moment.judgement else truth, better, unknown, scratch.win)
        write_chain(moment.chain, chainer, reviewer.before if moment.judgement else truth, scratch.win, unknown)
    if moment.has_lost:
        _give_dead_end(tree, scratch, truth, index, cards_moved_by(scratch.win), moment)
    if moment.judgement:
        _explain_mark(memory, move, moment)
    elif moment.has_lost:
        card = unforeseen_card(tree, scratch.swapper, truth, unknown, move)
        give_luck(moment.luck, scratch.swapper, truth, card, move, moment.dead_end)


@kernel
def explain(memory: Memory, request: protocol.Explain, moment: Moment) -> None:
    load_game(memory.scratch.game, request.game)
    tell_moment(memory, request.index, request.seed, moment)
