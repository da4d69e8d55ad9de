"""The solver and the hint. Numba is loaded when one of these names is first used, not before."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .limits import DEFAULT_NODES

if TYPE_CHECKING:
    from .advice.evaluator import Thumb
    from .causes import why_lost
    from .facts import Fact, Why
    from .hindsight import Blame, Judgement, Rescue, Review, Step, rescue, review
    from .hints import Chance, Hint, Outlook, chance, hint, ranked_lines, rule_of_thumb
    from .solver import Solution, Verdict, solve, solve_many
    from .warming import warm_hint, warm_solver

__all__ = [
    "DEFAULT_NODES",
    "Blame",
    "Chance",
    "Fact",
    "Hint",
    "Judgement",
    "Outlook",
    "Rescue",
    "Review",
    "Solution",
    "Step",
    "Thumb",
    "Verdict",
    "Why",
    "chance",
    "hint",
    "ranked_lines",
    "rescue",
    "review",
    "rule_of_thumb",
    "solve",
    "solve_many",
    "warm_hint",
    "warm_solver",
    "why_lost",
]


def __getattr__(name: str) -> Any:
    if name in __all__:
        for module_name in ("facts", "solver", "causes", "warming", "hints", "hindsight"):
            module = import_module(f".{module_name}", __name__)
            if hasattr(module, name):
                return globals().setdefault(name, getattr(module, name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
