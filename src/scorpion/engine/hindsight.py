"""Rescue and review: questions about a game that are answered by looking at the hidden cards."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum

from ..rules import Card, Game, Move, ScorpionError
from ..rules.cards import PACK
from .analysis.questions import JUDGE, RESCUE
from .asking import ask
from .core.messages import MAX_GAME_MOVES
from .facts import Why
from .limits import DEFAULT_NODES, check_budget
from .packing import MOVE_CODES, position_words
from .solver import VERDICTS, Verdict, solve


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


class Judgement(StrEnum):
    """A drop of 5, 10 or 15 points from the best choice."""

    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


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


@dataclass(frozen=True, slots=True)
class Review:
    rescue: Rescue
    losing_move: int | None = None
    """The number, from 1, of the move that is proven to have lost the game."""
    better: Move | None = None
    """A move that would have kept the win instead."""
    blame: Blame | None = None
    steps: tuple[Step, ...] = ()


def game_words(game: Game, known: Mapping[Card, int] | None = None, hinted: Collection[int] = ()) -> list[int]:
    if len(game.moves) > MAX_GAME_MOVES:
        raise ScorpionError(f"a game may have at most {MAX_GAME_MOVES} moves")
    since = [(known or {}).get(card, MAX_GAME_MOVES) for card in PACK]
    moves = [word for index, move in enumerate(game.moves) for word in (MOVE_CODES[move], index in hinted)]
    return [*position_words(game.positions[0]), *since, len(game.moves), *moves]


def rescue(game: Game, nodes: int = DEFAULT_NODES) -> Rescue:
    """Whether the game can still be won, and if not, where it last could. No search exceeds `nodes`."""
    reply = ask([RESCUE, check_budget(nodes), *game_words(game)], nodes)
    verdict, last_winnable, certain = VERDICTS[reply.whole()], reply.whole(), bool(reply.whole())
    return Rescue(verdict, reply.line(), last_winnable if last_winnable >= 0 else None, certain)


def _step(move: Move, request: list[int]) -> Step:
    reply = ask(request)
    chance, best, judgement = reply.number(), reply.number(), reply.whole()
    if not judgement:
        return Step(move, chance, best)
    return Step(move, chance, best, list(Judgement)[judgement - 1], reply.line(), reply.why())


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
    found, words = rescue(game, nodes), game_words(game, known, hinted)
    steps = tuple(_step(move, [JUDGE, index, seed, *words]) for index, move in enumerate(game.moves))
    if found.verdict is not Verdict.LOST or found.last_winnable is None or not found.certain:
        return Review(found, steps=steps)
    before, step = game.undo(len(game.moves) - found.last_winnable), steps[found.last_winnable]
    keeps = step.better and solve(before.position.play(step.better[0]), nodes).verdict is Verdict.WON
    better = (step.better if keeps else rescue(before, nodes).moves)[0]
    return Review(found, found.last_winnable + 1, better, Blame.MISTAKE if step.judgement else Blame.BAD_LUCK, steps)
