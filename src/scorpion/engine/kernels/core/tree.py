"""The memory of a search: a tree of moves, a queue of its leaves, and the set of positions seen.

A node stores only its move. Boards are kept for one path from the root, and a node's board is made by
replaying from where its path parts from that one. A search mostly takes up the node that it has just made,
so that is usually one move, and a node costs 24 bytes instead of 256.
"""

from typing import Annotated

from ...wire.protocol import BYTES_PER_NODE, LONGEST_LINE, SPARE_NODES
from .board import NOTHING, Board
from .jit import CHECKED, kernel, prefetch, read_afresh
from .line import Line
from .moves import MAX_MOVES, step
from .records import Array, Int16, Int32, Ints, Record, array_at, layout_of

PRIORITIES = 1024
NO_NODE, ROOT = -1, 0
_FIRST_SLOTS = 512


class Node(Record):
    key: int
    parent: Int32
    next: Int32
    """The node that waits behind this one, at the same priority."""
    move: Int16
    depth: Int16


class Tree(Record):
    """Working memory for one search at a time. The nodes and the set lie in memory that the runner lends."""

    stop: Annotated[Ints, 1]
    """The runner sets it from another thread, to end every search at once."""
    nodes_address: int
    seen_address: int
    most_nodes: int
    most_slots: int
    largest: int
    """The most nodes that any search of this request has had."""
    size: int
    slots: int
    """How much of the set is in use: a power of two."""
    best: int
    """No node waits at a higher priority than this."""
    worst: int
    """Nor does any wait at a lower priority than this."""
    depth: int
    """Of the current node."""
    cut_short: bool
    """Whether a line was dropped for its length."""
    queue: Annotated[Array[Int32], PRIORITIES]
    """For each priority, the newest waiting node."""
    path: Annotated[Array[Int32], LONGEST_LINE + 1]
    """The nodes from the root to the current one."""
    boards: Annotated[Array[Board], LONGEST_LINE + 1]
    """The board at each of those."""
    moves: Annotated[Ints, MAX_MOVES]
    """The moves of the node whose children are being added."""
    child_keys: Annotated[Ints, MAX_MOVES]


_NODE_BYTES = layout_of(Node).itemsize
_SLOTS_PER_NODE = (BYTES_PER_NODE - _NODE_BYTES) // 8
_nodes_at, _keys_at = array_at(Node), array_at(int)


@kernel
def lend_memory(tree: Tree, address: int, nodes: int) -> None:
    """Starts a request. The memory at the address must be of the size `protocol.search_bytes(nodes)`."""
    tree.most_nodes, tree.largest = nodes, 0
    tree.nodes_address = address
    tree.seen_address = address + _NODE_BYTES * (nodes + SPARE_NODES)
    tree.most_slots = _FIRST_SLOTS
    while 2 * tree.most_slots <= _SLOTS_PER_NODE * (nodes + SPARE_NODES):
        tree.most_slots *= 2
    tree.worst, tree.best = 0, PRIORITIES - 1  # so that the first search empties the whole queue


@kernel
def _node(tree: Tree, n: int) -> Node:
    return _nodes_at(tree.nodes_address, tree.most_nodes + SPARE_NODES)[n]


@kernel
def is_stopped(tree: Tree) -> bool:
    return read_afresh(tree.stop) != 0


@kernel
def can_go_on(tree: Tree, budget: int) -> bool:
    """Whether a search may take up another node."""
    tree.largest = max(tree.largest, tree.size)
    return tree.size <= min(budget, tree.most_nodes) and not is_stopped(tree)


@kernel
def _first_slot(seen: Ints, key: int) -> int:
    return (key >> 1) & (len(seen) - 1)


@kernel
def _remember(seen: Ints, key: int) -> bool:
    """Adds a key to the open-addressed set, and says whether it was new."""
    key |= 1  # 0 marks a free slot
    slot = _first_slot(seen, key)
    while seen[slot] != 0:
        if seen[slot] == key:
            return False
        slot = (slot + 1) & (len(seen) - 1)
    seen[slot] = key
    return True


