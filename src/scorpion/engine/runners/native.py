"""The optional runner: the kernels, compiled for this machine by Numba. It is faster, after a minute's compiling."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
import psutil

from ..kernels.advice.networks import shipped_networks
from ..kernels.analysis.questions import Workspace
from ..kernels.core.records import new_records
from ..kernels.native_entry import answer
from ..limits import MAX_NODES
from ..wire.protocol import BYTES_PER_NODE, SPARE_NODES, search_bytes


class NativeRunner:
    MOST_NODES: ClassVar[int] = min(MAX_NODES, psutil.virtual_memory().total // BYTES_PER_NODE - 2 * SPARE_NODES)
    """A system may refuse to lend more memory than it has, even if little of it would be touched."""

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
