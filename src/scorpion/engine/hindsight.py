"""Rescue and review: questions about a game that are answered by looking at the hidden cards."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from ..rules import Card, Game, Move
from . import protocol
from .asking import ask
from .explanations import Chain, Explanation, Lock, Why, unpack_chain, unpack_explanation, unpack_lock
from .limits import DEFAULT_NODES, check_budget
from .packing import pack_game, unpack_card, unpack_moves
from .protocol import Judgement, Verdict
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
    """The one that the losing move led to. It may name cards that the player had not seen."""
    unforeseen: Card | None = None
    """After bad luck, the hidden card whose place did most to lose the game."""

    @property
    def worst_move(self) -> int | None:
        """The number, from 1, of the marked move that gave up the most chance. None counts once the game is lost."""
        steps = enumerate(self.steps[: self.losing_move], 1)
        drops = {number: step.best - step.chance for number, step in steps if step.judgement}
        return max(drops, key=lambda number: drops[number], default=None)


def rescue(game: Game, nodes: int = DEFAULT_NODES) -> Rescue:
    """Whether the game can still be won, and if not, where it last could. No search exceeds `nodes`."""
    reply = ask(protocol.Rescue(check_budget(nodes), pack_game(game)), nodes)
    last_winnable = None if reply.last_winnable == protocol.NO_INDEX else reply.last_winnable
    return Rescue(reply.verdict, unpack_moves(reply.moves), last_winnable, reply.certain)


def _step(move: Move, reply: protocol.JudgeReply) -> Step:
    explanation = unpack_explanation(reply.explanation)
    why = explanation.why if explanation else None
    return Step(move, reply.chance, reply.best, reply.judgement, unpack_moves(reply.better), why, explanation)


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
    found = rescue(game, nodes)
    played = pack_game(game, known, hinted)
    steps = tuple(_step(move, ask(protocol.Judge(index, seed, played, False))) for index, move in enumerate(game.moves))
    if found.verdict is not Verdict.LOST or found.last_winnable is None or not found.certain:
        return Review(found, steps=steps)
    before = game.undo(len(game.moves) - found.last_winnable)
    step = steps[found.last_winnable]
    keeps_the_win = step.better and solve(before.position.play(step.better[0]), nodes).verdict is Verdict.WON
    loss = ask(protocol.Hindsight(found.last_winnable, played))
    chain = unpack_chain(loss.chain)
    return Review(
        found,
        losing_move=found.last_winnable + 1,
        better=(step.better if keeps_the_win else chain.moves or rescue(before, nodes).moves)[0],
        blame=Blame.MISTAKE if step.judgement else Blame.BAD_LUCK,
        steps=steps,
        chain=chain,
        lock=unpack_lock(loss.lock),
        unforeseen=None if step.judgement else unpack_card(loss.unforeseen),
    )
