"""Whether a game can still be won, and if not, where it last could. This looks at every card."""

from typing import Any, TypeAlias

import numpy as np

from ..core.board import BOARD, CARDS, Board, play
from ..core.jit import kernel
from ..core.line import Line
from ..core.messages import MAX_GAME_MOVES, Message, read, read_position
from ..core.tree import Tree
from ..solving.search import ANY_DETOURS, LOST, UNKNOWN, WON, decide
from ..solving.shortening import Shortener
from ..solving.winning import tidy_win

GAME = np.dtype(
    [
        ("start", BOARD),
        ("known_since", np.int64, CARDS),  # after how many moves the player knew where each face-down card lay
        ("length", np.int64),
        ("moves", np.int16, MAX_GAME_MOVES),
        ("hinted", np.uint8, MAX_GAME_MOVES),  # the moves that a hint had lit
        ("board", BOARD),
    ],
    align=True,
)
Game: TypeAlias = Any


@kernel
def read_game(message: Message, game: Game) -> None:
    """A position; `known_since` for each card; the number of moves; then each move, and whether it was hinted."""
    read_position(message, game.start)
    for card in range(CARDS):
        game.known_since[card] = read(message)
    game.length = read(message)
    for i in range(game.length):
        game.moves[i] = read(message)
        game.hinted[i] = read(message) != 0


@kernel
def replay(game: Game, moves: int) -> Board:
    game.board = game.start
    for i in range(moves):
        play(game.board, game.moves[i])
    return game.board


@kernel
def find_rescue(tree: Tree, work: Shortener, game: Game, nodes: int, win: Line) -> tuple[int, int, bool]:
    """The verdict; how many moves to keep for a proven win, or -1; and whether all later positions are proven lost.

    A win is never regained once lost, so bisection finds the place. No search exceeds `nodes`, and those that judge
    positions together spend at most twice that, and a hundredth of it more for each halving.
    """
    verdict, win.length = decide(tree, replay(game, game.length), nodes, ANY_DETOURS), 0
    if verdict == WON:
        tidy_win(tree, work, game.board, max(1, nodes // 10), win)
        return WON, game.length, True
    allowance, proven_lost = 2 * nodes - tree.state[0].size, verdict == LOST
    winnable, beyond = -1, game.length
    while beyond - winnable > 1:
        middle = (winnable + beyond) // 2
        found = decide(tree, replay(game, middle), max(1, nodes // 100, min(nodes, allowance // 2)), ANY_DETOURS)
        allowance -= tree.state[0].size
        if found == WON:
            winnable = middle
        else:
            beyond, verdict = middle, found
            proven_lost |= found == LOST
    return (LOST if proven_lost else UNKNOWN), winnable, verdict == LOST
