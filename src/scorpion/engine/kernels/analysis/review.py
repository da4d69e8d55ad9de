"""A review: every move of a game's tree judged, the moves that lost it, a few moments, and its report card."""

from ...wire import protocol
from ...wire.protocol import MOST_MOMENTS, NO_INDEX, ReviewReply
from ..advice.worlds import mixed
from ..core.board import hidden_cards, moved_card, play
from ..core.jit import kernel
from ..core.messages import given, is_given, item_at, push, push_blank, size
from ..core.moves import all_moves
from ..core.records import wipe
from ..explaining.stuck import is_locked
from ..solving.search import LOST
from .marking import judge_move, own_line_end
from .memory import KeptLine, Memory, forget_all_but_the_game, network_evaluator
from .moments import NEXT_MOVES, is_better_safe, moment_of
from .praise import give_praise
from .report import is_first_choice, is_slip, sum_up
from .rescue import find_rescue, replay, unknown_at
from .sampling import identity_of
from .tried import Merit, Tried, key_of_choice, key_of_moves, load_line, load_tree


@kernel
def _rescue_line(memory: Memory, nodes: int) -> KeptLine:
    scratch = memory.scratch
    key = key_of_moves(scratch.game, scratch.game.length, nodes)
    kept = memory.lines[(key >> 1) % len(memory.lines)]
    if kept.key != key:
        found = find_rescue(memory.tree, scratch.game, nodes)
        kept.key, (kept.verdict, kept.last_winnable, kept.is_certain) = key, found
    return kept


@kernel
def _shows_a_dead_end(memory: Memory) -> bool:
    """Whether the cards that the player knew at the end of the loaded line showed it to be lost."""
    game = memory.scratch.game
    board = replay(game, game.length)
    return is_locked(board, unknown_at(game, board, game.length)) or all_moves(board, memory.scratch.moves) == 0


@kernel
def _find_losses(memory: Memory, request: protocol.Review, reply: ReviewReply) -> None:
    """Notes the move that lost each line, and whether the player was told."""
    tried, game = memory.tried, memory.scratch.game
    for index in range(tried.length):
        if tried.nodes[index].first_child != NO_INDEX:
            continue
        load_line(tried, game, index)
        found = _rescue_line(memory, request.nodes)
        if found.verdict == LOST and found.is_certain and found.last_winnable != NO_INDEX:
            losing = tried.nodes[tried.path[found.last_winnable]]
            losing.has_lost = game.stand_ins == 0
            if not losing.is_told and (index >= request.watched_since or _shows_a_dead_end(memory)):
                losing.is_told = True
                reply.dead_ends += 1
    for index in range(tried.length):
        node = tried.nodes[index]
        if node.parent != NO_INDEX:
            node.was_lost = tried.nodes[node.parent].was_lost or tried.nodes[node.parent].has_lost


@kernel
def _find_standing(memory: Memory, request: protocol.Review, reply: ReviewReply) -> None:
    tried, game = memory.tried, memory.scratch.game
    game.length = 1 + load_line(tried, game, request.last)
    for i in range(game.length):
        tried.nodes[tried.path[i]].is_kept = True
    found = _rescue_line(memory, request.nodes)
    reply.verdict = found.verdict
    reply.was_hopeless = found.verdict == LOST and found.is_certain and found.last_winnable == NO_INDEX


@kernel
def _judge(memory: Memory, request: protocol.Review, node: int, index: int, is_praised: bool, merit: Merit) -> None:
    """`index` is the node's in the loaded line."""
    scratch, game, reviewer = memory.scratch, memory.scratch.game, memory.scratch.reviewer
    forget_all_but_the_game(scratch)
    evaluator, move = network_evaluator(memory, game.start), game.moves[index]
    reviewer.index, reviewer.seed = index, request.seed
    merit.judgement = judge_move(memory.tree, reviewer, memory.sample, scratch.forecaster, evaluator, game)
    merit.chance, merit.best, merit.bad_move = reviewer.played.chance, reviewer.best.chance, NO_INDEX
    board = replay(game, index)
    merit.position, hidden = identity_of(board), hidden_cards(board)
    merit.was_a_choice = merit.best > 0 and all_moves(board, scratch.moves) > 1
    play(board, move)
    merit.shows_card = hidden_cards(board) != hidden
    if merit.judgement:
        merit.margin, merit.bad_move = merit.best - merit.chance, move
        moment = moment_of(memory, node, request.nodes, request.seed)
        explanation = given(moment.explanation)
        merit.has_reason = is_given(explanation.why) or is_given(explanation.lock)
        if is_given(explanation.why):
            merit.fact, merit.is_better_safe = given(explanation.why).fact, is_better_safe(memory, moment, index)
    elif is_praised and reviewer.index == index:
        give_praise(memory, evaluator, merit)


@kernel
def _find_merit(memory: Memory, request: protocol.Review, node: int) -> None:
    tried, game = memory.tried, memory.scratch.game
    index, is_praised = load_line(tried, game, node), request.with_praise and not tried.nodes[node].help
    length = max(own_line_end(game, index), index + 1 + NEXT_MOVES)
    key = key_of_choice(game, index, length, mixed(2 * request.seed + is_praised) + request.nodes)
    merit = memory.merits[(key >> 1) % len(memory.merits)]
    if merit.key != key:
        wipe(merit)
        _judge(memory, request, node, index, is_praised, merit)
        merit.key = key
    tried.nodes[node].merit = merit


@kernel
def _teaches(tried: Tried, index: int) -> bool:
    node = tried.nodes[index]
    if node.has_lost:
        return not is_slip(tried, index)
    return node.merit.is_better_safe and not node.was_lost and is_first_choice(tried, index)


@kernel
def _urgency(tried: Tried, index: int) -> float:
    node = tried.nodes[index]
    if not node.has_lost:
        return node.merit.margin
    return 3.0 if node.merit.judgement else 2.0


@kernel
def _repeats_a_moment(tried: Tried, index: int, reply: ReviewReply) -> bool:
    """Whether a moment has been chosen that moves the same card, with the same fact against it."""
    node = tried.nodes[index]
    for i in range(size(reply.moments)):
        other = tried.nodes[item_at(reply.moments, i).index]
        if moved_card(other.move) == moved_card(node.move) and other.merit.fact == node.merit.fact:
            return True
    return False


@kernel
def _choose_moments(memory: Memory, request: protocol.Review, reply: ReviewReply) -> None:
    tried = memory.tried
    for _ in range(MOST_MOMENTS):
        chosen = NO_INDEX
        for index in range(tried.length):
            is_more_urgent = chosen == NO_INDEX or _urgency(tried, index) > _urgency(tried, chosen)
            if item_at(reply.steps, index).teaches and is_more_urgent and not _repeats_a_moment(tried, index, reply):
                chosen = index
        if chosen == NO_INDEX:
            return
        push(reply.moments, moment_of(memory, chosen, request.nodes, request.seed))


@kernel
def review(memory: Memory, request: protocol.Review, reply: ReviewReply) -> None:
    tried = memory.tried
    load_tree(tried, memory.scratch.game, request.game)
    _find_standing(memory, request, reply)
    _find_losses(memory, request, reply)
    for index in range(tried.length):
        _find_merit(memory, request, index)
    for index in range(tried.length):
        step, merit = push_blank(reply.steps), tried.nodes[index].merit
        step.chance, step.best, step.judgement, step.fact = merit.chance, merit.best, merit.judgement, merit.fact
        step.has_lost, step.teaches = tried.nodes[index].has_lost, _teaches(tried, index)
    _choose_moments(memory, request, reply)
    sum_up(tried, reply)
