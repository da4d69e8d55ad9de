"""The answer to each question. A function takes the request and fills in the reply, which starts blank."""

from ... import protocol
from ...protocol import LONGEST_CHAIN, LONGEST_LINE, NO_CARD, NO_INDEX, PAGE_NODES, Method
from ..advice.advising import advise, default_method
from ..advice.evaluator import Evaluator, use_thumb
from ..advice.worlds import still_unknown, world_count
from ..core.bits import bit
from ..core.board import DEAL, Board, hidden_cards, moved_card, play
from ..core.dealing import deal
from ..core.jit import kernel
from ..core.layouts import lay_out
from ..core.line import append
from ..core.messages import give_blank, given, is_given, item_at, push, push_blank, push_moves, size
from ..core.moves import all_moves
from ..core.records import NO_CODE, code_of
from ..core.tree import Tree, move_at, start_search
from ..explaining.chains import find_chain, write_chain
from ..explaining.explainer import (
    cards_moved_by,
    chain_of_win,
    explain_mistake,
    explain_rival,
    give_lock,
    lead_with_the_conflict,
)
from ..explaining.locks import write_links
from ..explaining.luck import give_luck, unforeseen_card
from ..explaining.sequels import find_sequel
from ..explaining.stuck import is_locked
from ..solving.patterns import cause_of_loss
from ..solving.search import ANY_DETOURS, LOST, PRUNE_DEAD_ENDS, PRUNE_MOVES, UNKNOWN, WON, advance
from ..solving.winning import find_win
from .chances import chance_of, expected_wins, odds_of, push_terms
from .memory import Memory, Scratch, cut_at_progress, network_evaluator
from .praise import give_praise
from .rescue import find_rescue, load_game, replay, unknown_at
from .review import judge_move
from .sampling import identity_of

_INACCURACY = code_of(protocol.Judgement.INACCURACY)
_WORD_MASK = (1 << 52) - 1  # A message's numbers travel as doubles.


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
    load_game(scratch.game, request.game)
    shortener = scratch.adviser.trials.finder.shortener
    found = find_rescue(memory.tree, shortener, scratch.game, request.nodes, scratch.line)
    reply.verdict, reply.last_winnable, reply.certain = found
    push_moves(reply.moves, scratch.line, scratch.line.length)


@kernel
def _note_merit(scratch: Scratch, index: int, reply: protocol.JudgeReply) -> None:
    """All of it but the praise."""
    merit, board = reply.merit, replay(scratch.game, index)
    merit.position = identity_of(board) & _WORD_MASK
    merit.was_a_choice = reply.best > 0 and all_moves(board, scratch.moves) > 1
    hidden = hidden_cards(board)
    play(board, scratch.game.moves[index])
    merit.shows_card = hidden_cards(board) != hidden
    merit.bad_card = moved_card(scratch.game.moves[index]) if reply.judgement else NO_CARD
    if reply.judgement:
        merit.is_marked, merit.margin = True, reply.best - reply.chance
        merit.share_lost = merit.margin / reply.best


@kernel
def judge(memory: Memory, request: protocol.Judge, reply: protocol.JudgeReply) -> None:
    scratch = memory.scratch
    game, reviewer = scratch.game, scratch.reviewer
    load_game(game, request.game)
    evaluator = network_evaluator(memory, game.start)
    reviewer.index, reviewer.seed = request.index, request.seed
    reply.judgement = judge_move(memory.tree, reviewer, memory.sample, scratch.forecaster, evaluator, game)
    reply.chance, reply.best = reviewer.played.chance, reviewer.best.chance
    _note_merit(scratch, request.index, reply)
    if not reply.judgement:
        if request.with_praise and reviewer.index == request.index:
            give_praise(memory, evaluator, reply)
        return
    before, better, played = reviewer.before, reviewer.best.line, reviewer.played.line
    if played.length == 0:
        append(played, game.moves[request.index])
    if reviewer.unknown == 0:
        lead_with_the_conflict(memory.tree, scratch.explainer, before, better, played.moves[0])
    cut_at_progress(scratch, before, better, scratch.line)
    push_moves(reply.better, scratch.line, scratch.line.length)
    explanation, explainer, unknown = give_blank(reply.explanation), scratch.explainer, reviewer.unknown
    finder, chainer = scratch.adviser.trials.finder, explainer.locksmith.chainer
    find_sequel(memory.tree, finder, evaluator, chainer, before, played.moves[0], unknown, explainer.sequel)
    explain_mistake(memory.tree, explainer, explanation, before, unknown, better, played)
    reply.merit.has_lesson = reply.judgement != _INACCURACY or is_given(explanation.why) or is_given(explanation.lock)
    explanation.odds, explanation.worse_odds = reply.best, reply.chance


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
    scratch, unknown = memory.scratch, request.start.stand_ins
    board, locksmith = scratch.board, scratch.explainer.locksmith
    lay_out(board, request.start)
    while not is_locked(board, unknown):
        if reply.formed == size(request.moves) or scratch.line.length == LONGEST_CHAIN:
            return
        if reply.formed == request.since:
            scratch.end = board
        if NO_INDEX < request.since <= reply.formed:
            append(scratch.line, item_at(request.moves, reply.formed))
        play(board, item_at(request.moves, reply.formed))
        reply.formed += 1
    lock = give_blank(reply.lock)
    write_links(lock, locksmith, board, unknown, 0)
    write_chain(lock.after, locksmith.chainer, scratch.end, scratch.line, unknown)


@kernel
def hindsight(memory: Memory, request: protocol.Hindsight, reply: protocol.HindsightReply) -> None:
    tree, scratch = memory.tree, memory.scratch
    game, explainer, win, chain = scratch.game, scratch.explainer, scratch.line, scratch.other_line
    load_game(game, request.game)
    before, move = replay(game, request.index), game.moves[request.index]
    if game.stand_ins:
        write_chain(reply.chain, explainer.locksmith.chainer, before, chain, 0)
        reply.unforeseen = NO_CARD
        return
    if find_win(tree, explainer.shortener, before, PAGE_NODES, win) == WON:
        lead_with_the_conflict(tree, explainer, before, win, move)
        chain_of_win(explainer, before, win, 0, chain)
    write_chain(reply.chain, explainer.locksmith.chainer, before, chain, 0)
    unknown = unknown_at(game, before, request.index)
    reply.unforeseen = unforeseen_card(tree, scratch.swapper, before, unknown, move)
    suspects = cards_moved_by(chain) | (0 if reply.unforeseen == NO_CARD else bit(reply.unforeseen))
    scratch.line.moves[0], scratch.line.length = move, 1
    give_lock(tree, explainer, reply.lock, before, 0, scratch.line, suspects)
    give_luck(reply.luck, scratch.swapper, before, reply.unforeseen, move, reply.lock)
