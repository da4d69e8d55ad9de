"""All the working memory of the engine. The kernels allocate nothing."""

from typing import Annotated

from ..advice.advising import Adviser
from ..advice.evaluator import Evaluator, Network
from ..core.board import Board
from ..core.dealing import Shuffler
from ..core.jit import kernel
from ..core.line import Line, copy_line, play_until_progress
from ..core.moves import MAX_MOVES
from ..core.records import Array, Ints, Record
from ..core.tree import Tree
from ..explaining.explainer import Explainer
from ..explaining.luck import Swapper
from .chances import Forecaster
from .rescue import Game
from .review import Reviewer
from .sampling import WorldSample


class Scratch(Record):
    """This is wiped before each question."""

    board: Board
    end: Board
    line: Line
    other_line: Line
    win: Line
    moves: Annotated[Ints, MAX_MOVES]
    shuffler: Shuffler
    game: Game
    evaluator: Evaluator
    adviser: Adviser
    forecaster: Forecaster
    explainer: Explainer
    swapper: Swapper
    reviewer: Reviewer


class Memory(Record):
    tree: Tree
    scratch: Scratch
    networks: Annotated[Array[Network], 2]
    """For gaps that take only Kings, and for gaps that take any card."""
    sample: WorldSample
    """The one thing that is kept from question to question. It saves time, and changes no answer."""


@kernel
def network_evaluator(memory: Memory, board: Board) -> Evaluator:
    """The evaluator, set to use the network that suits the board's rule for gaps."""
    evaluator = memory.scratch.evaluator
    evaluator.network, evaluator.uses_network = memory.networks[int(board.any_fills_gap)], True
    return evaluator


@kernel
def cut_at_progress(scratch: Scratch, start: Board, line: Line, cut: Line) -> None:
    """Copies a line as far as its first move that turns a card, finishes a run or deals the reserve."""
    scratch.end = start
    copy_line(line, cut)
    cut.length = play_until_progress(start, scratch.end, line)
