"""The solver as Python sees it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..rules import Game, Move, Position, Variant, parse_deal_number
from .limits import DEFAULT_NODES, check_budget
from .wire.asking import ask, batches
from .wire.packing import pack_position, unpack_moves
from .wire.protocol import FindCause, Search, Solve, SolveDeals, SolveReply, Verdict

_SHORT_SEARCH = 2000


@dataclass(frozen=True, slots=True)
class Solution:
    """Won, with the moves; lost, which is proved; or unknown, if the nodes ran out."""

    verdict: Verdict
    moves: tuple[Move, ...]
    nodes: int


def solve_many(
    positions: Iterable[Position | Game], nodes: int = DEFAULT_NODES, *, prune: bool = True
) -> Iterator[Solution]:
    """Like `solve` for each position in turn, and faster. It reads a few hundred positions ahead."""
    search = Search(check_budget(nodes), prune_dead_ends=prune, prune_moves=prune, with_moves=True)
    for batch in batches(each.position if isinstance(each, Game) else each for each in positions):
        if not all(isinstance(position, Position) for position in batch):
            raise TypeError(
                "the solver needs every card, so it takes a Position or a Game; "
                "for a view call hint(view) or chance(view), or solve view.sample()"
            )
        request = Solve(search, [pack_position(position) for position in batch])
        reply = ask(request, nodes, len(batch))
        yield from map(Solution, reply.verdicts, map(unpack_moves, reply.wins), reply.nodes)


def solve(position: Position | Game, nodes: int = DEFAULT_NODES, *, prune: bool = True) -> Solution:
    """Decides a position, or where a game stands, seeing every card. The same arguments always give the same answer.

    >>> solve(Position.deal(1)).verdict, solve(Position.deal(617, "wasp")).verdict
    (<Verdict.LOST: 'lost'>, <Verdict.WON: 'won'>)
    """
    # Most searches are short. One that may be long needs a thread of its own, which costs more than a short one does.
    found = next(solve_many([position], min(check_budget(nodes), _SHORT_SEARCH), prune=prune))
    return (
        found
        if found.verdict != "unknown" or nodes <= _SHORT_SEARCH
        else next(solve_many([position], nodes, prune=prune))
    )


def solve_deals(
    variant: Variant, deals: Iterable[int], nodes: int, *, prune: bool = True, with_moves: bool = False
) -> Iterator[SolveReply]:
    """For surveys: the engine lays the deals out itself, and its replies are passed on, a batch at a time."""
    search = Search(check_budget(nodes), prune_dead_ends=prune, prune_moves=prune, with_moves=with_moves)
    for batch in batches(map(parse_deal_number, deals)):
        high, low = [number >> 32 for number in batch], [number & 0xFFFFFFFF for number in batch]
        yield ask(SolveDeals(search, variant.any_card_fills_gap, list(variant.face_down), high, low), nodes, len(batch))


def cause_of(position: Position) -> str:
    """Why a lost position is lost, as a survey counts it."""
    return ask(FindCause(pack_position(position))).cause.value


def warm_solver() -> None:
    """Gets the engine ready now, so that the first question does not wait for that."""
    solve(Position.deal(1), nodes=1)
