"""Serving the built site."""

import gzip
from functools import cache
from pathlib import PurePosixPath

from fastapi import APIRouter, HTTPException, Request, Response

from ..site.build import site_files
from ..site.pages import Hosting
from .settings import Settings

# Spelled out because Windows takes these from its registry, where scripts are often text/plain.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
    ".txt": "text/plain",
    ".bin": "application/octet-stream",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_FOR_EVER = "public, max-age=31536000, immutable"
_SHORT_ROUTES = {"": "index.html", "guide": "guide.html"}


@cache
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body)


def page_routes(settings: Settings) -> APIRouter:
    files = site_files(Hosting(settings.variant, settings.public_url, served=True, home=settings.home))
    router = APIRouter(include_in_schema=False)

    def reply(request: Request, name: str, caching: str) -> Response:
        body, headers = files[name], {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("accept-encoding", "") and not name.endswith(".png"):
            body, headers["Content-Encoding"] = _compressed(body), "gzip"
        return Response(body, headers=headers, media_type=_TYPES[PurePosixPath(name).suffix])

    def add_page(route: str, name: str) -> None:
        @router.api_route(f"/{route}", methods=["GET", "HEAD"])
        async def page(request: Request) -> Response:
            return reply(request, name, "no-cache")

    for route, name in ({name: name for name in files if "/" not in name} | _SHORT_ROUTES).items():
        add_page(route, name)

    @router.get("/static/{path:path}")
    async def static(request: Request, path: str) -> Response:
        if f"static/{path}" not in files:
            raise HTTPException(404, "this release has no such file; reload the page")
        return reply(request, f"static/{path}", _FOR_EVER)

    return router
