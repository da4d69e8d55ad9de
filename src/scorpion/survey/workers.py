"""Spreading a survey over processes or a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path

import psutil

from .. import engine
from ..engine.limits import usable_cores
from ..engine.protocol import BATCH_SIZE, search_bytes
from ..engine.runners import is_native
from ..rules import ScorpionError
from .games import Plan, Result, Row, play_deals
from .players import SOLVER, load_player

_WORKER_BYTES = 350_000_000  # Python and the larger of the two runners, without its searches
_DIED = "a worker died, perhaps for lack of memory; try fewer jobs or nodes"
_HOW_TO_GO_ON = "with --out, the same command resumes once a scheduler runs"
_NOT_STARTED = (
    'a worker could not start. Each one imports your script again, so put its survey under if __name__ == "__main__":, '
    "or pass jobs=1"
)
_Submit = Callable[..., Future[list[Row]]]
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

    def outlast_nobody() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=outlast_nobody, daemon=True).start()


@contextmanager
def _processes(jobs: int) -> Iterator[tuple[_Submit, int]]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        if isinstance(pool.submit(int).exception(), BrokenExecutor):
            raise ScorpionError(_NOT_STARTED)
        yield pool.submit, jobs
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _silenced(name: str) -> Iterator[None]:
    logger = logging.getLogger(name)
    level = logger.level
    logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        logger.setLevel(level)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[_Submit, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise ScorpionError("a scheduler needs Dask: install this package with its [dask] extra") from None
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise ScorpionError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with _silenced("distributed"), _silenced("distributed.client"), client:  # They log each broken connection.
        try:
            # Dask's own futures end when the scheduler does. Those of its executor would wait for ever.
            yield partial(client.submit, pure=False), max(1, sum(client.nthreads().values()))
        except KilledWorker:
            raise ScorpionError(_DIED) from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError | OSError):
                raise
            raise ScorpionError(f"the Dask scheduler at {address} has stopped; {_HOW_TO_GO_ON}") from None


def _chunks(plans: Sequence[Plan], deals: Iterable[int]) -> Iterator[list[int]]:
    size = min({SOLVER: BATCH_SIZE, "hint": 8}.get(plan.player_name, 50) for plan in plans)
    source = iter(deals)
    while chunk := list(islice(source, size)):
        yield chunk


def run_together(
    plans: Sequence[Plan],
    deals: Iterable[int],
    jobs: int | None = None,
    scheduler: str | None = None,
    with_lines: bool = False,
) -> Generator[Row, None, None]:
    """Like `run`, for plans that differ only in their players."""
    for plan in plans:
        if isinstance(plan.player, str) and plan.player != SOLVER:
            load_player(plan.player)  # A wrong name fails here, before any worker starts.
    jobs = worker_count(plans[0], jobs)
    if jobs == 1 and scheduler is None:
        for chunk in _chunks(plans, deals):
            yield from play_deals(plans, chunk, with_lines, is_native())
        return
    if scheduler is None:
        engine.warm_solver()  # Compiled here, the engine is in the cache for every worker.
    with _processes(jobs) if scheduler is None else _cluster(scheduler) as (submit, width):
        waiting: deque[Future[list[Row]]] = deque()
        try:
            for chunk in _chunks(plans, deals):
                waiting.append(submit(play_deals, plans, chunk, with_lines, is_native()))
                if len(waiting) >= _CHUNKS_AHEAD * width:
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()
        except BrokenExecutor:
            raise ScorpionError(_DIED) from None


def run(
    plan: Plan, deals: Iterable[int], jobs: int | None = None, scheduler: str | None = None
) -> Generator[Result, None, None]:
    """Yields a result for each deal, in order. The number of workers changes nothing but the speed."""
    with closing(run_together([plan], deals, jobs, scheduler)) as rows:
        for row in rows:
            yield row.results[0]
