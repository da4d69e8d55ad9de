"""Why one line is worse than another: a fact about the two, checked on the board, as a code with arguments.

Nothing here reads an unknown card. protocol.py says what each fact means.
"""

from ...protocol import NO_CARD, Fact, Reason
from ..core.bits import bit, count, has, lowest
from ..core.board import (
    DEAL,
    KINGS,
    Board,
    column_of,
    gap_count,
    has_progressed,
    moved_card,
    play,
)
from ..core.jit import kernel
from ..core.line import Line
from ..core.moves import builders, fills_gap
from ..core.records import Record, code_of
from ..core.rules import RESERVE_SIZE
from ..solving.locks import is_under_target, knot_from, smallest_ring
from ..solving.shortening import as_step

RESERVE_EARLY = code_of(Fact.RESERVE_EARLY)
GAP_SPENT = code_of(Fact.GAP_SPENT)
OWN_TARGET = code_of(Fact.OWN_TARGET)
RING = code_of(Fact.RING)
KNOT = code_of(Fact.KNOT)
BURIED = code_of(Fact.BURIED)
BUILD_LOST = code_of(Fact.BUILD_LOST)
TURN_PASSED = code_of(Fact.TURN_PASSED)
GAP_PASSED = code_of(Fact.GAP_PASSED)
NONE = NO_CARD


class Reasoner(Record):
    is_found: bool
    reason: Reason
    worse: Board
    """The end of the worse line."""
    better: Board
    board: Board


@kernel
def _give(reasoner: Reasoner, fact: Fact, card: int, other: int, number: int, cards: int) -> bool:
    reason = reasoner.reason
    reason.fact, reason.card, reason.other, reason.number, reason.cards = fact, card, other, number, cards
    reasoner.is_found = True
    return True


@kernel
def _play_noting_gap(board: Board, line: Line, unknown: int) -> int:
    """Plays a line, short of dealing an unknown reserve. Returns the first card that it leaves lying in a gap."""
    was_grounded = board.grounded
    for i in range(line.length):
        if line.moves[i] != DEAL or board.in_reserve & unknown == 0:
            play(board, line.moves[i])
    for i in range(line.length):
        if has(board.grounded & board.table & ~was_grounded, moved_card(line.moves[i])):
            return moved_card(line.moves[i])
    return NONE


@kernel
def _deals(line: Line) -> bool:
    dealt = False
    for i in range(line.length):
        dealt |= line.moves[i] == DEAL
    return dealt


@kernel
def _turned_column(start: Board, board: Board) -> int:
    turned = start.down & ~board.down
    return column_of(start, lowest(turned)) if turned else NONE


@kernel
def _dealt_too_soon(reasoner: Reasoner, start: Board, better: Line) -> bool:
    """The card is the first that the better line builds on one of the reserve's columns, if it does."""
    reasoner.board, card = start, NONE
    for i in range(better.length):
        move = better.moves[i]
        if card == NONE and has(builders(start), moved_card(move)) and not fills_gap(reasoner.board, move):
            card = moved_card(move) if column_of(start, moved_card(move) + 1) < RESERVE_SIZE else NONE
        play(reasoner.board, move)
    column = _turned_column(start, reasoner.better)
    if card == NONE and column == NONE:
        return False
    return _give(reasoner, RESERVE_EARLY, card, NONE, column, 0 if card == NONE else bit(card) | bit(card + 1))


@kernel
def _spent_a_gap(reasoner: Reasoner, start: Board, unknown: int, parked: int, rival: int) -> bool:
    """The rival is the card that the better line puts in a gap; the number is how many face-down cards it lies over."""
    worse = reasoner.worse
    if parked == NONE or gap_count(worse) >= gap_count(start) or has(reasoner.better.grounded, parked):
        return False
    ring = smallest_ring(worse, unknown) if worse.any_fills_gap and gap_count(worse) == 0 else 0
    if ring and smallest_ring(reasoner.better, unknown) != ring:
        return _give(reasoner, OWN_TARGET if count(ring) == 1 else RING, lowest(ring), NONE, 0, ring | ring << 1)
    if rival == NONE or not has(start.table & ~start.down, rival):
        return _give(reasoner, GAP_SPENT, parked, NONE, 0, bit(parked))
    below = count(start.column[column_of(start, rival)] & start.down)
    return _give(reasoner, GAP_SPENT, parked, rival, below, bit(parked) | bit(rival))


@kernel
def _locked_a_card(reasoner: Reasoner, start: Board, unknown: int) -> bool:
    """A ring, a knot, or failing those any card newly under its target, that the better line avoids."""
    worse, better = reasoner.worse, reasoner.better
    ring = smallest_ring(worse, unknown)
    if ring and smallest_ring(start, unknown) == 0 and smallest_ring(better, unknown) == 0:
        return _give(reasoner, OWN_TARGET if count(ring) == 1 else RING, lowest(ring), NONE, 0, ring | ring << 1)
    seen = start.table & ~start.down
    cards, buried = seen & (seen >> 1) & worse.table & ~(worse.built | KINGS), NONE
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        spared = not has(better.table, card) or not is_under_target(better, card)
        if spared and is_under_target(worse, card) and not is_under_target(start, card):
            if knot_from(worse, card):
                return _give(reasoner, KNOT, card, card + 1, 0, knot_from(worse, card))
            if buried == NONE or has(better.built, card):
                buried = card
    return buried != NONE and _give(reasoner, BURIED, buried, buried + 1, 0, bit(buried) | bit(buried + 1))


@kernel
def _can_still_play(reasoner: Reasoner, start: Board, better: Line) -> bool:
    """Whether what is left of the better line is legal after the worse one. If not, `card` is the first to fail."""
    board, along = reasoner.board, reasoner.better
    reasoner.board, reasoner.better = reasoner.worse, start
    can = True
    for i in range(better.length):
        move, card = better.moves[i], moved_card(better.moves[i])
        builds = move != DEAL and not fills_gap(along, move)
        play(along, move)
        done = move == DEAL or not has(board.table, card) or has(board.built if builds else board.grounded, card)
        if can and not done:
            step = as_step(board, move, builds)
            if step < 0:
                can, reasoner.reason.card, reasoner.reason.number = False, card, builds
            else:
                play(board, step)
    return can


@kernel
def explain(reasoner: Reasoner, start: Board, unknown: int, worse: Line, better: Line) -> None:
    """Leaves in the reasoner the most telling fact against `worse`. Each line may show a card only by its last move."""
    reasoner.worse, reasoner.better = start, start
    parked = _play_noting_gap(reasoner.worse, worse, unknown)
    rival = _play_noting_gap(reasoner.better, better, unknown)
    deals_first = _deals(worse) and (not _deals(better) or worse.length == 1 < better.length)
    if deals_first and _dealt_too_soon(reasoner, start, better):
        return
    if _spent_a_gap(reasoner, start, unknown, parked, rival) or _locked_a_card(reasoner, start, unknown):
        return
    column = _turned_column(start, reasoner.better)
    shows = _deals(worse) or has_progressed(start, reasoner.worse)
    gaps = gap_count(reasoner.better) - max(gap_count(start), gap_count(reasoner.worse))
    if not _can_still_play(reasoner, start, better) and reasoner.reason.number:
        card = reasoner.reason.card
        _give(reasoner, BUILD_LOST, card, card + 1, column, bit(card) | bit(card + 1))
    elif gaps > 0:
        _give(reasoner, GAP_PASSED, NONE, NONE, 0, 0)
    elif column != NONE and not shows:
        _give(reasoner, TURN_PASSED, moved_card(better.moves[better.length - 1]), NONE, column, 0)
