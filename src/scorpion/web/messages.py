"""What the routes take and give."""

from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from ..catalogue import Grade
from ..rules import Status
from .settings import MAX_MOVES, MAX_REVIEWED_MOVES, MAX_TEXT

VariantName = Annotated[str, Field(max_length=40, examples=["scorpion", "wasp"])]
_Moves = list[Annotated[str, Field(max_length=40)]]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class GameRequest(Body):
    """A game: a variant, either a deal or a position, and the moves so far, among which may be `undo`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"variant": "wasp", "deal": "617", "moves": ["deal"]}]})

    most_moves: ClassVar[int] = MAX_MOVES
    """With those of a link that is given as the deal."""

    variant: VariantName = "scorpion"
    deal: Annotated[str, Field(max_length=MAX_TEXT)] | StrictInt | None = None
    position: Annotated[str, Field(max_length=2000)] | None = None
    moves: Annotated[_Moves, Field(max_length=MAX_MOVES, fail_fast=True)] = []
    known: Annotated[
        list[Annotated[str, Field(max_length=8)]],
        Field(max_length=52, description="Hidden cards that the player has seen."),
    ] = []


class ReviewRequest(GameRequest):
    """A game to review. Each of its moves takes a search, so it may have fewer."""

    most_moves: ClassVar[int] = MAX_REVIEWED_MOVES

    moves: Annotated[_Moves, Field(max_length=MAX_REVIEWED_MOVES, fail_fast=True)] = []


class OpenRequest(Body):
    """A deal number, link or position, as typed."""

    text: Annotated[str, Field(max_length=MAX_TEXT, examples=["#1,234"])]
    variant: VariantName = "scorpion"


class OpenReply(BaseModel):
    variant: str
    deal: str | None
    position: str | None
    daily: str | None
    moves: list[str]
    grade: Grade | None
    notes: Annotated[list[str], Field(description="The words of the text that were passed over.")]


class Column(BaseModel):
    down: int
    up: list[str]


class CardOptions(BaseModel):
    to: Annotated[list[int], Field(description="Where it can go, best first, without pointless moves.")]
    on: Annotated[str | None, Field(description="The card that it builds on, if in view.")]
    takes: Annotated[str | None, Field(description="The card that builds on it, if in view.")]


class ViewReply(BaseModel):
    position: str
    legal: list[str]
    status: Status
    score: int
    columns: list[Column]
    reserve: int
    hidden: int
    finished: Annotated[list[str], Field(description="The suits that have left, in the order in which they did.")]
    cards: dict[str, CardOptions]


class ChainStep(BaseModel):
    move: str
    opens: Annotated[str, Field(description="The face-up card that it uncovers, or: gap, turn, run, reserve.")]


class WithLock(BaseModel):
    lock: Annotated[list[str], Field(description="Cards that can never be built, as each waits for another.")]
    lock_after: Annotated[list[str], Field(description="The moves after which the lock shows.")]


class Explained(WithLock):
    against: Annotated[list[str] | None, Field(description="The worse move, and what follows from it.")]
    fact: Annotated[str | None, Field(description="What is wrong after `against`, and is not after `chain`.")]
    cards: Annotated[list[str], Field(description="The cards that the fact is about.")]


class HintReply(Explained):
    moves: list[str]
    reason: str
    outlook: Literal["line", "wins", "none-exists", "none-found", "finished"]
    chance: Annotated[float, Field(description="How often the hint goes on to win, from 0 to 1.")]
    why: Annotated[str, Field(description="Why not `against`, in words; it may be empty.")]
    chain: Annotated[list[ChainStep], Field(description="The first move, and those that its payoff needs.")]


class RescueReply(BaseModel):
    verdict: Literal["won", "lost", "unknown"]
    moves: list[str]
    last_winnable: int | None
    certain: Annotated[bool, Field(description="Whether all positions after `last_winnable` are proven lost.")]


class Step(Explained):
    move: str
    chance: float
    best: Annotated[float, Field(description="The chance after the best choice there.")]
    judgement: Literal["inaccuracy", "mistake", "blunder"] | None
    better: list[str] | None
    why: str | None
    chain: list[ChainStep] | None


class Decision(BaseModel):
    move: Annotated[int, Field(description="Its number, from 1.")]
    right: bool
    undone: Annotated[
        list[str], Field(description="If it was taken back, its line up to and including it; otherwise left out.")
    ] = []


class TakenBack(Step):
    before: Annotated[list[str], Field(description="The moves that led to it.")]


class ReviewReply(RescueReply, WithLock):
    losing_move: int | None
    worst_move: Annotated[int | None, Field(description="The marked move that gave up the most chance.")]
    chain: Annotated[list[ChainStep], Field(description="How a win would have started, in place of the losing move.")]
    unforeseen: Annotated[str | None, Field(description="After bad luck, the hidden card that did the harm.")]
    luck: Annotated[str | None, Field(description="After bad luck, what happened on the table, in words.")]
    better: str | None
    blame: Literal["mistake", "bad-luck"] | None
    accuracy: Annotated[
        float | None, Field(description="From 0 to 1, falling with each wrong key decision. Null with too few choices.")
    ]
    has_enough_choices: Annotated[bool, Field(description="Whether there is an `accuracy`.")]
    undos: int
    taken_back: Annotated[list[TakenBack], Field(description="The marked first choices in lines that were left.")]
    decisions: Annotated[list[Decision], Field(description="The moves where a plausible choice was clearly worse.")]
    steps: list[Step]


class DealReply(BaseModel):
    deal: str
    grade: Grade | None


class NewReply(DealReply):
    size: Annotated[int, Field(description="The length of the list.")]
    following: Annotated[list[DealReply], Field(description="With a seed, the next deals in its order.")]


class Health(BaseModel):
    app: Literal["scorpion"] = "scorpion"
    version: str
    engine: Literal["warming", "ready"]


class Problem(BaseModel):
    detail: str
    reason: Annotated[str | None, Field(description="For an illegal move, the rule that it breaks.")] = None
    move: Annotated[int | None, Field(description="For an illegal move, its number from 1.")] = None
