"""A game's report card: how well its choices were made, whatever the cards did."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from ..rules import Card, Game
from . import protocol
from .asking import ask
from .explanations import Chain, unpack_chain
from .packing import pack_game


@dataclass(frozen=True, slots=True)
class Decision:
    """A move where a plausible choice was clearly worse than the best."""

    move: int
    """Its number, from 1."""
    right: bool


@dataclass(frozen=True, slots=True)
class ReportCard:
    accuracy: float
    """The share of the deal's chances that the choices kept, from 0 to 1."""
    decisions: tuple[Decision, ...]
    best_move: int | None = None
    """The number of the right decision with the widest margin."""
    best_chain: Chain = field(default_factory=Chain)


def _judged(reply: protocol.JudgeReply, was_advised: bool) -> protocol.JudgedMove:
    margin, rival = reply.best - reply.chance if reply.judgement else 0.0, protocol.NO_CARD
    if reply.praise:
        margin, rival = reply.praise.margin, reply.praise.rival.steps[0].move % protocol.MOVE_STEP
    return protocol.JudgedMove(reply.kept, reply.judgement is not None, margin, rival, was_advised)


def report_card(
    game: Game, *, known: Mapping[Card, int] | None = None, hinted: Collection[int] = (), seed: int = 0
) -> ReportCard:
    """Judges a game's choices by what could be known. The arguments are `review`'s; a hinted move earns no praise."""
    played = pack_game(game, known, hinted)
    replies = [ask(protocol.Judge(index, seed, played, True)) for index in range(len(game.moves))]
    card = ask(protocol.Report([_judged(reply, index in hinted) for index, reply in enumerate(replies)]))
    decisions = tuple(Decision(each.index + 1, each.is_right) for each in card.decisions)
    praise = None if card.best == protocol.NO_INDEX else replies[card.best].praise
    if praise is None:
        return ReportCard(card.accuracy, decisions)
    return ReportCard(card.accuracy, decisions, card.best + 1, unpack_chain(praise.chain))
