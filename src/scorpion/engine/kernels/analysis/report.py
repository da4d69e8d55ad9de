"""A game's report card: its key decisions, its accuracy, and the help that it had.

Only the first move tried in each position is judged, in whichever line it lies. A move that was taken back before it
showed a card or was followed by another is a slip, and does not count as tried.

Accuracy is the share of the key decisions that were right. A wrong one weighs from one to three times as much as a
right one, by the share of the chance that it gave up. Every game starts with three right decisions to its credit, so
that one mistake at most halves it.
"""

from ... import protocol
from ...protocol import NO_INDEX, Help, TriedMove
from ..core.jit import kernel
from ..core.messages import item_at, push_blank, size
from ..core.records import code_of
from .memory import Memory

_SEEN, _FOLLOWED, _FINISH = code_of(Help.SEEN), code_of(Help.FOLLOWED), code_of(Help.FINISH)
_CREDIT = 3.0
_EXTRA_WEIGHT = 2.0  # of a move that gives up the whole chance
_ENOUGH_CHOICES = 5


@kernel
def _next_move(moves: list[TriedMove], index: int) -> int:
    """The first move that was tried after this one, or NO_INDEX."""
    for later in range(index + 1, size(moves)):
        if item_at(moves, later).parent == index:
            return later
    return NO_INDEX


@kernel
def _meant_from(moves: list[TriedMove], index: int) -> int:
    """When a move became more than a slip, as an index among the moves; or NO_INDEX if it never did."""
    move = item_at(moves, index)
    followed = index if move.merit.shows_card else _next_move(moves, index)
    return size(moves) if followed == NO_INDEX and move.is_kept else followed


@kernel
def _is_first_choice(moves: list[TriedMove], index: int) -> bool:
    position, meant = item_at(moves, index).merit.position, _meant_from(moves, index)
    for other in range(meant):
        if item_at(moves, other).merit.position == position and NO_INDEX < _meant_from(moves, other) < meant:
            return False
    return meant != NO_INDEX


@kernel
def _follows_an_undone_mistake(moves: list[TriedMove], index: int) -> bool:
    """Nothing is earned there, or a mistake that is taken back could pay for itself."""
    while index != NO_INDEX and not item_at(moves, index).is_kept:
        if item_at(moves, index).merit.is_marked:
            return True
        index = item_at(moves, index).parent
    return False


@kernel
def _is_praised(move: TriedMove) -> bool:
    return move.merit.margin > 0 and not move.merit.is_marked and not move.help


@kernel
def _is_right_decision(moves: list[TriedMove], index: int) -> bool:
    """If the same bad move stays open for several moves in a row, count one decision, at the last of them."""
    move = item_at(moves, index)
    if not _is_praised(move) or _follows_an_undone_mistake(moves, index):
        return False
    later = _next_move(moves, index)
    if later == NO_INDEX or not _is_first_choice(moves, later):
        return True
    return item_at(moves, later).merit.bad_card != move.merit.bad_card


@kernel
def _has_enough_choices(moves: list[TriedMove]) -> bool:
    choices = 0
    for index in range(size(moves)):
        move = item_at(moves, index)
        choices += move.merit.was_a_choice and move.help not in (_FOLLOWED, _FINISH) and _is_first_choice(moves, index)
        if choices == _ENOUGH_CHOICES:
            return True
    return False


@kernel
def _count_hints(moves: list[TriedMove]) -> int:
    """A hint is a line that ends by showing a card. The moves that go on along it are not further hints."""
    hints = 0
    for index in range(size(moves)):
        move = item_at(moves, index)
        before = item_at(moves, max(0, move.parent))
        goes_on = move.parent != NO_INDEX and before.help == _FOLLOWED and not before.merit.shows_card
        hints += move.help in (_SEEN, _FOLLOWED) and not goes_on
    return hints


@kernel
def _moves_back(moves: list[TriedMove], start: int, end: int) -> int:
    """How many undos it takes to get from one place in the tree to another. A parent has a lower index."""
    undos = 0
    while start != end:
        if start > end:
            start, undos = item_at(moves, start).parent, undos + 1
        else:
            end = item_at(moves, end).parent
    return undos


@kernel
def _count_undos(moves: list[TriedMove]) -> int:
    undos, last_kept = 0, NO_INDEX
    for index in range(size(moves)):
        undos += _moves_back(moves, index - 1, item_at(moves, index).parent)
        if item_at(moves, index).is_kept:
            last_kept = index
    return undos + _moves_back(moves, size(moves) - 1, last_kept)


@kernel
def sum_up(memory: Memory, request: protocol.Report, reply: protocol.ReportReply) -> None:
    moves = request.moves
    reply.best = reply.worst = NO_INDEX
    right, wrong = _CREDIT, 0.0
    widest = deepest = 0.0
    for index in range(size(moves)):
        merit = item_at(moves, index).merit
        if not (merit.is_marked or _is_right_decision(moves, index)) or not _is_first_choice(moves, index):
            continue
        decision = push_blank(reply.decisions)
        decision.index, decision.is_right = index, not merit.is_marked
        if merit.is_marked:
            wrong += 1 + _EXTRA_WEIGHT * merit.share_lost
            if merit.has_lesson and merit.margin > deepest:
                reply.worst, deepest = index, merit.margin
        else:
            right += 1
            if item_at(moves, index).is_kept and merit.margin > widest:
                reply.best, widest = index, merit.margin
    reply.accuracy = right / (right + wrong)
    reply.has_enough_choices = _has_enough_choices(moves)
    reply.hints, reply.undos = _count_hints(moves), _count_undos(moves)
