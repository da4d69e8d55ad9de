"""The hint. It is given what the player knows and nothing else."""

from dataclasses import dataclass, field
from itertools import permutations

from ..rules import DEAL, Knowledge, Move, View
from .explanations import Chain, Explanation, unpack_chain, unpack_explanation
from .solver import solve
from .wire import protocol
from .wire.asking import ask
from .wire.packing import pack_position, unpack_moves
from .wire.protocol import QUICK, HintReply, Method, Outlook, Thumb, Verdict
from .words.coaching import chain_text, rival_text, sentences

_Z = 1.96  # standard errors, for a 95% interval


@dataclass(frozen=True, slots=True)
class Hint:
    """A line that ends in progress, or no moves; and what it does, in plain words."""

    moves: tuple[Move, ...]
    reason: str
    outlook: Outlook
    chance: float = 0.0
    """In what share of the ways that the unknown cards may lie the hint goes on to win."""
    why: str = ""
    """Why not the move that a player would see first, if that is another one."""
    chain: Chain = field(default_factory=Chain)
    """The first move, and those of the others that its payoff needs."""
    explanation: Explanation | None = None
    """What `why` puts into words."""


class Chance(float):
    """How often the hint goes on to win, from 0 to 1; and how often a solver that saw every card could."""

    __slots__ = ("margin", "winnable")
    winnable: float
    margin: float
    """Half the width of the 95% interval of `winnable`. It is 0 when every world was solved."""


def _as_knowledge(view: View | Knowledge) -> Knowledge:
    if isinstance(view, View):
        return Knowledge.of(view)
    if not isinstance(view, Knowledge):
        raise TypeError(f"a hint takes the player's View, such as position.view, not a {type(view).__name__}")
    return view


def advice_for(
    view: View | Knowledge,
    method: Method | None = None,
    thumb: Thumb | None = None,
    chances: bool = True,
    explained: bool = True,
) -> HintReply:
    known = _as_knowledge(view)
    request = protocol.Hint(pack_position(known.stand_in(), known.unknown), method, thumb, chances, explained)
    if method is None:
        return ask(request)
    nodes = max(method.line_nodes, method.lookahead_nodes, 1)
    return ask(request, nodes, searches=1 + method.work // nodes)  # Its work is spent on many small searches.


_NO_LINE = {
    Outlook.FINISHED: "The game is won",
    Outlook.NONE_FOUND: "No way to turn a card or finish a run was found, but there may be one",
    Outlook.NONE_EXISTS: "No sequence of moves can turn a card or finish a run from here",
}


def _reason(chain: Chain, moves: tuple[Move, ...], verdict: Verdict) -> str:
    """Like every reason, it has no full stop at its end."""
    deals_later = moves[-1] == DEAL and DEAL not in chain.moves
    later = "Do that before you deal the reserve." if deals_later else ""
    lost = "The game cannot be won from here. To play on:" if verdict is Verdict.LOST else ""
    won = "This leads to a win." if verdict is Verdict.WON else ""
    return sentences(lost, chain_text(chain), later, won).removesuffix(".")


def _hints(view: View | Knowledge, advice: HintReply) -> list[Hint]:
    if not advice.lines:
        return [Hint((), _NO_LINE[advice.outlook], advice.outlook, float(advice.verdict is Verdict.WON))]
    hints: dict[tuple[Move, ...], Hint] = {}
    for line in advice.lines:
        moves, chain = unpack_moves(line.moves), unpack_chain(line.chain)
        explanation = None if hints else unpack_explanation(advice.explanation)
        why = rival_text(explanation, _as_knowledge(view).view.variant).removesuffix(".") if explanation else ""
        reason = _reason(chain, moves, advice.verdict)
        hints.setdefault(moves, Hint(moves, reason, advice.outlook, line.chance, why, chain, explanation))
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
    lines = advice_for(view, chances=False, explained=False).lines
    return unpack_moves(lines[0].moves) if lines else ()


def rule_of_thumb(view: View | Knowledge, points: Thumb | None = None, method: Method = QUICK) -> Hint:
    """Quick, weaker advice: the line that scores most on a few simple counts. It states no chance."""
    return _hints(view, advice_for(view, method, points or Thumb(), chances=False))[0]


def _share_of_all_worlds(known: Knowledge) -> tuple[float, float]:
    """The winnable share and its margin. A world that the solver leaves undecided counts half towards each."""
    verdicts = [solve(known.filled(order)).verdict for order in permutations(known.unknown)]
    margin = verdicts.count(Verdict.UNKNOWN) / 2 / len(verdicts)
    return verdicts.count(Verdict.WON) / len(verdicts) + margin, margin


def chance(view: View | Knowledge) -> Chance:
    """The hint's chance, which is exact with up to three unknown cards; `winnable` is exact with up to five."""
    advice = advice_for(view, explained=False)
    is_won = advice.verdict is Verdict.WON
    found = Chance(advice.lines[0].chance if advice.lines else is_won)
    if advice.verdict is not Verdict.UNKNOWN:
        found.winnable, found.margin = float(is_won), 0.0
    elif advice.tried_every_world:
        found.winnable, found.margin = _share_of_all_worlds(_as_knowledge(view))
    elif not advice.worlds:
        found.winnable, found.margin = 0.5, 0.5
    else:
        found.winnable = advice.winnable_worlds / advice.worlds
        # Agresti and Coull's interval adds two wins and two losses, so it is never 0 wide.
        centre = (advice.winnable_worlds + 2) / (advice.worlds + 4)
        found.margin = _Z * (centre * (1 - centre) / (advice.worlds + 4)) ** 0.5
    return found
