"""Compiling with Numba. This file rests on Numba's private interfaces, which is why pyproject.toml caps its version."""

import inspect
from collections.abc import Callable
from functools import cache, partial, update_wrapper
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils, compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target
from numba.extending import intrinsic

from .records import Ints

Function = TypeVar("Function", bound=Callable[..., Any])

CHECKED = bool(numba.config.BOUNDSCHECK)
"""With NUMBA_BOUNDSCHECK=1, as in the tests, the kernels also assert their invariants."""


class _UnoptimisedLibrary(JITCodeLibrary):  # type: ignore[misc]
    """A kernel's code, kept only to be linked into its callers.

    Numba would optimise and emit each kernel together with all that it calls, which for the engine takes minutes.
    This way that happens once, in the entry point that calls them all.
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


prefetch = cast(Callable[[Ints, int], None], intrinsic(_prefetch))
"""Asks the processor to fetch an array's item into its cache. It changes no result."""


def _read_afresh(_context: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.load_atomic(context.make_array(array)(context, builder, values[0]).data, "monotonic", 8)

    return types.int64(array), emit


read_afresh = cast(Callable[[Ints], int], intrinsic(_read_afresh))
"""An array's first item, read from memory each time, since another thread may have changed it."""
