"""The hidden card that turned a reasonable move into a losing one."""

from typing import Annotated

from ...wire.protocol import NO_CARD, Lock, Luck, Place
from ..advice.trials import WORLD_NODES
from ..advice.worlds import ROTATED, redeal
from ..core.bits import bit, has, lowest
from ..core.board import CARDS, DEAL, FLOOR, KINGS, Board, column_of, play
from ..core.jit import kernel
from ..core.messages import give_blank, given, is_given, item_at, size
from ..core.records import Ints, Record, code_of, wipe
from ..core.tree import Tree
from ..solving.search import ANY_DETOURS, WON, decide

_DEALT, _RESERVE, _FACE_DOWN = code_of(Place.DEALT), code_of(Place.RESERVE), code_of(Place.FACE_DOWN)


class Swapper(Record):
    world: Board
    rescues: Annotated[Ints, CARDS]
    """For each card, how many of its swaps would have let the move win."""


@kernel
def unforeseen_card(tree: Tree, work: Swapper, before: Board, unknown: int, seen_since: int, move: int) -> int:
    """Swaps each two unknown cards, and gives the card whose swaps most often let the move win; or NO_CARD.

    A card that the player has seen since counts double, as it means more to them.
    """
    wipe(work)
    best, most, firsts = NO_CARD, 0, unknown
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
        weight = work.rescues[first] * (1 + has(seen_since, first))
        if weight > most:
            best, most = first, weight
    return best


@kernel
def _card_to_blame(work: Swapper, before: Board, move: int, unforeseen: int, lock: Lock | None) -> int:
    """Of the cards whose swaps would have let the move win: one that the lock names, and after a deal one of the
    reserve; or else the unforeseen card."""
    named = 0
    for i in range(size(given(lock).links) if is_given(lock) else 0):
        card = item_at(given(lock).links, i).card
        for each in range(card, card + 1 + (not has(KINGS, card))):
            named |= bit(each) * (work.rescues[each] > 0)
    if move == DEAL and named & before.in_reserve:
        named &= before.in_reserve
    is_named = unforeseen != NO_CARD and has(named, unforeseen)
    return unforeseen if is_named or named == 0 else lowest(named)


@kernel
def give_luck(reply: Luck | None, work: Swapper, before: Board, unforeseen: int, move: int, lock: Lock | None) -> None:
    """After `unforeseen_card`, says where the card that did the harm was."""
    card = _card_to_blame(work, before, move, unforeseen, lock)
    if card == NO_CARD:
        return
    luck = give_blank(reply)
    luck.card, luck.other = card, NO_CARD
    if has(before.table, card):
        luck.place, luck.column, luck.other = _FACE_DOWN, column_of(before, card), card
        while has(before.down, luck.other):
            luck.other = before.above[luck.other]
        return
    while before.reserve[luck.column] != card:
        luck.column += 1
    luck.place = _DEALT if move == DEAL else _RESERVE
    if move == DEAL and before.top[luck.column] < FLOOR:
        luck.other = before.top[luck.column]
