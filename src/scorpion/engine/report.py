"""A game's report card: how well its choices were made, whatever the cards did."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from ..rules import Card, Game, Move
from . import protocol
from .asking import ask
from .explanations import Chain, unpack_chain
from .judging import Judged, judge_all


@dataclass(frozen=True, slots=True)
class Decision:
    """A move where a plausible choice was clearly worse than the best."""

    move: int
    """Its number, from 1."""
    right: bool
    undone: tuple[Move, ...] = ()
    """If it was taken back, its line up to and including it."""


@dataclass(frozen=True, slots=True)
class ReportCard:
    accuracy: float | None
    """From 0 to 1. It falls with each wrong decision, and less so the more were right. It is None if the player made
    too few choices of their own for a figure to say anything."""
    decisions: tuple[Decision, ...]
    best_move: int | None = None
    """The number of the right decision with the widest margin."""
    best_chain: Chain = field(default_factory=Chain)
    """That move, with what it opens."""
    has_enough_choices: bool = False
    """Whether there is an accuracy."""
    hints: int = 0
    undos: int = 0


def card_of(moves: list[Judged]) -> ReportCard:
    """The moves must have been judged with praise."""
    reply = ask(protocol.Report([each.tried for each in moves]))

    def decision(key: protocol.KeyDecision) -> Decision:
        move = moves[key.index]
        return Decision(move.number, key.is_right, () if move.tried.is_kept else move.line[: move.number])

    best = None if reply.best == protocol.NO_INDEX else moves[reply.best]
    return ReportCard(
        reply.accuracy if reply.has_enough_choices else None,
        tuple(map(decision, reply.decisions)),
        best.number if best else None,
        unpack_chain(best.reply.praise.played) if best and best.reply.praise else Chain(),
        reply.has_enough_choices,
        reply.hints,
        reply.undos,
    )


def report_card(
    game: Game, *, known: Mapping[Card, int] | None = None, hinted: Collection[int] = (), seed: int = 0
) -> ReportCard:
    """Judges the first move tried in each position, by what could be known. The arguments are `review`'s."""
    return card_of(judge_all(game, known, hinted, seed, with_praise=True))
