"""Spreading a survey over processes or a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import psutil

from .. import engine
from ..engine.limits import usable_cores
from ..engine.runners import is_native
from ..engine.wire.asking import batches
from ..engine.wire.protocol import BATCH_SIZE, search_bytes
from ..rules import ScorpionError
from .cluster import Cluster, connected
from .games import Plan, Result, Row, play_deals
from .loading import load_player
from .players import SOLVER

_WORKER_BYTES = 350_000_000  # Python and the larger of the two runners, without its searches
_DIED = "a worker died, perhaps for lack of memory; try fewer jobs or nodes"
_NOT_STARTED = (
    'a worker could not start. Each one imports your script again, so put its survey under if __name__ == "__main__":, '
    "or pass jobs=1"
)
_Value = TypeVar("_Value")
_MOST_ON_WINDOWS = 61  # its limit for a pool
_CHUNKS_AHEAD = 16  # for each worker, so that one hard deal does not idle the rest


def _free_memory() -> int:
    """What the machine has to spare, or a container's limit if that is less."""
    free: int = psutil.virtual_memory().available
    with suppress(OSError, ValueError):
        free = min(free, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return free


def worker_count(plan: Plan, wanted: int | None = None) -> int:
    """As many as wanted, or one a core; but no more than fit in memory."""
    fitting = _free_memory() // (_WORKER_BYTES + search_bytes(plan.nodes))
    return max(1, min(wanted or usable_cores(), fitting, _MOST_ON_WINDOWS if sys.platform == "win32" else fitting))


def _start_worker() -> None:
    """Ctrl-C is the parent's to handle. If the parent is killed, the worker ends too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


@dataclass
class _Processes:
    """This machine's workers, with the same face as a `Cluster`."""

    pool: ProcessPoolExecutor
    width: int
    """How many batches of deals can be played at once."""

    def submit(self, plans: Sequence[Plan], deals: list[int], with_lines: bool, native: bool) -> Future[list[Row]]:
        return self.pool.submit(play_deals, plans, deals, with_lines, native)

    def check(self) -> None:
        """A pool that loses a worker says so through its futures."""


def _result(future: Future[_Value], workers: _Processes | Cluster) -> _Value:
    """Waits by short sleeps. On Windows before Python 3.14, Ctrl-C ends a sleep but not a wait in `result()`."""
    workers.check()
    while not future.done():
        time.sleep(0.01)
        workers.check()
    return future.result()


@contextmanager
def _processes(jobs: int) -> Iterator[_Processes]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    workers = _Processes(pool, jobs)
    try:
        try:
            _result(pool.submit(int), workers)
        except BrokenExecutor:
            raise ScorpionError(_NOT_STARTED) from None
        yield workers
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _chunks(plans: Sequence[Plan], deals: Iterable[int]) -> Iterator[list[int]]:
    size = min({SOLVER: BATCH_SIZE, "hint": 8}.get(plan.player_name, 50) for plan in plans)
    return batches(deals, size)


def run_together(
    plans: Sequence[Plan],
    deals: Iterable[int],
    jobs: int | None = None,
    scheduler: str | None = None,
    with_lines: bool = False,
) -> Generator[Row, None, None]:
    """Like `run`, for plans that differ only in their players."""
    plans = [replace(plan, player=load_player(plan.player)) for plan in plans]
    jobs = worker_count(plans[0], jobs)
    if jobs == 1 and scheduler is None:
        for chunk in _chunks(plans, deals):
            yield from play_deals(plans, chunk, with_lines, is_native())
        return
    if scheduler is None:
        engine.warm_solver()  # Compiled here, the engine is in the cache for every worker.
    try:
        with _processes(jobs) if scheduler is None else connected(scheduler) as workers:
            waiting: deque[Future[list[Row]]] = deque()
            for chunk in _chunks(plans, deals):
                waiting.append(workers.submit(plans, chunk, with_lines, is_native()))
                if len(waiting) >= _CHUNKS_AHEAD * workers.width:
                    yield from _result(waiting.popleft(), workers)
            while waiting:
                yield from _result(waiting.popleft(), workers)
    except BrokenExecutor:
        raise ScorpionError(_DIED) from None


def run(
    plan: Plan, deals: Iterable[int], jobs: int | None = None, scheduler: str | None = None
) -> Generator[Result, None, None]:
    """Yields a result for each deal, in order. The number of workers changes nothing but the speed."""
    with closing(run_together([plan], deals, jobs, scheduler)) as rows:
        for row in rows:
            yield row.results[0]
