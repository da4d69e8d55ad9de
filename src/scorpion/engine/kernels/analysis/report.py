"""A game's report card: the moves that deserve praise, its key decisions and its accuracy."""

from ... import protocol
from ...protocol import NO_CARD, NO_INDEX, PAGE_NODES
from ..advice.evaluator import Evaluator
from ..core.bits import has
from ..core.board import DEAL, KINGS, Board, moved_card
from ..core.jit import kernel
from ..core.line import append, copy_line
from ..core.messages import give_blank, item_at, push_blank, size
from ..core.moves import all_moves, fills_gap, is_reversible
from ..explaining.chains import find_chain, write_chain
from ..solving.search import WON
from ..solving.winning import find_win
from .memory import Memory
from .review import is_clearly_worse

_KEY_MARGIN = 0.05  # as for an inaccuracy


@kernel
def _is_plausible(board: Board, move: int) -> bool:
    """A build, or a gap for a King or for a card that turns one. Dealing the reserve early tempts nobody for long."""
    if move == DEAL or is_reversible(board, move):
        return False
    card = moved_card(move)
    return not fills_gap(board, move) or has(KINGS, card) or has(board.down, board.below[card])


@kernel
def _worst_rival(memory: Memory, evaluator: Evaluator, chance: float) -> tuple[int, float]:
    """The plausible move that is most clearly worse than the judged one, and by how much. It spoils the game."""
    scratch = memory.scratch
    game, reviewer = scratch.game, scratch.reviewer
    own = game.moves[reviewer.index]
    game.length = reviewer.index + 1
    rival, widest = DEAL, 0.0
    for i in range(all_moves(reviewer.before, scratch.moves)):
        move = scratch.moves[i]
        if moved_card(move) == moved_card(own) or not _is_plausible(reviewer.before, move):
            continue
        game.moves[reviewer.index] = move
        if is_clearly_worse(memory.tree, reviewer, memory.sample, scratch.forecaster, evaluator, game):
            margin = min(chance, reviewer.best.chance) - reviewer.played.chance
            if margin > widest:
                rival, widest = move, margin
    return rival, widest


@kernel
def give_praise(memory: Memory, evaluator: Evaluator, reply: protocol.JudgeReply) -> None:
    """Praises the unmarked move that `judge_move` has just judged, if a plausible choice was clearly worse."""
    scratch = memory.scratch
    reviewer, line, chain = scratch.reviewer, scratch.line, scratch.other_line
    before, own = reviewer.before, scratch.game.moves[reviewer.index]
    if reply.chance < _KEY_MARGIN or is_reversible(before, own):
        return
    copy_line(reviewer.played.line, line)
    scratch.end = reviewer.after
    rival, margin = _worst_rival(memory, evaluator, reply.chance)
    if margin < _KEY_MARGIN:
        return
    if line.length == 0:
        append(line, own)
        shortener = scratch.explainer.shortener
        if reviewer.unknown == 0 and find_win(memory.tree, shortener, scratch.end, PAGE_NODES, chain) == WON:
            for i in range(chain.length):
                append(line, chain.moves[i])
    praise, chainer = give_blank(reply.praise), scratch.explainer.locksmith.chainer
    praise.margin = margin
    find_chain(chainer, before, line, reviewer.unknown, False, chain)
    write_chain(praise.chain, chainer, before, chain, reviewer.unknown)
    chain.moves[0], chain.length = rival, 1
    write_chain(praise.rival, chainer, before, chain, reviewer.unknown)


@kernel
def _is_still_open(request: protocol.Report, index: int) -> bool:
    """Whether the next move passes over the same rival. A temptation that lasts is one decision: its last."""
    if index + 1 == size(request.moves):
        return False
    rival = item_at(request.moves, index).rival
    return rival != NO_CARD and item_at(request.moves, index + 1).rival == rival


@kernel
def sum_up(memory: Memory, request: protocol.Report, reply: protocol.ReportReply) -> None:
    reply.accuracy, reply.best, reply.worst = 1.0, NO_INDEX, NO_INDEX
    widest = deepest = 0.0
    for index in range(size(request.moves)):
        move = item_at(request.moves, index)
        reply.accuracy *= move.kept
        if not move.is_marked and (move.margin == 0 or move.was_advised or _is_still_open(request, index)):
            continue
        decision = push_blank(reply.decisions)
        decision.index, decision.is_right = index, not move.is_marked
        if move.is_marked and move.margin > deepest:
            reply.worst, deepest = index, move.margin
        if not move.is_marked and move.margin > widest:
            reply.best, widest = index, move.margin
