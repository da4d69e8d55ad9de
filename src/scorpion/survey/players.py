"""Fair players: functions from a view to what to do next."""

import random
from collections.abc import Callable, Iterable
from contextvars import ContextVar

from .. import engine
from ..engine.hints import hint_moves
from ..rules import DEAL, Move, View
from ..rules.cards import KING

Advice = Move | str | Iterable[Move | str] | None
Player = Callable[[View], Advice]
"""Returns a move, or several to be played in turn. None or no moves gives the game up."""

SOLVER = "solver"
BIG_GROUP = 6

_DICE: ContextVar[random.Random] = ContextVar("dice")


def seed_dice(deal: int) -> None:
    """Called before each game, so that a player's luck does not depend on which worker has the deal."""
    _DICE.set(random.Random(deal))
    random.seed(deal)


def dice() -> random.Random:
    """This game's own random numbers. Unlike the `random` module, no other thread draws on them."""
    return _DICE.get(None) or random.Random()


def hint(view: View) -> Advice:
    return hint_moves(view)


def thumb(view: View) -> Advice:
    return engine.rule_of_thumb(view).moves


def at_random(view: View) -> Advice:
    return dice().choice([move for move in view.legal_moves() if not view.is_pointless(move)])


def _thumb_with_habit(tempts: Callable[[View, Move], bool]) -> Player:
    """The rule of thumb, except that it plays any tempting move at once, even in the middle of a line."""

    def temptation(view: View) -> Move | None:
        return next((move for move in view.legal_moves() if tempts(view, move)), None)

    def player(view: View) -> Advice:
        if move := temptation(view):
            return move
        line = engine.rule_of_thumb(view).moves
        for played, move in enumerate(line[:-1], 1):  # Only a line's last move can show a card.
            view = view.play(move)
            if temptation(view):
                return line[:played]
        return line

    return player


def _group(view: View, move: Move) -> tuple[int, int]:
    """How many cards a move leaves behind, face down or up, and how many it carries."""
    for down, cards in zip(view.face_down, view.face_up, strict=True):
        if move.card in cards:
            return down + cards.index(move.card), len(cards) - cards.index(move.card)
    return 0, 0


def _builds(view: View, move: Move) -> bool:
    return move != DEAL and bool(view.face_up[move.column - 1])


def _fills_gap_with_king(view: View, move: Move) -> bool:
    return move.card is not None and move.card.rank == KING and _group(view, move)[0] > 0


def _builds_far_from_hidden_cards(view: View, move: Move) -> bool:
    source = None if move.card is None else view.column_of(move.card)
    return source is not None and _builds(view, move) and not view.face_down[source - 1]


def _bares_an_idle_card(columns: range) -> Callable[[View, Move], bool]:
    """Whether a build, before the deal, uncovers a card in one of these columns on which nothing can go at once."""

    def tempts(view: View, move: Move) -> bool:
        source = None if move.card is None else view.column_of(move.card)
        if not view.reserve or source is None or source not in columns or not _builds(view, move):
            return False
        if view.face_up[source - 1][0] == move.card:
            return False
        return all(other.column != source for other in view.play(move).legal_moves())

    return tempts


def _thumb_ignoring_kings(view: View) -> Advice:
    return engine.rule_of_thumb(view, engine.Thumb(king_home=0)).moves


PLAYERS: dict[str, Player] = {
    "hint": hint,
    "thumb": thumb,
    "random": at_random,
    # Each of these breaks one of the help's tips, to show what the tip is worth.
    "early-reserve": _thumb_with_habit(lambda view, move: move == DEAL),
    "bares-left": _thumb_with_habit(_bares_an_idle_card(range(1, 4))),
    "bares-right": _thumb_with_habit(_bares_an_idle_card(range(4, 8))),  # the same habit, away from the reserve
    "hasty-kings": _thumb_with_habit(_fills_gap_with_king),
    "every-build": _thumb_with_habit(_builds),
    "big-groups": _thumb_with_habit(lambda view, move: _builds(view, move) and _group(view, move)[1] >= BIG_GROUP),
    "hidden-last": _thumb_with_habit(_builds_far_from_hidden_cards),
    "kings-last": _thumb_ignoring_kings,
}
