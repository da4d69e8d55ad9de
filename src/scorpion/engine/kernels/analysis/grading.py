"""Whole games played fairly and fast, by always taking the best-looking line: for grades."""

from ...wire import protocol
from ..advice.evaluator import use_thumb
from ..advice.lines import find_lines
from ..advice.worlds import disguise, mixed
from ..core.board import hidden_cards
from ..core.jit import kernel
from ..core.layouts import lay_out
from ..core.line import play_line
from ..core.messages import item_at, push, size
from ..solving.deadend import is_dead
from ..solving.search import ANY_DETOURS, WON, decide
from .memory import Memory, network_evaluator

USUAL_THUMB = protocol.Thumb()
_GRADING_NODES, _GRADING_NOISE = 100, 0.5
_ENDGAME_NODES = 2000


@kernel
def choose_line(memory: Memory, nodes: int, game_number: int) -> bool:
    """Leaves the line to play as the adviser's first candidate, if there is one.

    The noise depends only on what the player sees and on the game's number, so it gives nothing away.
    """
    board, adviser = memory.scratch.board, memory.scratch.adviser
    finder, hidden = adviser.trials.finder, hidden_cards(board)
    disguise(board, hidden, adviser.board)
    finder.seed = mixed(adviser.board.key + game_number)
    return find_lines(memory.tree, finder, memory.scratch.evaluator, adviser.board, hidden, hidden, nodes, 1) > 0


@kernel
def wins_with_all_in_view(memory: Memory) -> bool:
    """Once no card is hidden, asking the solver is no peeking."""
    return decide(memory.tree, memory.scratch.board, _ENDGAME_NODES, ANY_DETOURS) == WON


@kernel
def _wins_quickly(memory: Memory, game_number: int) -> bool:
    tree, board = memory.tree, memory.scratch.board
    while hidden_cards(board):
        # The dead-end test only saves playing on; it steers nothing.
        if is_dead(board, tree.moves) or not choose_line(memory, _GRADING_NODES, game_number):
            return False
        play_line(board, memory.scratch.adviser.trials.finder.candidates[0].line)
    return wins_with_all_in_view(memory)


@kernel
def grade(memory: Memory, request: protocol.Grade, reply: protocol.GradeReply) -> None:
    use_thumb(memory.scratch.evaluator, USUAL_THUMB)
    memory.scratch.adviser.trials.finder.noise = _GRADING_NOISE
    for i in range(size(request.positions)):
        wins = 0
        for game_number in range(request.games):
            lay_out(memory.scratch.board, item_at(request.positions, i))
            if request.by_network:
                network_evaluator(memory, memory.scratch.board)
            wins += _wins_quickly(memory, game_number)
        push(reply.wins, wins)
