"""The kernels' side of the protocol. A message is a record here, with the fields that protocol.py declares.

Compiled code cannot allocate, so a message's list is a record too: a length, and room for its most items. The
functions below stand in for `len`, indexing and `append`.
"""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeVar

from ...wire.protocol import REQUESTS
from ...wire.shapes import Code, ListOf, Maybe, Message, Number, Shape, message_of, most_words, reply_to
from .jit import kernel
from .line import Line
from .records import Array, Record

Item = TypeVar("Item")

_MOST_WORDS = 1 + max(most_words(shape(request)) for request in REQUESTS for shape in (message_of, reply_to))


class Words(Record):
    at: int
    """How many have been read or written."""
    words: Annotated[Array[float], _MOST_WORDS]


Copier = Callable[[Words, Any], None]


@kernel
def size(items: list[Item]) -> int:
    stored: Any = items
    length: int = stored.length
    return length


@kernel
def item_at(items: list[Item], index: int) -> Item:
    stored: Any = items
    item: Item = stored.items[index]
    return item


@kernel
def push(items: list[Item], item: Item) -> None:
    stored: Any = items
    stored.items[stored.length] = item
    stored.length += 1


@kernel
def push_blank(items: list[Item]) -> Item:
    """Adds a message to a list, and returns it to be filled in."""
    stored: Any = items
    stored.length += 1
    return item_at(items, stored.length - 1)


@kernel
def push_moves(moves: list[int], line: Line, count: int) -> None:
    for i in range(count):
        push(moves, line.moves[i])


@kernel
def is_given(optional: Item | None) -> bool:
    stored: Any = optional
    return size(stored) > 0


@kernel
def given(optional: Item | None) -> Item:
    stored: Any = optional
    messages: list[Item] = stored
    return item_at(messages, 0)


@kernel
def give_blank(optional: Item | None) -> Item:
    """Makes an optional message present, and returns it to be filled in."""
    stored: Any = optional
    messages: list[Item] = stored
    return push_blank(messages)


@kernel
def read_word(source: Words) -> float:
    source.at += 1
    return source.words[source.at - 1]


@kernel
def write_word(target: Words, word: float) -> None:
    target.words[target.at] = word
    target.at += 1


def _field_copier(name: str, shape: Shape, reading: bool) -> Copier:
    if not isinstance(shape, Number | Code):
        copy_inner = copier_of(shape, reading)
        return kernel(lambda words, record: copy_inner(words, record[name]))

    def read(words: Words, record: Any) -> None:
        record[name] = read_word(words)

    return kernel(read if reading else lambda words, record: write_word(words, record[name]))


def _one_after_another(first: Copier, second: Copier) -> Copier:
    def copy(words: Words, record: Any) -> None:
        first(words, record)
        second(words, record)

    return kernel(copy)


def _item_copier(shape: Shape, reading: bool) -> Callable[[Words, Any, int], None]:
    if not isinstance(shape, Number | Code):
        copy_inner = copier_of(shape, reading)
        return kernel(lambda words, items, index: copy_inner(words, items[index]))

    def read(words: Words, items: Any, index: int) -> None:
        items[index] = read_word(words)

    return kernel(read if reading else lambda words, items, index: write_word(words, items[index]))


@cache
def copier_of(shape: ListOf | Maybe | Message, reading: bool) -> Copier:
    """A kernel that fills a record of this shape from words; or if not `reading`, that writes it out as words."""
    if isinstance(shape, Message):
        copy, *others = (_field_copier(name, field, reading) for name, field in shape.fields)
        for other in others:
            copy = _one_after_another(copy, other)
        return copy
    copy_length = _field_copier("length", Number("int"), reading)
    copy_item = _item_copier(shape.item if isinstance(shape, ListOf) else shape.message, reading)

    def copy_list(words: Words, record: Any) -> None:
        copy_length(words, record)
        for index in range(record.length):
            copy_item(words, record.items, index)

    return kernel(copy_list)
