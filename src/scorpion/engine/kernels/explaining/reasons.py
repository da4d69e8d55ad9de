"""The fact, if any, that tells against a move. protocol.py says exactly what each fact claims.

A fact must be true after the moves that are argued against, untrue after the better chain, and borne out by the
evidence (evidence.py). Nothing here reads an unknown card.
"""

from ...wire.protocol import NO_CARD, Detail, Fact, Reason
from ..core.bits import bit, count, has, lowest
from ..core.board import (
    DEAL,
    FLOOR,
    FLOORS,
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
from ..core.moves import RESERVE_FLOORS, fills_gap, is_slide
from ..core.records import NO_CODE, Record, code_of
from ..core.rules import RESERVE_SIZE
from ..solving.patterns import is_under_target, knot_from, smallest_ring
from ..solving.shortening import as_step
from .evidence import Evidence, bears_out, bears_out_blocking

RESERVE_EARLY, RESERVE_COVERS = code_of(Fact.RESERVE_EARLY), code_of(Fact.RESERVE_COVERS)
GAP_SPENT, GAP_PASSED = code_of(Fact.GAP_SPENT), code_of(Fact.GAP_PASSED)
OWN_TARGET, RING = code_of(Fact.OWN_TARGET), code_of(Fact.RING)
KNOT, BURIED = code_of(Fact.KNOT), code_of(Fact.BURIED)
BUILD_LOST, TURN_PASSED = code_of(Fact.BUILD_LOST), code_of(Fact.TURN_PASSED)
GAP_PARTS, WINS_BACK, NEEDS_GAP = code_of(Detail.GAP_PARTS), code_of(Detail.WINS_BACK), code_of(Detail.NEEDS_GAP)


class Outcome(Record):
    """Where some moves lead, as far as the player can know."""

    board: Board
    """An unknown reserve is not dealt on it, since its stand-ins might build or finish a run."""
    deals: bool
    covered: int
    """The cards and floors on which the reserve lands."""
    gaps: int


class Reasoner(Record):
    start: Board
    unknown: int
    chain: Line
    """The better move's."""
    against: Line
    """The worse move, and what follows from it."""
    gap_came_next: bool
    """Whether the player emptied a column soon after the worse move. No fact may then say that a gap was lost."""
    has_lost: bool
    truth: Board
    """If the worse move really lost the game, the start with every card in its place."""
    evidence: Evidence
    reason: Reason
    better: Outcome
    """After the chain."""
    worse: Outcome
    board: Board
    original: Board


@kernel
def give_fact(reasoner: Reasoner, fact: Fact, card: int, other: int, cards: int) -> bool:
    reason = reasoner.reason
    reason.fact, reason.card, reason.other, reason.cards = fact, card, other, cards
    reason.detail, reason.detail_card = NO_CODE, NO_CARD
    return True


@kernel
def _stays_stuck(reasoner: Reasoner, card: int, worlds: int) -> bool:
    """Whether the evidence bears out a fact that keeps a card from its target, and holds in this many worlds."""
    if has(reasoner.better.board.built, card):
        return bears_out_blocking(reasoner.evidence, card)
    return bears_out(reasoner.evidence, worlds)


@kernel
def _give_pair(reasoner: Reasoner, fact: Fact, card: int) -> bool:
    """A fact about a card and its target."""
    return give_fact(reasoner, fact, card, card + 1, bit(card) | bit(card + 1))


@kernel
def look_ahead(outcome: Outcome, start: Board, line: Line, length: int, unknown: int) -> None:
    """Plays the first moves of a line."""
    outcome.board, outcome.deals, outcome.covered = start, False, 0
    board, filled = outcome.board, 0
    for i in range(length):
        if line.moves[i] == DEAL:
            outcome.deals = True
            for column in range(RESERVE_SIZE):
                outcome.covered |= bit(board.top[column])
        if line.moves[i] == DEAL and board.in_reserve & unknown:
            filled = RESERVE_FLOORS
        else:
            play(board, line.moves[i])
    outcome.gaps = count(board.exposed & FLOORS & ~filled)


@kernel
def _made_a_ring(reasoner: Reasoner) -> bool:
    """Only a reserve card can close a ring, since every other move puts a card on its target or in a gap."""
    unknown, evidence = reasoner.unknown, reasoner.evidence
    ring = smallest_ring(reasoner.worse.board, unknown)
    if ring == 0 or smallest_ring(reasoner.start, unknown) or smallest_ring(reasoner.better.board, unknown):
        return False
    fact = OWN_TARGET if count(ring) == 1 else RING
    return bears_out(evidence, evidence.stuck[lowest(ring)]) and give_fact(reasoner, fact, lowest(ring), NO_CARD, ring)


@kernel
def _buried_a_card(reasoner: Reasoner) -> bool:
    """Of the cards that are newly under their targets, names the one that stays so most often."""
    start, worse, better, evidence = reasoner.start, reasoner.worse.board, reasoner.better.board, reasoner.evidence
    known = worse.table & ~(worse.down | reasoner.unknown)
    cards, buried = known & (known >> 1) & ~(worse.built | KINGS), NO_CARD
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        was_buried = has(start.table, card) and is_under_target(start, card)
        is_spared = not (was_buried or (has(better.table, card) and is_under_target(better, card)))
        is_worst = buried == NO_CARD or evidence.tied[card] > evidence.tied[buried]
        if (
            is_spared
            and is_worst
            and is_under_target(worse, card)
            and _stays_stuck(reasoner, card, evidence.tied[card])
        ):
            buried = card
    if buried == NO_CARD:
        return False
    knot = knot_from(worse, buried, reasoner.unknown)
    if knot == 0:
        return _give_pair(reasoner, BURIED, buried)
    give_fact(reasoner, KNOT, buried, buried + 1, knot)
    if start.any_fills_gap or knot & KINGS:
        reasoner.reason.detail = GAP_PARTS
    return True


@kernel
def card_left_in_gap(reasoner: Reasoner, line: Line, end: Board) -> int:
    """The first card that a line puts in a gap and leaves there, if any."""
    for i in range(line.length):
        if has(end.grounded & end.table & ~reasoner.start.grounded, moved_card(line.moves[i])):
            return moved_card(line.moves[i])
    return NO_CARD


@kernel
def _spent_a_gap(reasoner: Reasoner, detail: Detail, detail_card: int) -> bool:
    """That is true of nearly any King, so it is said only with a card that had a better use for the gap."""
    worse, evidence = reasoner.worse, reasoner.evidence
    card = card_left_in_gap(reasoner, reasoner.against, worse.board)
    if (
        NO_CARD in (card, detail_card)
        or card == detail_card
        or reasoner.gap_came_next
        or has(reasoner.better.board.grounded, card)
    ):
        return False
    if count(worse.board.exposed & FLOORS) >= reasoner.better.gaps or not bears_out(evidence, evidence.without_gap):
        return False
    give_fact(reasoner, GAP_SPENT, card, NO_CARD, bit(card) | bit(detail_card))
    reasoner.reason.detail, reasoner.reason.detail_card = detail, detail_card
    return True


@kernel
def _card_that_wins_the_gap_back(reasoner: Reasoner) -> int:
    """The chain's first card, if that fills a gap and the chain ends with as many gaps as there were."""
    start, move = reasoner.start, reasoner.chain.moves[0]
    takes_a_gap = fills_gap(start, move) and not is_slide(start, move)
    return moved_card(move) if takes_a_gap and reasoner.better.gaps == gap_count(start) else NO_CARD


@kernel
def spent_a_needed_gap(reasoner: Reasoner) -> bool:
    """The last fact to try. In Scorpion it names the King that is most often left on another card for want of a gap."""
    start, stuck = reasoner.start, reasoner.evidence.stuck
    look_ahead(reasoner.worse, start, reasoner.against, reasoner.against.length, reasoner.unknown)
    kings, neediest = KINGS & start.table & ~(start.down | start.grounded), NO_CARD
    while kings and not start.any_fills_gap:
        if neediest == NO_CARD or stuck[lowest(kings)] > stuck[neediest]:
            neediest = lowest(kings)
        kings &= kings - 1
    is_borne_out = neediest != NO_CARD and bears_out(reasoner.evidence, stuck[neediest])
    return is_borne_out and _spent_a_gap(reasoner, NEEDS_GAP, neediest)


@kernel
def _reserve_covered(reasoner: Reasoner, fact: Fact, targets: int) -> bool:
    """Whether the reserve lands on one of these cards to the cost of the card that needs it, or else fills a gap."""
    worse, evidence = reasoner.worse, reasoner.evidence
    cards = (worse.covered & targets) >> 1 & worse.board.table & ~(worse.board.down | reasoner.unknown | KINGS)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if not has(worse.board.built, card) and _stays_stuck(reasoner, card, evidence.stuck[card]):
            return _give_pair(reasoner, fact, card)
    floors = worse.covered & FLOORS
    if floors and worse.gaps < reasoner.better.gaps and bears_out(evidence, evidence.without_gap):
        reasoner.reason.number = lowest(floors) - FLOOR
        return give_fact(reasoner, fact, NO_CARD, NO_CARD, 0)
    return False


@kernel
def _misplaced_the_reserve(reasoner: Reasoner) -> bool:
    better = reasoner.better
    if not reasoner.worse.deals:
        return False
    if better.deals:
        return _reserve_covered(reasoner, RESERVE_COVERS, reasoner.start.table & ~(better.covered | FLOORS))
    return _reserve_covered(reasoner, RESERVE_EARLY, (better.board.built & ~reasoner.start.built) << 1)


@kernel
def _first_blocked_step(reasoner: Reasoner) -> int:
    """Plays what is left of the chain after the worse moves. Returns the index of the first step that fails, or -1."""
    board, original, chain = reasoner.board, reasoner.original, reasoner.chain
    reasoner.board, reasoner.original = reasoner.worse.board, reasoner.start
    for i in range(chain.length):
        move, card = chain.moves[i], moved_card(chain.moves[i])
        if move == DEAL:
            break
        builds = not fills_gap(original, move)
        play(original, move)
        if has(board.table, card) and not has(board.built if builds else board.grounded, card):
            step = as_step(board, move, builds)
            if step < 0:
                return i
            play(board, step)
    return -1


@kernel
def _blocked_the_chain(reasoner: Reasoner) -> bool:
    """Two orders of the same moves have no fact between them, so these facts need a chain that no longer works."""
    better, worse, evidence, chain = reasoner.better, reasoner.worse, reasoner.evidence, reasoner.chain
    blocked = -1 if worse.deals else _first_blocked_step(reasoner)
    if blocked < 0:
        return False
    board, card = worse.board, moved_card(chain.moves[blocked])
    is_build = not has(better.board.grounded, card) and has(better.board.built, card)
    is_build &= has(board.table, card) and has(board.table, card + 1)
    is_build &= column_of(reasoner.start, card) != column_of(reasoner.start, card + 1)
    if is_build and column_of(board, card) == column_of(board, card + 1) and bears_out_blocking(evidence, card):
        return _give_pair(reasoner, BUILD_LOST, card)
    if better.gaps > max(worse.gaps, count(reasoner.start.exposed & FLOORS)):
        is_missed = not reasoner.gap_came_next and bears_out(evidence, evidence.without_gap)
        return is_missed and give_fact(reasoner, GAP_PASSED, NO_CARD, NO_CARD, 0)
    turned = reasoner.start.down & ~better.board.down
    if turned == 0 or has_progressed(reasoner.start, worse.board):
        return False
    card = reasoner.start.above[lowest(turned)]
    if has(reasoner.start.down, card) or not bears_out_blocking(evidence, card):
        return False
    reasoner.reason.number = column_of(reasoner.start, card)
    return give_fact(reasoner, TURN_PASSED, card, NO_CARD, bit(card))


@kernel
def find_fact(reasoner: Reasoner, blamed: int) -> bool:
    """Looks for the most telling fact, and leaves it as the reasoner's reason.

    The first `blamed` moves of `against` can be blamed for burying a card, and it is then cut short after that move.
    """
    start, against, unknown = reasoner.start, reasoner.against, reasoner.unknown
    look_ahead(reasoner.better, start, reasoner.chain, reasoner.chain.length, unknown)
    look_ahead(reasoner.worse, start, against, against.length, unknown)
    if _spent_a_gap(reasoner, WINS_BACK, _card_that_wins_the_gap_back(reasoner)):
        return True
    for length in range(1, min(blamed, against.length) + 1):
        look_ahead(reasoner.worse, start, against, length, unknown)
        if _made_a_ring(reasoner) or _buried_a_card(reasoner):
            against.length = length
            return True
    look_ahead(reasoner.worse, start, against, against.length, unknown)
    return _misplaced_the_reserve(reasoner) or _blocked_the_chain(reasoner)
