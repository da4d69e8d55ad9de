"""Running the kernels: words in, words out.

There are two runners. wasm.py runs the shipped engine.wasm, and is the default. native.py has Numba compile the
kernels for this machine, and is used only when asked for.
"""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.util import find_spec
from typing import ClassVar, Protocol, TypeVar

from ...rules import ScorpionError
from ..wire.protocol import PAGE_NODES

NATIVE_VARIABLE = "SCORPION_NATIVE"
_HOW_TO_GET_NATIVE = "install this package with its [native] extra"


class Runner(Protocol):
    """One copy of the engine's working memory. It answers one request at a time."""

    MOST_NODES: ClassVar[int]
    nodes: int
    """The largest search that it has room for."""

    def __init__(self, nodes: int) -> None: ...

    def answer(self, request: Sequence[float]) -> list[float]: ...

    def interrupt(self) -> None:
        """From another thread, makes `answer` return soon. Its reply and the runner are then of no use."""


Answer = TypeVar("Answer")


class Stoppable:
    """Work with the engine that another thread can stop. It then raises `CancelledError`."""

    def __init__(self) -> None:
        self._changing = threading.Lock()
        self._runner: Runner | None = None
        self._is_stopped = False

    def run(self, work: Callable[[], Answer]) -> Answer:
        token = _stoppable.set(self)
        try:
            return work()
        finally:
            _stoppable.reset(token)

    def stop(self) -> None:
        with self._changing:
            self._is_stopped = True
            if self._runner:
                self._runner.interrupt()

    def _use(self, runner: Runner | None) -> None:
        with self._changing:
            self._runner = runner
            if self._is_stopped:
                raise CancelledError

    def answer(self, runner: Runner, request: Sequence[float]) -> list[float]:
        self._use(runner)
        try:
            return runner.answer(request)
        finally:
            self._use(None)


_stoppable: ContextVar[Stoppable | None] = ContextVar("stoppable", default=None)
_chosen: ContextVar[bool] = ContextVar("native")
_idle = threading.local()  # Its `runner` is the one that this thread used last.


def is_native() -> bool:
    return _chosen.get(os.environ.get(NATIVE_VARIABLE) == "1")


@contextmanager
def choosing(native: bool) -> Iterator[None]:
    """Within the block, this thread uses the native runner or the default one, whatever the environment says."""
    token = _chosen.set(native)
    try:
        yield
    finally:
        _chosen.reset(token)


def chosen_runner() -> type[Runner]:
    """Raises a ScorpionError if it is the native one, and Numba is missing."""
    if not is_native():
        from .wasm import WasmRunner

        return WasmRunner
    try:
        from .native import NativeRunner
    except ImportError:
        if find_spec("numba"):
            raise
        raise ScorpionError(f"the native runner needs Numba: {_HOW_TO_GET_NATIVE}") from None
    return NativeRunner


def _answer_interruptibly(runner: Runner, request: Sequence[float]) -> list[float]:
    """Python notices Ctrl-C only between calls of compiled code, so a long call is left to another thread."""
    reply: Future[list[float]] = Future()

    def work() -> None:
        try:
            reply.set_result(runner.answer(request))
        except Exception as error:
            reply.set_exception(error)

    try:
        threading.Thread(target=work, name="engine").start()
        while not reply.done():
            wait([reply], timeout=0.1)  # On Windows, Ctrl-C does not end a wait.
    except BaseException:
        runner.interrupt()
        raise
    return reply.result()


def exchange(request: Sequence[float], nodes: int = 0, searches: int = 1) -> list[float]:
    """The reply to a request that asks for this many searches, with a budget of up to `nodes` each."""
    runner_class = chosen_runner()
    room = min(max(int(nodes), PAGE_NODES), runner_class.MOST_NODES)
    runner = vars(_idle).pop("runner", None)
    if not isinstance(runner, runner_class) or runner.nodes < room:
        runner = runner_class(room)
    may_be_long = nodes * searches > PAGE_NODES and threading.current_thread() is threading.main_thread()
    if stoppable := _stoppable.get():
        reply = stoppable.answer(runner, request)
    else:
        reply = _answer_interruptibly(runner, request) if may_be_long else runner.answer(request)
    largest_search = reply[0]
    if runner.nodes < min(largest_search, nodes):
        remedy = f" For more, use the native runner: {_HOW_TO_GET_NATIVE}, and set {NATIVE_VARIABLE}=1"
        advice = "" if is_native() else remedy
        raise ScorpionError(f"a search outgrew the engine's memory at {runner.nodes:,} nodes.{advice}")
    if largest_search < 2 * PAGE_NODES:  # Otherwise it is dropped, which gives its memory back.
        _idle.runner = runner
    return reply
