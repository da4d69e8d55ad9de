"""Praise, for a move that passed over a plausible choice which was clearly worse."""

from ..advice.evaluator import Evaluator
from ..core.bits import has
from ..core.board import DEAL, KINGS, Board, moved_card
from ..core.jit import kernel
from ..core.moves import all_moves, fills_gap, is_reversible
from .marking import is_clearly_worse
from .memory import Memory
from .tried import Merit

_KEY_MARGIN = 0.05  # as for an inaccuracy


@kernel
def _is_plausible(board: Board, move: int) -> bool:
    """A build, or a gap for a King or for a card that turns one. Dealing the reserve early tempts nobody for long."""
    if move == DEAL or is_reversible(board, move):
        return False
    card = moved_card(move)
    return not fills_gap(board, move) or has(KINGS, card) or has(board.down, board.below[card])


@kernel
def _worst_choice(memory: Memory, evaluator: Evaluator, chance: float) -> tuple[int, float]:
    """The plausible move that is most clearly worse than the judged one, and by how much.

    It overwrites scratch.game.
    """
    scratch = memory.scratch
    game, reviewer = scratch.game, scratch.reviewer
    own = game.moves[reviewer.index]
    game.length = reviewer.index + 1
    worst, widest = DEAL, 0.0
    for i in range(all_moves(reviewer.before, scratch.moves)):
        move = scratch.moves[i]
        if moved_card(move) == moved_card(own) or not _is_plausible(reviewer.before, move):
            continue
        game.moves[reviewer.index] = move
        if is_clearly_worse(memory.tree, reviewer, memory.sample, scratch.forecaster, evaluator, game):
            margin = min(chance, reviewer.best.chance) - reviewer.played.chance
            if margin > widest:
                worst, widest = move, margin
    return worst, widest


@kernel
def give_praise(memory: Memory, evaluator: Evaluator, merit: Merit) -> None:
    """Praises the unmarked move that `judge_move` has just judged, if a plausible choice was clearly worse."""
    scratch, reviewer = memory.scratch, memory.scratch.reviewer
    if merit.chance < _KEY_MARGIN or is_reversible(reviewer.before, scratch.game.moves[reviewer.index]):
        return
    worse, margin = _worst_choice(memory, evaluator, merit.chance)
    if margin >= _KEY_MARGIN:
        merit.margin, merit.bad_move = margin, worse
