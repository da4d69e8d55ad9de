"""Playing deals to their end, which is what one worker does."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .. import engine
from ..engine.limits import check_budget
from ..rules import SCORPION, Move, Position, ScorpionError, Status, Variant, parse_deal_number
from .players import SOLVER, Player, describe_error, load_player, seed_dice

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
    player: str | Player = SOLVER
    nodes: int = engine.DEFAULT_NODES
    move_cap: int = MOVE_CAP
    winnable_only: bool = False

    @property
    def player_name(self) -> str:
        return self.player if isinstance(self.player, str) else getattr(self.player, "__name__", "function")


def _play_out(position: Position, player: Player, move_cap: int) -> tuple[Outcome, list[Move]]:
    played: list[Move] = []
    while position.status is Status.PLAYING:
        advice = player(position.view)
        if not advice:
            break
        for move in [advice] if isinstance(advice, Move | str) else advice:
            if len(played) == move_cap:
                return Outcome.CAPPED, played
            played.append(Move.parse(move) if isinstance(move, str) else move)
            position = position.play(played[-1])
    return Outcome.WON if position.status is Status.WON else Outcome.LOST, played


def play_game(position: Position, player: Player, move_cap: int = MOVE_CAP) -> tuple[Outcome, int]:
    """Lets a player, who sees only the view, play to the end. Returns the outcome and the number of moves."""
    outcome, played = _play_out(position, player, move_cap)
    return outcome, len(played)


def solve_deals(
    variant: Variant, deals: Sequence[int], nodes: int, with_lines: bool = False
) -> list[tuple[Result, str]]:
    from ..engine.causes import diagnose
    from ..engine.core.tree import new_tree
    from ..engine.packing import pack_deals, unpack_moves
    from ..engine.solver import VERDICTS, solve_packed

    engine.warm_solver()
    boards = pack_deals([parse_deal_number(deal) for deal in deals], variant)
    found = solve_packed(boards, new_tree(check_budget(nodes)), nodes)
    outcomes = {code: Outcome(verdict) for code, verdict in VERDICTS.items()}
    rows = zip(deals, found[["verdict", "length", "nodes"]].tolist(), diagnose(boards)[0], strict=True)
    return [
        (
            Result(deal, outcomes[code], length, min(spent, nodes), cause if outcomes[code] is Outcome.LOST else ""),
            ",".join(map(str, unpack_moves(found["line"][i, :length].tolist()))) if with_lines else "",
        )
        for i, (deal, (code, length, spent), cause) in enumerate(rows)
    ]


def _play(plan: Plan, deal: int) -> tuple[Result, str]:
    player = load_player(plan.player) if isinstance(plan.player, str) else plan.player
    position = Position.deal(deal, plan.variant)
    seed_dice(deal)
    try:
        outcome, played = _play_out(position, player, plan.move_cap)
    except Exception as error:
        raise ScorpionError(f"the player {plan.player_name} failed on deal {deal}: {describe_error(error)}") from error
    return Result(deal, outcome, len(played)), ",".join(map(str, played))


def play_deals(plans: Sequence[Plan], deals: Sequence[int], with_lines: bool) -> list[Row]:
    """The plans may differ only in their players."""
    first = plans[0]
    needs_solver = first.winnable_only or any(plan.player == SOLVER for plan in plans)
    solved = solve_deals(first.variant, deals, first.nodes, with_lines) if needs_solver else []
    if [plan.player for plan in plans] == [SOLVER] and not (first.winnable_only or with_lines):
        return [Row((result,)) for result, _ in solved]  # The loop below would take a tenth of the solver's time.
    rows = []
    for i, deal in enumerate(deals):
        if first.winnable_only and solved[i][0].outcome is not Outcome.WON:
            games = [(Result(deal, Outcome.SKIPPED), "")] * len(plans)
        else:
            games = [solved[i] if plan.player == SOLVER else _play(plan, deal) for plan in plans]
        results, lines = zip(*games, strict=True)
        rows.append(Row(results, lines if with_lines else ()))
    return rows
