"""Spreading a survey over processes or a Dask cluster."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

import psutil

from ..engine.limits import BYTES_PER_NODE, usable_cores
from ..rules import ScorpionError
from .games import Plan, Result, play_deals
from .players import SOLVER, load_player

_WORKER_BYTES = 350_000_000  # Python, Numba and its compiler
_CHUNKS_AHEAD = 16  # for each worker, so that one hard deal does not idle the rest


def _free_memory() -> int:
    """What the machine has to spare, or a container's limit if that is less."""
    free: int = psutil.virtual_memory().available
    with suppress(OSError, ValueError):
        free = min(free, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return free


def worker_count(plan: Plan, wanted: int | None = None) -> int:
    """As many as wanted, or one a core; but no more than fit in memory."""
    return max(1, min(wanted or usable_cores(), _free_memory() // (_WORKER_BYTES + BYTES_PER_NODE * plan.nodes)))


@contextmanager
def _processes(jobs: int) -> Iterator[tuple[Executor, int]]:
    others = set(multiprocessing.active_children())
    ignore_ctrl_c = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), **ignore_ctrl_c)  # type: ignore[call-overload]
    try:
        yield pool, jobs
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client
    except ImportError:
        raise ScorpionError("a scheduler needs Dask: install this package with its [dask] extra") from None
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise ScorpionError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        threads = client.nthreads().values()
        yield client.get_executor(pure=False), max(1, sum(threads))


def _chunks(plan: Plan, deals: Iterable[int]) -> Iterator[list[int]]:
    size = {SOLVER: 500, "hint": 8}.get(plan.player_name, 50)
    source = iter(deals)
    while chunk := list(islice(source, size)):
        yield chunk


def run(
    plan: Plan, deals: Iterable[int], jobs: int | None = None, scheduler: str | None = None
) -> Generator[Result, None, None]:
    """Yields a result for each deal, in order. The number of workers changes nothing but the speed."""
    if isinstance(plan.player, str) and plan.player != SOLVER:
        load_player(plan.player)  # A wrong name fails here, before any worker starts.
    jobs = worker_count(plan, jobs)
    if jobs == 1 and scheduler is None:
        for chunk in _chunks(plan, deals):
            yield from play_deals(plan, chunk)
        return
    with _processes(jobs) if scheduler is None else _cluster(scheduler) as (pool, width):
        waiting: deque[Future[list[Result]]] = deque()
        try:
            for chunk in _chunks(plan, deals):
                waiting.append(pool.submit(play_deals, plan, chunk))
                if len(waiting) >= _CHUNKS_AHEAD * width:
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()
        except BrokenExecutor:
            raise ScorpionError("a worker died, perhaps for lack of memory; try fewer jobs or nodes") from None
