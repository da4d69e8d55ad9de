"""Best-first search for a win, seeing every card."""

from ...wire.protocol import LONGEST_LINE, Verdict
from ..core.bits import count, has
from ..core.board import DEAL, FLOOR, FLOORS, KINGS, Board, is_won, key_after, moved_card, target_column
from ..core.jit import kernel
from ..core.moves import all_moves, is_detour, is_forward, plain_moves, search_key
from ..core.records import code_of
from ..core.rules import RESERVE_SIZE
from ..core.tree import (
    NO_NODE,
    PRIORITIES,
    ROOT,
    Tree,
    add,
    can_go_on,
    enqueue,
    make_room,
    move_at,
    note_child_key,
    start_search,
    take,
    visit,
)
from .choices import needed_moves
from .deadend import is_dead, is_knotted, lacks_gaps

WON, LOST, UNKNOWN = code_of(Verdict.WON), code_of(Verdict.LOST), code_of(Verdict.UNKNOWN)

PRUNE_DEAD_ENDS, PRUNE_MOVES = 1, 2
PRUNE_ALL = PRUNE_DEAD_ENDS | PRUNE_MOVES
ANY_DETOURS = -1

# What makes a position promising. Each move also costs 1, which keeps wins short.
_BUILT, _TURNED, _GAP, _KING_HOME, _DEALT = 6, 10, 6, 8, 3


@kernel
def promise_of(board: Board) -> int:
    return (
        PRIORITIES // 2
        + _BUILT * count(board.built)
        - _TURNED * count(board.down)
        + _GAP * count(board.exposed & FLOORS)
        + _KING_HOME * count(KINGS & (board.grounded | ~(board.table | board.in_reserve)))
        + _DEALT * int(board.in_reserve == 0)
    )


@kernel
def _gain(board: Board, move: int) -> int:
    """How a move would change the promise, ignoring finished runs."""
    if move == DEAL:
        return _DEALT - _GAP * count((board.exposed >> FLOOR) & ((1 << RESERVE_SIZE) - 1))
    card = moved_card(move)
    support = board.below[card]
    gain = _TURNED * has(board.down, support) + _GAP * (support >= FLOOR)
    if board.top[target_column(move)] < FLOOR:
        return gain + _BUILT
    return gain - _GAP - _BUILT * has(board.built, card) + _KING_HOME * has(KINGS & ~board.grounded, card)


@kernel
def _detours_made(tree: Tree, depth: int) -> int:
    """How many of the current line's last moves are detours."""
    made = 0
    while made < depth and is_detour(tree.boards[depth - made - 1], move_at(tree, depth - made - 1)):
        made += 1
    return made


@kernel
def _direct_moves(tree: Tree, n: int, depth: int, detours: int) -> int:
    """The moves of a search that makes at most `detours` detours, all just before the reserve.

    With none to spend, it also starts with a forward move.
    """
    board, moves = tree.boards[depth], tree.moves
    made = _detours_made(tree, depth) if detours and board.in_reserve else 0
    plain = n == ROOT and not (detours and board.in_reserve)
    kept = 0
    for i in range(plain_moves(board, moves) if plain else needed_moves(board, moves)):
        move = moves[i]
        if board.in_reserve and is_detour(board, move):
            wanted = made < detours
        else:
            wanted = (made == 0 or move == DEAL) and (n != ROOT or detours > 0 or is_forward(board, move))
        moves[kept] = move
        kept += wanted
    return kept


@kernel
def _is_dead_end(tree: Tree, depth: int) -> bool:
    """Whether one of the quick proofs in deadend.py shows that the current position is lost.

    After a build, `lacks_gaps` is skipped: it assumes that every possible build is made, so its answer cannot have
    changed. In Wasp `is_knotted` is then skipped too, since it finds too little there to be worth its time.
    """
    board = tree.boards[depth]
    if depth > 0 and has(board.built, moved_card(move_at(tree, depth - 1))):
        return not board.any_fills_gap and is_knotted(board, tree.moves)
    return is_knotted(board, tree.moves) or lacks_gaps(board)


@kernel
def advance(tree: Tree, budget: int, pruning: int, detours: int) -> Verdict:
    """Searches from the tree's root, until there is a verdict or the tree has over `budget` nodes.

    A win is left as the tree's current node. With a limit on `detours` (see core/moves.py), LOST proves nothing about
    lines that make more.
    """
    while can_go_on(tree, budget):
        n = take(tree)
        if n == NO_NODE:
            return UNKNOWN if tree.cut_short else LOST
        depth = visit(tree, n)
        board = tree.boards[depth]
        if is_won(board):
            return WON
        if pruning & PRUNE_DEAD_ENDS and _is_dead_end(tree, depth):
            continue
        if depth == LONGEST_LINE:
            tree.cut_short = True
            continue
        make_room(tree)
        promise = promise_of(board) - depth
        selective = pruning & PRUNE_MOVES
        if detours != ANY_DETOURS:
            moves = _direct_moves(tree, n, depth, detours)
        else:
            moves = needed_moves(board, tree.moves) if selective else all_moves(board, tree.moves)
        for i in range(moves):
            move = tree.moves[i]
            note_child_key(tree, i, search_key(board, move) if selective else key_after(board, move))
        for i in range(moves):
            move = tree.moves[i]
            child = add(tree, n, move, tree.child_keys[i])
            if child != NO_NODE:
                enqueue(tree, child, promise + _gain(board, move))
    return UNKNOWN


@kernel
def decide(tree: Tree, board: Board, budget: int, detours: int) -> Verdict:
    """A whole search, with all pruning. Its cost is left in the tree's `size`."""
    if is_dead(board, tree.moves):
        tree.size = 1
        return LOST
    start_search(tree, board)
    return advance(tree, budget, PRUNE_ALL, detours)
