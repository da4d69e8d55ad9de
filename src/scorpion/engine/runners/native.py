"""The optional runner: the kernels, compiled for this machine by Numba. It is faster, after a minute's compiling."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from ..kernels.advice.networks import shipped_networks
from ..kernels.analysis.questions import Workspace
from ..kernels.core.records import new_records
from ..kernels.native_entry import answer
from ..limits import MAX_NODES
from ..protocol import search_bytes


class NativeRunner:
    MOST_NODES: ClassVar[int] = MAX_NODES

    def __init__(self, nodes: int) -> None:
        self.nodes = nodes
        self._space = new_records(Workspace)
        self._search_memory = np.empty(search_bytes(nodes), np.uint8)

    def answer(self, request: Sequence[float]) -> list[float]:
        self._space["request"]["words"][0, : len(request)] = request
        length = answer(self._space, shipped_networks(), self._search_memory.ctypes.data, self.nodes)
        reply: list[float] = self._space["reply"]["words"][0, :length].tolist()
        return reply

    def interrupt(self) -> None:
        self._space["memory"]["tree"]["stop"] = 1
