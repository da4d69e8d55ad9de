"""Numbered deals, laid straight onto boards, for surveys. A test holds this to rules/deals.py."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from .board import CARDS, Board, clear, hold, place
from .jit import kernel
from .messages import item_at
from .records import Ints, Record
from .rules import BY_RANK, BY_SUIT, COLUMNS, FIRST_MERSENNE_DEAL, RESERVE_SIZE

STATE_WORDS, _SHIFT, _WORD = 624, 397, 0xFFFFFFFF
_BY_RANK, _BY_SUIT = np.array(BY_RANK, np.int64), np.array(BY_SUIT, np.int64)


class Shuffler(Record):
    pack: Annotated[Ints, CARDS]
    state: Annotated[Ints, STATE_WORDS]
    """The Mersenne Twister's."""


def _first_state() -> NDArray[np.int64]:
    words = [19650218]
    for i in range(1, STATE_WORDS):
        words.append((1812433253 * (words[-1] ^ words[-1] >> 30) + i) & _WORD)
    return np.array(words, np.int64)


_FIRST_STATE = _first_state()


@kernel
def _seed(state: Ints, high: int, low: int) -> None:
    """The Mersenne Twister's seeding from an array, as Python's `random` does it."""
    number = (low, high & _WORD, high >> 32)
    length = 3 if number[2] else 2 if number[1] else 1
    for i in range(STATE_WORDS):
        state[i] = _FIRST_STATE[i]
    i, j, last = 1, 0, state[0]
    for turn in range(2 * STATE_WORDS - 1):
        if turn < STATE_WORDS:
            last = ((state[i] ^ (last ^ last >> 30) * 1664525) + number[j] + j) & _WORD
            j = 0 if j + 1 == length else j + 1
        else:
            last = ((state[i] ^ (last ^ last >> 30) * 1566083941) - i) & _WORD
        state[i] = last
        i = 1 if i + 1 == STATE_WORDS else i + 1
    state[0] = 0x80000000


@kernel
def _output(state: Ints, n: int) -> int:
    """The twister's n-th word. Up to the 227th, each depends on the seeded state alone."""
    mixed = (state[n] & 0x80000000) | (state[n + 1] & 0x7FFFFFFF)
    word = state[n + _SHIFT] ^ mixed >> 1 ^ 0x9908B0DF * (mixed & 1)
    word ^= word >> 11
    word ^= word << 7 & 0x9D2C5680
    word ^= word << 15 & 0xEFC60000
    return word ^ word >> 18


@kernel
def _shuffle(high: int, low: int, pack: Ints, state: Ints) -> None:
    is_small = high == 0 and low < FIRST_MERSENNE_DEAL
    x = low
    if not is_small:
        _seed(state, high, low)
    for i in range(CARDS):
        pack[i] = _BY_RANK[i] if is_small else _BY_SUIT[i]
    for i in range(CARDS - 1, 0, -1):
        if is_small:
            x = (214013 * x + 2531011) & 0x7FFFFFFF
            j = (x >> 16) % (i + 1)
        else:
            n = 2 * (CARDS - 1 - i)
            j = int(((_output(state, n) >> 5) * 2**26 + (_output(state, n + 1) >> 6)) / 2**53 * (i + 1))
        pack[i], pack[j] = pack[j], pack[i]


@kernel
def deal(board: Board, shuffler: Shuffler, high: int, low: int, any_fills_gap: bool, face_down: list[int]) -> None:
    """Lays out the deal with the number `(high << 32) + low`."""
    _shuffle(high, low, shuffler.pack, shuffler.state)
    clear(board, any_fills_gap)
    for i in range(RESERVE_SIZE):
        hold(board, i, shuffler.pack[RESERVE_SIZE - 1 - i])
    for n in range(CARDS - RESERVE_SIZE):
        column, depth = n % COLUMNS, n // COLUMNS
        place(board, column, shuffler.pack[CARDS - 1 - n], depth < item_at(face_down, column))
