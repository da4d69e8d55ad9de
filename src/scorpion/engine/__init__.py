"""The solver, the hint and the review. The compiled engine is loaded at the first question, not before."""

from .explanations import Chain, ChainStep, Explanation, Link, Lock, Luck, Why, lock_of
from .hints import Chance, Hint, chance, hint, ranked_lines, rule_of_thumb
from .limits import DEFAULT_NODES
from .reviews import (
    Blame,
    Decision,
    ReportCard,
    Rescue,
    Review,
    Step,
    TakenBack,
    report_card,
    rescue,
    review,
    review_with_card,
)
from .solver import Solution, solve, solve_many, warm_solver
from .wire.protocol import Detail, Ending, Fact, Judgement, Opens, Outlook, Place, Thumb, Verdict, Wait

__all__ = [
    "DEFAULT_NODES",
    "Blame",
    "Chain",
    "ChainStep",
    "Chance",
    "Decision",
    "Detail",
    "Ending",
    "Explanation",
    "Fact",
    "Hint",
    "Judgement",
    "Link",
    "Lock",
    "Luck",
    "Opens",
    "Outlook",
    "Place",
    "ReportCard",
    "Rescue",
    "Review",
    "Solution",
    "Step",
    "TakenBack",
    "Thumb",
    "Verdict",
    "Wait",
    "Why",
    "chance",
    "hint",
    "lock_of",
    "ranked_lines",
    "report_card",
    "rescue",
    "review",
    "review_with_card",
    "rule_of_thumb",
    "solve",
    "solve_many",
    "warm_solver",
]
