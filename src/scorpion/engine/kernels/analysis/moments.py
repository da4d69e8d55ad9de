"""A moment: a move that was played, a better one, and what is known against it.

The mark depends only on what the player knew (marking.py). Whether the move lost the game depends on every card, and so
does the move that is offered in its place, which must win.
"""

from ...wire import protocol
from ...wire.protocol import LONGEST_CHAIN, PAGE_NODES, Moment
from ..advice.worlds import mixed
from ..core.board import Board, gap_count, play
from ..core.jit import kernel
from ..core.line import Line, append, copy_line, play_line
from ..core.messages import give_blank, given, is_given, item_at, push_moves
from ..core.records import wipe
from ..core.tree import Tree
from ..explaining.chains import OPEN, write_chain
from ..explaining.explainer import cards_moved_by, chain_of_win, explain_mistake, give_lock, lead_with_the_conflict
from ..explaining.locks import write_links
from ..explaining.luck import give_luck, unforeseen_card
from ..explaining.sequels import find_sequel
from ..explaining.stuck import is_locked
from ..solving.search import ANY_DETOURS, LOST, WON, decide
from ..solving.shortening import has_reached
from ..solving.winning import find_win
from .marking import judge_move
from .memory import Memory, Scratch, cut_at_progress, forget_all_but_the_game, network_evaluator
from .rescue import Game, replay, unknown_at
from .tried import key_of_choice, load_line, load_tree

NEXT_MOVES = 5  # A reason must fit what the player did in this many moves after the one that it is about.


@kernel
def _has_lost(tree: Tree, scratch: Scratch, truth: Board, move: int, nodes: int) -> bool:
    """If so, this leaves a win from before the move as the scratch's."""
    scratch.end = truth
    play(scratch.end, move)
    if scratch.game.stand_ins or decide(tree, scratch.end, nodes, ANY_DETOURS) != LOST:
        return False
    return find_win(tree, scratch.explainer.shortener, truth, nodes, scratch.win) == WON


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
def _never_seen(game: Game) -> int:
    """The cards that the player still did not know at the end of the loaded line."""
    return unknown_at(game, replay(game, game.length), game.length)


@kernel
def _give_lock_of_line(scratch: Scratch, truth: Board, index: int, unknown: int, moment: Moment) -> bool:
    """The first that formed in the game from this move on, if one did."""
    game, line, locksmith = scratch.game, scratch.line, scratch.explainer.locksmith
    scratch.end, line.length = truth, 0
    for i in range(index, min(game.length, index + LONGEST_CHAIN)):
        append(line, game.moves[i])
        play(scratch.end, game.moves[i])
        if is_locked(scratch.end, unknown):
            lock = give_blank(moment.dead_end)
            write_links(lock, locksmith, scratch.end, unknown, 0)
            write_chain(lock.after, locksmith.chainer, truth, line, unknown)
            return True
    return False


@kernel
def _give_dead_end(tree: Tree, scratch: Scratch, truth: Board, index: int, suspects: int, moment: Moment) -> None:
    """The one that the player saw comes first, since it gives no hidden card away."""
    for unknown in (_never_seen(scratch.game), 0):
        if _give_lock_of_line(scratch, truth, index, unknown, moment):
            return
    scratch.line.moves[0], scratch.line.length = scratch.game.moves[index], 1
    give_lock(tree, scratch.explainer, moment.dead_end, truth, 0, scratch.line, suspects)


@kernel
def _empties_a_column_next(game: Game, index: int) -> bool:
    board = replay(game, index + 1)
    gaps = gap_count(board)
    for i in range(index + 1, min(game.length, index + 1 + NEXT_MOVES)):
        play(board, game.moves[i])
        if gap_count(board) > gaps:
            return True
    return False


