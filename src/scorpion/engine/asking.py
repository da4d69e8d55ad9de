"""Putting a question to the kernels, and reading the reply. analysis/questions.py describes both."""

import threading
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..rules import Card, Move
from ..rules.cards import PACK
from .advice.evaluator import Evaluator
from .analysis.questions import OWN_EVALUATOR, WORKSPACE, answer, new_evaluators
from .core.jit import compiled
from .core.tree import Tree, new_tree
from .facts import Fact, Why
from .limits import RESCUE_NODES
from .packing import unpack_moves


class _Memory(threading.local):
    """Each thread's own working memory."""

    def __init__(self) -> None:
        self.tree, self.space, self.evaluators = new_tree(RESCUE_NODES), np.zeros(1, WORKSPACE), new_evaluators()


_memory = _Memory()


@compiled
def _answer(tree: Tree, spaces: NDArray[Any], evaluators: NDArray[Any]) -> int:
    return answer(tree, spaces[0], evaluators)


class Reply:
    def __init__(self, words: list[float]) -> None:
        self.words = words
        self._unread = iter(words)

    def number(self) -> float:
        return next(self._unread)

    def whole(self) -> int:
        return int(self.number())

    def line(self) -> tuple[Move, ...]:
        return unpack_moves([self.whole() for _ in range(self.whole())])

    def _card(self) -> Card | None:
        number = self.whole()
        return None if number < 0 else PACK[number]

    def why(self) -> Why | None:
        code, card, other, number, cards = self.whole(), self._card(), self._card(), self.whole(), self.whole()
        lit = tuple(each for each in PACK if cards >> each & 1)
        return Why(list(Fact)[code - 1], card, other, number, lit) if code else None


def ask(request: Sequence[float], nodes: int = 0, evaluator: Evaluator | None = None) -> Reply:
    """`nodes` is the largest budget that the request names."""
    _memory.space["request"]["words"][0, : len(request)] = request
    if evaluator is not None:
        _memory.evaluators[OWN_EVALUATOR] = evaluator
    length = _answer(_memory.tree if nodes <= RESCUE_NODES else new_tree(nodes), _memory.space, _memory.evaluators)
    return Reply(_memory.space["reply"]["words"][0, :length].tolist())
