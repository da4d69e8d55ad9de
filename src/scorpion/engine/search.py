"""Best-first search for a win, seeing every card."""

from ..rules.variants import RESERVE_SIZE
from .bits import count, has
from .board import DEAL, FLOOR, FLOORS, KINGS, Board, is_won, key_after, moved_card, target_column
from .choices import all_moves, needed_moves, search_key
from .deadend import is_dead
from .jit import kernel
from .tree import MAX_DEPTH, NO_NODE, PRIORITIES, Tree, add, enqueue, make_room, take, visit

LOST, WON, UNKNOWN = 0, 1, 2

PRUNE_DEAD_ENDS, PRUNE_MOVES = 1, 2
PRUNE_ALL = PRUNE_DEAD_ENDS | PRUNE_MOVES

# What makes a position promising. Each move also costs 1, which keeps wins short.
_BUILT, _TURNED, _GAP, _KING_HOME, _DEALT = 6, 10, 6, 8, 3


@kernel
def _promise(board: Board) -> int:
    return (
        PRIORITIES // 2
        + _BUILT * count(board.built)
        - _TURNED * count(board.down)
        + _GAP * count(board.exposed & FLOORS)
        + _KING_HOME * count(KINGS & (board.grounded | ~(board.table | board.held)))
        + _DEALT * int(board.held == 0)
    )


@kernel
def _gain(board: Board, move: int) -> int:
    """How a move would change the promise, ignoring finished runs."""
    if move == DEAL:
        return _DEALT - _GAP * count((board.exposed >> FLOOR) & ((1 << RESERVE_SIZE) - 1))
    card = moved_card(move)
    support: int = board.below[card]
    gain = _TURNED * has(board.down, support) + _GAP * (support >= FLOOR)
    if board.top[target_column(move)] < FLOOR:
        return gain + _BUILT
    return gain - _GAP - _BUILT * has(board.built, card) + _KING_HOME * has(KINGS & ~board.grounded, card)


@kernel
def advance(tree: Tree, budget: int, pruning: int) -> int:
    """Searches on from a planted root, until there is a verdict or the tree has over `budget` nodes.

    A win is left as the tree's current node. A search that ran out can be resumed with a larger budget.
    """
    state = tree.state[0]
    while state.size <= budget:
        n = take(tree)
        if n == NO_NODE:
            return UNKNOWN if state.cut_short else LOST
        depth = visit(tree, n)
        board = tree.boards[depth]
        if is_won(board):
            return WON
        if pruning & PRUNE_DEAD_ENDS and is_dead(board, tree.moves):
            continue
        if depth == MAX_DEPTH:
            state.cut_short = True
            continue
        make_room(tree)
        promise = _promise(board) - depth
        selective = pruning & PRUNE_MOVES
        for i in range(needed_moves(board, tree.moves) if selective else all_moves(board, tree.moves)):
            move = tree.moves[i]
            child = add(tree, n, move, search_key(board, move) if selective else key_after(board, move))
            if child != NO_NODE:
                enqueue(tree, child, promise + _gain(board, move))
    return UNKNOWN
