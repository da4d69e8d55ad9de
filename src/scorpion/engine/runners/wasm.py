"""The default runner: engine.wasm, which the page runs too, through wasmtime."""

import atexit
import ctypes
import os
import threading
import weakref
from array import array
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, ClassVar

import wasmtime

from ..files import ENGINE_WASM
from ..wire.protocol import search_bytes

_PAGE_BYTES = 65536
_WORD_BYTES = 8
_compiling = threading.Lock()
if hasattr(os, "register_at_fork"):  # A child forked in mid-compile would wait for ever for a thread that it lacks.
    os.register_at_fork(
        before=_compiling.acquire, after_in_parent=_compiling.release, after_in_child=_compiling.release
    )


@cache
def _compiled(reserves_addresses: bool) -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    config.macos_use_mach_ports = False  # With them, a forked child panics.
    config.memory_init_cow = False  # It writes the module's memory to a file, which `ulimit -f` may forbid.
    if not reserves_addresses:
        config.memory_reservation = config.memory_reservation_for_growth = config.memory_guard_size = 0
    with suppress(wasmtime.WasmtimeError):  # With nowhere to keep the machine code, each process makes its own.
        config.cache = True
    engine = wasmtime.Engine(config)
    module = wasmtime.Module(engine, ENGINE_WASM.read_bytes())
    # Left until Python shuts down, these would print errors from their finalisers.
    atexit.register(engine.close)
    atexit.register(module.close)
    return engine, module


def _instantiate(reserves_addresses: bool) -> tuple[wasmtime.Store, Any]:
    """A new copy of the module, and its exports."""
    with _compiling:
        engine, module = _compiled(reserves_addresses)
    store = wasmtime.Store(engine)
    return store, wasmtime.Instance(store, module, []).exports(store)


def _close(store: wasmtime.Store, in_use: "threading.Lock") -> None:
    """Called when a runner is dropped, and at exit, when a daemon thread may still be searching in it."""
    if in_use.acquire(blocking=False):
        store.close()


class WasmRunner:
    """kernels/build/exports.py describes what the module exports."""

    MOST_NODES: ClassVar[int] = 80_000_000  # A module can address 4 GB.

    def __init__(self, nodes: int) -> None:
        try:
            store, exports = _instantiate(reserves_addresses=True)
        except wasmtime.WasmtimeError:
            # Reserving 4 GB of addresses spares a check on each access, but `ulimit -v` may forbid it.
            store, exports = _instantiate(reserves_addresses=False)
        self.nodes, self._store = nodes, store
        self._in_use = threading.Lock()
        weakref.finalize(self, _close, store, self._in_use)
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
