"""The solver, the hint and the review. The compiled engine is loaded at the first question, not before."""

from .causes import why_lost
from .facts import Why
from .hindsight import Blame, Rescue, Review, Step, rescue, review
from .hints import Chance, Hint, chance, hint, ranked_lines, rule_of_thumb
from .limits import DEFAULT_NODES
from .protocol import Fact, Judgement, Outlook, Thumb, Verdict
from .solver import Solution, solve, solve_many, warm_hint, warm_solver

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
