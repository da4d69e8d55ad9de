"""Reading the declarations in protocol.py, and the one rule by which a message becomes words.

A *word* is a 64-bit real number, which also holds any whole number of up to 53 bits.

| Shape | Words |
|---|---|
| a number | itself |
| a flag | 0 or 1 |
| a code | the member's place in its enum, from 1; 0 for None |
| a list | its length, then its items |
| a message | its fields, in order |
| a message or None | as a list of one or none |

A request starts with the place of its class in `REQUESTS`. A reply starts with the number of nodes in the largest
search that it took, from which a runner can tell that a search ran out of memory.
"""

from enum import Enum
from types import NoneType
from typing import Annotated, Any, NamedTuple, TypeAlias, get_args, get_origin


class Number(NamedTuple):
    kind: str
    """One of "int", "float" and "bool"; or for a whole number with a meaning, "card", "cards", "move" or "index"."""


class Code(NamedTuple):
    enum: type[Enum]
    is_optional: bool


class ListOf(NamedTuple):
    item: "Shape"
    most: int


class Message(NamedTuple):
    kind: type[Any]
    fields: tuple[tuple[str, "Shape"], ...]


class Maybe(NamedTuple):
    message: Message


Shape: TypeAlias = Number | Code | ListOf | Message | Maybe


def message_of(kind: type[Any]) -> Message:
    fields = kind.__match_args__  # Dataclasses and named tuples both list their fields there.
    return Message(kind, tuple((name, shape_of(kind.__annotations__[name])) for name in fields))


def shape_of(annotation: Any) -> Shape:
    if annotation in (int, float, bool):
        return Number(annotation.__name__)
    if get_origin(annotation) is Annotated:
        inner, detail = get_args(annotation)
        return Number(detail) if inner is int else ListOf(shape_of(get_args(inner)[0]), detail)
    if NoneType in get_args(annotation):
        inner = get_args(annotation)[0]
        return Code(inner, True) if issubclass(inner, Enum) else Maybe(message_of(inner))
    return Code(annotation, False) if issubclass(annotation, Enum) else message_of(annotation)


def reply_to(request: type[Any]) -> Message:
    """For a class declared as `Request[HintReply]`, the shape of `HintReply`."""
    return message_of(get_args(request.__orig_bases__[0])[0])


def most_words(shape: Shape) -> int:
    match shape:
        case ListOf(item, most):
            return 1 + most * most_words(item)
        case Maybe(message):
            return 1 + most_words(message)
        case Message(_, fields):
            return sum(most_words(field) for _, field in fields)
    return 1
