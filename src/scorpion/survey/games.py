"""Playing deals to their end, which is what one worker does."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .. import engine
from ..rules import SCORPION, Move, Position, ScorpionError, Status, Variant
from .players import SOLVER, Player, load_player, seed_dice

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


@dataclass(frozen=True)
class Plan:
    """Everything but the deal that decides a result."""

    variant: Variant = SCORPION
    player: str | Player = SOLVER
    nodes: int = engine.DEFAULT_NODES
    move_cap: int = MOVE_CAP
    winnable_only: bool = False

    @property
    def player_name(self) -> str:
        return self.player if isinstance(self.player, str) else getattr(self.player, "__name__", "function")


def play_game(position: Position, player: Player, move_cap: int = MOVE_CAP) -> tuple[Outcome, int]:
    """Lets a player, who sees only the view, play to the end. Returns the outcome and the number of moves."""
    played = 0
    while position.status is Status.PLAYING:
        advice = player(position.view)
        if not advice:
            break
        for move in [advice] if isinstance(advice, Move | str) else advice:
            if played == move_cap:
                return Outcome.CAPPED, played
            position, played = position.play(move), played + 1
    return Outcome.WON if position.status is Status.WON else Outcome.LOST, played


def _solve(plan: Plan, deals: Sequence[int], positions: list[Position]) -> list[Result]:
    from ..engine.causes import causes_of_loss

    engine.warm_solver()
    rows = zip(deals, engine.solve_many(positions, plan.nodes), causes_of_loss(positions), strict=True)
    return [
        Result(deal, Outcome(found.verdict), len(found.moves), found.nodes, cause if found.verdict == "lost" else "")
        for deal, found, cause in rows
    ]


def _play(plan: Plan, deal: int, position: Position) -> Result:
    player = load_player(plan.player) if isinstance(plan.player, str) else plan.player
    seed_dice(deal)
    try:
        return Result(deal, *play_game(position, player, plan.move_cap))
    except Exception as error:
        cause = error if isinstance(error, ScorpionError) else f"{type(error).__name__}: {error}"
        raise ScorpionError(f"the player {plan.player_name} failed on deal {deal}: {cause}") from error


def play_deals(plan: Plan, deals: Sequence[int]) -> list[Result]:
    positions = [Position.deal(deal, plan.variant) for deal in deals]
    solved = _solve(plan, deals, positions) if plan.player == SOLVER or plan.winnable_only else []
    results = []
    for i, deal in enumerate(deals):
        if plan.winnable_only and solved[i].outcome is not Outcome.WON:
            results.append(Result(deal, Outcome.SKIPPED))
        else:
            results.append(solved[i] if plan.player == SOLVER else _play(plan, deal, positions[i]))
    return results
