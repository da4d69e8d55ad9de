"""Between the rules library's values and the protocol's."""

from collections.abc import Collection, Iterable, Mapping

from ..rules import DEAL, Card, Game, Move, Position, ScorpionError
from ..rules.cards import PACK
from ..rules.variants import COLUMNS
from .protocol import DEAL_CODE, LONGEST_GAME, MOVE_STEP, NO_CARD, Column, Layout, PlayedGame

_MOVES = {card + MOVE_STEP * i: Move(card, i + 1) for card in PACK for i in range(COLUMNS)} | {DEAL_CODE: DEAL}
_MOVE_CODES = {move: code for code, move in _MOVES.items()}


def pack_position(position: Position, stand_ins: Iterable[Card] = ()) -> Layout:
    piles = zip(position.face_down, position.view.face_up, strict=True)
    return Layout(
        any_card_fills_gap=position.variant.any_card_fills_gap,
        reserve=list(position.reserve),
        columns=[Column(len(down), [*down, *up]) for down, up in piles],
        stand_ins=sum(1 << card for card in stand_ins),
    )


def pack_game(game: Game, known: Mapping[Card, int] | None = None, hinted: Collection[int] = ()) -> PlayedGame:
    if len(game.moves) > LONGEST_GAME:
        raise ScorpionError(f"a game may have at most {LONGEST_GAME} moves")
    return PlayedGame(
        start=pack_position(game.positions[0]),
        known_since=[(known or {}).get(card, LONGEST_GAME) for card in PACK],
        moves=[_MOVE_CODES[move] for move in game.moves],
        hinted=[index for index in range(len(game.moves)) if index in hinted],
    )


def unpack_moves(codes: Iterable[int]) -> tuple[Move, ...]:
    return tuple(_MOVES[code] for code in codes)


def unpack_card(code: int) -> Card | None:
    return None if code == NO_CARD else PACK[code]


def unpack_cards(bits: int) -> tuple[Card, ...]:
    return tuple(card for card in PACK if bits >> card & 1)
