"""The threads that do the API's work. The event loop does none, so it is always free to answer."""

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
from ..rules import ScorpionError
from .settings import MAX_SECONDS

_MAX_THREADS = 4
_WAITING_PER_THREAD = 4
_WAITING_GAMES = 200
_LONG_BODY_BYTES = 4096  # About 500 moves.


class BusyError(Exception):
    """The pool is full, or the work was given up."""


class Pool:
    """Some threads, and a bounded queue for them."""

    def __init__(self, threads: int, waiting: int) -> None:
        self.capacity = threads + waiting
        self._places = threading.BoundedSemaphore(self.capacity)
        self.threads = ThreadPoolExecutor(threads, "api")

    async def run(self, job: Callable[[], Answer], client: Request) -> Answer:
        """A search is stopped if it has had its thread for too long, its client hangs up, or the server shuts down."""
        if not self._places.acquire(blocking=False):
            raise BusyError
        loop, work, started = asyncio.get_running_loop(), Stoppable(), asyncio.Event()

        def start() -> Answer:
            loop.call_soon_threadsafe(started.set)
            return work.run(job)

        async def time_runs_out() -> None:
            await started.wait()
            await asyncio.sleep(MAX_SECONDS)

        future = self.threads.submit(start)
        future.add_done_callback(lambda _: self._places.release())
        answer = asyncio.wrap_future(future)
        overdue: asyncio.Future[Any] = asyncio.ensure_future(time_runs_out())
        # Once the body has been read, the only message left to come is that the client has gone.
        hang_up: asyncio.Future[Any] = asyncio.ensure_future(client.receive())
        with suppress(asyncio.CancelledError):
            await asyncio.wait([answer, overdue, hang_up], return_when=asyncio.FIRST_COMPLETED)
        is_overdue = overdue.done()
        overdue.cancel()
        hang_up.cancel()
        if not answer.cancel():
            return answer.result()
        work.stop()
        if is_overdue:
            raise ScorpionError(f"a search may take at most {MAX_SECONDS} s here; the command line has no such limit")
        raise BusyError


class Pools:
    """A pool for each kind of work, so that a quick request never waits behind a slow one.

    Searches release the interpreter lock, so they can use several cores; one is left for the rest. Replaying a game
    holds that lock, so more threads for it would only keep the event loop waiting.
    """

    def __init__(self) -> None:
        threads = min(_MAX_THREADS, max(1, usable_cores() - 1))
        self.searches = Pool(threads, threads * _WAITING_PER_THREAD)
        self.reviews = Pool(threads, threads * _WAITING_PER_THREAD)
        self._short_games = Pool(1, _WAITING_GAMES)
        self._long_games = Pool(1, _WAITING_GAMES)
        self._warming = self.searches.threads.submit(engine.warm_solver)

    @property
    def ready(self) -> bool:
        """Whether the engine has been loaded. Until then a search waits for it."""
        return self._warming.done() and self._warming.exception() is None

    async def read(self, job: Callable[[], Answer], client: Request) -> Answer:
        """Runs work that needs no search, such as replaying the request's game. Its time goes by the body's size."""
        is_long = len(await client.body()) > _LONG_BODY_BYTES
        return await (self._long_games if is_long else self._short_games).run(job, client)
