"""Boards that look the same to the player and differ in their hidden cards."""

from ..rules.variants import COLUMNS, RESERVE_SIZE
from .bits import bit, count, has, lowest
from .board import FLOOR, NOTHING, Board, Ints, clear, hold, place
from .jit import kernel

SORTED, SHUFFLED = 0, 1  # Both lose all trace of where the hidden cards really lie.
ROTATED = 2  # Each gives way to the next. Repeated, this brings every hidden card to every hidden place once.


@kernel
def random_below(dice: Ints, limit: int) -> int:
    """A number from 0 to `limit - 1`. `dice[0]` is the state of Knuth's 64-bit congruential generator."""
    dice[0] = dice[0] * 6364136223846793005 + 1442695040888963407
    return int(((dice[0] >> 33) & 0x7FFFFFFF) * limit >> 31)


@kernel
def hidden_cards(board: Board) -> int:
    return int(board.down | board.held)


@kernel
def _stand_in_for(card: int, hidden: int, unused: int, dice: Ints, order: int) -> int:
    if order == ROTATED:
        later = hidden & -bit(card + 1)
        return lowest(later if later else hidden)
    for _ in range(random_below(dice, count(unused)) if order == SHUFFLED else 0):
        unused &= unused - 1
    return lowest(unused)


@kernel
def redeal(board: Board, world: Board, dice: Ints, order: int) -> None:
    """Sets `world` to the board with its hidden cards laid in another order."""
    hidden = unused = hidden_cards(board)
    clear(world, board.any_fills_gap)
    for i in range(RESERVE_SIZE if board.held else 0):
        hold(world, i, _stand_in_for(board.reserve[i], hidden, unused, dice, order))
        unused &= ~world.held
    for i in range(COLUMNS):
        card = board.above[FLOOR + i]
        while card != NOTHING:
            face_down = has(board.down, card)
            laid = _stand_in_for(card, hidden, unused, dice, order) if face_down else card
            place(world, i, laid, face_down)
            unused &= ~bit(laid)
            card = board.above[card]
