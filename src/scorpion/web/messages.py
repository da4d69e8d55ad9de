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
