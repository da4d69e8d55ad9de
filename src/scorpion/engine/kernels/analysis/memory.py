"""All the working memory of the engine. The kernels allocate nothing."""

from typing import Annotated

from ...wire.protocol import Moment, Verdict
from ..advice.advising import Adviser
from ..advice.evaluator import Evaluator, Network
from ..core.board import Board
from ..core.dealing import Shuffler
from ..core.jit import kernel
from ..core.line import Line, copy_line, play_until_progress
from ..core.moves import MAX_MOVES
from ..core.records import Array, Ints, Record, wipe
from ..core.tree import Tree
from ..explaining.explainer import Explainer
from ..explaining.luck import Swapper
from .chances import Forecaster
from .marking import Reviewer
from .rescue import Game
from .sampling import WorldSample
from .tried import Merit, Tried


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


class KeptMoment(Record):
    key: int
    moment: Moment


class KeptLine(Record):
    """What `find_rescue` said of a line."""

    key: int
    verdict: Verdict
    last_winnable: int
    is_certain: bool


class Memory(Record):
    tree: Tree
    scratch: Scratch
    networks: Annotated[Array[Network], 2]
    """For gaps that take only Kings, and for gaps that take any card."""
    tried: Tried
    # The rest is kept from question to question, so that a review of a game that has gone on by a move is quick. Each
    # thing is labelled by all that it was worked out from, and so changes no answer.
    sample: WorldSample
    merits: Annotated[Array[Merit], 8192]
    moments: Annotated[Array[KeptMoment], 64]
    lines: Annotated[Array[KeptLine], 2048]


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


@kernel
def forget_all_but_the_game(scratch: Scratch) -> None:
    """A review judges many moves in one question, and nothing that one leaves may reach the next."""
    wipe(scratch.adviser)
    wipe(scratch.forecaster)
    wipe(scratch.explainer)
    wipe(scratch.reviewer)
