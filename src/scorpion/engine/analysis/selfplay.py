"""Whole games played fairly and fast, by always taking the best-looking line: for grades, and for training."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...rules import Position
from ..advice.evaluator import EVALUATOR, Evaluator, Thumb, thumb_evaluator
from ..advice.features import describe
from ..advice.lines import FINDER, find_lines
from ..advice.worlds import disguise, mixed
from ..core.board import BOARD, Boards, Ints, hidden_cards
from ..core.jit import compiled, kernel
from ..core.line import play_line
from ..core.tree import Tree, new_tree
from ..packing import pack
from ..solving.deadend import is_dead
from ..solving.search import ANY_DETOURS, WON, decide

_THUMB_NODES, _THUMB_NOISE = 100, 0.5
_ENDGAME_NODES = 2000
MAX_DECISIONS = 52

PLAYER = np.dtype([("finder", FINDER), ("evaluator", EVALUATOR), ("board", BOARD), ("disguised", BOARD)], align=True)


def new_player(evaluator: Evaluator, noise: float) -> tuple[Tree, NDArray[Any]]:
    player = np.zeros(1, PLAYER)
    player["evaluator"], player["finder"]["noise"] = evaluator, noise
    return new_tree(_ENDGAME_NODES), player


@kernel
def _choose(tree: Tree, player: Any, nodes: int, luck: int) -> bool:
    """Leaves the line to play as the first candidate, if there is one. Even its noise depends only on the view."""
    hidden = hidden_cards(player.board)
    disguise(player.board, hidden, player.disguised)
    player.finder.seed = mixed(player.disguised.key + luck)
    return find_lines(tree, player.finder, player.evaluator, player.disguised, hidden, hidden, nodes, 1) > 0


@kernel
def _play_out(tree: Tree, player: Any, luck: int) -> bool:
    board = player.board
    while hidden_cards(board):
        # The dead-end test only saves playing on; it steers nothing.
        if is_dead(board, tree.moves) or not _choose(tree, player, _THUMB_NODES, luck):
            return False
        play_line(board, player.finder.candidates[0].line)
    return decide(tree, board, _ENDGAME_NODES, ANY_DETOURS) == WON  # With every card in view, this is no peeking.


@compiled
def _count_wins(tree: Tree, players: NDArray[Any], boards: Boards, games: int, wins: Ints) -> None:
    for i in range(len(boards)):
        for luck in range(games):
            players[0].board = boards[i]
            wins[i] += _play_out(tree, players[0], luck)


def grading_player() -> tuple[Tree, NDArray[Any]]:
    return new_player(thumb_evaluator(Thumb()), _THUMB_NOISE)


def wins_by_thumb(positions: Sequence[Position], games: int) -> list[int]:
    """How often a randomised rule of thumb wins each position."""
    wins = np.zeros(len(positions), np.int64)
    _count_wins(*grading_player(), pack(positions), games, wins)
    return list(wins.tolist())


@compiled
def record_game(
    tree: Tree, players: NDArray[Any], boards: Boards, nodes: int, features: NDArray[Any], values: NDArray[Any]
) -> tuple[int, bool]:
    """Plays the first board for training, and returns the number of decisions and whether it won.

    For each decision it writes the value of the chosen line, and the features before and after it.
    """
    player, decisions = players[0], 0
    player.board = boards[0]
    board, chains = player.board, player.evaluator.chains
    while hidden_cards(board):
        if not _choose(tree, player, nodes, 0):
            return decisions, False
        hidden, line = hidden_cards(board), player.finder.candidates[0].line
        describe(player.disguised, hidden, chains, features[decisions, 0])
        play_line(player.disguised, line)
        describe(player.disguised, hidden, chains, features[decisions, 1])
        play_line(board, line)
        values[decisions] = player.finder.candidates[0].value
        decisions += 1
    return decisions, decide(tree, board, _ENDGAME_NODES, ANY_DETOURS) == WON
