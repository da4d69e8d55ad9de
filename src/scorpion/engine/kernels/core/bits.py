"""Sets of cards as the bits of one integer."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.extending import intrinsic

from .jit import kernel


def _lowest(_context: Any, _cards: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


def _count(_context: Any, _cards: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


lowest = cast(Callable[[int], int], intrinsic(_lowest))
"""The lowest member of a set that is not empty."""

count = cast(Callable[[int], int], intrinsic(_count))
"""The number of members."""


@kernel
def bit(card: int) -> int:
    return 1 << card


@kernel
def has(cards: int, card: int) -> bool:
    return (cards >> card) & 1 != 0
