"""Rescue, review and the report card: questions about a game that has been played."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from ..rules import Card, Game, Move
from .explanations import (
    Chain,
    Explanation,
    Lock,
    Luck,
    Why,
    unpack_chain,
    unpack_explanation,
    unpack_lock,
    unpack_luck,
)
from .limits import DEFAULT_NODES, check_budget
from .wire import protocol
from .wire.asking import ask
from .wire.packing import pack_game, pack_moves, pack_position, unpack_moves
from .wire.protocol import LONGEST_GAME, NO_INDEX, Judgement, Verdict


@dataclass(frozen=True, slots=True)
class Rescue:
    verdict: Verdict
    """Of the game as it stands."""
    moves: tuple[Move, ...]
    """A win from here, if the verdict is won."""
    last_winnable: int | None
    """How many of the game's moves to keep for a proven win. None if no such point is known."""
    certain: bool
    """Whether every later position (without `last_winnable`, every position) is proven lost."""


class Blame(StrEnum):
    MISTAKE = "mistake"
    """What could be known then favoured another move."""
    BAD_LUCK = "bad-luck"
    """It did not: the move was as good as any."""


@dataclass(frozen=True, slots=True)
class Step:
    """One move, judged by what could be known when it was made. Neither chance counts the card that it turns."""

    move: Move
    chance: float
    best: float
    """The chance after the best choice there."""
    judgement: Judgement | None = None
    better: tuple[Move, ...] = ()
    """For a marked move. If that lost the game, these keep the win."""
    why: Why | None = None
    """The fact against it, if there is one."""
    explanation: Explanation | None = None


@dataclass(frozen=True, slots=True)
class TakenBack:
    """A first choice that is marked, in a line that the player left."""

    before: tuple[Move, ...]
    """The moves that led to it."""
    step: Step


@dataclass(frozen=True, slots=True)
class Review:
    rescue: Rescue
    losing_move: int | None = None
    """The number, from 1, of the move that is proven to have lost the game."""
    better: Move | None = None
    """A move that would have kept the win instead."""
    blame: Blame | None = None
    steps: tuple[Step, ...] = ()
    chain: Chain = field(default_factory=Chain)
    """How a win would have started, in place of the losing move."""
    lock: Lock | None = None
    """The first that formed after the losing move, in the game or else in one try at a win. It may name cards that the
    player had not seen."""
    worst_move: int | None = None
    """The number, from 1, of the marked move that gave up the most chance. An inaccuracy with no reason does not
    count, nor does any move once the game is lost."""
    taken_back: tuple[TakenBack, ...] = ()
    luck: Luck | None = None
    """After bad luck, what happened on the table."""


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
    hints: int = 0
    undos: int = 0


def rescue(game: Game, nodes: int = DEFAULT_NODES) -> Rescue:
    """Whether the game can still be won, and if not, where it last could. No search exceeds `nodes`."""
    reply = ask(protocol.Rescue(check_budget(nodes), pack_position(game.positions[0]), pack_moves(game.moves)), nodes)
    last_winnable = None if reply.last_winnable == NO_INDEX else reply.last_winnable
    return Rescue(reply.verdict, unpack_moves(reply.moves), last_winnable, reply.certain)


class _Judged:
    """The engine's review of a game's tree. An index here is of a move among all that were tried."""

    def __init__(
        self, game: Game, nodes: int, known: Mapping[Card, int] | None, hinted: Collection[int], seed: int, praise: bool
    ) -> None:
        self.game, self.nodes, self.seed = game, check_budget(nodes), seed
        self.tree, self.kept = pack_game(game, known, hinted)
        last = self.kept[-1] if self.kept else NO_INDEX
        self.reply = ask(protocol.Review(nodes, seed, self.tree, last, LONGEST_GAME, praise), nodes, len(game.history))

    def moment(self, index: int) -> protocol.Moment:
        return ask(protocol.Explain(self.nodes, self.seed, self.tree, index), self.nodes).moment

    def line_to(self, index: int) -> tuple[Move, ...]:
        codes = []
        while index != NO_INDEX:
            codes.append(self.tree.moves[index].move)
            index = self.tree.moves[index].parent
        return unpack_moves(reversed(codes))

    def number_of(self, index: int) -> int | None:
        return None if index == NO_INDEX else len(self.line_to(index))

    def step(self, index: int) -> Step:
        found, [move] = self.reply.steps[index], unpack_moves([self.tree.moves[index].move])
        if not found.judgement:
            return Step(move, found.chance, found.best)
        moment = self.moment(index)
        explanation = unpack_explanation(moment.explanation)
        why = explanation.why if explanation else None
        return Step(move, found.chance, found.best, found.judgement, unpack_moves(moment.better), why, explanation)

    def review(self) -> Review:
        found, kept = rescue(self.game, self.nodes), set(self.kept)
        undone = (each.index for each in self.reply.decisions if not each.is_right and each.index not in kept)
        judged = Review(
            found,
            steps=tuple(map(self.step, self.kept)),
            worst_move=self.number_of(self.reply.worst),
            taken_back=tuple(TakenBack(self.line_to(index)[:-1], self.step(index)) for index in undone),
        )
        if found.verdict is not Verdict.LOST or found.last_winnable is None or not found.certain:
            return judged
        loss = self.moment(self.kept[found.last_winnable])
        return replace(
            judged,
            losing_move=found.last_winnable + 1,
            better=unpack_moves(loss.better)[0],
            blame=Blame.MISTAKE if loss.judgement else Blame.BAD_LUCK,
            chain=unpack_chain(loss.chain),
            lock=unpack_lock(loss.dead_end),
            luck=unpack_luck(loss.luck),
        )

    def card(self) -> ReportCard:
        reply, kept = self.reply, set(self.kept)
        lines = ((each, self.line_to(each.index)) for each in reply.decisions)
        return ReportCard(
            reply.accuracy if reply.has_enough_choices else None,
            tuple(Decision(len(line), each.is_right, () if each.index in kept else line) for each, line in lines),
            self.number_of(reply.best),
            Chain() if reply.best == NO_INDEX else unpack_chain(self.moment(reply.best).played),
            reply.hints,
            reply.undos,
        )


def review(
    game: Game,
    nodes: int = DEFAULT_NODES,
    *,
    known: Mapping[Card, int] | None = None,
    hinted: Collection[int] = (),
    seed: int = 0,
) -> Review:
    """Judges every move, and finds the one that lost the game.

    `known` says after how many moves the player knew where a face-down card lay. `hinted` holds the indexes of moves
    that were given as advice; those of `hint` itself are recognised anyway. `seed` chooses the sampled worlds.
    """
    return _Judged(game, nodes, known, hinted, seed, praise=False).review()


def review_with_card(
    game: Game,
    nodes: int = DEFAULT_NODES,
    *,
    known: Mapping[Card, int] | None = None,
    hinted: Collection[int] = (),
    seed: int = 0,
) -> tuple[Review, ReportCard]:
    """What `review` and `report_card` give, for the work of the card alone."""
    judged = _Judged(game, nodes, known, hinted, seed, praise=True)
    return judged.review(), judged.card()


def report_card(
    game: Game, *, known: Mapping[Card, int] | None = None, hinted: Collection[int] = (), seed: int = 0
) -> ReportCard:
    """Judges the first move tried in each position, by what could be known. The arguments are `review`'s."""
    return _Judged(game, protocol.PAGE_NODES, known, hinted, seed, praise=True).card()
