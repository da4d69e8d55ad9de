"""The bounded pool in which searches run, so that moves stay quick."""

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
_WARMING_DELAY = 1.5  # seconds; compiling holds the interpreter, so the first page goes out first


class BusyError(Exception):
    """The pool is full."""


class SearchPool:
    """Compiled searches release the interpreter lock, so threads are enough. One core is left for moves."""

    def __init__(self) -> None:
        threads = min(_MAX_THREADS, max(1, usable_cores() - 1))
        self.capacity = threads * (1 + _WAITING_PER_THREAD)
        self.ready = False
        self._places = threading.BoundedSemaphore(self.capacity)
        self._threads = ThreadPoolExecutor(threads, "search")

    def _warm(self) -> None:
        engine.warm_hint()
        self.ready = True

    def warm_soon(self) -> threading.Timer:
        """Compiles or loads the engine in the background."""
        timer = threading.Timer(_WARMING_DELAY, self._warm)
        timer.daemon = True
        timer.start()
        return timer

    async def run(self, search: Callable[[], Answer]) -> Answer:
        if not self._places.acquire(blocking=False):
            raise BusyError
        future = self._threads.submit(search)
        future.add_done_callback(lambda _: self._places.release())  # only when it ends, even if its client has gone
        return await asyncio.wrap_future(future)
