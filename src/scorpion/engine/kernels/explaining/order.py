"""What a move had to wait for.

Every card but the Kings must end on its target, so no build is wrong in itself: it is too early. In each telling world
(evidence.py) this walks along the better line's win, trying the worse move at each point, until that is safe, or its
gap has been taken. The move that brought this about is what it had to wait for.

Most moves can change places without harm, so the awaited one is always of a few kinds. It deals the reserve; or it
takes the gap that the worse move wanted; or, if the worse move is the deal, it is a build that the deal spoils. A build
is never said to wait for another build: a win has many moves that do not matter, and building the one that the walk
names does not save the game. What the deal waits for is put to that test.
"""

from typing import Annotated

from ...wire.protocol import NO_CARD, Detail, Fact, Verdict
from ..advice.trials import WORLD_NODES
from ..core.bits import bit, has
from ..core.board import ACES, CARDS, DEAL, FLOOR, KINGS, Board, column_of, move_of, moved_card, play, target_column
from ..core.jit import kernel
from ..core.line import Line, play_line
from ..core.moves import builders, fills_gap
from ..core.records import Ints, Record, code_of
from ..core.rules import RESERVE_SIZE
from ..core.tree import Tree, read_line
from ..solving.search import ANY_DETOURS, LOST, WON, decide
from ..solving.shortening import as_step
from .evidence import ENOUGH_WORLDS, is_enough, telling_world
from .reasons import Reasoner, card_left_in_gap, give_fact

TOO_EARLY, GAP_NEEDED = code_of(Fact.TOO_EARLY), code_of(Fact.GAP_NEEDED)
DEAL_TOO_EARLY = code_of(Fact.DEAL_TOO_EARLY)
BARES, TURNS, EMPTIES = code_of(Detail.BARES), code_of(Detail.TURNS), code_of(Detail.EMPTIES)
COVERS, ON_HIDDEN = code_of(Detail.COVERS), code_of(Detail.ON_HIDDEN)
TARGET_LANDS, CARD_LANDS = code_of(Detail.TARGET_LANDS), code_of(Detail.CARD_LANDS)

_RESERVE = CARDS  # stands for the reserve among the cards that can be awaited
_LONGEST_WALK = 25


class Walker(Record):
    awaited: Annotated[Ints, ENOUGH_WORLDS]
    """For each telling world: a card, the reserve, or NO_CARD."""
    spent: int
    rest: Line
    """Of a win, after the better line."""
    board: Board
    tried: Board


@kernel
def _verdict_is(tree: Tree, work: Walker, board: Board, verdict: Verdict) -> bool:
    found = decide(tree, board, WORLD_NODES, ANY_DETOURS)
    work.spent += tree.size
    return found == verdict


@kernel
def _loses(tree: Tree, work: Walker, board: Board, move: int) -> bool:
    work.tried = board
    play(work.tried, move)
    return _verdict_is(tree, work, work.tried, LOST)


@kernel
def _blame(board: Board, step: int, move: int, builds: bool) -> int:
    """What to name if `move` had to wait for this step: NO_CARD, unless it is of one of the kinds that explain why."""
    card = moved_card(step)
    if step == DEAL:
        return _RESERVE
    if move == DEAL:
        return card
    return card if not builds and fills_gap(board, step) else NO_CARD


@kernel
def _awaited_in(tree: Tree, work: Walker, world: Board, better: Line, move: int) -> int:
    board, rest = work.board, work.rest
    if not _loses(tree, work, world, move):
        return NO_CARD
    work.board = world
    play_line(board, better)
    rest.length = 0
    if board.table and _verdict_is(tree, work, board, WON):
        read_line(tree, rest)
    builds = move != DEAL and not fills_gap(world, move)
    work.board = world
    for i in range(min(better.length + rest.length, _LONGEST_WALK)):
        step = better.moves[i] if i < better.length else rest.moves[i - better.length]
        if moved_card(step) == moved_card(move):
            break
        blamed = _blame(board, step, move, builds)
        play(board, step)
        again = as_step(board, move, builds) if move == DEAL or has(board.table, moved_card(move)) else -1
        if (again < 0 and not builds) or (again >= 0 and not _loses(tree, work, board, again)):
            return blamed
    return NO_CARD


@kernel
def _is_saved_by(tree: Tree, work: Walker, world: Board, card: int) -> bool:
    """Whether a world can be won after this card is built, and then the reserve is dealt."""
    board = work.board
    work.board = world
    play(board, move_of(card, column_of(board, card + 1)))
    play(board, DEAL)
    return _verdict_is(tree, work, board, WON)


