"""The routes under /api."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request

from .. import __version__
from ..catalogue import Grade
from ..rules import Card
from . import answers, messages
from .messages import GameRequest, Problem
from .pool import SearchPool

_Responses = dict[int | str, dict[str, Any]]
_REFUSALS: _Responses = {
    400: {"model": Problem, "description": "The body cannot be read."},
    404: {"model": Problem, "description": "There is no such route."},
    413: {"model": Problem, "description": "The body is too large."},
    422: {"model": Problem, "description": "Bad input; `detail` names the cause."},
}
_BUSY: _Responses = {503: {"model": Problem, "description": "The search pool is full; see Retry-After."}}

_Variant = Annotated[str, Query(max_length=40, examples=["scorpion", "wasp"])]


def api_routes(pool: SearchPool) -> APIRouter:
    router = APIRouter(prefix="/api", responses=_REFUSALS)
    post = partial(router.post, response_model_exclude_unset=True)

    @post("/view")
    async def view(game: GameRequest) -> messages.ViewReply:
        """What the player sees after the game's moves, and what can be done next."""
        return answers.view(game).to(game)

    @post("/hint", responses=_BUSY)
    async def hint(game: GameRequest, client: Request) -> messages.HintReply:
        """Advice from the visible cards, and any that are `known`. A position may have `??`."""
        known = answers.knowledge_for_hint(game)
        return (await pool.run(lambda: answers.hint(known), client)).to(game)

    @post("/rescue", responses=_BUSY)
    async def rescue(game: GameRequest, client: Request) -> messages.RescueReply:
        """Whether the game can still be won, looking at the hidden cards."""
        played = answers.game_of(game)
        return (await pool.run(lambda: answers.rescue(played), client)).to(game)

    @post("/review", responses=_BUSY)
    async def review(game: GameRequest, client: Request) -> messages.ReviewReply:
        """Each move judged by what could be known then, and the move that lost the game."""
        played, known = answers.game_of(game), [Card.parse(card) for card in game.known]
        return (await pool.run(lambda: answers.review(played, known), client)).to(game)

    @post("/open")
    async def open_text(request: messages.OpenRequest) -> messages.OpenReply:
        """Reads a deal number, link or position as a person typed it."""
        return answers.opened(request).to(request)

    @router.get("/new")
    async def new(
        variant: _Variant = "scorpion",
        grade: Grade | None = None,
        seed: Annotated[str | None, Query(max_length=200)] = None,
        index: Annotated[int | None, Query(ge=0, le=10**15)] = None,
    ) -> messages.NewReply:
        """A winnable deal: at random, or at a place in the order that the seed gives the list."""
        return answers.new_deal(variant, grade, seed, index)

    @router.get("/daily/{day}")
    async def daily(
        day: Annotated[str, Path(examples=["2027-01-31"])], variant: _Variant = "scorpion"
    ) -> messages.DealReply:
        """The deal of a calendar date."""
        return answers.daily(day, variant)

    @router.get("/health")
    async def health() -> messages.Health:
        """Answers at once, even while the engine is being loaded."""
        return messages.Health(version=__version__, engine="ready" if pool.ready else "warming")

    return router
