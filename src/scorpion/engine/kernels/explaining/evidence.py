"""What a worse line throws away: the cards that keep ending up stuck in the worlds where it loses and the better wins.

A fact may be true of a move and still not be why it is worse. So a fact is given only if this evidence bears it out.
"""

from typing import Annotated

from ..advice.trials import WORLD_NODES
from ..advice.worlds import draw_world, world_count
from ..core.bits import lowest
from ..core.board import CARDS, FLOORS, Board
from ..core.jit import kernel
from ..core.line import Line, play_line
from ..core.records import Ints, Record, wipe
from ..core.tree import Tree
from ..solving.search import ANY_DETOURS, LOST, WON, decide
from .locks import Locksmith, find_best_try
from .stuck import stuck_cards, tying_cards

_TRY_NODES = 200
_WORLD_COST = 10  # nodes, for laying one out
ENOUGH_WORLDS = 12
_FEWEST_WORLDS = 3


class Evidence(Record):
    """Counts over the telling worlds: those that the better line wins and the worse one loses, with a lock to show."""

    worlds: int
    is_complete: bool
    """Whether every world was looked at."""
    without_gap: int
    """In how many no gap can be had any more."""
    stuck: Annotated[Ints, CARDS]
    """For each card, in how many it can never move."""
    tied: Annotated[Ints, CARDS]
    """For each card, in how many it is stuck under its own target."""
    numbers: Annotated[Ints, ENOUGH_WORLDS]
    """Of each, for `telling_world`."""
    world: Board
    board: Board
    best_try: Line


@kernel
def telling_world(evidence: Evidence, start: Board, unknown: int, index: int) -> Board:
    """Lays one of them out again."""
    draw_world(start, unknown, evidence.world, ~start.key, evidence.numbers[index])
    return evidence.world


@kernel
def _count_lock(tree: Tree, evidence: Evidence, locksmith: Locksmith, number: int) -> None:
    """Counts the evidence's board, which must be lost."""
    board = evidence.board
    if not find_best_try(tree, locksmith, board, 0, _TRY_NODES, False, evidence.best_try):
        return
    play_line(board, evidence.best_try)
    stuck, reached = stuck_cards(board, 0)
    evidence.numbers[evidence.worlds] = number
    evidence.worlds += 1
    evidence.without_gap += reached & FLOORS == 0
    while stuck:
        card = lowest(stuck)
        stuck &= stuck - 1
        evidence.stuck[card] += 1
        evidence.tied[card] += tying_cards(board, card) != 0


@kernel
def gather_evidence(
    tree: Tree,
    evidence: Evidence,
    locksmith: Locksmith,
    start: Board,
    unknown: int,
    better: Line,
    worse: Line,
    budget: int,
) -> None:
    """With nothing unknown, the caller must have proved that the better line wins and that the worse one loses."""
    wipe(evidence)
    if unknown == 0:
        evidence.board, evidence.is_complete = start, True
        play_line(evidence.board, worse)
        _count_lock(tree, evidence, locksmith, 0)
        return
    drawn = spent = 0
    while spent < budget and evidence.worlds < ENOUGH_WORLDS and not evidence.is_complete:
        draw_world(start, unknown, evidence.world, ~start.key, drawn)
        drawn += 1
        evidence.is_complete = drawn == world_count(unknown)
        evidence.board = evidence.world
        play_line(evidence.board, better)
        better_wins = decide(tree, evidence.board, WORLD_NODES, ANY_DETOURS) == WON
        spent += tree.size + _WORLD_COST
        if better_wins:
            evidence.board = evidence.world
            play_line(evidence.board, worse)
            worse_loses = decide(tree, evidence.board, WORLD_NODES, ANY_DETOURS) == LOST
            spent += tree.size
            if worse_loses:
                _count_lock(tree, evidence, locksmith, drawn - 1)


@kernel
def is_enough(evidence: Evidence) -> bool:
    return evidence.worlds >= (1 if evidence.is_complete else _FEWEST_WORLDS)


@kernel
def bears_out(evidence: Evidence, worlds: int) -> bool:
    """Whether something that holds in this many of the telling worlds keeps coming back: in two of every three."""
    return is_enough(evidence) and 3 * worlds >= 2 * evidence.worlds


@kernel
def bears_out_blocking(evidence: Evidence, card: int) -> bool:
    """For a card that the better chain moves and the worse moves block.

    That the chain is lost is a cost in itself, so it is enough if the card never moves in one telling world of three.
    """
    return evidence.worlds > 0 and 3 * evidence.stuck[card] >= evidence.worlds
