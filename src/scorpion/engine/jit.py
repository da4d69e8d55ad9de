"""Compiling with Numba: the decorators, and where the machine code is kept."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

Function = TypeVar("Function", bound=Callable[..., Any])

_ENGINE = Path(__file__).parent


def _fingerprint() -> str:
    """Numba's own check misses an edit to a callee in another file, so the folder's name covers them all."""
    digest = hashlib.sha256(f"{numba.__version__} {sys.version} {numba.config.BOUNDSCHECK}".encode())
    for path in sorted(_ENGINE.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _cache_folder() -> Path:
    """The first that can be written: NUMBA_CACHE_DIR, the install, the user's cache, a temporary folder."""
    homes = [_ENGINE / "__pycache__", platformdirs.user_cache_path("scorpion-solitaire", appauthor=False)]
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        homes.insert(0, Path(chosen))
    name = f"engine-{_fingerprint()}"
    for home in homes:
        try:
            (home / name).mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=home / name).close()
        except OSError:
            continue
        return home / name
    return Path(tempfile.mkdtemp(prefix="scorpion-"))


CACHE_FOLDER = _cache_folder()


def compiled(function: Function) -> Function:
    """A compiled function that Python calls. It releases the interpreter lock and may not allocate."""
    # Numba reads the setting while decorating. Putting it back leaves the caller's own functions alone.
    before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(CACHE_FOLDER)
    try:
        return cast(Function, numba.njit(cache=True, nogil=True, _nrt=False, error_model="numpy")(function))
    finally:
        numba.config.CACHE_DIR = before


def kernel(function: Function) -> Function:
    """A function for compiled callers only: without wrappers or reference counts, it compiles and runs faster."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False, "error_model": "numpy"}
    return cast(Function, numba.extending.register_jitable(**options)(function))
