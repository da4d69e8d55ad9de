"""Whether a game can still be won, and if not, where it last could. This looks at every card.

With a real pack some cards are unknown. Then no win can be proven, and a loss only if the known cards prove it.
"""

from typing import Annotated

from ...wire.protocol import LONGEST_GAME, Layout, Verdict
from ..advice.worlds import still_unknown
from ..core.bits import bit, lowest
from ..core.board import CARDS, Board, hidden_cards, key_after, play
from ..core.jit import kernel
from ..core.layouts import lay_out
from ..core.moves import all_moves
from ..core.records import Array, Byte, Int16, Ints, Record
from ..core.tree import NO_NODE, Tree, add, can_go_on, enqueue, make_room, start_search, take, visit
from ..explaining.stuck import is_locked
from ..solving.search import ANY_DETOURS, LOST, UNKNOWN, WON, decide

_PROOF_NODES, _PROOF_DEPTH = 20_000, 60


class Game(Record):
    """One line of a game."""

    start: Board
    stand_ins: int
    """The cards that nobody knows the place of, as with a real pack. No verdict may rest on where they lie here."""
    known_since: Annotated[Ints, CARDS]
    """After how many moves the player knew where each face-down card lay."""
    length: int
    moves: Annotated[Array[Int16], LONGEST_GAME]
    hinted: Annotated[Array[Byte], LONGEST_GAME]
    """Marks the moves that a hint had lit."""
    board: Board
    """Where `replay` works."""


@kernel
def start_game(game: Game, start: Layout) -> None:
    lay_out(game.start, start)
    game.stand_ins = still_unknown(game.start, start.stand_ins)


@kernel
def unknown_at(game: Game, board: Board, moves: int) -> int:
    """The cards that the player did not know on this board, which is the game's after that many moves."""
    cards, unknown = hidden_cards(board), 0
    while cards:
        unknown |= bit(lowest(cards)) * (game.known_since[lowest(cards)] > moves)
        cards &= cards - 1
    return still_unknown(board, unknown)


@kernel
def replay(game: Game, moves: int) -> Board:
    game.board = game.start
    for i in range(moves):
        play(game.board, game.moves[i])
    return game.board


@kernel
def _known_cards_prove_lost(tree: Tree, start: Board, unknown: int) -> bool:
    """Whether every way on ends in a lock, or with no move, before it shows an unknown card."""
    start_search(tree, start)
    while can_go_on(tree, _PROOF_NODES):
        n = take(tree)
        if n == NO_NODE:
            return True
        depth = visit(tree, n)
        parent = tree.boards[depth]
        if unknown & ~hidden_cards(parent) or depth == _PROOF_DEPTH:
            return False
        make_room(tree)
        for i in range(0 if is_locked(parent, unknown) else all_moves(parent, tree.moves)):
            child = add(tree, n, tree.moves[i], key_after(parent, tree.moves[i]))
            if child != NO_NODE:
                enqueue(tree, child, _PROOF_DEPTH - depth)
    return False


@kernel
def _rescue_by_known_cards(tree: Tree, game: Game) -> tuple[Verdict, int, bool]:
    """Like `find_rescue`, for the last position that the known cards do not prove lost."""
    kept = game.length
    while kept >= 0 and _known_cards_prove_lost(tree, replay(game, kept), game.stand_ins):
        kept -= 1
    return (UNKNOWN if kept == game.length else LOST), kept, kept < game.length


@kernel
def find_rescue(tree: Tree, game: Game, nodes: int) -> tuple[Verdict, int, bool]:
    """The verdict; how many moves to keep for a proven win, or -1; and whether all later positions are proven lost.

    A win is never regained once lost, so bisection finds the place. No search exceeds `nodes`, and those that judge
    positions together spend at most twice that, and a hundredth of it more for each halving. A win is left
    in the tree.
    """
    if game.stand_ins:
        return _rescue_by_known_cards(tree, game)
    verdict = decide(tree, replay(game, game.length), nodes, ANY_DETOURS)
    if verdict == WON:
        return WON, game.length, True
    allowance, proven_lost = 2 * nodes - tree.size, verdict == LOST
    winnable, beyond = -1, game.length
    while beyond - winnable > 1:
        middle = (winnable + beyond) // 2
        found = decide(tree, replay(game, middle), max(1, nodes // 100, min(nodes, allowance // 2)), ANY_DETOURS)
        allowance -= tree.size
        if found == WON:
            winnable = middle
        else:
            beyond, verdict = middle, found
            proven_lost |= found == LOST
    return (LOST if proven_lost else UNKNOWN), winnable, verdict == LOST
