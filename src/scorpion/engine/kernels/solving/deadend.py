"""Quick proofs that a position is lost.

Both play an easier game, in which a card once exposed stays available for ever and reserve cards cover
nothing. `reached` collects the cards and floors that can then be exposed, and `waiting` keeps the cards that
cannot be built yet. By induction on the moves of any real game, what it exposes is reached and what it builds
stops waiting. A win needs every card below a King built, so one left waiting proves a loss.
"""

from ..core.bits import bit, count, has, lowest
from ..core.board import ACES, ALL_CARDS, BELOW_KING, FLOORS, KINGS, Board
from ..core.jit import kernel
from ..core.records import Ints
from ..core.rules import COLUMNS


@kernel
def _finishing_kings(board: Board, waiting: int, reached: int) -> int:
    """The Kings whose runs could finish and leave."""
    # Adding an Ace carries into its King just when no card of the suit is waiting.
    complete = (~waiting & ACES * BELOW_KING) + ACES
    return complete & KINGS & (~board.down | reached) & (reached << 12)


@kernel
def _makes_loop(board: Board, start: int, built: int, loose: int) -> bool:
    """Whether a walk down from a card never reaches a floor, which no real column allows.

    Cards in `built` lie on their next higher card, cards in `loose` could be anywhere, and the rest lie
    where they lie now.
    """
    walked = 0
    while True:
        start += lowest(~(built >> start))
        if has(loose, start):
            return False
        if has(walked, start):
            return True
        walked |= bit(start)
        start = board.below[start]


@kernel
def is_knotted(board: Board, before: Ints) -> bool:
    """Whether some card is never freed, given that a column cannot be put on itself.

    `before[x]`, a scratch array, holds the cards that must be built before x is exposed, unless x is
    `at_hand` already. Consider the first move of a real game that this test has not allowed so far. Just before and
    just after it, those cards are built and every card not yet `loose` is unmoved. If that makes a loop, the move
    cannot happen yet.
    One empty column serves every King here; in Wasp it could undo anything, so the test gives up.
    """
    reached = at_hand = board.exposed | board.in_reserve
    waiting = ALL_CARDS & ~(KINGS | board.built)
    kings = board.table & KINGS
    loose = FLOORS | board.in_reserve
    while waiting:
        face_up = ~board.down | reached
        ready = waiting & face_up & (reached >> 1)
        if reached & FLOORS:
            if board.any_fills_gap:
                return False
            ready |= kings & face_up
        ready |= kings & _finishing_kings(board, waiting, reached)
        was = loose, waiting
        while ready:
            card = lowest(ready)
            ready &= ready - 1
            first = before[card] * has(board.down & ~at_hand, card)
            first |= before[card + 1] * has(~(KINGS | at_hand >> 1), card)
            if first and _makes_loop(board, card, board.built | first, loose):  # The real columns have no loop.
                continue
            first |= bit(card) & ~KINGS
            if _makes_loop(board, card, board.built | first, loose):
                continue
            loose |= bit(card)
            waiting &= ~bit(card)
            kings &= ~bit(card)
            if has(board.table, card):
                if board.any_fills_gap and has(FLOORS, board.below[card]):
                    return False
                reached |= bit(board.below[card])
                before[board.below[card]] = first
        if was == (loose, waiting):
            return True
    return False


@kernel
def spread(board: Board, waiting: int, reached: int) -> tuple[int, int]:
    """Builds all that can be built, and clears the runs. `waiting` holds the Kings still there too."""
    while True:
        ready = waiting & (~board.down | reached) & (reached >> 1) & ~KINGS
        if ready == 0:
            ready = waiting & _finishing_kings(board, waiting, reached)
            if ready == 0:
                return waiting, reached
        waiting &= ~ready
        ready &= board.table
        while ready:
            reached |= bit(board.below[lowest(ready)])
            ready &= ready - 1


@kernel
def _parkable(board: Board, waiting: int, reached: int, parked: int) -> int:
    cards: int = waiting & board.table & (~board.down | reached) & ~(parked | board.grounded)
    return cards if board.any_fills_gap else cards & KINGS


@kernel
def _park_for_free(board: Board, waiting: int, reached: int, parked: int) -> tuple[int, int, int, int]:
    """Parks cards for as long as one wins its column back. Gives the empty columns then, and the three sets.

    A card *parked* in an empty column holds it until the card can be built or its run leaves. Parking that
    wins a column back costs nothing later either: each card and floor is exposed by one card only, so
    whatever else would have won that column is itself a parked card that this one releases.
    """
    waiting, reached = spread(board, waiting, reached)
    while waiting & ~KINGS:
        gaps = count(reached & FLOORS) - count(parked & waiting)
        cards = _parkable(board, waiting, reached, parked) if gaps else 0
        while cards:
            card = lowest(cards)
            left, further = spread(board, waiting, reached | bit(board.below[card]))
            if count(further & FLOORS) - count((parked | bit(card)) & left) >= gaps:
                waiting, reached, parked = left, further, parked | bit(card)
                break
            cards &= cards - 1
        if cards == 0:
            return gaps, waiting, reached, parked
    return COLUMNS, waiting, reached, parked


@kernel
def lacks_gaps(board: Board) -> bool:
    """Whether the empty columns run out, even if a column could be put on itself.

    Once no card can be parked for free, any use of a last column is the last move. With two columns, each way to
    spend one is tried. With more, the test gives up.
    """
    waiting = (board.table | board.in_reserve) & ~board.built
    gaps, waiting, reached, parked = _park_for_free(board, waiting, board.exposed | board.in_reserve, 0)
    if waiting & ~KINGS == 0:
        return False
    cards = _parkable(board, waiting, reached, parked)
    while gaps == 2 and cards:
        card = lowest(cards)
        if _park_for_free(board, waiting, reached | bit(board.below[card]), parked | bit(card))[0] > 1:
            return False
        cards &= cards - 1
    return gaps < 2 or cards == 0


@kernel
def keeps_a_gap(board: Board, cards: int) -> int:
    """After the reserve, those of the cards whose move to the only empty column may not spend it for good."""
    waiting, reached = spread(board, board.table & ~board.built, board.exposed)
    untried = cards & waiting if count(reached & FLOORS) == 1 else 0
    while untried:
        card = lowest(untried)
        untried &= untried - 1
        left, further = spread(board, waiting, reached | bit(board.below[card]))
        if has(left, card) and left & ~KINGS and count(further & FLOORS) == 1:
            cards ^= bit(card)
    return cards


@kernel
def is_dead(board: Board, scratch: Ints) -> bool:
    return lacks_gaps(board) or is_knotted(board, scratch)
