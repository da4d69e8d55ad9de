"""Arrays that live at fixed places in the module's own memory."""

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray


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


def static(name: str, model: NDArray[Any]) -> Callable[[], NDArray[Any]]:
    """A kernel that always returns the same array, which starts as a copy of the model."""

    def emit(context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
        return _array(context, builder, name, model)

    return cast(Callable[[], NDArray[Any]], intrinsic(lambda _context: (numba.typeof(model)(), emit)))
