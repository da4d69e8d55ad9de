"""Arrays that live at fixed places in the module's own memory."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

Value = TypeVar("Value")


def _array(context: Any, builder: Any, name: str, model: Any) -> Any:
    """An array like the model, with its contents. Trailing zeros take no room in the file."""
    content = model.tobytes().rstrip(b"\0")
    byte = ir.IntType(8)
    parts = [ir.ArrayType(byte, len(content)), ir.ArrayType(byte, model.nbytes - len(content))]
    variable = cgutils.add_global_variable(builder.module, ir.LiteralStructType(parts), name)
    variable.initializer = (
        ir.Constant.literal_struct([parts[0](bytearray(content)), parts[1](None)])
        if content
        else variable.type.pointee(None)
    )
    variable.linkage, variable.align = "linkonce_odr", 16
    array = context.make_array(numba.typeof(model))(context, builder)
    size, length = (context.get_constant(numba.intp, number) for number in (model.itemsize, len(model)))
    data = builder.bitcast(variable, array.data.type)
    context.populate_array(array, data=data, shape=[length], strides=[size], itemsize=size, meminfo=None)
    return array._getvalue()


def static(name: str, model: Value) -> Callable[[], Value]:
    """A kernel that always returns the same array, or the same named tuple of arrays, made like the model."""
    kind = numba.typeof(model)

    def emit(context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
        if isinstance(model, np.ndarray):
            return _array(context, builder, name, model)
        parts = [_array(context, builder, f"{name}.{i}", part) for i, part in enumerate(cast(Any, model))]
        return context.make_tuple(builder, kind, parts)

    return cast(Callable[[], Value], intrinsic(lambda _context: (kind(), emit)))
