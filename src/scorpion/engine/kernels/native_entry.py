"""The way into the kernels for the native runner, and the fingerprint under which Numba caches their machine code."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from numpy.typing import NDArray

from .analysis import questions
from .core import rules
from .core.jit import CHECKED

_Entry = Callable[[NDArray[Any], NDArray[Any], int, int], int]


def fingerprint(engine: Path = Path(__file__).parents[1]) -> str:
    """Covers what is compiled: the kernels, the protocol that they speak, and the constants from the rules library."""
    kernels = [path for path in sorted(engine.glob("kernels/**/*.py")) if path.parent.name != "build"]
    digest = hashlib.sha256(repr([CHECKED, *(getattr(rules, name) for name in rules.__all__)]).encode())
    for path in (*kernels, engine / "wire/protocol.py", engine / "wire/shapes.py"):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _compiled_entry(source: str) -> _Entry:
    """Numba's cache notices an edit to this file, but not to the kernels that it calls.

    Its key does include the values in a function's closure, so capturing the fingerprint makes it notice those too.
    """

    def entry(spaces: NDArray[Any], networks: NDArray[Any], address: int, nodes: int) -> int:
        _ = source
        return questions.answer(spaces[0], networks, address, nodes)

    compiled: _Entry = numba.njit(cache=True, nogil=True, _nrt=False, error_model="numpy")(entry)
    return compiled


answer = _compiled_entry(fingerprint())
