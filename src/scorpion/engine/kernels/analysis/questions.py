"""The one way into the kernels: reading a request, handing it to the function that answers it, and writing the reply.

To add a question, declare it in protocol.py, write the function that answers it, and list that in `_ANSWERS`.
"""

from collections.abc import Callable
from typing import Annotated, Any

import numpy as np

from ...wire import protocol
from ...wire.shapes import message_of, reply_to
from ..advice.evaluator import Network
from ..core.jit import kernel
from ..core.messages import Words, copier_of, read_word
from ..core.records import Array, Record, layout_of, wipe
from ..core.tree import lend_memory
from . import answers, grading, moments, review
from .memory import Memory

_Question = type[protocol.Request[Any]]

_ANSWERS: dict[_Question, Callable[[Memory, Any, Any], None]] = {
    protocol.Solve: answers.solve,
    protocol.SolveDeals: answers.solve_deals,
    protocol.FindCause: answers.find_cause,
    protocol.Hint: answers.hint,
    protocol.Rescue: answers.rescue,
    protocol.FindChains: answers.find_chains,
    protocol.FindLock: answers.find_lock,
    protocol.FirstLock: answers.first_lock,
    protocol.Explain: moments.explain,
    protocol.Review: review.review,
    protocol.Grade: grading.grade,
}

_MESSAGE_CLASSES = dict.fromkeys([*protocol.REQUESTS, *(reply_to(question).kind for question in protocol.REQUESTS)])


class Workspace(Record):
    request: Words
    reply: Words
    messages: Annotated[Any, np.dtype([(kind.__name__, layout_of(kind)) for kind in _MESSAGE_CLASSES], align=True)]
    """One record for each class of request and of reply, under the name of the class."""
    memory: Memory


def _dispatcher(question: _Question, otherwise: Callable[[Workspace, int], None]) -> Callable[[Workspace, int], None]:
    """A kernel that answers one question, and passes any other on."""
    number, respond = protocol.REQUESTS.index(question), _ANSWERS[question]
    request_name, reply_name = question.__name__, reply_to(question).kind.__name__
    read_request = copier_of(message_of(question), reading=True)
    write_reply = copier_of(reply_to(question), reading=False)

    def dispatch(space: Workspace, asked: int) -> None:
        if asked == number:
            request, reply = space.messages[request_name], space.messages[reply_name]
            read_request(space.request, request)
            wipe(reply)
            respond(space.memory, request, reply)
            write_reply(space.reply, reply)
        else:
            otherwise(space, asked)

    return kernel(dispatch)


_dispatch: Callable[[Workspace, int], None] = kernel(lambda space, asked: None)
for _question in protocol.REQUESTS:
    _dispatch = _dispatcher(_question, _dispatch)


@kernel
def answer(space: Workspace, networks: Array[Network], address: int, nodes: int) -> int:
    """Answers the request, and returns the number of words in the reply. The last two arguments are `lend_memory`'s."""
    memory = space.memory
    wipe(memory.scratch)  # Nothing that an earlier question left may reach this one's answer.
    lend_memory(memory.tree, address, nodes)
    for i in range(len(memory.networks)):
        memory.networks[i] = networks[i]
    space.request.at, space.reply.at = 0, 1
    _dispatch(space, int(read_word(space.request)))
    space.reply.words[0] = memory.tree.largest
    return space.reply.at
