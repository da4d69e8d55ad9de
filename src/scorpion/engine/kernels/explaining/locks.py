"""Locks: the fewest stuck cards that wait on one another, and the best try that leads to one.

A lock's story starts at one card, and goes on to each that keeps it waiting. It ends where it began, or at a gap
that cannot be had. A card that needs an unknown one waits for all the cards that cover those, and the story then starts
at one of them.
"""

from typing import Annotated

from ...wire.protocol import LONGEST_CHAIN, NO_CARD, Link, Lock, Wait
from ..core.bits import bit, count, has, lowest
from ..core.board import CARDS, FLOOR, FLOORS, KINGS, NOTHING, Board, hidden_cards
from ..core.jit import kernel
from ..core.line import Line, copy_line
from ..core.messages import item_at, push_blank, size
from ..core.moves import plain_moves, search_key
from ..core.records import Array, Ints, Record, code_of
from ..core.rules import COLUMNS
from ..core.tree import NO_NODE, Tree, add, can_go_on, enqueue, make_room, read_line, start_search, take, visit
from ..solving.search import promise_of
from .chains import Chainer, replay_without
from .stuck import available_cards, is_locked, is_tied, stuck_cards, tying_cards

COVERED, FACE_DOWN, TIED = code_of(Wait.COVERED), code_of(Wait.FACE_DOWN), code_of(Wait.TIED)
GAP, HIDDEN, HOME = code_of(Wait.GAP), code_of(Wait.HIDDEN), code_of(Wait.HOME)

# Which lock is shown: the one whose story costs least. Each of its cards costs 2.
_GAP_COST = 2  # A loop explains itself, while the lack of a gap has to be looked into.
_FACE_DOWN_COST = 1  # for each card
_SUSPECT_BONUS = 5  # for a lock that holds a card which the better line would have moved
_LONE_KING_COST = 8  # for a King on unknown cards, whose story is all about the gap
# Which try is best: the one that leaves the fewest cards stuck, or in a story to tell, and then the shortest.
_MOVES_PER_CARD = 3


class Locksmith(Record):
    waits: Annotated[Array[Wait], CARDS]
    """For each stuck card, what it waits for."""
    blockers: Annotated[Ints, CARDS]
    """For each stuck card, the set of those that keep it waiting."""
    stuck: int
    chainer: Chainer


@kernel
def _known_cover(board: Board, card: int, unknown: int) -> int:
    """The first known card on top of a card."""
    cover = board.above[card]
    while has(unknown, cover):
        cover = board.above[cover]
    return cover


@kernel
def _wait_of(board: Board, card: int, unknown: int, stuck: int, reached: int) -> tuple[Wait, int]:
    """Why a stuck card cannot move, and the set of cards that keep it so."""
    is_king = has(KINGS, card)
    is_unavailable = not is_king and not has(available_cards(reached, unknown), card + 1)
    if is_unavailable and not has(unknown, card + 1):
        return COVERED, bit(_known_cover(board, card + 1, unknown))
    if is_king and reached & FLOORS == 0:
        return GAP, 0
    if has(board.down & ~reached, card):
        return FACE_DOWN, bit(_known_cover(board, card, unknown))
    if not is_unavailable and is_tied(board, card, stuck):
        return TIED, tying_cards(board, card)
    covers, places = 0, unknown & board.table
    while places:
        covers |= bit(_known_cover(board, lowest(places), unknown))
        places &= places - 1
    return HIDDEN, covers


@kernel
def _find_waits(work: Locksmith, board: Board, unknown: int) -> None:
    work.stuck, reached = stuck_cards(board, unknown)
    cards = work.stuck
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        work.waits[card], work.blockers[card] = _wait_of(board, card, unknown, work.stuck, reached)


@kernel
def _closure(work: Locksmith, card: int) -> int:
    """A card, those that it waits on, those that they wait on, and so on."""
    cards = pending = bit(card)
    while pending:
        added = work.blockers[lowest(pending)] & ~cards
        pending = pending & (pending - 1) | added
        cards |= added
    return cards


@kernel
def _cost(board: Board, cards: int, suspects: int) -> int:
    cost = 2 * count(cards) + _FACE_DOWN_COST * count(cards & board.down)
    cost += _GAP_COST * (cards & KINGS != 0)
    return cost - _SUSPECT_BONUS * (cards & suspects != 0) + _LONE_KING_COST * (cards & ~KINGS == 0)