@kernel
def _must_move_first(tree: Tree, work: Walker, reasoner: Reasoner, card: int) -> bool:
    evidence = reasoner.evidence
    if not has(builders(reasoner.start), card):
        return False
    saved = 0
    for i in range(evidence.worlds):
        saved += _is_saved_by(tree, work, telling_world(evidence, reasoner.start, reasoner.unknown, i), card)
    return 2 * saved >= evidence.worlds and (not reasoner.has_lost or _is_saved_by(tree, work, reasoner.truth, card))


@kernel
def _most_awaited(work: Walker, worlds: int, unknown: int) -> int:
    """What is awaited in half of the worlds or more, if the player can name it; or NO_CARD."""
    for i in range(worlds):
        awaited, votes = work.awaited[i], 0
        for j in range(worlds):
            votes += work.awaited[j] == awaited
        if awaited != NO_CARD and not has(unknown, awaited) and 2 * votes >= worlds:
            return awaited
    return NO_CARD


@kernel
def _give_detail(reasoner: Reasoner, detail: Detail, detail_card: int, column: int) -> bool:
    reason = reasoner.reason
    reason.detail, reason.detail_card, reason.number = detail, detail_card, column
    if detail_card != NO_CARD:
        reason.cards |= bit(detail_card) & ~reasoner.unknown
    return True


@kernel
def _waits_for_reserve(reasoner: Reasoner, move: int) -> bool:
    """A move onto a card that the reserve will cover cannot be made after the deal, so it is never told to wait."""
    start, card = reasoner.start, moved_card(move)
    source, support = column_of(start, card), int(start.below[card])
    if source >= RESERVE_SIZE or target_column(move) < RESERVE_SIZE:
        return False
    give_fact(reasoner, TOO_EARLY, card, NO_CARD, bit(card))
    if support >= FLOOR:
        return _give_detail(reasoner, EMPTIES, NO_CARD, source)
    if has(start.down, support):
        return _give_detail(reasoner, TURNS, NO_CARD, source)
    return _give_detail(reasoner, BARES, support, source)


@kernel
def _needed_the_gap(reasoner: Reasoner, move: int, card: int) -> bool:
    start, evidence = reasoner.start, reasoner.evidence
    in_gap = card_left_in_gap(reasoner, reasoner.chain, reasoner.better.board)
    if reasoner.gap_came_next or 2 * evidence.stuck[card] < evidence.worlds or in_gap not in (NO_CARD, card):
        return False
    give_fact(reasoner, GAP_NEEDED, card, moved_card(move), bit(card))
    support = int(start.below[card])
    if not has(start.table & ~(start.down | start.built), card) or support >= FLOOR:
        return True
    if has(start.down, support):
        turns_one_too = has(start.down, start.below[moved_card(move)])
        return turns_one_too or _give_detail(reasoner, ON_HIDDEN, NO_CARD, column_of(start, card))
    return has(ACES, support) or _give_detail(reasoner, COVERS, support, column_of(start, card))


@kernel
def _dealt_too_early(reasoner: Reasoner, card: int) -> bool:
    start = reasoner.start
    face_up = start.table & ~start.down
    give_fact(reasoner, DEAL_TOO_EARLY, card, NO_CARD, bit(card))
    if not has(KINGS, card) and has(face_up, card + 1) and column_of(start, card + 1) < RESERVE_SIZE:
        return _give_detail(reasoner, TARGET_LANDS, card + 1, column_of(start, card + 1))
    if has(face_up, card) and column_of(start, card) < RESERVE_SIZE:
        return _give_detail(reasoner, CARD_LANDS, NO_CARD, column_of(start, card))
    return True


@kernel
def _give_order(reasoner: Reasoner, move: int, awaited: int) -> bool:
    if move == DEAL:
        return _dealt_too_early(reasoner, awaited)
    if awaited == _RESERVE:
        return _waits_for_reserve(reasoner, move)
    return _needed_the_gap(reasoner, move, awaited)


@kernel
def find_order(tree: Tree, work: Walker, reasoner: Reasoner, better: Line, move: int, budget: int) -> bool:
    """Looks for what a move had to wait for. If it finds that, it leaves the fact as the reasoner's reason."""
    evidence = reasoner.evidence
    if not is_enough(evidence):
        return False
    work.spent = 0
    for i in range(evidence.worlds):
        world = telling_world(evidence, reasoner.start, reasoner.unknown, i)
        work.awaited[i] = _awaited_in(tree, work, world, better, move) if work.spent < budget else NO_CARD
    awaited = _most_awaited(work, evidence.worlds, reasoner.unknown)
    if awaited == NO_CARD:
        return False
    if move == DEAL:
        holds = _must_move_first(tree, work, reasoner, awaited)
    else:
        holds = not reasoner.has_lost or _awaited_in(tree, work, reasoner.truth, better, move) == awaited
    return holds and _give_order(reasoner, move, awaited)
