"""Whole games that record what the hint's network saw and chose, for train_network.py.

Only training needs these kernels, so they are compiled here, for this machine, and are no part of engine.wasm.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from scorpion import Position
from scorpion.engine.kernels.advice.evaluator import Evaluator, Network, use_thumb
from scorpion.engine.kernels.advice.features import FEATURES, describe
from scorpion.engine.kernels.analysis.grading import USUAL_THUMB, choose_line, wins_with_all_in_view
from scorpion.engine.kernels.analysis.memory import Memory
from scorpion.engine.kernels.core.board import Board, clear, hidden_cards, hold, place
from scorpion.engine.kernels.core.jit import kernel
from scorpion.engine.kernels.core.line import play_line
from scorpion.engine.kernels.core.records import Array, Grid, Record, new_records, wipe
from scorpion.engine.kernels.core.tree import lend_memory
from scorpion.engine.wire.protocol import PAGE_NODES, search_bytes

_MOST_CHOICES = 52


class TrainingGame(NamedTuple):
    won: bool
    values: list[float]
    """Of each line that was chosen."""
    features: NDArray[Any]
    """Two rows for each of those: the network's inputs before the line, and after it."""


class _Notes(Record):
    choices: int
    values: Annotated[Array[float], _MOST_CHOICES]
    features: Annotated[Grid[float], (2 * _MOST_CHOICES, FEATURES)]


@numba.njit  # type: ignore[untyped-decorator]
def _set_up(boards: Array[Board], any_fills_gap: bool, reserve: NDArray[Any], cards: NDArray[Any]) -> None:
    clear(boards[0], any_fills_gap)
    for i, card in enumerate(reserve):
        hold(boards[0], i, card)
    for column, card, is_down in cards:
        place(boards[0], column, card, is_down != 0)


def as_boards(positions: Sequence[Position]) -> NDArray[Any]:
    boards = new_records(Board, len(positions))
    for n, position in enumerate(positions):
        piles = enumerate(zip(position.face_down, position.view.face_up, strict=True))
        cards = [(i, card, card in down) for i, (down, up) in piles for card in (*down, *up)]
        reserve, rows = np.array(position.reserve, int), np.array(cards, int).reshape(-1, 3)
        _set_up(boards[n:], position.variant.any_card_fills_gap, reserve, rows)
    return boards


@kernel
def _note_features(notes: _Notes, row: int, evaluator: Evaluator, board: Board, hidden: int) -> None:
    describe(board, hidden, evaluator.description)
    for i in range(FEATURES):
        notes.features[row, i] = evaluator.description.features[i]


@kernel
def _play(memory: Memory, nodes: int, notes: _Notes) -> bool:
    board, adviser, evaluator = memory.scratch.board, memory.scratch.adviser, memory.scratch.evaluator
    while hidden_cards(board):
        if not choose_line(memory, nodes, 0):
            return False
        hidden, chosen = hidden_cards(board), adviser.trials.finder.candidates[0]
        notes.values[notes.choices] = chosen.value
        _note_features(notes, 2 * notes.choices, evaluator, adviser.board, hidden)
        play_line(adviser.board, chosen.line)
        _note_features(notes, 2 * notes.choices + 1, evaluator, adviser.board, hidden)
        play_line(board, chosen.line)
        notes.choices += 1
    return wins_with_all_in_view(memory)


@numba.njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _play_from(
    memory: Memory, address: int, start: Board, networks: Array[Network], noise: float, nodes: int, notes: _Notes
) -> bool:
    wipe(memory.scratch)
    lend_memory(memory.tree, address, PAGE_NODES)
    evaluator = memory.scratch.evaluator
    use_thumb(evaluator, USUAL_THUMB)
    if len(networks):
        evaluator.network, evaluator.uses_network = networks[0], True
    memory.scratch.board, memory.scratch.adviser.trials.finder.noise = start, noise
    notes.choices = 0
    return _play(memory, nodes, notes)


def played_games(
    positions: Iterable[Position], weights: dict[str, NDArray[Any]] | None, noise: float, nodes: int
) -> Iterator[TrainingGame]:
    """Always takes the best-looking line that `nodes` find, once up to `noise` is added to each one's value.

    Without a network's weights, the rule of thumb plays.
    """
    [memory], [notes] = new_records(Memory), new_records(_Notes)
    search_memory, networks = np.empty(search_bytes(PAGE_NODES), np.uint8), new_records(Network, int(bool(weights)))
    for name, values in (weights or {}).items():
        networks[name][0] = values
    for position in positions:
        [start] = as_boards([position])
        won = _play_from(memory, search_memory.ctypes.data, start, networks, noise, nodes, notes)
        choices = notes["choices"]
        yield TrainingGame(won, notes["values"][:choices].tolist(), notes["features"][: 2 * choices].copy())
