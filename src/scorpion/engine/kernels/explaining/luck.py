"""The hidden card that turned a reasonable move into a losing one."""

from typing import Annotated

from ...protocol import NO_CARD
from ..advice.trials import WORLD_NODES
from ..advice.worlds import ROTATED, redeal
from ..core.bits import bit, lowest
from ..core.board import CARDS, Board, play
from ..core.jit import kernel
from ..core.records import Ints, Record
from ..core.tree import Tree
from ..solving.search import ANY_DETOURS, WON, decide


class Swapper(Record):
    world: Board
    rescues: Annotated[Ints, CARDS]
    """For each card, how many of its swaps would have let the move win."""


@kernel
def unforeseen_card(tree: Tree, work: Swapper, before: Board, unknown: int, move: int) -> int:
    """Swaps each two unknown cards, and gives the card whose swaps most often let the move win; or NO_CARD."""
    best, firsts = NO_CARD, unknown
    while firsts:
        first = lowest(firsts)
        firsts &= firsts - 1
        seconds = firsts
        while seconds:
            second = lowest(seconds)
            seconds &= seconds - 1
            redeal(before, bit(first) | bit(second), work.world, ROTATED, 0)
            play(work.world, move)
            if decide(tree, work.world, WORLD_NODES, ANY_DETOURS) == WON:
                work.rescues[first] += 1
                work.rescues[second] += 1
        if work.rescues[first] > (0 if best == NO_CARD else work.rescues[best]):
            best = first
    return best
