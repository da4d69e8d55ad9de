"""Compiling with Numba: the decorators, and where the machine code is kept."""

import hashlib
import inspect
import os
import pickle
import stat
import sys
import tempfile
import uuid
from collections.abc import Callable
from functools import cache, partial, update_wrapper
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from llvmlite import ir
from numba import types
from numba.core import cgutils, compiler
from numba.core.caching import FunctionCache
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

CHECKED = bool(numba.config.BOUNDSCHECK)
"""With NUMBA_BOUNDSCHECK=1, as in the tests, the kernels also assert their invariants."""

_ENGINE = Path(__file__).parent.parent


def _fingerprint() -> str:
    """Numba's own check misses an edit to a callee in another file, so the folder's name covers them all."""
    digest = hashlib.sha256(f"{numba.__version__} {sys.version} {numba.config.BOUNDSCHECK}".encode())
    for path in sorted(_ENGINE.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _private_temporary_folder() -> Path:
    """The same folder each time for one user. Compiled code is run, so it must be nobody else's to write to."""
    if not hasattr(os, "getuid"):  # On Windows the temporary folder is the user's own.
        return Path(tempfile.gettempdir(), "scorpion-solitaire")
    folder = Path(tempfile.gettempdir(), f"scorpion-solitaire-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    is_private = stat.S_ISDIR(status.st_mode) and status.st_uid == os.getuid() and not status.st_mode & 0o077
    return folder if is_private else Path(tempfile.mkdtemp(prefix="scorpion-"))


def _can_write(folder: Path) -> bool:
    """Not through `tempfile`, which before Python 3.13 tries for ever in a Windows folder that denies writes."""
    probe = folder / f"probe-{uuid.uuid4().hex}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True


def _cache_folder() -> Path:
    """The first that can be written: NUMBA_CACHE_DIR, the install, the user's cache, a temporary folder."""
    homes = [_ENGINE / "__pycache__", platformdirs.user_cache_path("scorpion-solitaire", appauthor=False)]
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        homes.insert(0, Path(chosen))
    name = f"engine-{_fingerprint()}"
    return (next((home for home in homes if _can_write(home / name)), None) or _private_temporary_folder()) / name


CACHE_FOLDER = _cache_folder()
CACHE_FOLDER.mkdir(parents=True, exist_ok=True)


class _MendingCache(FunctionCache):  # type: ignore[misc]
    """Compiles again when a file was cut short, as by a full disk or a power cut."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            # Numba would first import all that it needs to compile, which takes longer than most commands do.
            with self._guard_against_spurious_io_errors():
                return self._load_overload(signature, context)
        except (pickle.UnpicklingError, EOFError):
            self.flush()
            return None


def compiled(function: Function) -> Function:
    """A compiled function that Python calls. It releases the interpreter lock and may not allocate."""
    dispatcher = numba.njit(nogil=True, _nrt=False, error_model="numpy")(function)
    # Numba reads the setting when a cache is made. Putting it back leaves the caller's own functions alone.
    before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(CACHE_FOLDER)
    try:
        dispatcher._cache = _MendingCache(function)
    finally:
        numba.config.CACHE_DIR = before
    return cast(Function, dispatcher)


class _UnoptimisedLibrary(JITCodeLibrary):  # type: ignore[misc]
    """A kernel's code, kept only to be linked into its callers.

    Numba would optimise and emit each kernel together with all that it calls, which for the engine takes minutes.
    This way that happens once, in the `compiled` function at the top.
    """

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


def _compile_kernel(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    flags, context = compiler.Flags(), cpu_target.target_context
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt, flags.error_model = False, "numpy"
    library = _UnoptimisedLibrary(context.codegen(), function.__name__)
    return compiler.compile_extra(cpu_target.typing_context, context, function, arguments, None, flags, {}, library)


def kernel(function: Function) -> Function:
    """A function for compiled callers only. Every integer reaches it as 64 bits, so it is compiled just once."""
    compile_for = cache(partial(_compile_kernel, function))

    def typer(_context: Any, *arguments: Any) -> Any:
        kinds = tuple(types.int64 if isinstance(each, types.Integer) else types.unliteral(each) for each in arguments)
        result = compile_for(kinds)

        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            context.add_linking_libs([result.library])
            return context.call_internal(builder, result.fndesc, signature, values)

        return result.signature, emit

    context_parameter = inspect.Parameter("_context", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    parameters = [context_parameter, *inspect.signature(function).parameters.values()]
    update_wrapper(typer, function).__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return cast(Function, intrinsic(typer))


def _prefetch(_context: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        item = builder.gep(context.make_array(array)(context, builder, values[0]).data, [values[1]])
        for_writing, keep_close, is_data = (cgutils.int32_t(flag) for flag in (1, 3, 1))
        arguments = [builder.bitcast(item, cgutils.voidptr_t), for_writing, keep_close, is_data]
        kind = ir.FunctionType(ir.VoidType(), [each.type for each in arguments])
        builder.call(builder.module.declare_intrinsic("llvm.prefetch", [cgutils.voidptr_t], kind), arguments)
        return context.get_dummy_value()

    return types.none(array, index), emit


prefetch = cast(Callable[[Any, int], None], intrinsic(_prefetch))
"""Asks the processor to fetch an array's item into its cache. It changes no result."""
