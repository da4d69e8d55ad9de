"""What engine.wasm exports, besides its memory.

Its host grows that memory by `protocol.search_bytes(nodes)`, once. For each question it writes the request's words at
`request()`, calls `answer` with the address of the added memory, and reads the reply's words at `reply()`.
"""

from typing import Any

from ..advice.networks import shipped_networks
from ..analysis import questions
from ..core.records import new_records
from .memory import static

_spaces = static("workspace", new_records(questions.Workspace))
_networks = static("networks", shipped_networks())


def request() -> Any:
    return _spaces()[0].request.words.ctypes.data


def reply() -> Any:
    return _spaces()[0].reply.words.ctypes.data


def stop_flag() -> Any:
    """The address of a 64-bit number. Setting it to 1 from another thread ends `answer` early."""
    return _spaces()[0].memory.tree.stop.ctypes.data


def answer(address: int, nodes: int) -> int:
    """Returns the number of words in the reply."""
    return questions.answer(_spaces()[0], _networks(), address, nodes)


EXPORTS = (request, reply, stop_flag, answer)
