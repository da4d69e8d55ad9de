"""The solver and the hint. Numba is loaded when one of these names is first used, not before."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .limits import DEFAULT_NODES

if TYPE_CHECKING:
    from .hindsight import Blame, Rescue, Review, rescue, review
    from .hints import Hint, Outlook, hint, rule_of_thumb
    from .solver import Solution, Verdict, solve, solve_many
    from .taste import Thumb
    from .warming import warm_hint, warm_solver

__all__ = [
    "DEFAULT_NODES",
    "Blame",
    "Hint",
    "Outlook",
    "Rescue",
    "Review",
    "Solution",
    "Thumb",
    "Verdict",
    "hint",
    "rescue",
    "review",
    "rule_of_thumb",
    "solve",
    "solve_many",
    "warm_hint",
    "warm_solver",
]


def __getattr__(name: str) -> Any:
    if name in __all__:
        for module_name in ("solver", "hints", "hindsight", "warming"):
            module = import_module(f".{module_name}", __name__)
            if hasattr(module, name):
                return globals().setdefault(name, getattr(module, name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
