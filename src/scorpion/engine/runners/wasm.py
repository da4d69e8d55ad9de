"""The default runner: engine.wasm, which the page runs too, through wasmtime."""

import atexit
import ctypes
import threading
import weakref
from array import array
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, ClassVar

import wasmtime

from ..files import ENGINE_WASM
from ..protocol import search_bytes

_PAGE_BYTES = 65536
_WORD_BYTES = 8
_compiling = threading.Lock()


@cache
def _compiled() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    with suppress(wasmtime.WasmtimeError):  # With nowhere to keep the machine code, each process makes its own.
        config.cache = True
    engine = wasmtime.Engine(config)
    module = wasmtime.Module(engine, ENGINE_WASM.read_bytes())
    # What wasmtime has not freed by the time that Python takes its modules apart, it fails to free, noisily.
    atexit.register(engine.close)
    atexit.register(module.close)
    return engine, module


def _close(store: wasmtime.Store, in_use: "threading.Lock") -> None:
    """Called when a runner is dropped, and at exit, when a daemon thread may still be searching in it."""
    if in_use.acquire(blocking=False):
        store.close()


class WasmRunner:
    """kernels/build/exports.py describes what the module exports."""

    MOST_NODES: ClassVar[int] = 80_000_000  # A module can address 4 GB.

    def __init__(self, nodes: int) -> None:
        with _compiling:
            engine, module = _compiled()
        self.nodes = nodes
        self._store = store = wasmtime.Store(engine)
        self._in_use = threading.Lock()
        weakref.finalize(self, _close, store, self._in_use)
        exports: Any = wasmtime.Instance(store, module, []).exports(store)
        memory = exports["memory"]
        try:
            self._search_address = _PAGE_BYTES * memory.grow(store, search_bytes(nodes) // _PAGE_BYTES + 1)
        except wasmtime.WasmtimeError as error:
            raise MemoryError from error
        base = ctypes.addressof(memory.data_ptr(store).contents)  # The memory never grows again, so it stays here.
        self._request = base + exports["request"](store)
        self._reply = base + exports["reply"](store)
        self._stop_flag = ctypes.c_int64.from_address(base + exports["stop_flag"](store))
        self._answer = exports["answer"]

    def answer(self, request: Sequence[float]) -> list[float]:
        data = array("d", request).tobytes()
        with self._in_use:
            ctypes.memmove(self._request, data, len(data))
            length = self._answer(self._store, self._search_address, self.nodes)
            return array("d", ctypes.string_at(self._reply, _WORD_BYTES * length)).tolist()

    def interrupt(self) -> None:
        self._stop_flag.value = 1
