"""Serving the built site."""

from pathlib import PurePosixPath

from fastapi import APIRouter, HTTPException, Response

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


def page_routes(settings: Settings) -> APIRouter:
    files = site_files(Hosting(settings.variant, settings.public_url, served=True, home=settings.home))
    router = APIRouter(include_in_schema=False)

    def reply(name: str, caching: str) -> Response:
        return Response(files[name], headers={"Cache-Control": caching}, media_type=_TYPES[PurePosixPath(name).suffix])

    def add_page(route: str, name: str) -> None:
        @router.api_route(f"/{route}", methods=["GET", "HEAD"])
        async def page() -> Response:
            return reply(name, "no-cache")

    for route, name in ({name: name for name in files if "/" not in name} | {"": "index.html"}).items():
        add_page(route, name)

    @router.get("/static/{path:path}")
    async def static(path: str) -> Response:
        if f"static/{path}" not in files:
            raise HTTPException(404, "this release has no such file; reload the page")
        return reply(f"static/{path}", _FOR_EVER)

    return router
