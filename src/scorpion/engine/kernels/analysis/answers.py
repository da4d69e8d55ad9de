"""The answer to each question. A function takes the request and fills in the reply, which starts blank."""

from ...wire import protocol
from ...wire.protocol import LONGEST_CHAIN, LONGEST_LINE, NO_INDEX, Method
from ..advice.advising import advise, default_method
from ..advice.evaluator import Evaluator, use_thumb
from ..advice.worlds import still_unknown, world_count
from ..core.board import DEAL, Board, play
from ..core.dealing import deal
from ..core.jit import kernel
from ..core.layouts import lay_out
from ..core.line import append
from ..core.messages import give_blank, given, is_given, item_at, push, push_blank, push_moves, size
from ..core.records import NO_CODE
from ..core.tree import Tree, move_at, start_search
from ..explaining.chains import find_chain, write_chain
from ..explaining.explainer import (
    explain_rival,
    give_lock,
)
from ..explaining.stuck import is_locked
from ..solving.patterns import cause_of_loss
from ..solving.search import ANY_DETOURS, LOST, PRUNE_DEAD_ENDS, PRUNE_MOVES, UNKNOWN, WON, advance
from ..solving.winning import tidy_win
from .chances import chance_of, expected_wins, odds_of, push_terms
from .memory import Memory, Scratch, cut_at_progress, network_evaluator
from .rescue import find_rescue, start_game


@kernel
def _solve_board(tree: Tree, board: Board, unknown: int, search: protocol.Search, reply: protocol.SolveReply) -> None:
    start_search(tree, board)
    pruning = PRUNE_DEAD_ENDS * search.prune_dead_ends + PRUNE_MOVES * search.prune_moves
    verdict = UNKNOWN if unknown else advance(tree, search.nodes, pruning, ANY_DETOURS)
    length = tree.depth if verdict == WON else 0
    push(reply.verdicts, verdict)
    push(reply.nodes, min(tree.size, search.nodes))
    push(reply.causes, cause_of_loss(board, tree.moves) if verdict == LOST else NO_CODE)
    push(reply.lengths, length)
    if search.with_moves:
        win = push_blank(reply.wins)
        for index in range(length):
            push(win, move_at(tree, index))


@kernel
def solve(memory: Memory, request: protocol.Solve, reply: protocol.SolveReply) -> None:
    board = memory.scratch.board
    for i in range(size(request.positions)):
        position = item_at(request.positions, i)
        lay_out(board, position)
        _solve_board(memory.tree, board, still_unknown(board, position.stand_ins), request.search, reply)


@kernel
def solve_deals(memory: Memory, request: protocol.SolveDeals, reply: protocol.SolveReply) -> None:
    board = memory.scratch.board
    for i in range(size(request.low_bits)):
        high, low = item_at(request.high_bits, i), item_at(request.low_bits, i)
        deal(board, memory.scratch.shuffler, high, low, request.any_card_fills_gap, request.face_down)
        _solve_board(memory.tree, board, 0, request.search, reply)


@kernel
def find_cause(memory: Memory, request: protocol.FindCause, reply: protocol.CauseReply) -> None:
    lay_out(memory.scratch.board, request.position)
    reply.cause = cause_of_loss(memory.scratch.board, memory.tree.moves)


@kernel
def _obvious_rival(scratch: Scratch) -> int:
    """The shortest other candidate, which is the one that a player sees first; or 0. The reserve tempts least."""
    finder = scratch.adviser.trials.finder
    rival, least = 0, 2 * LONGEST_LINE
    for i in range(1, finder.found):
        line = finder.candidates[i].line
        effort = line.length + LONGEST_LINE * (line.moves[line.length - 1] == DEAL)
        starts_otherwise = line.moves[0] != finder.candidates[0].line.moves[0]
        cut_at_progress(scratch, scratch.adviser.board, line, scratch.line)
        if starts_otherwise and scratch.line.length == line.length and effort < least:
            rival, least = i, effort
    return rival


@kernel
def _method_for(request: protocol.Hint, board: Board) -> Method:
    if not is_given(request.method):
        return default_method(board, request.position.stand_ins)
    its = given(request.method)
    return Method(its.line_nodes, its.lines, its.worlds, its.work, its.trust, its.lookahead_nodes)


@kernel
def _write_first_chain(scratch: Scratch, chain: protocol.Chain, start: Board, unknown: int) -> None:
    """The chain of the first move of `scratch.line`."""
    chainer = scratch.explainer.locksmith.chainer
    find_chain(chainer, start, scratch.line, unknown, False, scratch.other_line)
    write_chain(chain, chainer, start, scratch.other_line, unknown)


