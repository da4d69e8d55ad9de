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
        self._places = threading.BoundedSemaphore(self.capacity)
        self._threads = ThreadPoolExecutor(threads, "search")
        self._warming = self._threads.submit(engine.warm_hint)

    @property
    def ready(self) -> bool:
        """Whether the engine has been loaded. Until then a search waits for it."""
        return self._warming.done() and self._warming.exception() is None

    async def run(self, search: Callable[[], Answer]) -> Answer:
        if not self._places.acquire(blocking=False):
            raise BusyError
        future = self._threads.submit(search)
        future.add_done_callback(lambda _: self._places.release())  # only when it ends, even if its client has gone
        return await asyncio.wrap_future(future)
