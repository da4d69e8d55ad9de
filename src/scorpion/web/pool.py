"""The bounded pool in which searches run, so that the other routes stay quick."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from .. import engine
from ..engine.limits import usable_cores

Answer = TypeVar("Answer")

_MAX_THREADS = 4
_WAITING_PER_THREAD = 4


class BusyError(Exception):
    """The pool is full."""


class SearchPool:
    """Compiled searches release the interpreter lock, so threads are enough. One core is left for the rest."""

    def __init__(self) -> None:
        threads = min(_MAX_THREADS, max(1, usable_cores() - 1))
        self.capacity = threads * (1 + _WAITING_PER_THREAD)
        self.ready = False
        self._health_checks = 0
        self._places = threading.BoundedSemaphore(self.capacity)
        self._threads = ThreadPoolExecutor(threads, "search")

    def _warm(self) -> None:
        engine.warm_hint()
        self.ready = True

    def note_health_check(self) -> None:
        """The page needs no compiler, and one look only asks whether the server is up. A second is waiting for it."""
        self._health_checks += 1
        if self._health_checks == 2:
            threading.Thread(target=self._warm, daemon=True).start()

    async def run(self, search: Callable[[], Answer]) -> Answer:
        if not self._places.acquire(blocking=False):
            raise BusyError
        future = self._threads.submit(search)
        future.add_done_callback(lambda _: self._places.release())  # only when it ends, even if its client has gone
        answer = await asyncio.wrap_future(future)
        self.ready = True
        return answer