@kernel
def _rank_lines(memory: Memory, evaluator: Evaluator, request: protocol.Hint, reply: protocol.HintReply) -> None:
    scratch = memory.scratch
    finder = scratch.adviser.trials.finder
    chance = 1.0 if request.with_chances else 0.0
    for i in range(finder.found):
        if chance:  # No line is promised more than one that was preferred to it.
            chance = min(chance, chance_of(memory.tree, scratch.forecaster, evaluator, scratch.adviser, i))
        ranked = push_blank(reply.lines)
        ranked.chance = chance
        cut_at_progress(scratch, scratch.adviser.board, finder.candidates[i].line, scratch.line)
        push_moves(ranked.moves, scratch.line, scratch.line.length)
        if request.with_explanation:
            _write_first_chain(scratch, ranked.chain, scratch.adviser.board, scratch.adviser.unknown)


@kernel
def _explain_hint(memory: Memory, evaluator: Evaluator, rival: int, explanation: protocol.Explanation) -> None:
    scratch = memory.scratch
    adviser, candidates = scratch.adviser, scratch.adviser.trials.finder.candidates
    cut_at_progress(scratch, adviser.board, candidates[0].line, scratch.line)
    worse = candidates[rival].line
    explain_rival(memory.tree, scratch.explainer, explanation, adviser.board, adviser.unknown, scratch.line, worse)
    explanation.odds = odds_of(scratch.forecaster, evaluator, adviser, 0)
    explanation.worse_odds = min(explanation.odds, odds_of(scratch.forecaster, evaluator, adviser, rival))


@kernel
def hint(memory: Memory, request: protocol.Hint, reply: protocol.HintReply) -> None:
    scratch = memory.scratch
    board, adviser = scratch.board, scratch.adviser
    lay_out(board, request.position)
    evaluator = network_evaluator(memory, board)
    if is_given(request.thumb):
        use_thumb(evaluator, given(request.thumb))
    unknown = request.position.stand_ins
    reply.outlook = advise(memory.tree, adviser, evaluator, board, unknown, _method_for(request, board))
    reply.verdict = adviser.verdict

    trials, finder = adviser.trials, adviser.trials.finder
    reply.worlds = trials.drawn
    reply.winnable_worlds = expected_wins(evaluator, trials.winnable, trials.undecided)
    reply.tried_every_world = trials.drawn == world_count(adviser.unknown)
    _rank_lines(memory, evaluator, request, reply)
    if finder.found:
        push_terms(reply.chance_terms, scratch.forecaster, adviser)

    # With no world tried, or none that can be won, there is nothing to tell the lines apart by.
    rival = _obvious_rival(scratch) if request.with_explanation and trials.winnable else 0
    if rival:
        _explain_hint(memory, evaluator, rival, give_blank(reply.explanation))


@kernel
def rescue(memory: Memory, request: protocol.Rescue, reply: protocol.RescueReply) -> None:
    scratch = memory.scratch
    start_game(scratch.game, request.start)
    scratch.game.length = size(request.moves)
    for i in range(scratch.game.length):
        scratch.game.moves[i] = item_at(request.moves, i)
    reply.verdict, reply.last_winnable, reply.certain = find_rescue(memory.tree, scratch.game, request.nodes)
    if reply.verdict == WON:
        shortener = scratch.adviser.trials.finder.shortener
        tidy_win(memory.tree, shortener, scratch.game.board, max(1, request.nodes // 10), scratch.line)
    push_moves(reply.moves, scratch.line, scratch.line.length)


@kernel
def find_chains(memory: Memory, request: protocol.FindChains, reply: protocol.ChainsReply) -> None:
    scratch, board = memory.scratch, memory.scratch.board
    lay_out(board, request.position)
    unknown = still_unknown(board, request.position.stand_ins)
    for first in range(min(size(request.moves), LONGEST_CHAIN)):
        scratch.line.length = 0
        for i in range(first, size(request.moves)):
            append(scratch.line, item_at(request.moves, i))
        _write_first_chain(scratch, push_blank(reply.chains), board, unknown)
        play(board, item_at(request.moves, first))


@kernel
def find_lock(memory: Memory, request: protocol.FindLock, reply: protocol.LockReply) -> None:
    scratch = memory.scratch
    lay_out(scratch.board, request.position)
    give_lock(memory.tree, scratch.explainer, reply.lock, scratch.board, request.position.stand_ins, scratch.line, 0)


@kernel
def first_lock(memory: Memory, request: protocol.FirstLock, reply: protocol.FirstLockReply) -> None:
    board = memory.scratch.board
    lay_out(board, request.start)
    while not is_locked(board, request.start.stand_ins):
        if reply.formed == size(request.moves):
            reply.formed = NO_INDEX
            return
        play(board, item_at(request.moves, reply.formed))
        reply.formed += 1
