"""The ASGI application."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from .. import __version__
from ..errors import quoted
from ..rules import IllegalMoveError, ScorpionError
from .api import api_routes
from .guard import Guard
from .page import page_routes
from .pool import BusyError, Pools
from .settings import Settings


async def _refuse(_request: Request, error: Exception) -> JSONResponse:
    about_move = {"reason": error.reason, "move": error.number} if isinstance(error, IllegalMoveError) else {}
    return JSONResponse({"detail": str(error), **about_move}, 422)


async def _refuse_malformed(_request: Request, error: Exception) -> JSONResponse:
    """One sentence instead of FastAPI's list, which would echo the whole input."""
    assert isinstance(error, RequestValidationError)
    # An unknown key comes first, since it may be why another is missing.
    first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    place = " ".join(str(part) for part in first["loc"][1:3] if "str" not in str(part))
    if first["type"] == "json_invalid":
        detail = f"the body is not valid JSON, at character {place}"
    elif first["type"] == "extra_forbidden":
        detail = f"{quoted(first['loc'][1])} is not a key of this request"
    else:
        detail = f"{place}: {first['msg']}" if place else "the body must be a JSON object, sent as application/json"
    return JSONResponse({"detail": detail}, 422)


async def _refuse_for_now(_request: Request, _error: Exception) -> JSONResponse:
    return JSONResponse(
        {"detail": "the server is busy with other requests; try again shortly"}, 503, {"Retry-After": "1"}
    )


def _under_prefix(app: ASGIApp, prefix: str) -> ASGIApp:
    """Serves under the prefix too, for a proxy that passes it on instead of stripping it."""

    async def prefixed(scope: Scope, receive: Receive, send: Send) -> None:
        if prefix and f"{scope.get('path')}/".startswith(f"{prefix}/"):
            scope = {**scope, "root_path": prefix}
        await app(scope, receive, send)

    return prefixed


def create_app(settings: Settings | None = None) -> FastAPI:
    """The card table and its routes. Without settings it reads them from the environment."""
    settings, pools = settings or Settings.from_environment(), Pools()

    # The interactive API pages are off because they load scripts from other hosts.
    app = FastAPI(
        title="Scorpion",
        version=__version__,
        docs_url=None,
        redoc_url=None,
    )
    app.state.pools = pools
    app.add_middleware(_under_prefix, settings.prefix)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard)
    app.add_exception_handler(ScorpionError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse_malformed)
    app.add_exception_handler(BusyError, _refuse_for_now)
    app.include_router(api_routes(pools))
    app.include_router(page_routes(settings))
    return app
