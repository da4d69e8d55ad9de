"""Whole games played fairly and fast, by always taking the best-looking line."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..rules import Position
from .board import BOARD, Board, Boards, Ints
from .deadend import is_dead
from .features import describe
from .jit import compiled, kernel
from .lines import Finder, find_lines, new_finder, play_line
from .packing import pack
from .search import PRUNE_ALL, WON, advance
from .taste import Thumb, thumb_taste
from .tree import plant
from .worlds import hidden_cards

_THUMB_NODES, _THUMB_ENDGAME_NODES, _THUMB_NOISE = 100, 2000, 0.5


@kernel
def _finishes(finder: Finder, board: Board, nodes: int) -> bool:
    """With every card in view, solving is no longer peeking."""
    plant(finder.tree, board)
    return advance(finder.tree, nodes, PRUNE_ALL) == WON


@kernel
def _play_out(finder: Finder, board: Board) -> bool:
    while hidden_cards(board):
        # The dead-end test only saves playing on; it steers nothing.
        if is_dead(board, finder.scratch) or find_lines(finder, board, _THUMB_NODES, _THUMB_NOISE) == 0:
            return False
        play_line(board, finder.lines[0])
    return _finishes(finder, board, _THUMB_ENDGAME_NODES)


@compiled
def _count_wins(finder: Finder, boards: Boards, spare: Boards, games: int, wins: Ints) -> None:
    for i in range(len(boards)):
        finder.dice[0] = boards[i].key
        for _ in range(games):
            spare[0] = boards[i]
            wins[i] += _play_out(finder, spare[0])


def wins_by_thumb(positions: Sequence[Position], games: int) -> list[int]:
    """How often a randomised rule of thumb wins each position. Its dice depend on that position alone."""
    finder, wins = new_finder(thumb_taste(Thumb()), _THUMB_ENDGAME_NODES), np.zeros(len(positions), np.int64)
    _count_wins(finder, pack(positions), np.zeros(1, BOARD), games, wins)
    return list(wins.tolist())


@compiled
def record_game(
    finder: Finder,
    boards: Boards,
    nodes: int,
    noise: float,
    endgame_nodes: int,
    features: NDArray[Any],
    values: NDArray[Any],
) -> tuple[int, bool]:
    """Plays the first board for training, and returns the number of decisions and whether it won.

    For each decision it writes the value of the chosen line, and the features before and after it.
    """
    board, decisions = boards[0], 0
    while hidden_cards(board):
        if find_lines(finder, board, nodes, noise) == 0:
            return decisions, False
        hidden = hidden_cards(board)
        describe(board, hidden, finder.scratch, features[decisions, 0])
        play_line(board, finder.lines[0])
        describe(board, hidden, finder.scratch, features[decisions, 1])
        values[decisions] = finder.lines[0].value - noise / 2
        decisions += 1
    return decisions, _finishes(finder, board, endgame_nodes)
