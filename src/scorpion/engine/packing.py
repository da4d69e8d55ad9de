"""Between the rules library's values and the engine's boards and messages."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..rules import DEAL as DEAL_MOVE
from ..rules import Card, Move, Position, Variant
from ..rules.variants import COLUMNS
from .core.board import BOARD, CARDS, DEAL, Boards, Ints
from .core.dealing import NUMBER_WORDS, STATE_WORDS, deal
from .core.jit import compiled
from .core.messages import MESSAGE, STAND_IN, read_position

_BATCH = 500  # positions in one message


def position_words(position: Position, unknown: frozenset[Card] = frozenset()) -> list[int]:
    view = position.view
    words = [view.variant.any_card_fills_gap, view.reserve]
    words += [card + STAND_IN * (card in unknown) for card in position.reserve]
    for down, up in zip(position.face_down, view.face_up, strict=True):
        words += [len(down), len(up), *(card + STAND_IN * (card in unknown) for card in down), *up]
    return words


@compiled
def _read_boards(messages: NDArray[Any], boards: Boards) -> None:
    messages[0].at = 0
    for n in range(len(boards)):
        read_position(messages[0], boards[n])


def pack(positions: Sequence[Position]) -> Boards:
    boards, messages = np.zeros(len(positions), BOARD), np.empty(1, MESSAGE)
    for first in range(0, len(positions), _BATCH):
        words = [word for position in positions[first : first + _BATCH] for word in position_words(position)]
        messages["words"][0, : len(words)] = words
        _read_boards(messages, boards[first : first + _BATCH])
    return boards


@compiled
def _deal_boards(
    numbers: NDArray[np.uint32], any_fills_gap: bool, face_down: Ints, scratch: Ints, boards: Boards
) -> None:
    for n in range(len(boards)):
        deal(boards[n], numbers[n], any_fills_gap, face_down, scratch)


def pack_deals(numbers: Sequence[int], variant: Variant) -> Boards:
    """As `pack` of each `Position.deal`, many times faster. The numbers must be valid."""
    words = np.frombuffer(b"".join(number.to_bytes(4 * NUMBER_WORDS, "little") for number in numbers), "<u4")
    boards, scratch = np.zeros(len(numbers), BOARD), np.zeros(CARDS + STATE_WORDS, np.int64)
    face_down = np.array(variant.face_down, np.int64)
    _deal_boards(words.reshape(-1, NUMBER_WORDS), variant.any_card_fills_gap, face_down, scratch, boards)
    return boards


_MOVES = {card + 64 * i: Move(Card(card), i + 1) for card in range(CARDS) for i in range(COLUMNS)} | {DEAL: DEAL_MOVE}
MOVE_CODES = {move: code for code, move in _MOVES.items()}


def unpack_moves(codes: Iterable[int]) -> tuple[Move, ...]:
    return tuple(_MOVES[code] for code in codes)
