"""The hint. It is given the player's view and nothing else."""

from dataclasses import dataclass
from enum import StrEnum

from ..rules import Move, Status, View
from .lines import new_finder
from .packing import pack, stand_in, unpack_moves
from .shortening import shortened
from .solver import Verdict, solve
from .taste import Tastes, Thumb, network_taste, thumb_taste, trained_weights
from .weighing import WORLD_NODES, Method, choose_line, new_scales
from .wording import explain, until_progress

BY_WORLDS = Method(line_nodes=10_000, lines=16, worlds=300, work=150_000, trust=0.5)
BY_LOOKING_AHEAD = Method(line_nodes=10_000, lines=5, worlds=0, work=0, trust=1.0, lookahead_nodes=600)
QUICK = Method(line_nodes=300, lines=1, worlds=0, work=0, trust=1.0)
_OPEN_NODES = 300_000


class Outlook(StrEnum):
    LINE = "line"
    """There is a line, and cards are hidden or no win is known."""
    WINS = "wins"
    """Every card is in view, and the line starts a win."""
    NONE_EXISTS = "none-exists"
    NONE_FOUND = "none-found"
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class Hint:
    """A line that ends in progress, or no moves; and the reason, in plain words."""

    moves: tuple[Move, ...]
    reason: str
    outlook: Outlook


def default_method(view: View) -> Method:
    """Where any card fills a gap, a solver escapes from nearly every line, so worlds barely tell them apart."""
    return BY_LOOKING_AHEAD if view.variant.any_card_fills_gap else BY_WORLDS


def hint(view: View, method: Method | None = None) -> Hint:
    """Advice from the visible cards alone. The same view always gets the same hint."""
    return _advise(view, method or default_method(view), network_taste(trained_weights(view.variant)))


def rule_of_thumb(view: View, points: Thumb | None = None, method: Method = QUICK) -> Hint:
    """Quick, weaker advice: the line that scores most on a few simple counts."""
    return _advise(view, method, thumb_taste(points or Thumb()))


def _advise(view: View, method: Method, taste: Tastes) -> Hint:
    if not isinstance(view, View):
        raise TypeError(f"a hint takes the player's View, such as position.view, not a {type(view).__name__}")
    if view.status is Status.WON:
        return Hint((), "The game is won", Outlook.FINISHED)
    position, warning = stand_in(view), ""
    if not view.hidden_count:
        solution = solve(position, _OPEN_NODES)
        if solution.verdict is Verdict.WON:
            line, after = until_progress(position, shortened(position, solution.moves))
            return Hint(line, f"{explain(view, line, after)}, on the way to a win", Outlook.WINS)
        warning = ", but the game cannot be won from here" if solution.verdict is Verdict.LOST else ""
    boards = pack([position])
    finder = new_finder(taste, method.line_nodes, method.lines, seed=int(boards[0]["key"]))
    inner = new_finder(taste, max(WORLD_NODES, method.lookahead_nodes)) if method.lines > 1 else finder
    index = choose_line(new_scales(finder, inner), boards, method)
    if index >= 0:
        best = finder.lines[index]
        line, after = until_progress(position, unpack_moves(best["moves"][: best["length"]].tolist()))
        return Hint(line, explain(view, line, after) + warning, Outlook.LINE)
    if finder.tree.state[0]["cut_short"]:
        return Hint((), "No way to turn a card or finish a run was found, but there may be one", Outlook.NONE_FOUND)
    return Hint((), "No sequence of moves can turn a card or finish a run from here", Outlook.NONE_EXISTS)
