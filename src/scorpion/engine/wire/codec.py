"""Python's side of the protocol: from a request to words, and from words to a reply. shapes.py has the rule."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any

from .protocol import REQUESTS, Reply, Request
from .shapes import Code, ListOf, Maybe, Message, Number, Shape, message_of, reply_to

_Writer = Callable[[list[float], Any], None]
_Reader = Callable[[Iterator[float]], Any]
_PYTHON_TYPES: dict[str, type] = {"float": float, "bool": bool}


def _list_writer(item: Shape, most: int) -> _Writer:
    write_item = _writer(item)

    def write(words: list[float], items: Sequence[Any]) -> None:
        if len(items) > most:  # The kernels do not check, and would overwrite their own memory.
            raise ValueError(f"a list of {len(items)} items was sent to the engine, which takes {most}")
        words.append(len(items))
        if isinstance(item, Number):
            words += items
        else:
            for each in items:
                write_item(words, each)

    return write


def _message_writer(message: Message) -> _Writer:
    writers = [(name, _writer(field)) for name, field in message.fields]

    def write(words: list[float], value: Any) -> None:
        for name, write_field in writers:
            write_field(words, getattr(value, name))

    return write


def _writer(shape: Shape) -> _Writer:
    match shape:
        case Number():
            return list.append
        case Code(enum, _):
            return lambda words, member: words.append([None, *enum].index(member))
        case ListOf(item, most):
            return _list_writer(item, most)
        case Maybe(message):
            write_list = _list_writer(message, 1)
            return lambda words, value: write_list(words, [] if value is None else [value])
        case Message():
            return _message_writer(shape)


def _reader(shape: Shape) -> _Reader:
    match shape:
        case Number(kind):
            convert = _PYTHON_TYPES.get(kind, int)
            return lambda words: convert(next(words))
        case Code(enum, _):
            members = [None, *enum]
            return lambda words: members[int(next(words))]
        case ListOf(Number(kind), _):
            convert = _PYTHON_TYPES.get(kind, int)
            return lambda words: list(map(convert, islice(words, int(next(words)))))
        case ListOf(Code(enum, _), _):
            members = [None, *enum]
            return lambda words: [members[int(word)] for word in islice(words, int(next(words)))]
        case ListOf(item, _):
            read_item = _reader(item)
            return lambda words: [read_item(words) for _ in range(int(next(words)))]
        case Maybe(message):
            read_message = _reader(message)
            return lambda words: read_message(words) if next(words) else None
        case Message(message_class, fields):
            readers = [_reader(field) for _, field in fields]
            return lambda words: message_class(*[read(words) for read in readers])


@cache
def _codec_of(question: int) -> tuple[_Writer, _Reader]:
    return _writer(message_of(REQUESTS[question])), _reader(reply_to(REQUESTS[question]))


def encode(request: Request[Any]) -> list[float]:
    question = REQUESTS.index(type(request))
    words: list[float] = [question]
    write, _ = _codec_of(question)
    write(words, request)
    return words


def decode(request: Request[Reply], words: Sequence[float]) -> Reply:
    """The reply to a request, from its words."""
    _, read = _codec_of(REQUESTS.index(type(request)))
    reply: Reply = read(islice(words, 1, None))  # The first word is for the runner.
    return reply
