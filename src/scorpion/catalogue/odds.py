"""Finding puzzles early in a game, where cards are hidden and one choice has far better odds than the others."""

from itertools import takewhile
from typing import NamedTuple

from .. import engine
from ..engine.wire import protocol
from ..engine.wire.asking import ask
from ..engine.wire.packing import pack_game
from ..rules import Game, Move, Position, Variant, View
from ..rules.cards import KING
from .endings import real_choices

MARGIN = 0.2
_SPARE_MARGIN = 0.04  # asked of the seeds that are tried, so that the margin holds under others too
_SEEDS = (0, 1, 2)
_FEWEST_HIDDEN = 6
_NODES = 3000


class Opening(NamedTuple):
    position: Position
    right: list[Move]
    margin: float


def plausible_moves(view: View) -> list[Move]:
    """As for a key decision: the builds, and a gap for a King or for a card that turns one."""
    turning = {cards[0] for down, cards in zip(view.face_down, view.face_up, strict=True) if down}
    return [
        move
        for move in real_choices(view)
        if move.card is not None and (view.face_up[move.column - 1] or move.card.rank == KING or move.card in turning)
    ]


def margin_of(position: Position, right: Move, seed: int) -> float:
    """How much more chance a move keeps than any plausible move of another card; 0 once that is seen to be little."""

    def judged(move: Move) -> protocol.Moment:
        game, _ = pack_game(Game.from_position(position).play(move))
        return ask(protocol.Explain(protocol.PAGE_NODES, seed, game, 0)).moment

    chances = []
    for move in plausible_moves(position.view):
        if move.card != right.card:
            other = judged(move)
            if not other.judgement or other.best - other.chance < MARGIN:
                return 0
            chances.append(other.chance)
    if not chances or (own := judged(right)).judgement:
        return 0
    return own.chance - max(chances)


def opening_of(variant: Variant, number: int) -> Opening | None:
    """The first such position along a win of the deal, so that the right move also wins as the cards lie."""
    position = Position.deal(number, variant)
    for move in engine.solve(position, _NODES).moves:
        if position.view.hidden_count < _FEWEST_HIDDEN:
            break
        margins = (margin_of(position, move, seed) for seed in _SEEDS if move in plausible_moves(position.view))
        wide = list(takewhile(lambda margin: margin >= MARGIN + _SPARE_MARGIN, margins))
        if len(wide) == len(_SEEDS):
            return Opening(position, [move], min(wide))
        position = position.play(move)
    return None
