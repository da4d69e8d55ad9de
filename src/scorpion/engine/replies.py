"""A hint, a rescue and a review as JSON, for the command line and the API, whose schema follows from these types."""

from collections.abc import Iterable
from typing import NotRequired, TypeVar

from typing_extensions import TypedDict  # Before Python 3.12, pydantic cannot read the standard library's.

from ..rules import Game
from .explanations import Chain, Explanation, Lock
from .hints import Hint
from .reviews import Blame, Decision, ReportCard, Rescue, Review, Step
from .wire.protocol import Judgement, Opens, Outlook, Verdict
from .words.coaching import luck_text
from .words.review import why_text

_Reply = TypeVar("_Reply")


def _described(reply: _Reply) -> _Reply:
    """Has the schema take each field's description from the text below it."""
    setattr(reply, "__pydantic_config__", {"use_attribute_docstrings": True})  # noqa: B010
    return reply


@_described
class ChainStepReply(TypedDict):
    move: str
    opens: str
    """The face-up card that it uncovers, or: gap, turn, run, reserve."""


@_described
class WithLock(TypedDict):
    lock: list[str]
    """Cards that can never be built, as each waits for another."""
    lock_after: list[str]
    """The moves after which the lock shows."""


class Explained(WithLock):
    against: list[str] | None
    """The worse move, and what follows from it."""
    fact: str | None
    """What is wrong after `against`, and is not after `chain`."""
    cards: list[str]
    """The cards that the fact is about."""


class HintReply(Explained):
    moves: list[str]
    reason: str
    outlook: Outlook
    chance: float
    """How often the hint goes on to win, from 0 to 1."""
    why: str
    """Why not `against`, in words; it may be empty."""
    chain: list[ChainStepReply]
    """The first move, and those that its payoff needs."""


@_described
class RescueReply(TypedDict):
    verdict: Verdict
    moves: list[str]
    last_winnable: int | None
    certain: bool
    """Whether all positions after `last_winnable` are proven lost."""


class StepReply(Explained):
    move: str
    chance: float
    best: float
    """The chance after the best choice there."""
    judgement: Judgement | None
    better: list[str] | None
    why: str | None
    chain: list[ChainStepReply] | None


@_described
class DecisionReply(TypedDict):
    move: int
    """Its number, from 1."""
    right: bool
    undone: NotRequired[list[str]]
    """If it was taken back, its line up to and including it; otherwise left out."""


class TakenBackReply(StepReply):
    before: list[str]
    """The moves that led to it."""


class ReviewReply(RescueReply, WithLock):
    losing_move: int | None
    worst_move: int | None
    """The marked move that gave up the most chance."""
    chain: list[ChainStepReply]
    """How a win would have started, in place of the losing move."""
    unforeseen: str | None
    """After bad luck, the hidden card that did the harm."""
    luck: str | None
    """After bad luck, what happened on the table, in words."""
    better: str | None
    blame: Blame | None
    accuracy: float | None
    """From 0 to 1, falling with each wrong key decision. Null with too few choices."""
    has_enough_choices: bool
    """Whether there is an `accuracy`."""
    undos: int
    taken_back: list[TakenBackReply]
    """The marked first choices in lines that were left."""
    decisions: list[DecisionReply]
    """The moves where a plausible choice was clearly worse."""
    steps: list[StepReply]


def _names(things: Iterable[object]) -> list[str]:
    return [str(thing) for thing in things]


def _chain_fields(chain: Chain) -> list[ChainStepReply]:
    return [
        {"move": str(step.move), "opens": str(step.card) if step.opens is Opens.CARD else step.opens.value}
        for step in chain.steps
    ]


def lock_fields(lock: Lock | None) -> WithLock:
    return {"lock": _names(lock.cards if lock else ()), "lock_after": _names(lock.after.moves if lock else ())}


def _explanation_fields(found: Explanation | None) -> Explained:
    why = found.why if found else None
    return {
        "against": _names(found.against.moves) if found else None,
        "fact": why.fact.value if why else None,
        "cards": _names(why.cards if why else ()),
        **lock_fields(found.lock if found else None),
    }


def hint_fields(advice: Hint) -> HintReply:
    return {
        "moves": _names(advice.moves),
        "reason": advice.reason,
        "outlook": advice.outlook,
        "chance": round(advice.chance, 4),
        "why": advice.why,
        "chain": _chain_fields(advice.chain),
        **_explanation_fields(advice.explanation),
    }


def rescue_fields(found: Rescue) -> RescueReply:
    return {
        "verdict": found.verdict,
        "moves": _names(found.moves),
        "last_winnable": found.last_winnable,
        "certain": found.certain,
    }


def _step_fields(game: Game, step: Step) -> StepReply:
    return {
        "move": str(step.move),
        "chance": round(step.chance, 4),
        "best": round(step.best, 4),
        "judgement": step.judgement,
        "better": _names(step.better) or None,
        "why": why_text(game, step),
        "chain": _chain_fields(step.explanation.chain) if step.explanation else None,
        **_explanation_fields(step.explanation),
    }


def _decision_fields(decision: Decision) -> DecisionReply:
    reply: DecisionReply = {"move": decision.move, "right": decision.right}
    return {**reply, "undone": _names(decision.undone)} if decision.undone else reply


def review_fields(game: Game, found: Review, card: ReportCard) -> ReviewReply:
    return {
        **rescue_fields(found.rescue),
        "losing_move": found.losing_move,
        "worst_move": found.worst_move,
        "better": str(found.better) if found.better else None,
        "blame": found.blame,
        "chain": _chain_fields(found.chain),
        **lock_fields(found.lock),
        "luck": luck_text(found.luck) if found.luck else None,
        "unforeseen": str(found.luck.card) if found.luck else None,
        "accuracy": None if card.accuracy is None else round(card.accuracy, 4),
        "has_enough_choices": card.accuracy is not None,
        "decisions": [_decision_fields(decision) for decision in card.decisions],
        "undos": card.undos,
        "taken_back": [{"before": _names(each.before), **_step_fields(game, each.step)} for each in found.taken_back],
        "steps": [_step_fields(game, step) for step in found.steps],
    }