@kernel
def _first_card(work: Locksmith, board: Board, unknown: int, suspects: int) -> int:
    """The card from which the cheapest story is told. Of a loop, that is a suspect or one on unknown cards."""
    best, least, stuck = NO_CARD, 1 << 30, work.stuck
    while stuck:
        card = lowest(stuck)
        stuck &= stuck - 1
        covers_unknown = has(unknown, board.below[card])
        if has(KINGS, card) and not covers_unknown:
            continue
        cost = 2 * _cost(board, _closure(work, card), suspects) - (covers_unknown or has(suspects, card))
        if cost < least:
            best, least = card, cost
    return best


@kernel
def _fill_link(link: Link, work: Locksmith, card: int) -> None:
    link.card, link.wait, link.blockers = card, work.waits[card], work.blockers[card]


@kernel
def _add_links(lock: Lock, work: Locksmith, untold: int) -> None:
    """Adds these cards depth first: each is a blocker of the latest link that has one left."""
    index = size(lock.links) - 1
    while untold:
        link = item_at(lock.links, index)
        if link.blockers & untold == 0:
            index -= 1
            continue
        card = lowest(link.blockers & untold)
        untold &= ~bit(card)
        _fill_link(push_blank(lock.links), work, card)
        index = size(lock.links) - 1


@kernel
def _add_columns(lock: Lock, work: Locksmith, board: Board, unknown: int) -> None:
    for column in range(COLUMNS):
        card = _known_cover(board, FLOOR + column, unknown)
        if card == NOTHING:
            continue
        entry = push_blank(lock.columns)
        entry.column = column
        _fill_link(entry.link, work, card)
        if not has(work.stuck, card):
            entry.link.wait, entry.link.blockers = HOME, 0


@kernel
def write_links(lock: Lock, work: Locksmith, board: Board, unknown: int, suspects: int) -> None:
    """Describes a locked board's lock."""
    _find_waits(work, board, unknown)
    card = _first_card(work, board, unknown, suspects)
    _fill_link(push_blank(lock.links), work, card)
    _add_links(lock, work, _closure(work, card) & ~bit(card))
    needs_gap = board.any_fills_gap
    for i in range(size(lock.links)):
        needs_gap |= item_at(lock.links, i).wait == GAP
    if needs_gap:
        _add_columns(lock, work, board, unknown)


@kernel
def _size_of_lock(work: Locksmith, board: Board, unknown: int, is_to_tell: bool) -> int:
    """Of a locked board: how many cards its story has, or else how many are stuck, which is quicker to count."""
    if not is_to_tell:
        return count(stuck_cards(board, unknown)[0])
    _find_waits(work, board, unknown)
    return count(_closure(work, _first_card(work, board, unknown, 0)))


@kernel
def _search_for_lock(tree: Tree, work: Locksmith, start: Board, unknown: int, budget: int, is_to_tell: bool) -> int:
    """Plays on as the solver would, and returns the best node that shows a lock; or NO_NODE."""
    start_search(tree, start)
    best, least = NO_NODE, 0
    while can_go_on(tree, budget):
        n = take(tree)
        if n == NO_NODE:
            break
        depth = visit(tree, n)
        parent = tree.boards[depth]
        make_room(tree)
        for i in range(plain_moves(parent, tree.moves)):
            child = add(tree, n, tree.moves[i], search_key(parent, tree.moves[i]))
            if child == NO_NODE:
                continue
            board = tree.boards[visit(tree, child)]
            if unknown & ~hidden_cards(board):
                continue
            if is_locked(board, unknown):
                cost = _MOVES_PER_CARD * _size_of_lock(work, board, unknown, is_to_tell) + depth
                if best == NO_NODE or cost < least:
                    best, least = child, cost
            elif depth < LONGEST_CHAIN // 2:
                enqueue(tree, child, promise_of(board) - depth)
    return best


@kernel
def find_best_try(
    tree: Tree, work: Locksmith, start: Board, unknown: int, budget: int, is_to_tell: bool, line: Line
) -> bool:
    """Writes moves after which a lost board shows a lock: none, if it does already. Says whether it succeeded."""
    line.length = 0
    if is_locked(start, unknown):
        return True
    best = _search_for_lock(tree, work, start, unknown, budget, is_to_tell)
    if best != NO_NODE:
        visit(tree, best)
        read_line(tree, line)
    return best != NO_NODE


@kernel
def trim_try(work: Locksmith, start: Board, unknown: int, line: Line) -> None:
    """Drops every move without which a lock still shows, and its story is no longer."""
    chainer = work.chainer
    replay_without(chainer, start, line, -1)
    longest = _size_of_lock(work, chainer.board, unknown, True)
    index = line.length - 1
    while index >= 0:
        replay_without(chainer, start, line, index)
        if is_locked(chainer.board, unknown) and _size_of_lock(work, chainer.board, unknown, True) <= longest:
            copy_line(chainer.shorter, line)
            index = line.length
        index -= 1
