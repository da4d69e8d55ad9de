"""Serving the page.

Scripts, styles and pictures are served under a folder named for all their contents. The browser can keep
them for ever, and an upgraded page can never run beside an old script.
"""

import gzip
import hashlib
import html
import re
from functools import cache
from pathlib import Path, PurePosixPath
from string import Template

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from .settings import DEFAULT_HOST, Settings

STATIC = Path(__file__).parent / "static"

# Spelled out because Windows takes these from its registry, where scripts are often text/plain.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_FOR_EVER = "public, max-age=31536000, immutable"
_PAGES = {"/": "index.html", "/guide": "guide.html", "/manifest.webmanifest": "manifest.webmanifest"}


@cache
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body)


def _reply(request: Request, name: str, body: bytes, caching: str) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", "") and not name.endswith(".png"):
        body, headers["Content-Encoding"] = _compressed(body), "gzip"
    return Response(body, headers=headers, media_type=_TYPES[PurePosixPath(name).suffix])


def _came_by_localhost(request: Request) -> bool:
    """`localhost` would have browser storage of its own, so it leads to the one default address."""
    direct = not any(name.startswith(("x-forwarded-", "forwarded")) for name in request.headers)
    listening = request.scope.get("server") or ("", 0)
    named = re.fullmatch(r"localhost(:\d+)?", request.headers.get("host", ""))
    return direct and bool(named) and listening[0] == DEFAULT_HOST


def page_routes(settings: Settings) -> APIRouter:
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    release = hashlib.sha256(repr(files).encode()).hexdigest()[:12]
    blanks = {
        "static": f"static/{release}",
        "public_url": html.escape(settings.public_url),
        "variant": settings.variant.name,
        "preloads": "".join(
            f'<link rel="modulepreload" href="static/{release}/{name}">' for name in files if name.endswith(".js")
        ),
        "dialogs": b"".join(body for name, body in files.items() if name.startswith("dialogs/")).decode(),
    }
    router = APIRouter(include_in_schema=False)

    def add_page(route: str, name: str) -> None:
        body = Template(files[name].decode()).substitute(blanks).encode()

        @router.api_route(route, methods=["GET", "HEAD"])
        async def page(request: Request) -> Response:
            if not settings.public_url and _came_by_localhost(request):
                host = request.headers["host"].replace("localhost", DEFAULT_HOST)
                query = request.scope["query_string"].decode("latin-1")
                return RedirectResponse(f"http://{host}{route}{'?' * bool(query)}{query}")
            return _reply(request, name, body, "no-cache")

    for route, name in _PAGES.items():
        add_page(route, name)

    @router.get("/static/{asked}/{name:path}")
    async def static(request: Request, asked: str, name: str) -> Response:
        if asked != release or name not in files:
            raise HTTPException(404, "this release has no such file; reload the page")
        return _reply(request, name, files[name], _FOR_EVER)

    return router
