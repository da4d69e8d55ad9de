"""The cards that can never move again.

This plays the easier game of solving/deadend.py, in which a card once exposed stays available for ever, with one more
rule: a card cannot be built while its target lies on top of it. Whatever cannot move even then is stuck. The test sees
less than the solver's, but each of its stuck cards has a reason that can be pointed at on the table.

It never looks at an unknown card. As soon as one could be uncovered, it may be any of them, and may move.
"""

from ..core.bits import bit, has, lowest
from ..core.board import ACES, BELOW_KING, FLOORS, KINGS, NOTHING, Board
from ..core.jit import kernel


@kernel
def tying_cards(board: Board, card: int) -> int:
    """If a card's target lies on top of it, the cards up to the target that could take it away. Otherwise none."""
    between, above = 0, board.above[card]
    while above != NOTHING:
        between |= bit(above)
        if above == card + 1:
            return between & ~board.built
        above = board.above[above]
    return 0


@kernel
def is_tied(board: Board, card: int, stuck: int) -> bool:
    cards = tying_cards(board, card)
    return cards != 0 and cards & ~stuck == 0


@kernel
def available_cards(reached: int, unknown: int) -> int:
    """The cards that could be built on, given those that can be uncovered."""
    return reached | unknown if reached & unknown else reached


@kernel
def _ready_cards(board: Board, unknown: int, waiting: int, reached: int) -> int:
    """The waiting cards that can move next."""
    available, face_up = available_cards(reached, unknown), (~board.down | reached) & ~unknown
    ready = reached & unknown
    builders = waiting & face_up & (available >> 1) & ~KINGS
    while builders:
        card = lowest(builders)
        builders &= builders - 1
        if has(board.in_reserve, card) or not is_tied(board, card, waiting):
            ready |= bit(card)
    if reached & FLOORS:
        ready |= KINGS & face_up & ~board.grounded
    # A King also leaves with its finished run. Adding an Ace carries into its King if no card of the suit is unbuilt.
    unbuilt = waiting & ~(available & unknown)
    ready |= ((~unbuilt & ACES * BELOW_KING) + ACES) & KINGS & face_up & (available << 12)
    return ready & waiting


@kernel
def stuck_cards(board: Board, unknown: int) -> tuple[int, int]:
    """The known cards that can never move; and the cards and floors that can be uncovered.

    A King that lies on a floor is where it belongs, and does not count. In Wasp nothing is stuck if a gap can be had.
    """
    waiting = (board.table | board.in_reserve) & ~board.built
    reached = board.exposed | board.in_reserve
    while not (board.any_fills_gap and reached & FLOORS):
        ready = _ready_cards(board, unknown, waiting, reached)
        if ready == 0:
            return waiting & board.table & ~(unknown | KINGS & board.grounded), reached
        waiting &= ~ready
        ready &= board.table
        while ready:
            reached |= bit(board.below[lowest(ready)])
            ready &= ready - 1
    return 0, reached


@kernel
def is_locked(board: Board, unknown: int) -> bool:
    """Whether a known card can never be built, or a King can never leave the unknown card that it covers."""
    stuck = stuck_cards(board, unknown)[0]
    kings = stuck & KINGS
    while kings and not has(unknown, board.below[lowest(kings)]):
        kings &= kings - 1
    return stuck & ~KINGS | kings != 0
