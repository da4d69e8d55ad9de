"""Playing deals to their end, which is what one worker does."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import repeat
from typing import NamedTuple

from .. import engine
from ..engine import runners
from ..engine.solver import solve_deals
from ..engine.wire.packing import unpack_moves
from ..engine.wire.protocol import Cause
from ..rules import SCORPION, Move, Position, Status, Variant
from .loading import OwnPlayer, blaming_player
from .players import PLAYERS, SOLVER, Player, seed_dice

MOVE_CAP = 1000


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    UNKNOWN = "unknown"
    """The solver ran out of nodes."""
    CAPPED = "capped"
    """The player reached the move cap."""
    SKIPPED = "skipped"
    """Only winnable deals were wanted, and this one is not proven to be."""


class Result(NamedTuple):
    deal: int
    outcome: Outcome
    moves: int = 0
    nodes: int = 0
    cause: str = ""
    """From the solver, why a lost deal is lost."""


class Row(NamedTuple):
    """What each of a survey's players made of one deal."""

    results: tuple[Result, ...]
    lines: tuple[str, ...] = ()
    """Each player's moves, if they were wanted."""


@dataclass(frozen=True)
class Plan:
    """Everything but the deal that decides a result."""

    variant: Variant = SCORPION
    """Its name will do too."""
    player: str | Player = SOLVER
    nodes: int = engine.DEFAULT_NODES
    move_cap: int = MOVE_CAP
    winnable_only: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "variant", Variant.of(self.variant))

    @property
    def player_name(self) -> str:
        return self.player if isinstance(self.player, str) else getattr(self.player, "__name__", "function")


def _play_out(position: Position, player: Player, move_cap: int) -> tuple[Outcome, list[Move]]:
    played: list[Move] = []
    while position.status is Status.PLAYING:
        advice, before = player(position.view) or (), len(played)
        for move in [advice] if isinstance(advice, Move | str) else advice:
            if len(played) == move_cap:
                return Outcome.CAPPED, played
            played.append(Move.parse(move) if isinstance(move, str) else move)
            position = position.play(played[-1])
        if len(played) == before:  # Advice with no move in it, of whatever type, gives the game up.
            break
    return Outcome.WON if position.status is Status.WON else Outcome.LOST, played


def play_game(position: Position, player: Player, move_cap: int = MOVE_CAP) -> tuple[Outcome, int]:
    """Lets a player, who sees only the view, play to the end. Returns the outcome and the number of moves."""
    outcome, played = _play_out(position, player, move_cap)
    return outcome, len(played)


_OUTCOMES = {verdict: Outcome(verdict) for verdict in engine.Verdict}
_CAUSES: dict[Cause | None, str] = {cause: cause.value for cause in Cause}


class _Games(NamedTuple):
    """What one player made of some deals."""

    results: list[Result]
    lines: list[str]
    """The moves of each game. The solver gives none unless they are wanted."""


def _solved(plan: Plan, deals: Sequence[int], with_lines: bool) -> _Games:
    games = _Games([], [])
    for reply in solve_deals(plan.variant, deals, plan.nodes, with_moves=with_lines):
        outcomes = [_OUTCOMES[verdict] for verdict in reply.verdicts]
        causes = [_CAUSES.get(cause, "") for cause in reply.causes]
        games.results.extend(map(Result, deals[len(games.results) :], outcomes, reply.lengths, reply.nodes, causes))
        games.lines.extend(",".join(map(str, unpack_moves(win))) for win in reply.wins)
    return games


def _play(plan: Plan, deal: int) -> tuple[Result, str]:
    player = PLAYERS[plan.player] if isinstance(plan.player, str) else plan.player
    if isinstance(player, OwnPlayer):
        player = player.function  # Loading may draw random numbers, so it comes before this game's seed.
    position = Position.deal(deal, plan.variant)
    seed_dice(deal)
    with blaming_player(f"the player {plan.player_name} failed on deal {deal}"):
        outcome, played = _play_out(position, player, plan.move_cap)
    return Result(deal, outcome, len(played)), ",".join(map(str, played))


def _games_of(plan: Plan, deals: Sequence[int], solved: _Games) -> _Games:
    games = _Games([], [])
    for i, deal in enumerate(deals):
        if plan.winnable_only and solved.results[i].outcome is not Outcome.WON:
            result, line = Result(deal, Outcome.SKIPPED), ""
        elif plan.player == SOLVER:
            result, line = solved.results[i], solved.lines[i] if solved.lines else ""
        else:
            result, line = _play(plan, deal)
        games.results.append(result)
        games.lines.append(line)
    return games


def play_deals(plans: Sequence[Plan], deals: Sequence[int], with_lines: bool, native: bool) -> list[Row]:
    """The plans may differ only in their players, which have been through `load_player`.

    `native` passes the caller's choice of runner on to a worker.
    """
    needs_solver = plans[0].winnable_only or any(plan.player == SOLVER for plan in plans)
    with runners.choosing(native):
        solved = _solved(plans[0], deals, with_lines) if needs_solver else _Games([], [])
        results, lines = zip(*(_games_of(plan, deals, solved) for plan in plans), strict=True)
    lines_by_deal = zip(*lines, strict=True) if with_lines else repeat(())
    return list(map(Row, zip(*results, strict=True), lines_by_deal))
