"""Rescue and review: questions about a game that are answered by looking at the hidden cards."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from ..rules import Card, Game, Move
from . import protocol
from .asking import ask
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
from .judging import Judged, judge_all, worst_of
from .limits import DEFAULT_NODES, check_budget
from .packing import pack_game, unpack_card, unpack_moves
from .protocol import Judgement, Verdict
from .report import ReportCard, card_of
from .solver import solve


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
    UNCLEAR = "unclear"
    """Kept for older programs. No review gives it."""


@dataclass(frozen=True, slots=True)
class Step:
    """One move, judged by what could be known when it was made. Neither chance counts the card that it turns."""

    move: Move
    chance: float
    best: float
    """The chance after the best choice there."""
    judgement: Judgement | None = None
    better: tuple[Move, ...] = ()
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
    unforeseen: Card | None = None
    """After bad luck, the hidden card whose place did most to lose the game."""
    worst_move: int | None = None
    """The number, from 1, of the marked move that gave up the most chance. An inaccuracy with no reason does not
    count, nor does any move once the game is lost."""
    taken_back: tuple[TakenBack, ...] = ()
    luck: Luck | None = None
    """After bad luck, what happened on the table."""


def rescue(game: Game, nodes: int = DEFAULT_NODES) -> Rescue:
    """Whether the game can still be won, and if not, where it last could. No search exceeds `nodes`."""
    reply = ask(protocol.Rescue(check_budget(nodes), pack_game(game)), nodes)
    last_winnable = None if reply.last_winnable == protocol.NO_INDEX else reply.last_winnable
    return Rescue(reply.verdict, unpack_moves(reply.moves), last_winnable, reply.certain)


def _step(judged: Judged) -> Step:
    reply, move = judged.reply, judged.line[judged.number - 1]
    explanation = unpack_explanation(reply.explanation)
    why = explanation.why if explanation else None
    return Step(move, reply.chance, reply.best, reply.judgement, unpack_moves(reply.better), why, explanation)


def _review_of(game: Game, nodes: int, found: Rescue, moves: list[Judged]) -> Review:
    line = [each for each in moves if each.tried.is_kept]
    decisions = ask(protocol.Report([each.tried for each in moves])).decisions
    wrong = (moves[each.index] for each in decisions if not each.is_right)
    taken_back = (TakenBack(each.line[: each.number - 1], _step(each)) for each in wrong if not each.tried.is_kept)
    judged = Review(found, steps=tuple(map(_step, line)), taken_back=tuple(taken_back))
    if found.verdict is not Verdict.LOST or found.last_winnable is None or not found.certain:
        return replace(judged, worst_move=worst_of(line))
    before = game.undo(len(game.moves) - found.last_winnable)
    step = judged.steps[found.last_winnable]
    keeps_the_win = step.better and solve(before.position.play(step.better[0]), nodes).verdict is Verdict.WON
    loss = ask(protocol.Hindsight(found.last_winnable, line[0].played))
    first = ask(protocol.FirstLock(line[0].played.start, line[0].played.moves, found.last_winnable))
    chain = unpack_chain(loss.chain)
    return replace(
        judged,
        losing_move=found.last_winnable + 1,
        better=(step.better if keeps_the_win else chain.moves or rescue(before, nodes).moves)[0],
        blame=Blame.MISTAKE if step.judgement else Blame.BAD_LUCK,
        chain=chain,
        lock=unpack_lock(first.lock or loss.lock),
        luck=None if step.judgement else unpack_luck(loss.luck),
        unforeseen=None if step.judgement else unpack_card(loss.unforeseen),
        worst_move=worst_of(line[: found.last_winnable + 1]),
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
    return _review_of(game, nodes, rescue(game, nodes), judge_all(game, known, hinted, seed, with_praise=False))


def review_with_card(
    game: Game,
    nodes: int = DEFAULT_NODES,
    *,
    known: Mapping[Card, int] | None = None,
    hinted: Collection[int] = (),
    seed: int = 0,
) -> tuple[Review, ReportCard]:
    """What `review` and `report_card` give, for the work of the card alone."""
    found, moves = rescue(game, nodes), judge_all(game, known, hinted, seed, with_praise=True)
    return _review_of(game, nodes, found, moves), card_of(moves)
