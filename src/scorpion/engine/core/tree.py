"""The memory of a search: a tree of moves, a queue of its leaves, and the set of positions seen.

A node stores only its move. Boards are kept for one path from the root, and a node's board is made by
replaying from where its path parts from that one. A search mostly takes up the node that it has just made,
so that is usually one move, and a node costs 24 bytes instead of 256.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .board import BOARD, NOTHING, Board, Boards, Ints
from .jit import CHECKED, kernel, prefetch
from .line import MAX_DEPTH, Line
from .moves import MAX_MOVES, step

PRIORITIES = 1024
NO_NODE, ROOT = -1, 0
_FIRST_SLOTS = 256

_NODE = np.dtype(
    [("key", np.int64), ("parent", np.int32), ("next", np.int32), ("move", np.int16), ("depth", np.int16)],
    align=True,
)
_STATE = np.dtype(
    [
        ("size", np.int64),  # nodes in the tree
        ("slots", np.int64),  # how much of `seen` is in use: a power of two
        ("best", np.int64),  # no queue above this priority holds a node
        ("worst", np.int64),  # nor any below this
        ("depth", np.int64),  # of the current node
        ("cut_short", np.bool_),  # whether a line was dropped for its length
        ("queue", np.int32, PRIORITIES),  # for each priority, the newest waiting node
        ("path", np.int32, MAX_DEPTH + 1),  # the nodes from the root to the current one
        ("expected", np.int64, MAX_MOVES),  # the keys of the children that are about to be added
    ],
    align=True,
)


class Tree(NamedTuple):
    """Working memory for one search at a time. Pages that a search does not reach are never touched."""

    state: NDArray[Any]
    nodes: NDArray[Any]
    seen: Ints
    boards: Boards
    moves: Ints


def new_tree(capacity: int) -> Tree:
    """Room for `capacity` nodes, and for the children of the node that passes that number."""
    capacity += MAX_MOVES + 1
    state = np.zeros(1, _STATE)
    slots = 1 << (capacity * 3 // 2).bit_length()
    boards = np.zeros(MAX_DEPTH + 1, BOARD)
    return Tree(state, np.zeros(capacity, _NODE), np.zeros(slots, np.int64), boards, np.zeros(MAX_MOVES, np.int64))


@kernel
def _remember(seen: Ints, slots: int, key: int) -> bool:
    """Adds a key to the open-addressed set, and says whether it was new."""
    key |= 1  # 0 marks a free slot
    slot = (key >> 1) & (slots - 1)
    while seen[slot] != 0:
        if seen[slot] == key:
            return False
        slot = (slot + 1) & (slots - 1)
    seen[slot] = key
    return True


@kernel
def _resize(tree: Tree, slots: int) -> None:
    """The set starts small, so that the many short searches clear little and stay in the processor's cache."""
    tree.state[0].slots = slots
    for slot in range(slots):
        tree.seen[slot] = 0
    for n in range(tree.state[0].size):
        _remember(tree.seen, slots, tree.nodes[n].key)


@kernel
def make_room(tree: Tree) -> None:
    """To be called before a node's children are added."""
    state = tree.state[0]
    if 3 * state.size > state.slots and state.slots < len(tree.seen):
        _resize(tree, min(4 * state.slots, len(tree.seen)))


@kernel
def expect(tree: Tree, index: int, key: int) -> None:
    """Notes a child's key and starts fetching its slot. A long search waits less when such fetches overlap."""
    tree.state[0].expected[index] = key
    prefetch(tree.seen, (key >> 1) & (tree.state[0].slots - 1))


@kernel
def add(tree: Tree, parent: int, move: int, key: int) -> int:
    """Makes a child of a node and returns it; or NO_NODE if its position has been seen."""
    state = tree.state[0]
    if not _remember(tree.seen, state.slots, key):
        return NO_NODE
    n: int = state.size
    assert not CHECKED or (parent < n and n + 1 < state.slots), "a node out of order, or a full set"
    node = tree.nodes[n]
    node.key, node.parent, node.move = key, parent, move
    node.depth = 0 if parent == NO_NODE else tree.nodes[parent].depth + 1
    state.size += 1
    return n


@kernel
def enqueue(tree: Tree, n: int, priority: int) -> None:
    state = tree.state[0]
    priority = min(max(priority, 0), PRIORITIES - 1)
    tree.nodes[n].next = state.queue[priority]
    state.queue[priority] = n
    state.best, state.worst = max(state.best, priority), min(state.worst, priority)


@kernel
def set_root(tree: Tree, board: Board) -> None:
    """Forgets the last search and makes a new root, which is not queued."""
    state = tree.state[0]
    if state.slots == 0:  # never used
        state.worst, state.best = 0, PRIORITIES - 1
    for priority in range(state.worst, state.best + 1):
        state.queue[priority] = NO_NODE
    state.size, state.best, state.worst, state.depth, state.cut_short = 0, -1, PRIORITIES, 0, False
    _resize(tree, 2 * _FIRST_SLOTS)
    tree.boards[0] = board
    tree.boards[0].just_split = NOTHING
    state.path[0] = add(tree, NO_NODE, 0, board.key)


@kernel
def start_search(tree: Tree, board: Board) -> None:
    set_root(tree, board)
    enqueue(tree, ROOT, PRIORITIES // 2)


@kernel
def take(tree: Tree) -> int:
    """Removes the newest node of the highest priority from the queue. NO_NODE if there is none."""
    state = tree.state[0]
    while state.best >= state.worst:
        n: int = state.queue[state.best]
        if n != NO_NODE:
            state.queue[state.best] = tree.nodes[n].next
            return n
        state.best -= 1
    return NO_NODE


@kernel
def visit(tree: Tree, n: int) -> int:
    """Makes a node the current one and returns its depth, which indexes its board in `boards`."""
    state = tree.state[0]
    depth: int = tree.nodes[n].depth
    shared = depth
    while shared > state.depth or state.path[shared] != n:
        state.path[shared] = n
        n = tree.nodes[n].parent
        shared -= 1
    for d in range(shared + 1, depth + 1):
        tree.boards[d] = tree.boards[d - 1]
        step(tree.boards[d], tree.nodes[state.path[d]].move)
    state.depth = depth
    return depth


@kernel
def move_at(tree: Tree, index: int) -> int:
    """A move of the line from the root to the current node, counted from 0."""
    return int(tree.nodes[tree.state[0].path[index + 1]].move)


@kernel
def read_line(tree: Tree, line: Line) -> None:
    """Writes the moves from the root to the current node."""
    line.length = tree.state[0].depth
    for index in range(line.length):
        line.moves[index] = move_at(tree, index)
