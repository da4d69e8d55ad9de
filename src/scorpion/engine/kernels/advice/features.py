"""A view described as counts, for the network that values it.

Building a card uses up one exposed card and exposes another, so play runs along *chains*: from an exposed
card, to what lies under the card that builds on it, and so on. Every card that still needs covering is on
one chain or on a closed loop. The features say where the chains start and end.
"""

from typing import Annotated

from ..core.bits import bit, count, has, lowest
from ..core.board import ACES, FLOOR, FLOORS, KINGS, NOTHING, Board, column_of
from ..core.jit import kernel
from ..core.records import Array, Float32, Ints, Record
from ..core.rules import COLUMNS, RESERVE_SIZE

# A chain starts at the end of a column (one that the reserve will cover, or another), under a King, under a
# reserve card just dealt, or at a hidden card.
_OPEN, _OPEN_FOR_NOW, _UNDER_KING, _UNDER_DEALT, _FROM_HIDDEN = range(5)
_STARTS = 5
# It ends at a floor, at an Ace, wanting a hidden card, or on a pile of one, two or more hidden cards.
_FLOOR, _ACE, _WANTS_HIDDEN, _TURNS = range(4)
_ENDS = _TURNS + 3
# A hidden card can go to the end of such a chain, to another hidden card, or (a King) nowhere.
_ONTO_HIDDEN, _IS_KING = _STARTS, _STARTS + 1

# Where each block of features begins.
_CHAINS = 0  # by start, end, and whether a column blocks itself on the way
_CHAIN_LENGTHS = _CHAINS + _STARTS * _ENDS * 2
_HIDDEN = _CHAIN_LENGTHS + _STARTS * _ENDS  # by where the card can go and where its own chain ends
_FRESH = _HIDDEN + (_IS_KING + 1) * _ENDS  # cards just turned, by how many hidden ones they cover
_TALLIES = _FRESH + 3
_TALLY_STEPS = 6
_TALLY_COUNT = 15
FEATURES = _TALLIES + _TALLY_COUNT * _TALLY_STEPS

Features = Array[float]


class Description(Record):
    features: Annotated[Array[Float32], FEATURES]
    wanted: Annotated[Ints, 64]
    """For each hidden card, how the chain starts that waits for it."""
    ends: Annotated[Ints, 64]
    """For each hidden card, how its own chain ends."""


@kernel
def _is_blocked(board: Board, card: int, moved: int) -> bool:
    """Whether the card's next higher card lies above it, with none of `moved` to part them."""
    above = board.above[card]
    while above != NOTHING and not has(moved, above):
        if above == card + 1:
            return True
        above = board.above[above]
    return False


@kernel
def _follow(board: Board, hidden: int, card: int, start: int, wanted: Ints, out: Features) -> tuple[int, int]:
    """Counts the chain from a card, and returns how it ends and the cards that it builds."""
    moved, blocked = 0, False
    while True:
        if card >= FLOOR:
            end = _FLOOR
        elif has(hidden, card) and (moved or start != _FROM_HIDDEN):
            end = _TURNS + min(count(board.column[column_of(board, card)] & board.down), 3) - 1
            end = max(end, _TURNS)
        elif has(ACES, card):
            end = _ACE
        elif has(hidden, card - 1):
            end = _WANTS_HIDDEN
            wanted[card - 1] = _ONTO_HIDDEN if has(hidden, card) else start
        else:
            blocked = blocked or (not has(hidden, card) and _is_blocked(board, card - 1, moved))
            moved |= bit(card - 1)
            card = board.below[card - 1]
            continue
        out[_CHAINS + (start * _ENDS + end) * 2 + blocked] += 1
        out[_CHAIN_LENGTHS + start * _ENDS + end] += 0.125 * count(moved)
        return end, moved


@kernel
def _tally(out: Features, which: int, amount: int) -> None:
    """Writes a count as that many 1s, so 2 is 1 1 0 0 0 0. The network can then value each step separately."""
    for step in range(min(amount, _TALLY_STEPS)):
        out[_TALLIES + which * _TALLY_STEPS + step] = 1


@kernel
def describe(board: Board, hidden: int, description: Description) -> None:
    """Writes the features. `hidden` may include cards just turned or dealt, which then count as unknown."""
    out, wanted, ends = description.features, description.wanted, description.ends
    for i in range(FEATURES):
        out[i] = 0
    hidden &= board.table | board.in_reserve
    seen = board.table & ~hidden
    chained = dealt = 0
    for i in range(COLUMNS):
        top = board.top[i]
        if not has(hidden, top):
            start = _OPEN_FOR_NOW if board.in_reserve and i < RESERVE_SIZE else _OPEN
            chained |= _follow(board, hidden, top, start, wanted, out)[1]
        elif board.column[i] & seen:
            dealt += 1
            chained |= _follow(board, hidden, board.below[top], _UNDER_DEALT, wanted, out)[1]
        else:
            out[_FRESH + min(count(board.column[i] & board.down), 2)] += 1
    cards = KINGS & seen & ~board.grounded
    while cards:
        chained |= _follow(board, hidden, board.below[lowest(cards)], _UNDER_KING, wanted, out)[1]
        cards &= cards - 1
    cards = hidden
    while cards:
        ends[lowest(cards)], moved = _follow(board, hidden, lowest(cards), _FROM_HIDDEN, wanted, out)
        chained |= moved
        cards &= cards - 1
    cards = hidden
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        onto = _IS_KING if has(KINGS, card) else wanted[card]
        out[_HIDDEN + onto * _ENDS + ends[card]] += 4 / count(hidden)
    _describe_table(board, hidden, chained, dealt, out)


@kernel
def _describe_table(board: Board, hidden: int, chained: int, dealt: int, out: Features) -> None:
    seen = board.table & ~hidden
    unbuilt = seen & ~(board.built & (seen >> 1)) & ~KINGS
    loops = 0
    looped = unbuilt & ~chained
    while looped:
        card = lowest(looped)
        loops += 1
        while card >= 0 and has(looped, card):
            looped ^= bit(card)
            card = board.below[card] - 1
    blocked = wedged = piles = 0
    for i in range(COLUMNS):
        piles += board.column[i] & board.down != 0
        cards = unbuilt & board.column[i] & ((board.column[i] & seen) >> 1)
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            if _is_blocked(board, card, 0):
                blocked += 1
                wedged += _is_blocked(board, card, unbuilt & ~bit(card + 1))
    tallies = (
        count(board.exposed & FLOORS),
        count(board.in_reserve) // RESERVE_SIZE,
        count(board.down),
        count(board.down) - _TALLY_STEPS,
        piles,
        dealt,
        loops,
        blocked,
        wedged,
        count(KINGS & seen & board.grounded),
        count(KINGS & seen & ~board.grounded),
        count(board.grounded & unbuilt),
        count(board.exposed & seen & ACES),
        count(unbuilt) // 5,
        4 - count(board.table | board.in_reserve) // 13,
    )
    for which in range(_TALLY_COUNT):
        _tally(out, which, tallies[which])
