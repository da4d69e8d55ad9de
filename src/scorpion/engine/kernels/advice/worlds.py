"""Worlds: boards that agree with all that the player knows, and differ in the unknown cards."""

from ..core.bits import bit, count, has, lowest
from ..core.board import FLOOR, NOTHING, Board, clear, hidden_cards, hold, place
from ..core.jit import kernel
from ..core.rules import COLUMNS, RESERVE_SIZE

# Ways to lay the unknown cards. All but the last lose every trace of where they really lie.
NUMBERED = 0  # The seed counts through the orders; 0 is pack order.
SHUFFLED = 1
ROTATED = 2  # Each gives way to the next. Repeated, this brings every card to every place once.

FEW_UNKNOWN = 5  # Up to this many, every world is tried and none is sampled.


@kernel
def mixed(seed: int) -> int:
    """The next seed: a step of Knuth's 64-bit congruential generator, with its high bits folded down."""
    seed = seed * 6364136223846793005 + 1442695040888963407
    return seed ^ ((seed >> 32) & 0xFFFFFFFF)


@kernel
def random_below(seed: int, limit: int) -> int:
    return ((seed >> 33) & 0x7FFFFFFF) * limit >> 31


@kernel
def still_unknown(board: Board, unknown: int) -> int:
    """The unknown cards that are still hidden. One alone is as good as known."""
    unknown &= hidden_cards(board)
    return unknown if unknown & (unknown - 1) else 0


@kernel
def world_count(unknown: int) -> int:
    """How many worlds there are, or 0 if too many to try them all."""
    orders = 1
    for cards in range(2, min(count(unknown), FEW_UNKNOWN) + 1):
        orders *= cards
    return orders if count(unknown) <= FEW_UNKNOWN else 0


@kernel
def _replacement(card: int, unknown: int, unused: int, order: int, seed: int) -> tuple[int, int]:
    """The card to lay in this one's place, and the seed for the next."""
    if not has(unknown, card):
        return card, seed
    if order == ROTATED:
        later = unknown & -bit(card + 1)
        return lowest(later if later else unknown), seed
    if order == SHUFFLED:
        seed = mixed(seed)
        skipped = random_below(seed, count(unused))
    else:
        seed, skipped = seed // count(unused), seed % count(unused)
    for _ in range(skipped):
        unused &= unused - 1
    return lowest(unused), seed


@kernel
def redeal(board: Board, unknown: int, world: Board, order: int, seed: int) -> None:
    """Sets `world` to the board with its unknown cards laid in another order.

    Hidden cards never move, so one seed lays them alike in all_worlds position of a game in which they are hidden.
    """
    unused = unknown
    clear(world, board.any_fills_gap)
    for i in range(RESERVE_SIZE if board.in_reserve else 0):
        laid, seed = _replacement(int(board.reserve[i]), unknown, unused, order, seed)
        hold(world, i, laid)
        unused &= ~bit(laid)
    for i in range(COLUMNS):
        card = int(board.above[FLOOR + i])
        while card != NOTHING:
            laid, seed = _replacement(card, unknown, unused, order, seed)
            place(world, i, laid, has(board.down, card))
            unused &= ~bit(laid)
            card = int(board.above[card])


@kernel
def disguise(board: Board, unknown: int, disguised: Board) -> None:
    """The one board that stands for all the worlds. Whatever is worked out from it cannot have peeked."""
    redeal(board, unknown, disguised, NUMBERED, 0)


@kernel
def draw_world(board: Board, unknown: int, world: Board, seed: int, number: int) -> None:
    """The world with this number: one of all, if they are few, and else one at random."""
    all_worlds = world_count(unknown)
    redeal(
        board,
        unknown,
        world,
        NUMBERED if all_worlds else SHUFFLED,
        number if all_worlds else mixed(mixed(seed) + number),
    )