@kernel
def _resize(tree: Tree, slots: int) -> None:
    """The set starts small, so that the many short searches clear little and stay in the processor's cache."""
    tree.slots = slots
    seen = _keys_at(tree.seen_address, slots)
    for slot in range(slots):
        seen[slot] = 0
    for n in range(tree.size):
        _remember(seen, _node(tree, n).key)


@kernel
def make_room(tree: Tree) -> None:
    """To be called before a node's children are added."""
    if 3 * tree.size > tree.slots and tree.slots < tree.most_slots:
        _resize(tree, min(4 * tree.slots, tree.most_slots))


@kernel
def note_child_key(tree: Tree, index: int, key: int) -> None:
    """Notes a child's key and starts fetching its slot. A long search waits less when such fetches overlap."""
    tree.child_keys[index] = key
    seen = _keys_at(tree.seen_address, tree.slots)
    prefetch(seen, _first_slot(seen, key))


@kernel
def add(tree: Tree, parent: int, move: int, key: int) -> int:
    """Makes a child of a node and returns it; or NO_NODE if its position has been seen."""
    if not _remember(_keys_at(tree.seen_address, tree.slots), key):
        return NO_NODE
    n = tree.size
    assert not CHECKED or (parent < n and n + 1 < tree.slots), "a node out of order, or a full set"
    node = _node(tree, n)
    node.key, node.parent, node.move = key, parent, move
    node.depth = 0 if parent == NO_NODE else _node(tree, parent).depth + 1
    tree.size += 1
    return n


@kernel
def enqueue(tree: Tree, n: int, priority: int) -> None:
    priority = min(max(priority, 0), PRIORITIES - 1)
    _node(tree, n).next = tree.queue[priority]
    tree.queue[priority] = n
    tree.best, tree.worst = max(tree.best, priority), min(tree.worst, priority)


@kernel
def start_search(tree: Tree, board: Board) -> None:
    """Forgets the last search, and queues a new root."""
    for priority in range(tree.worst, tree.best + 1):
        tree.queue[priority] = NO_NODE
    tree.best, tree.worst = -1, PRIORITIES
    tree.size, tree.depth, tree.cut_short = 0, 0, False
    _resize(tree, _FIRST_SLOTS)
    tree.boards[0] = board
    tree.boards[0].just_split = NOTHING
    tree.path[0] = add(tree, NO_NODE, 0, board.key)
    enqueue(tree, ROOT, PRIORITIES // 2)


@kernel
def take(tree: Tree) -> int:
    """Removes the newest node of the highest priority from the queue. NO_NODE if there is none."""
    while tree.best >= tree.worst:
        n = tree.queue[tree.best]
        if n != NO_NODE:
            tree.queue[tree.best] = _node(tree, n).next
            return n
        tree.best -= 1
    return NO_NODE


@kernel
def visit(tree: Tree, n: int) -> int:
    """Makes a node the current one and returns its depth, which indexes its board in `boards`."""
    depth = _node(tree, n).depth
    shared = depth
    while shared > tree.depth or tree.path[shared] != n:
        tree.path[shared] = n
        n = _node(tree, n).parent
        shared -= 1
    for d in range(shared + 1, depth + 1):
        tree.boards[d] = tree.boards[d - 1]
        step(tree.boards[d], _node(tree, tree.path[d]).move)
    tree.depth = depth
    return depth


@kernel
def move_at(tree: Tree, index: int) -> int:
    """A move of the line from the root to the current node, counted from 0."""
    return _node(tree, tree.path[index + 1]).move


@kernel
def read_line(tree: Tree, line: Line) -> None:
    """Writes the moves from the root to the current node."""
    line.length = tree.depth
    for index in range(line.length):
        line.moves[index] = move_at(tree, index)
