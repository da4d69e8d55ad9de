"""Whole games played fairly and fast, by always taking the best-looking line: for grades, and for training."""

from ...wire import protocol
from ..advice.evaluator import Evaluator, load_weights, use_thumb
from ..advice.features import FEATURES, describe
from ..advice.lines import find_lines
from ..advice.worlds import disguise, mixed
from ..core.board import Board, hidden_cards
from ..core.jit import kernel
from ..core.layouts import lay_out
from ..core.line import play_line
from ..core.messages import item_at, push, push_blank, size
from ..solving.deadend import is_dead
from ..solving.search import ANY_DETOURS, WON, decide
from .memory import Memory, network_evaluator

_USUAL_THUMB = protocol.Thumb()
_GRADING_NODES, _GRADING_NOISE = 100, 0.5
_ENDGAME_NODES = 2000


@kernel
def _choose_line(memory: Memory, nodes: int, game_number: int) -> bool:
    """Leaves the line to play as the adviser's first candidate, if there is one.

    The noise depends only on what the player sees and on the game's number, so it gives nothing away.
    """
    board, adviser = memory.scratch.board, memory.scratch.adviser
    finder, hidden = adviser.trials.finder, hidden_cards(board)
    disguise(board, hidden, adviser.board)
    finder.seed = mixed(adviser.board.key + game_number)
    return find_lines(memory.tree, finder, memory.scratch.evaluator, adviser.board, hidden, hidden, nodes, 1) > 0


@kernel
def _wins_quickly(memory: Memory, game_number: int) -> bool:
    tree, board = memory.tree, memory.scratch.board
    while hidden_cards(board):
        # The dead-end test only saves playing on; it steers nothing.
        if is_dead(board, tree.moves) or not _choose_line(memory, _GRADING_NODES, game_number):
            return False
        play_line(board, memory.scratch.adviser.trials.finder.candidates[0].line)
    return decide(tree, board, _ENDGAME_NODES, ANY_DETOURS) == WON  # With every card in view, this is no peeking.


@kernel
def grade(memory: Memory, request: protocol.Grade, reply: protocol.GradeReply) -> None:
    use_thumb(memory.scratch.evaluator, _USUAL_THUMB)
    memory.scratch.adviser.trials.finder.noise = _GRADING_NOISE
    for i in range(size(request.positions)):
        wins = 0
        for game_number in range(request.games):
            lay_out(memory.scratch.board, item_at(request.positions, i))
            if request.by_network:
                network_evaluator(memory, memory.scratch.board)
            wins += _wins_quickly(memory, game_number)
        push(reply.wins, wins)


@kernel
def _push_features(features: list[float], evaluator: Evaluator, board: Board, hidden: int) -> None:
    describe(board, hidden, evaluator.description)
    for i in range(FEATURES):
        push(features, evaluator.description.features[i])


@kernel
def _record_game(memory: Memory, nodes: int, game: protocol.TrainingGame) -> None:
    board, adviser, evaluator = memory.scratch.board, memory.scratch.adviser, memory.scratch.evaluator
    while hidden_cards(board):
        if not _choose_line(memory, nodes, 0):
            return
        hidden, chosen = hidden_cards(board), adviser.trials.finder.candidates[0]
        decision = push_blank(game.decisions)
        decision.value = chosen.value
        _push_features(decision.before, evaluator, adviser.board, hidden)
        play_line(adviser.board, chosen.line)
        _push_features(decision.after, evaluator, adviser.board, hidden)
        play_line(board, chosen.line)
    game.won = decide(memory.tree, board, _ENDGAME_NODES, ANY_DETOURS) == WON


@kernel
def self_play(memory: Memory, request: protocol.SelfPlay, reply: protocol.SelfPlayReply) -> None:
    if size(request.weights):
        load_weights(memory.scratch.evaluator, request.weights)
    else:
        use_thumb(memory.scratch.evaluator, _USUAL_THUMB)
    memory.scratch.adviser.trials.finder.noise = request.noise
    for i in range(size(request.positions)):
        lay_out(memory.scratch.board, item_at(request.positions, i))
        _record_game(memory, request.line_nodes, push_blank(reply.games))
