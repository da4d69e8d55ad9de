"""The module's entry points. The page writes a request at `request()`, calls `answer()`, and reads at `reply()`."""

import numpy as np

from ..analysis import questions
from ..core.tree import new_tree
from ..limits import RESCUE_NODES
from .memory import static

_tree = static("tree", new_tree(RESCUE_NODES))
_spaces = static("workspace", np.zeros(1, questions.WORKSPACE))
_evaluators = static("evaluators", questions.new_evaluators()[: questions.OWN_EVALUATOR])


def request() -> int:
    return int(_spaces()[0].request.words.ctypes.data)


def reply() -> int:
    return int(_spaces()[0].reply.words.ctypes.data)


def answer() -> int:
    return questions.answer(_tree(), _spaces()[0], _evaluators())


EXPORTS = (request, reply, answer)
