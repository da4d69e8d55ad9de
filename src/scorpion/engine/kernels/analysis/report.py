"""A game's report card: its key decisions, its accuracy, and the help that it had.

Only the first move tried in each position is judged, in whichever line it lies. A move that was taken back before it
showed a card, brought a dead end or was followed by another is a slip, and does not count as tried.

Accuracy is the share of the key decisions that were right. A wrong one weighs from one to three times as much as a
right one, by the share of the chance that it gave up. Every game starts with three right decisions to its credit, so
that one mistake at most halves it.
"""

from ...wire.protocol import NO_INDEX, Judgement, ReviewReply
from ..core.board import moved_card
from ..core.jit import kernel
from ..core.messages import push_blank
from ..core.records import code_of
from .tried import FINISH, FOLLOWED, SEEN, Node, Tried

_INACCURACY = code_of(Judgement.INACCURACY)
_CREDIT = 3.0
_EXTRA_WEIGHT = 2.0  # of a move that gives up the whole chance
_ENOUGH_CHOICES = 5


@kernel
def _meant_from(tried: Tried, index: int) -> int:
    """When a move became more than a slip, as an index among the moves; or NO_INDEX if it never did."""
    node = tried.nodes[index]
    followed = index if node.merit.shows_card or node.is_told else node.first_child
    return tried.length if followed == NO_INDEX and node.is_kept else followed


@kernel
def is_slip(tried: Tried, index: int) -> bool:
    return _meant_from(tried, index) == NO_INDEX


@kernel
def is_first_choice(tried: Tried, index: int) -> bool:
    """Whether no other move was meant earlier in this position, by whatever order of moves it was reached."""
    position, meant = tried.nodes[index].merit.position, _meant_from(tried, index)
    for other in range(meant):
        if tried.nodes[other].merit.position == position and NO_INDEX < _meant_from(tried, other) < meant:
            return False
    return meant != NO_INDEX


@kernel
def _follows_an_undone_mistake(tried: Tried, index: int) -> bool:
    """Nothing is earned there, or a mistake that is taken back could pay for itself."""
    while index != NO_INDEX and not tried.nodes[index].is_kept:
        if tried.nodes[index].merit.judgement:
            return True
        index = tried.nodes[index].parent
    return False


@kernel
def _is_right_decision(tried: Tried, index: int) -> bool:
    """If the same bad move stays open for several moves in a row, count one decision, at the last of them."""
    node = tried.nodes[index]
    if node.merit.margin == 0 or node.merit.judgement or _follows_an_undone_mistake(tried, index):
        return False
    if node.first_child == NO_INDEX or not is_first_choice(tried, node.first_child):
        return True
    bad_next = tried.nodes[node.first_child].merit.bad_move
    return bad_next == NO_INDEX or moved_card(bad_next) != moved_card(node.merit.bad_move)


@kernel
def _has_enough_choices(tried: Tried) -> bool:
    choices = 0
    for index in range(tried.length):
        node = tried.nodes[index]
        choices += node.merit.was_a_choice and node.help not in (FOLLOWED, FINISH) and is_first_choice(tried, index)
        if choices == _ENOUGH_CHOICES:
            return True
    return False


@kernel
def _count_hints(tried: Tried) -> int:
    """A hint is a line that ends by showing a card. The moves that go on along it are not further hints."""
    hints = 0
    for index in range(tried.length):
        node = tried.nodes[index]
        before = tried.nodes[max(0, node.parent)]
        goes_on = node.parent != NO_INDEX and before.help == FOLLOWED and not before.merit.shows_card
        hints += node.help in (SEEN, FOLLOWED) and not goes_on
    return hints


@kernel
def _moves_back(tried: Tried, start: int, end: int) -> int:
    """How many undos it takes to get from one place in the tree to another. A parent has a lower index."""
    undos = 0
    while start != end:
        if start > end:
            start, undos = tried.nodes[start].parent, undos + 1
        else:
            end = tried.nodes[end].parent
    return undos


@kernel
def _count_undos(tried: Tried) -> int:
    undos, last_kept = 0, NO_INDEX
    for index in range(tried.length):
        undos += _moves_back(tried, index - 1, tried.nodes[index].parent)
        if tried.nodes[index].is_kept:
            last_kept = index
    return undos + _moves_back(tried, tried.length - 1, last_kept)


@kernel
def _may_be_worst(node: Node) -> bool:
    has_lesson = node.merit.judgement != _INACCURACY or node.merit.has_reason
    return bool(node.merit.judgement) and has_lesson and node.is_kept and not node.was_lost


@kernel
def sum_up(tried: Tried, reply: ReviewReply) -> None:
    reply.best = reply.worst = NO_INDEX
    right, wrong = _CREDIT, 0.0
    widest = deepest = 0.0
    for index in range(tried.length):
        node, merit = tried.nodes[index], tried.nodes[index].merit
        if _may_be_worst(node) and merit.margin > deepest:
            reply.worst, deepest = index, merit.margin
        if not (bool(merit.judgement) or _is_right_decision(tried, index)) or not is_first_choice(tried, index):
            continue
        decision = push_blank(reply.decisions)
        decision.index, decision.is_right = index, not merit.judgement
        if merit.judgement:
            wrong += 1 + _EXTRA_WEIGHT * (merit.margin / merit.best)
        else:
            right += 1
            if node.is_kept and merit.margin > widest:
                reply.best, reply.passed_over, widest = index, merit.bad_move, merit.margin
    reply.accuracy = right / (right + wrong)
    reply.has_enough_choices = _has_enough_choices(tried)
    reply.hints, reply.undos = _count_hints(tried), _count_undos(tried)
