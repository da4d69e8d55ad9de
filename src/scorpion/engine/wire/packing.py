"""Between the rules library's values and the protocol's."""

from collections.abc import Collection, Iterable, Mapping

from ...rules import DEAL, Card, Game, Move, Position, ScorpionError
from ...rules.cards import PACK
from ...rules.variants import COLUMNS
from .protocol import DEAL_CODE, LONGEST_GAME, MOVE_STEP, NO_CARD, NO_INDEX, Column, Help, Layout, PlayedGame, TriedMove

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


def pack_moves(moves: Collection[Move]) -> list[int]:
    if len(moves) > LONGEST_GAME:
        raise ScorpionError(f"a game may have at most {LONGEST_GAME} moves")
    return [_MOVE_CODES[move] for move in moves]


def pack_game(
    game: Game, known: Mapping[Card, int] | None = None, hinted: Collection[int] = ()
) -> tuple[PlayedGame, list[int]]:
    """The tree of every move in a game's history, and the indexes in it of the moves that stand. See `review`."""
    positions, path = {NO_INDEX: game.positions[0]}, [NO_INDEX]
    indexes: dict[tuple[int, Move], int] = {}
    for entry in game.history:
        if not isinstance(entry, Move):
            path.pop()
            continue
        index = indexes.setdefault((path[-1], entry), len(indexes))
        if index not in positions:
            positions[index] = positions[path[-1]].play(entry)
        path.append(index)
    kept, since = path[1:], dict.fromkeys(PACK, LONGEST_GAME)
    for card, moves in (known or {}).items():
        # The caller's knowledge dates from just before the game's next move was first tried.
        since[card] = 0 if moves <= 0 else kept[moves] if moves < len(kept) else len(indexes)
    hidden = set(game.positions[0].view.unseen)
    for index, position in positions.items():
        for card in hidden - set(position.view.unseen):
            since[card] = min(since[card], index + 1)
    followed = {index for depth, index in enumerate(kept) if depth in hinted}
    codes = pack_moves([move for _, move in indexes])
    tried = [
        TriedMove(parent, codes[i], Help.FOLLOWED if i in followed else None) for (parent, _), i in indexes.items()
    ]
    return PlayedGame(pack_position(game.positions[0]), list(since.values()), tried), kept


def unpack_moves(codes: Iterable[int]) -> tuple[Move, ...]:
    return tuple(_MOVES[code] for code in codes)


def unpack_card(code: int) -> Card | None:
    return None if code == NO_CARD else PACK[code]


def unpack_cards(bits: int) -> tuple[Card, ...]:
    return tuple(card for card in PACK if bits >> card & 1)
