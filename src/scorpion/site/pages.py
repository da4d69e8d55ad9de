"""Rendering the HTML pages and the manifest from their templates."""

import base64
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from rjsmin import jsmin

from ..rules import SCORPION, VARIANTS, Variant

SOURCE = Path(__file__).parent
PAGES = ("index.html", "guide.html", "manifest.webmanifest")


def integrity(body: bytes) -> str:
    """A digest by which a browser can check a file."""
    return f"sha256-{base64.b64encode(hashlib.sha256(body).digest()).decode()}"


_FIRST_SCRIPT = jsmin((SOURCE / "js/address.js").read_text(encoding="utf-8"))
POLICY = (
    f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' '{integrity(_FIRST_SCRIPT.encode())}'; "
    "style-src 'self'; img-src 'self'; connect-src 'self'; "
    "worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


@dataclass(frozen=True)
class Hosting:
    variant: Variant = SCORPION
    """What a first visit plays."""
    public_url: str = ""
    served: bool = False
    """Whether `scorpion` itself serves the files."""
    home: str = ""
    """The host and port to which a visitor by `localhost` is led."""


def figures() -> dict[str, Any]:
    """The measurements that the guide and Statistics show, as benchmarks/guide.py and benchmarks/hint.py wrote them."""
    found: dict[str, Any] = json.loads((SOURCE / "figures.json").read_text(encoding="utf-8"))
    return found


def render_pages(
    hosting: Hosting, release: str, preloads: list[str], languages: dict[str, tuple[str, str]], data: dict[str, str]
) -> dict[str, bytes]:
    """`data` has the digest of each data file."""
    templates = Environment(
        loader=FileSystemLoader(SOURCE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"static": f"static/{release}", "hosting": hosting, "variants": list(VARIANTS.values())}
    templates.globals |= {"policy": POLICY, "preloads": preloads, "languages": languages, "figures": figures()}
    templates.globals |= {"first_script": _FIRST_SCRIPT, "data": data}
    return {name: templates.get_template(name).render().encode() for name in PAGES}
