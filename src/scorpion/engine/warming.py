"""Getting the compiled code ready."""

from functools import cache

from filelock import FileLock

from ..rules import SCORPION, Position
from .causes import diagnose
from .core.jit import CACHE_FOLDER
from .packing import pack_deals
from .solver import solve


@cache
def warm_solver() -> None:
    """Compiles or loads the solver. Processes take turns, so that only the first of them compiles."""
    with FileLock(CACHE_FOLDER / "solver.lock"):
        solve(Position.deal(1), nodes=1)
        diagnose(pack_deals([1], SCORPION))


@cache
def warm_hint() -> None:
    """The same for the hint, rescue and review."""
    from .hints import rule_of_thumb

    warm_solver()
    with FileLock(CACHE_FOLDER / "hint.lock"):
        rule_of_thumb(Position.deal(1).view)