@kernel
def _give_explanation(memory: Memory, index: int, truth: Board, before: Board, unknown: int, moment: Moment) -> None:
    """`before` is the position as the player knew it, or else the truth."""
    tree, scratch, reviewer = memory.tree, memory.scratch, memory.scratch.reviewer
    played, explainer = reviewer.played.line, scratch.explainer
    move, reasoner = scratch.game.moves[index], explainer.reasoner
    reasoner.gap_came_next = _empties_a_column_next(scratch.game, index)
    reasoner.truth, reasoner.has_lost = truth, moment.has_lost
    if played.length == 0:
        append(played, move)
    finder, chainer = scratch.adviser.trials.finder, explainer.locksmith.chainer
    find_sequel(tree, finder, scratch.evaluator, chainer, before, move, unknown, explainer.sequel)
    explanation = give_blank(moment.explanation)
    explain_mistake(tree, explainer, explanation, before, unknown, reviewer.best.line, played)
    explanation.odds, explanation.worse_odds = moment.best, moment.chance


@kernel
def _explain_bad_luck(memory: Memory, index: int, truth: Board, moment: Moment) -> None:
    """Says which hidden card made the move lose; and what harm it did as the cards lay, if the table shows that."""
    scratch, unknown, move = memory.scratch, memory.scratch.reviewer.unknown, memory.scratch.game.moves[index]
    card = unforeseen_card(memory.tree, scratch.swapper, truth, unknown, unknown & ~_never_seen(scratch.game), move)
    give_luck(moment.luck, scratch.swapper, truth, card, move, moment.dead_end)
    scratch.reviewer.played.line.length = 0
    _give_explanation(memory, index, truth, truth, 0, moment)
    why = given(moment.explanation).why
    if not is_given(why) or given(why).cards & unknown:
        wipe(moment.explanation)


@kernel
def _tell(memory: Memory, index: int, nodes: int, seed: int, moment: Moment) -> None:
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
    moment.has_lost = _has_lost(tree, scratch, truth, move, nodes)
    if moment.has_lost and not (moment.judgement and unknown and _keeps_the_win(tree, scratch, truth, better)):
        _take_the_win(tree, scratch, truth, move, better)
    moment.chain.ending = OPEN
    if moment.judgement or moment.has_lost:
        cut_at_progress(scratch, truth, better, scratch.line)
        push_moves(moment.better, scratch.line, scratch.line.length)
        chain_of_win(scratch.explainer, truth, better, unknown, scratch.win)
        write_chain(moment.chain, chainer, truth, scratch.win, unknown)
    if moment.has_lost:
        _give_dead_end(tree, scratch, truth, index, cards_moved_by(scratch.win), moment)
    if moment.judgement:
        _give_explanation(memory, index, truth, reviewer.before, unknown, moment)
    elif moment.has_lost:
        _explain_bad_luck(memory, index, truth, moment)


@kernel
def moment_of(memory: Memory, node: int, nodes: int, seed: int) -> Moment:
    """Of a node of the loaded tree. The next call may overwrite what this returns."""
    game, nodes = memory.scratch.game, max(nodes, PAGE_NODES)
    index = load_line(memory.tried, game, node)
    key = key_of_choice(game, index, index + LONGEST_CHAIN, mixed(mixed(seed) + nodes) + _never_seen(game))
    kept = memory.moments[(key >> 1) % len(memory.moments)]
    if kept.key != key:
        wipe(kept)
        forget_all_but_the_game(memory.scratch)
        _tell(memory, index, nodes, seed, kept.moment)
        kept.key = key
    kept.moment.index = node
    return kept.moment


@kernel
def is_better_safe(memory: Memory, moment: Moment, index: int) -> bool:
    """Whether the better move of a moment of the loaded line is not proven to lose a game that could be won."""
    scratch = memory.scratch
    scratch.board = replay(scratch.game, index)
    return not _has_lost(memory.tree, scratch, scratch.board, item_at(moment.better, 0), PAGE_NODES)


@kernel
def explain(memory: Memory, request: protocol.Explain, reply: protocol.ExplainReply) -> None:
    load_tree(memory.tried, memory.scratch.game, request.game)
    reply.moment = moment_of(memory, request.index, request.nodes, request.seed)
