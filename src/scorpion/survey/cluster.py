"""A Dask cluster as a survey's workers. Needs the [dask] extra."""

import io
import logging
import random
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Future
from contextlib import contextmanager
from typing import Any

from ..rules import ScorpionError
from .games import Plan, Row, play_deals
from .isolation import play_in_child

_MINUTES_WITHOUT_WORKERS = 5  # A cluster that grows on demand needs a while to start its first one.
_HOW_TO_GO_ON = "with --out, the same command resumes"


def _shared_generator() -> Any:
    """The `random.Random` behind the functions of the `random` module."""
    return random.seed.__self__  # type: ignore[attr-defined]


def _pickled(value: object) -> bytes:
    """As Dask would pickle it, except that a function from `from random import choice` stays the module's own.

    Otherwise it would take a copy of the generator with it, which no game's seed could reach.
    """
    import cloudpickle  # type: ignore[import-untyped]

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: object) -> Any:
            return (_shared_generator, ()) if value is _shared_generator() else super().reducer_override(value)

    file = io.BytesIO()
    Pickler(file).dump(value)
    return file.getvalue()


class Cluster:
    """One survey's use of a cluster. Its `width` is how many batches of deals can be played at once."""

    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._survey = uuid.uuid4().hex
        self._next_count = 0.0
        self._empty_since: float | None = None
        self.width = 1
        self.check()

    def submit(self, plans: Sequence[Plan], deals: list[int], with_lines: bool, native: bool) -> Future[list[Row]]:
        # Dask's own futures end when the scheduler does. Those of its executor would wait for ever.
        submit: Callable[..., Future[list[Row]]] = self._client.submit
        arguments = plans, deals, with_lines, native
        if all(isinstance(plan.player, str) for plan in plans):  # Built-in players are safe in the worker's threads.
            return submit(play_deals, *arguments, pure=False)
        return submit(play_in_child, self._survey, _pickled(arguments), pure=False)

    def check(self) -> None:
        """Counts the workers' threads, at most once a second, since workers come and go."""
        now = time.monotonic()
        if now < self._next_count:
            return
        self._next_count = now + 1
        if threads := sum(self._client.nthreads().values()):
            self.width, self._empty_since = threads, None
            return
        problem = f"the Dask scheduler at {self._address} has no workers"
        if self._empty_since is None:
            self._empty_since = now
            logging.getLogger(__name__).warning(
                "scorpion: %s; waiting up to %d minutes for one", problem, _MINUTES_WITHOUT_WORKERS
            )
        if now - self._empty_since >= 60 * _MINUTES_WITHOUT_WORKERS:
            raise ScorpionError(f"{problem}; start one with: dask worker {self._address}; {_HOW_TO_GO_ON}")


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
def connected(address: str) -> Iterator[Cluster]:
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
            yield Cluster(client, address)
        except KilledWorker:
            raise BrokenExecutor from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError | OSError):
                raise
            raise ScorpionError(
                f"the Dask scheduler at {address} has stopped; {_HOW_TO_GO_ON} once a scheduler runs"
            ) from None
