"""The solver, the hint and the review. The compiled engine is loaded at the first question, not before."""

from .causes import why_lost
from .explanations import Chain, ChainStep, Explanation, Link, Lock, Why, lock_of
from .hindsight import Blame, Rescue, Review, Step, TakenBack, rescue, review, review_with_card
from .hints import Chance, Hint, chance, hint, ranked_lines, rule_of_thumb
from .limits import DEFAULT_NODES
from .protocol import Ending, Fact, Judgement, Opens, Outlook, Thumb, Verdict, Wait
from .report import Decision, ReportCard, report_card
from .solver import Solution, solve, solve_many, warm_hint, warm_solver

__all__ = [
    "DEFAULT_NODES",
    "Blame",
    "Chain",
    "ChainStep",
    "Chance",
    "Decision",
    "Ending",
    "Explanation",
    "Fact",
    "Hint",
    "Judgement",
    "Link",
    "Lock",
    "Opens",
    "Outlook",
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
    "warm_hint",
    "warm_solver",
    "why_lost",
]
