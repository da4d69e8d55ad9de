"""The answer to each question. A function takes the request and fills in the reply, which starts blank."""

from ... import protocol
from ...protocol import LONGEST_LINE, Method
from ..advice.advising import advise, default_method
from ..advice.evaluator import Evaluator, use_thumb
from ..advice.worlds import world_count
from ..core.board import DEAL, Board
from ..core.dealing import deal
from ..core.jit import kernel
from ..core.layouts import lay_out
from ..core.line import Line, append, copy_line, play_until_progress
from ..core.messages import give_blank, given, is_given, item_at, push, push_blank, push_moves, size
from ..core.records import NO_CODE
from ..core.tree import Tree, move_at, start_search
from ..solving.locks import cause_of_loss
from ..solving.search import ANY_DETOURS, LOST, PRUNE_DEAD_ENDS, PRUNE_MOVES, WON, advance
from .chances import chance_of, expected_wins, push_terms
from .memory import Memory, Scratch, network_evaluator
from .reasons import Reasoner, explain
from .rescue import find_rescue, load_game
from .review import judge_move


@kernel
def _solve_board(tree: Tree, board: Board, search: protocol.Search, reply: protocol.SolveReply) -> None:
    start_search(tree, board)
    pruning = PRUNE_DEAD_ENDS * search.prune_dead_ends + PRUNE_MOVES * search.prune_moves
    verdict = advance(tree, search.nodes, pruning, ANY_DETOURS)
    length = tree.depth if verdict == WON else 0
    push(reply.verdicts, verdict)
    push(reply.nodes, min(tree.size, search.nodes))
    push(reply.causes, cause_of_loss(board, tree.moves)[0] if verdict == LOST else NO_CODE)
    push(reply.lengths, length)
    if search.with_moves:
        win = push_blank(reply.wins)
        for index in range(length):
            push(win, move_at(tree, index))


@kernel
def solve(memory: Memory, request: protocol.Solve, reply: protocol.SolveReply) -> None:
    board = memory.scratch.board
    for i in range(size(request.positions)):
        lay_out(board, item_at(request.positions, i))
        _solve_board(memory.tree, board, request.search, reply)


@kernel
def solve_deals(memory: Memory, request: protocol.SolveDeals, reply: protocol.SolveReply) -> None:
    board = memory.scratch.board
    for i in range(size(request.low_bits)):
        high, low = item_at(request.high_bits, i), item_at(request.low_bits, i)
        deal(board, memory.scratch.shuffler, high, low, request.any_card_fills_gap, request.face_down)
        _solve_board(memory.tree, board, request.search, reply)


@kernel
def find_cause(memory: Memory, request: protocol.FindCause, reply: protocol.CauseReply) -> None:
    lay_out(memory.scratch.board, request.position)
    reply.cause, reply.ring = cause_of_loss(memory.scratch.board, memory.tree.moves)


@kernel
def _give_reason(reasoner: Reasoner, why: protocol.Reason | None) -> None:
    if reasoner.is_found:
        reason, found = give_blank(why), reasoner.reason
        reason.fact, reason.number = found.fact, found.number
        reason.card, reason.other, reason.cards = found.card, found.other, found.cards


@kernel
def _moves_to_progress(scratch: Scratch, line: Line) -> int:
    scratch.end = scratch.adviser.board
    return play_until_progress(scratch.adviser.board, scratch.end, line)


@kernel
def _obvious_rival(scratch: Scratch) -> int:
    """The shortest other candidate, which is the one that a player sees first; or 0. The reserve tempts least."""
    finder = scratch.adviser.trials.finder
    rival, least = 0, 2 * LONGEST_LINE
    for i in range(1, finder.found):
        line = finder.candidates[i].line
        effort = line.length + LONGEST_LINE * (line.moves[line.length - 1] == DEAL)
        starts_otherwise = line.moves[0] != finder.candidates[0].line.moves[0]
        if starts_otherwise and _moves_to_progress(scratch, line) == line.length and effort < least:
            rival, least = i, effort
    return rival


@kernel
def _method_for(request: protocol.Hint, board: Board) -> Method:
    if not is_given(request.method):
        return default_method(board, request.position.stand_ins)
    its = given(request.method)
    return Method(its.line_nodes, its.lines, its.worlds, its.work, its.trust, its.lookahead_nodes)


@kernel
def _rank_lines(memory: Memory, evaluator: Evaluator, with_chances: bool, reply: protocol.HintReply) -> None:
    scratch = memory.scratch
    finder = scratch.adviser.trials.finder
    chance = 1.0 if with_chances else 0.0
    for i in range(finder.found):
        if chance:  # No line is promised more than one that was preferred to it.
            chance = min(chance, chance_of(memory.tree, scratch.forecaster, evaluator, scratch.adviser, i))
        ranked, line = push_blank(reply.lines), finder.candidates[i].line
        ranked.chance = chance
        push_moves(ranked.moves, line, _moves_to_progress(scratch, line))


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
    _rank_lines(memory, evaluator, request.with_chances, reply)
    if finder.found:
        push_terms(reply.chance_terms, scratch.forecaster, adviser)

    reply.rival = _obvious_rival(scratch)
    if reply.rival:
        copy_line(finder.candidates[0].line, scratch.line)
        scratch.line.length = _moves_to_progress(scratch, scratch.line)
        explain(scratch.reasoner, adviser.board, adviser.unknown, finder.candidates[reply.rival].line, scratch.line)
        _give_reason(scratch.reasoner, reply.why)


@kernel
def rescue(memory: Memory, request: protocol.Rescue, reply: protocol.RescueReply) -> None:
    scratch = memory.scratch
    load_game(scratch.game, request.game)
    shortener = scratch.adviser.trials.finder.shortener
    found = find_rescue(memory.tree, shortener, scratch.game, request.nodes, scratch.line)
    reply.verdict, reply.last_winnable, reply.certain = found
    push_moves(reply.moves, scratch.line, scratch.line.length)


@kernel
def judge(memory: Memory, request: protocol.Judge, reply: protocol.JudgeReply) -> None:
    scratch = memory.scratch
    game, reviewer = scratch.game, scratch.reviewer
    load_game(game, request.game)
    evaluator = network_evaluator(memory, game.start)
    reviewer.index, reviewer.seed = request.index, request.seed
    reply.judgement = judge_move(memory.tree, reviewer, memory.sample, scratch.forecaster, evaluator, game)
    reply.chance, reply.best = reviewer.played.chance, reviewer.best.chance
    if reply.judgement:
        push_moves(reply.better, reviewer.best.line, reviewer.best.line.length)
        append(scratch.line, game.moves[request.index])
        explain(scratch.reasoner, reviewer.before, reviewer.unknown, scratch.line, reviewer.best.line)
        _give_reason(scratch.reasoner, reply.why)
