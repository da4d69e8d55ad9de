"""Putting the site together.

Scripts, styles, pictures and data lie in a folder named for the whole release. A browser can keep them for ever, and a
page can never run beside another release's script.
"""

import hashlib
import json
import posixpath
import re
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from ..engine.files import ENGINE_WASM
from .data import data_files
from .languages import language_files
from .pages import SOURCE, Hosting, integrity, render_pages

_TABLE_STYLES = (
    "theme",
    "controls",
    "page",
    "cards",
    "table",
    "dialogs",
    "record",
    "own",
    "review",
    "timeline",
    "coach",
)
_GUIDE_STYLES = ("theme", "cards", "guide")
_IMPORT = re.compile(r'\b(?:from|import)"(\.[^"]+)"')  # as minified: import{a}from"./a.js" or import"./a.js"
_WORKER = "service-worker.js"
_ONLY_TO_INSTALL = "icon-512.png"


def _script(path: Path) -> bytes:
    """Minified. rjsmin drops spaces from a template string that lies inside another; a test watches for that."""
    minified: bytes = jsmin(path.read_text(encoding="utf-8").encode())
    return minified


def _styles(sheets: tuple[str, ...]) -> bytes:
    """The named style sheets, joined and minified."""
    text = "".join((SOURCE / f"css/{sheet}.css").read_text(encoding="utf-8") for sheet in sheets)
    minified: bytes = cssmin(text.encode())
    return minified


def _assets() -> dict[str, bytes]:
    scripts = (path for path in sorted(SOURCE.glob("js/**/*.js")) if path.name not in (_WORKER, "address.js"))
    files = {path.relative_to(SOURCE).as_posix(): _script(path) for path in scripts}
    files["js/engine/engine.wasm"] = ENGINE_WASM.read_bytes()
    for path in sorted(SOURCE.glob("img/*")):
        files[path.relative_to(SOURCE).as_posix()] = path.read_bytes()
    for name, sheets in (("table", _TABLE_STYLES), ("guide", _GUIDE_STYLES)):
        files[f"css/{name}.css"] = _styles(sheets)
    return files | data_files()


def _imported_by(script: str, files: dict[str, bytes]) -> list[str]:
    """All that a script needs before it can run, so that the page can ask for it at once."""
    found = [script]
    for name in found:
        paths = (posixpath.join(posixpath.dirname(name), path) for path in _IMPORT.findall(files[name].decode()))
        found += [path for path in dict.fromkeys(map(posixpath.normpath, paths)) if path not in found]
    return found[1:]


def _integrities(files: dict[str, bytes]) -> dict[str, str]:
    return {name: integrity(body) for name, body in files.items()}


def site_files(hosting: Hosting) -> dict[str, bytes]:
    """Every file by its path, in an order in which none comes before a file that it needs."""
    assets, (locales, languages) = _assets(), language_files()
    preview, worker = assets.pop("img/preview.png"), _script(SOURCE / "js" / _WORKER)
    preloads = _imported_by("js/main.js", assets)
    data = _integrities({name: body for name, body in assets.items() if name.startswith("data/")})
    everything = assets | locales | render_pages(hosting, "", preloads, languages, data) | {_WORKER: worker}
    release = hashlib.sha256(json.dumps(_integrities(everything)).encode()).hexdigest()[:12]
    assets, locales = ({f"static/{release}/{name}": body for name, body in part.items()} for part in (assets, locales))
    pages = render_pages(hosting, release, preloads, languages, data)
    kept = {
        "name": release,
        "pages": list(pages),
        "files": _integrities(
            {name: body for name, body in (assets | locales).items() if _ONLY_TO_INSTALL not in name}
        ),
    }
    return (
        assets
        | locales
        | {"preview.png": preview}
        | pages
        | {"sw.js": f"self.RELEASE = {json.dumps(kept)};\n".encode() + worker}
    )
