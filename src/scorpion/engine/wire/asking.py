"""Putting a question to the engine."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from ..runners import exchange
from .codec import decode, encode
from .protocol import BATCH_SIZE, Reply, Request

Item = TypeVar("Item")


def ask(request: Request[Reply], nodes: int = 0, searches: int = 1) -> Reply:
    """`nodes` is the largest budget that the request names, and `searches` is how often it may be spent."""
    return decode(request, exchange(encode(request), nodes, searches))


def batches(items: Iterable[Item], size: int = BATCH_SIZE) -> Iterator[list[Item]]:
    """The items, as many at a time as one request takes."""
    source = iter(items)
    while batch := list(islice(source, size)):
        yield batch
