"""Records: the kernels' only kind of object. A class declares one, for mypy and for Numba alike.

    class Line(Record):
        length: int
        moves: Annotated[Array[Int16], 1000]

No instance of such a class is ever made. `layout_of` turns it into a NumPy record type, and compiled code reads that
type's fields as attributes. Two things differ from ordinary Python. Assigning to a field that is itself a record, as
in `work.board = start`, *copies* the record. And an enum's member is a small number, which `code_of` gives.
"""

from collections.abc import Callable
from enum import Enum
from typing import Annotated, Any, Protocol, TypeVar, cast, get_args, get_origin

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from ...wire import shapes

Item = TypeVar("Item")
Member = TypeVar("Member", bound=Enum)

Byte = Annotated[int, np.dtype(np.uint8)]
Int16 = Annotated[int, np.dtype(np.int16)]
Int32 = Annotated[int, np.dtype(np.int32)]
Float32 = Annotated[float, np.dtype(np.float32)]


class Record:
    """The base of every class that declares a record."""


class Array(Protocol[Item]):
    """As a field it gives its length: `Annotated[Array[int], 7]`."""

    def __getitem__(self, index: int, /) -> Item: ...
    def __setitem__(self, index: int, item: Item, /) -> None: ...
    def __len__(self) -> int: ...


class Grid(Protocol[Item]):
    """As a field it gives its rows and columns: `Annotated[Grid[float], (64, 16)]`."""

    def __getitem__(self, index: tuple[int, int], /) -> Item: ...
    def __setitem__(self, index: tuple[int, int], item: Item, /) -> None: ...


Ints = Array[int]

_NUMBERS = {"float": np.float64, "bool": np.bool_, "move": np.int16}


def _layout_of_shape(shape: shapes.Shape) -> np.dtype[Any]:
    match shape:
        case shapes.Number(kind):
            return np.dtype(_NUMBERS.get(kind, np.int64))
        case shapes.Code():
            return np.dtype(np.int64)
        case shapes.ListOf(item, most):
            return np.dtype([("length", np.int64), ("items", _layout_of_shape(item), (most,))], align=True)
        case shapes.Maybe(message):
            return _layout_of_shape(shapes.ListOf(message, 1))
        case shapes.Message(_, fields):
            return np.dtype([(name, _layout_of_shape(field)) for name, field in fields], align=True)


def layout_of(annotation: Any) -> np.dtype[Any]:
    """The NumPy type of a record, of one of the protocol's messages, or of a field."""
    if get_origin(annotation) is Annotated:
        inner, detail = get_args(annotation)
        return detail if isinstance(detail, np.dtype) else np.dtype((layout_of(get_args(inner)[0]), detail))
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return np.dtype([(name, layout_of(field)) for name, field in annotation.__annotations__.items()], align=True)
    return _layout_of_shape(shapes.shape_of(annotation))


def new_records(kind: type[Record], count: int = 1) -> NDArray[Any]:
    return np.zeros(count, layout_of(kind))


def code_of(member: Member) -> Member:
    """The number by which kernels know an enum's member. To mypy it is still the member, and 0 stands for None."""
    return cast(Member, 1 + list(type(member)).index(member))


NO_CODE = cast(None, 0)


def _wipe(_context: Any, record: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        cgutils.memset(builder, values[0], ir.IntType(64)(record.size), 0)
        return context.get_dummy_value()

    return types.none(record), emit


wipe = cast(Callable[[object], None], intrinsic(_wipe))
"""Sets every field of a record to zero."""


def array_at(kind: type[Item]) -> Callable[[int, int], Array[Item]]:
    """A kernel that takes an address and a length, and gives the array of this kind that lies there."""
    item_layout = layout_of(kind)
    array_type = types.Array(numba.from_dtype(item_layout), 1, "C")

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        address, length = values
        array = context.make_array(array_type)(context, builder)
        size = context.get_constant(types.intp, item_layout.itemsize)
        data = builder.inttoptr(address, array.data.type)
        context.populate_array(array, data=data, shape=[length], strides=[size], itemsize=size, meminfo=None)
        return array._getvalue()

    def typer(_context: Any, _address: Any, _length: Any) -> Any:
        return array_type(types.int64, types.int64), emit

    return cast(Callable[[int, int], Array[Item]], intrinsic(typer))
