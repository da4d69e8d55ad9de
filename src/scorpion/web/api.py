"""The routes under /api."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Query, Request

from .. import __version__
from ..catalogue import Grade
from ..engine.replies import HintReply, RescueReply, ReviewReply
from ..errors import quoted
from ..rules import Card, ScorpionError
from . import answers, messages
from .messages import GameRequest, Problem
from .pool import Pools

_Responses = dict[int | str, dict[str, Any]]
_REFUSALS: _Responses = {
    400: {"model": Problem, "description": "The body cannot be read."},
    404: {"model": Problem, "description": "There is no such route."},
    413: {"model": Problem, "description": "The body is too large."},
    422: {"model": Problem, "description": "Bad input; `detail` names the cause."},
    503: {"model": Problem, "description": "Too many such requests are waiting; see Retry-After."},
}

_Variant = Annotated[str, Query(max_length=40, examples=["scorpion", "wasp"])]


async def _refuse_unknown_parameters(request: Request) -> None:
    """FastAPI would pass over `?varient=wasp`, and the answer would be for Scorpion."""
    known = {parameter.alias for parameter in request.scope["route"].dependant.query_params}
    for name in request.query_params:
        if name not in known:
            raise ScorpionError(f"{quoted(name)} is not a parameter of this route")


def api_routes(pools: Pools) -> APIRouter:
    router = APIRouter(prefix="/api", responses=_REFUSALS)
    strict = [Depends(_refuse_unknown_parameters)]
    get = partial(router.get, dependencies=strict)
    post = partial(router.post, dependencies=strict)

    @post("/view")
    async def view(game: GameRequest, client: Request) -> messages.ViewReply:
        """What the player sees after the game's moves, and what can be done next."""
        return await pools.read(lambda: answers.view(game), client)

    @post("/hint")
    async def hint(game: GameRequest, client: Request) -> HintReply:
        """Advice from the visible cards, and any that are `known`. A position may have `??`."""
        known = await pools.read(lambda: answers.knowledge_for_hint(game), client)
        return await pools.searches.run(lambda: answers.hint(known), client)

    @post("/rescue")
    async def rescue(game: GameRequest, client: Request) -> RescueReply:
        """Whether the game can still be won, looking at the hidden cards."""
        played = await pools.read(lambda: answers.game_of(game), client)
        return await pools.searches.run(lambda: answers.rescue(played), client)

    @post("/review")
    async def review(game: messages.ReviewRequest, client: Request) -> ReviewReply:
        """Each move judged by what could be known then, and the move that lost the game."""
        known = [Card.parse(card) for card in game.known]
        played = await pools.read(lambda: answers.game_of(game), client)
        return await pools.reviews.run(lambda: answers.review(played, known), client)

    @post("/open")
    async def open_text(request: messages.OpenRequest, client: Request) -> messages.OpenReply:
        """Reads a deal number, link or position as a person typed it."""
        return await pools.read(lambda: answers.opened(request), client)

    @get("/new")
    async def new(
        client: Request,
        variant: _Variant = "scorpion",
        grade: Grade | None = None,
        seed: Annotated[str | None, Query(max_length=200)] = None,
        index: Annotated[int | None, Query(ge=0, le=10**15)] = None,
    ) -> messages.NewReply:
        """A winnable deal: at random, or at a place in the order that the seed gives the list."""
        return await pools.read(lambda: answers.new_deal(variant, grade, seed, index), client)

    @get("/daily/{day}")
    async def daily(
        client: Request, day: Annotated[str, Path(examples=["2027-01-31"])], variant: _Variant = "scorpion"
    ) -> messages.DealReply:
        """The deal of a calendar date."""
        return await pools.read(lambda: answers.daily(day, variant), client)

    @router.get("/health")
    async def health() -> messages.Health:
        """Answers at once, even under load or while the engine is being loaded."""
        return messages.Health(version=__version__, engine="ready" if pools.ready else "warming")

    return router
