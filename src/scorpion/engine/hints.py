"""The hint. It is given what the player knows and nothing else."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import permutations
from typing import NamedTuple

from ..rules import Knowledge, Move, View
from .advice.evaluator import Evaluator, Thumb, thumb_evaluator
from .analysis.questions import HINT
from .asking import ask
from .facts import Why
from .packing import position_words
from .solver import Verdict, solve
from .solving.search import LOST, UNKNOWN, WON
from .weighing import BY_LOOKING_AHEAD, BY_WORLDS, QUICK, Method
from .wording import against_rival, describe_line

__all__ = [
    "BY_LOOKING_AHEAD",
    "BY_WORLDS",
    "QUICK",
    "Chance",
    "Hint",
    "Outlook",
    "chance",
    "hint",
    "hint_moves",
    "ranked_lines",
    "rule_of_thumb",
]

_Z = 1.96


class Outlook(StrEnum):
    LINE = "line"
    """There is a line, and cards are unknown or no win is."""
    WINS = "wins"
    """Every card is known, and the line starts a win."""
    NONE_EXISTS = "none-exists"
    NONE_FOUND = "none-found"
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class Hint:
    """A line that ends in progress, or no moves; and what it does, in plain words."""

    moves: tuple[Move, ...]
    reason: str
    outlook: Outlook
    chance: float = 0.0
    """In what share of the ways that the unknown cards may lie the hint goes on to win."""
    why: str = ""
    """Why this line beats the obvious other one, if there is one."""


class Chance(float):
    """How often the hint goes on to win, from 0 to 1; and how often a solver that saw every card could."""

    __slots__ = ("margin", "winnable")
    winnable: float
    margin: float
    """Half the width of the 95% interval of `winnable`. It is 0 when every world was solved."""


class Candidate(NamedTuple):
    chance: float
    value: float
    share: float
    moves: tuple[Move, ...]


class Advice(NamedTuple):
    """The reply to a hint's request, field by field."""

    outlook: Outlook
    verdict: int
    drawn: int
    winnable: float
    exact: bool
    candidates: list[Candidate]
    rival: int
    why: Why | None


def _as_knowledge(view: View | Knowledge) -> Knowledge:
    if isinstance(view, View):
        return Knowledge.of(view)
    if not isinstance(view, Knowledge):
        raise TypeError(f"a hint takes the player's View, such as position.view, not a {type(view).__name__}")
    return view


def advice_for(
    view: View | Knowledge, method: Method | None = None, evaluator: Evaluator | None = None, chances: bool = True
) -> Advice:
    known = _as_knowledge(view)
    position = position_words(known.stand_in(), frozenset(known.unknown))
    request = [HINT, *position, evaluator is not None, method is not None, *(method or ()), chances]
    reply = ask(request, max(method.line_nodes, method.lookahead_nodes) if method else 0, evaluator)
    head = list(Outlook)[reply.whole()], reply.whole(), reply.whole(), reply.number(), bool(reply.whole())
    candidates = [Candidate(reply.number(), reply.number(), reply.number(), reply.line()) for _ in range(reply.whole())]
    rival = reply.whole()
    return Advice(*head, candidates, rival, reply.why() if rival else None)


_NO_LINE = {
    Outlook.FINISHED: "The game is won",
    Outlook.NONE_FOUND: "No way to turn a card or finish a run was found, but there may be one",
    Outlook.NONE_EXISTS: "No sequence of moves can turn a card or finish a run from here",
}
_ENDINGS = {WON: ", on the way to a win", LOST: ", but the game cannot be won from here", UNKNOWN: ""}


def _hints(view: View | Knowledge, advice: Advice) -> list[Hint]:
    if not advice.candidates:
        return [Hint((), _NO_LINE[advice.outlook], advice.outlook, float(advice.verdict == WON))]
    seen, hints = _as_knowledge(view), dict[tuple[Move, ...], Hint]()
    for chance, _, _, moves in advice.candidates:
        why = "" if hints or not advice.rival else against_rival(advice.candidates[advice.rival].moves, advice.why)
        hints.setdefault(
            moves, Hint(moves, describe_line(seen, moves) + _ENDINGS[advice.verdict], advice.outlook, chance, why)
        )
    return list(hints.values())


def ranked_lines(view: View | Knowledge, method: Method | None = None) -> list[Hint]:
    """Every line that the hint weighed, best first, each with its chance. The first is the hint."""
    return [each for each in _hints(view, advice_for(view, method)) if each.moves]


def hint(view: View | Knowledge, method: Method | None = None, *, rank: int = 0) -> Hint:
    """Advice from what the player knows. The same view always gets the same hint.

    `rank=1` gives the next-best line, and so on; past the last, the last.
    """
    hints = _hints(view, advice_for(view, method))
    return hints[min(rank, len(hints) - 1)]


def hint_moves(view: View | Knowledge) -> tuple[Move, ...]:
    """The hint's moves, sparing the work of its chance and its words."""
    candidates = advice_for(view, chances=False).candidates
    return candidates[0].moves if candidates else ()


def rule_of_thumb(view: View | Knowledge, points: Thumb | None = None, method: Method = QUICK) -> Hint:
    """Quick, weaker advice: the line that scores most on a few simple counts. It states no chance."""
    return _hints(view, advice_for(view, method, thumb_evaluator(points or Thumb()), chances=False))[0]


def _share_of_all_worlds(known: Knowledge) -> tuple[float, float]:
    """The winnable share and its margin. A world that the solver leaves undecided counts half towards each."""
    verdicts = [solve(known.filled(order)).verdict for order in permutations(known.unknown)]
    margin = verdicts.count(Verdict.UNKNOWN) / 2 / len(verdicts)
    return verdicts.count(Verdict.WON) / len(verdicts) + margin, margin


def chance(view: View | Knowledge) -> Chance:
    """The hint's chance, which is exact with up to three unknown cards; `winnable` is exact with up to five."""
    advice = advice_for(view)
    found = Chance(advice.candidates[0].chance if advice.candidates else advice.verdict == WON)
    if advice.verdict != UNKNOWN:
        found.winnable, found.margin = float(advice.verdict == WON), 0.0
    elif advice.exact:
        found.winnable, found.margin = _share_of_all_worlds(view if isinstance(view, Knowledge) else Knowledge.of(view))
    elif not advice.drawn:
        found.winnable, found.margin = 0.5, 0.5
    else:
        found.winnable = advice.winnable / advice.drawn
        centre = (advice.winnable + 2) / (advice.drawn + 4)  # Agresti and Coull's, which is never 0 wide
        found.margin = _Z * (centre * (1 - centre) / (advice.drawn + 4)) ** 0.5
    return found
