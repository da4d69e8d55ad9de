"""The bounded pool in which searches run, so that the other routes stay quick."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from starlette.requests import Request

from .. import engine
from ..engine.limits import usable_cores
from ..engine.runners import Answer, Stoppable

_MAX_THREADS = 4
_WAITING_PER_THREAD = 4


class BusyError(Exception):
    """The pool is full, or the search was given up."""


class SearchPool:
    """Compiled searches release the interpreter lock, so threads are enough. One core is left for the rest."""

    def __init__(self) -> None:
        threads = min(_MAX_THREADS, max(1, usable_cores() - 1))
        self.capacity = threads * (1 + _WAITING_PER_THREAD)
        self._places = threading.BoundedSemaphore(self.capacity)
        self._threads = ThreadPoolExecutor(threads, "search")
        self._warming = self._threads.submit(engine.warm_solver)

    @property
    def ready(self) -> bool:
        """Whether the engine has been loaded. Until then a search waits for it."""
        return self._warming.done() and self._warming.exception() is None

    async def run(self, search: Callable[[], Answer], client: Request) -> Answer:
        """The search is stopped if its client hangs up, or the server shuts down."""
        if not self._places.acquire(blocking=False):
            raise BusyError
        work = Stoppable()
        future = self._threads.submit(work.run, search)
        future.add_done_callback(lambda _: self._places.release())
        answer = asyncio.wrap_future(future)
        # Once the body has been read, the only message left to come is that the client has gone.
        hang_up: asyncio.Future[Any] = asyncio.ensure_future(client.receive())
        with suppress(asyncio.CancelledError):
            await asyncio.wait([answer, hang_up], return_when=asyncio.FIRST_COMPLETED)
        hang_up.cancel()
        if answer.cancel():
            work.stop()
            raise BusyError
        return answer.result()
