"""The worlds in which a review tries its lines, and the results that it has found in them.

Chances in a review are those of a player who was told that the deal can be won, when it can. So a world is kept only
if its start is winnable.

Neighbouring moves of a game need the same worlds and many of the same results, so a sample outlasts its question. All
that it holds is labelled by exactly what it was worked out from, so it never changes an answer.
"""

from typing import Annotated

from ...wire.protocol import PAGE_NODES
from ..advice.trials import WORLD_NODES, win_share
from ..advice.worlds import disguise, draw_world, mixed, world_count
from ..core.board import Board
from ..core.jit import kernel
from ..core.line import Line, play_line
from ..core.records import Array, Byte, Ints, Record
from ..core.rules import COLUMNS, RESERVE_SIZE
from ..core.tree import Tree
from ..solving.search import ANY_DETOURS, LOST, WON, decide

MOST_WORLDS = 384
_DRAWING_WORK = 3_000_000  # nodes
_WORLD_COST = 10  # nodes, for laying one out
_REMEMBERED_LINES = 256


class Results(Record):
    """How one line fares in the first few worlds of the sample."""

    end: int
    """The identity of the position in which the line ends."""
    tried: int
    half_wins: Annotated[Array[Byte], MOST_WORLDS]
    """2 for a win, 1 for a world that the solver left undecided, and 0 for a loss."""


class WorldSample(Record):
    start: int
    """The identity of the game's first position, with its stand-ins."""
    can_be_won: bool
    seed: int
    unknown: int
    drawn: int
    spent: int
    kept: int
    numbers: Annotated[Ints, MOST_WORLDS]
    """For `draw_world`: those of the worlds that were kept."""
    results: Annotated[Array[Results], _REMEMBERED_LINES]
    world: Board


@kernel
def identity_of(board: Board) -> int:
    """A hash of everything on a board. Its key leaves out the order of the columns, the reserve, and what is hidden."""
    identity = mixed(mixed(board.key + board.any_fills_gap) + board.down)
    for i in range(COLUMNS):
        identity = mixed(identity + board.column[i])
    for i in range(RESERVE_SIZE if board.in_reserve else 0):
        identity = mixed(identity + board.reserve[i])
    return identity


@kernel
def choose_sample(tree: Tree, sample: WorldSample, start: Board, stand_ins: int, unknown: int, seed: int) -> None:
    """Keeps the sample if it is of this game, these unknown cards and this seed, and otherwise starts it afresh."""
    is_same_game = sample.start == identity_of(start) ^ stand_ins
    if not is_same_game:
        sample.start = identity_of(start) ^ stand_ins
        sample.can_be_won = not stand_ins and decide(tree, start, PAGE_NODES, ANY_DETOURS) == WON
    disguise(start, unknown, sample.world)
    seed = mixed(sample.world.key + mixed(4 * seed + 2 * sample.can_be_won + start.any_fills_gap))
    if not (is_same_game and sample.seed == seed and sample.unknown == unknown):
        sample.seed, sample.unknown = seed, unknown
        sample.drawn = sample.kept = sample.spent = 0
        for i in range(_REMEMBERED_LINES):
            sample.results[i].tried = 0


@kernel
def _needs_more_worlds(sample: WorldSample, wanted: int) -> bool:
    if world_count(sample.unknown):
        return sample.drawn < world_count(sample.unknown)
    return sample.kept < wanted and sample.spent < _DRAWING_WORK


@kernel
def draw_worlds(tree: Tree, sample: WorldSample, start: Board, wanted: int) -> tuple[int, float]:
    """How many of the sample's worlds to use, and what share they are of those that were drawn to get them."""
    while _needs_more_worlds(sample, wanted):
        draw_world(start, sample.unknown, sample.world, sample.seed, sample.drawn)
        if not sample.can_be_won or decide(tree, sample.world, WORLD_NODES // 2, ANY_DETOURS) != LOST:
            sample.numbers[sample.kept] = sample.drawn
            sample.kept += 1
        sample.spent += _WORLD_COST + (tree.size if sample.can_be_won else 0)
        sample.drawn += 1
    if world_count(sample.unknown) or sample.kept < wanted:
        return sample.kept, sample.kept / sample.drawn
    return wanted, wanted / (sample.numbers[wanted - 1] + 1)


@kernel
def results_of(tree: Tree, sample: WorldSample, before: Board, line: Line, worlds: int) -> Results:
    """Tries a line, played from `before`, in the first few worlds. The next call may overwrite what this returns."""
    sample.world = before
    play_line(sample.world, line)
    end = identity_of(sample.world)
    results = sample.results[end & (_REMEMBERED_LINES - 1)]
    if results.end != end:
        results.end, results.tried = end, 0
    while results.tried < worlds:
        draw_world(before, sample.unknown, sample.world, sample.seed, sample.numbers[results.tried])
        play_line(sample.world, line)
        results.half_wins[results.tried] = int(2 * win_share(decide(tree, sample.world, WORLD_NODES, ANY_DETOURS)))
        results.tried += 1
    return results
