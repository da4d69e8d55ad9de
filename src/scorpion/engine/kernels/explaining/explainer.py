"""Putting an explanation together: the better chain, the worse move and what follows, and a fact or lock against it."""

from ...wire.protocol import PAGE_NODES, Explanation, Lock
from ..core.bits import bit
from ..core.board import DEAL, Board, hidden_cards, moved_card, play
from ..core.jit import kernel
from ..core.line import Line, append, copy_line, play_line
from ..core.messages import give_blank
from ..core.moves import fills_gap
from ..core.records import Record
from ..core.tree import Tree
from ..solving.search import WON
from ..solving.shortening import Shortener, as_step
from ..solving.winning import find_win
from .chains import find_chain, keep_what_is_needed, write_chain
from .evidence import gather_evidence
from .locks import Locksmith, find_best_try, trim_try, write_links
from .order import Walker, find_order
from .reasons import GAP_PASSED, RESERVE_COVERS, TURN_PASSED, Reasoner, find_fact, look_ahead, spent_a_needed_gap
from .stuck import is_locked

_HINT_EVIDENCE, _REVIEW_EVIDENCE = 12_000, 150_000  # nodes
_TRY_NODES = 5000
_LONGEST_LOOK = 20  # How far into a win a chain is looked for.


class Explainer(Record):
    reasoner: Reasoner
    locksmith: Locksmith
    walker: Walker
    shortener: Shortener
    board: Board
    original: Board
    line: Line
    sequel: Line
    best_try: Line


@kernel
def cards_moved_by(line: Line) -> int:
    cards = 0
    for i in range(line.length):
        cards |= 0 if line.moves[i] == DEAL else bit(moved_card(line.moves[i]))
    return cards


@kernel
def _write_lock(work: Explainer, lock: Lock, start: Board, unknown: int, opening: Line, suspects: int) -> None:
    """The opening has led to the explainer's board, from which its best try leads to the lock."""
    trim_try(work.locksmith, work.board, unknown, work.best_try)
    play_line(work.board, work.best_try)
    write_links(lock, work.locksmith, work.board, unknown, suspects)
    for i in range(work.best_try.length):
        append(opening, work.best_try.moves[i])
    write_chain(lock.after, work.locksmith.chainer, start, opening, unknown)


@kernel
def give_lock(
    tree: Tree, work: Explainer, lock: Lock | None, start: Board, unknown: int, opening: Line, suspects: int
) -> None:
    """The lock of the lost position that `opening` leads to, if one can be found. Its moves begin with the opening."""
    work.board = start
    play_line(work.board, opening)
    if find_best_try(tree, work.locksmith, work.board, unknown, _TRY_NODES, True, work.best_try):
        # A lock that shows at once is told alike wherever it is asked for.
        _write_lock(work, give_blank(lock), start, unknown, opening, suspects if work.best_try.length else 0)


@kernel
def _give_plain_lock(work: Explainer, explanation: Explanation, blamed: int) -> None:
    """A lock that the known cards show after one of the first `blamed` worse moves, and not after the chain."""
    reasoner = work.reasoner
    start, unknown = reasoner.start, reasoner.unknown
    if is_locked(reasoner.better.board, unknown):
        return
    for length in range(1, min(blamed, reasoner.against.length) + 1):
        look_ahead(reasoner.worse, start, reasoner.against, length, unknown)
        if is_locked(reasoner.worse.board, unknown):
            lock = give_blank(explanation.lock)
            write_links(lock, work.locksmith, reasoner.worse.board, unknown, 0)
            copy_line(reasoner.against, work.line)
            work.line.length = length
            write_chain(lock.after, work.locksmith.chainer, start, work.line, unknown)
            return


@kernel
def _find_order(tree: Tree, work: Explainer, better: Line, has_fact: bool, budget: int) -> bool:
    """A fact that shows on the table comes first, unless it only says that a gap or the reserve was mistimed."""
    reasoner = work.reasoner
    move = reasoner.against.moves[0]
    fact, takes_a_gap = reasoner.reason.fact, move != DEAL and fills_gap(reasoner.start, move)
    says_little = fact == RESERVE_COVERS or (takes_a_gap and fact in (TURN_PASSED, GAP_PASSED))
    if (has_fact and not says_little) or not find_order(tree, work.walker, reasoner, better, move, budget):
        return False
    reasoner.against.length = 1
    return True


@kernel
def _write(work: Explainer, explanation: Explanation, has_fact: bool) -> None:
    reasoner, chainer = work.reasoner, work.locksmith.chainer
    write_chain(explanation.chain, chainer, reasoner.start, reasoner.chain, reasoner.unknown)
    write_chain(explanation.against, chainer, reasoner.start, reasoner.against, reasoner.unknown)
    if has_fact:
        reason, found = give_blank(explanation.why), reasoner.reason
        reason.fact, reason.number, reason.detail = found.fact, found.number, found.detail
        reason.card, reason.other, reason.detail_card, reason.cards = (
            found.card,
            found.other,
            found.detail_card,
            found.cards,
        )


@kernel
def explain_rival(
    tree: Tree, work: Explainer, explanation: Explanation, start: Board, unknown: int, advised: Line, rival: Line
) -> None:
    """Why the hint is one line and not another. Each may show an unknown card only by its last move."""
    reasoner, chainer = work.reasoner, work.locksmith.chainer
    reasoner.start, reasoner.unknown = start, unknown
    find_chain(chainer, start, advised, unknown, False, reasoner.chain)
    copy_line(rival, reasoner.against)
    gather_evidence(tree, reasoner.evidence, work.locksmith, start, unknown, advised, rival, _HINT_EVIDENCE)
    has_fact = find_fact(reasoner, rival.length)
    has_order = _find_order(tree, work, advised, has_fact, _HINT_EVIDENCE // 2)
    has_fact = has_fact or has_order or spent_a_needed_gap(reasoner)
    if not has_fact:
        find_chain(chainer, start, rival, unknown, False, reasoner.against)
    _give_plain_lock(work, explanation, reasoner.against.length)
    _write(work, explanation, has_fact)


@kernel
def _first_conflict(work: Explainer, start: Board, win: Line, move: int) -> int:
    """The index of the first move of a win that can no longer be made once `move` has been, or -1."""
    work.board, work.original = start, start
    play(work.board, move)
    for i in range(min(win.length, _LONGEST_LOOK)):
        step = as_step(work.board, win.moves[i], win.moves[i] != DEAL and not fills_gap(work.original, win.moves[i]))
        if step < 0:
            return i
        play(work.board, step)
        play(work.original, win.moves[i])
    return -1


@kernel
def lead_with_the_conflict(tree: Tree, work: Explainer, start: Board, win: Line, losing_move: int) -> None:
    """A win may open with moves that the losing move has nothing to do with. This drops them, if it still wins."""
    conflict = _first_conflict(work, start, win, losing_move)
    if conflict <= 0:
        return
    opening = work.line
    copy_line(win, opening)
    opening.length = conflict + 1
    keep_what_is_needed(work.locksmith.chainer, start, opening, 0)
    work.board = start
    play_line(work.board, opening)
    if find_win(tree, work.shortener, work.board, PAGE_NODES // 10, work.best_try) == WON:
        for i in range(work.best_try.length):
            append(opening, work.best_try.moves[i])
        copy_line(opening, win)


@kernel
def chain_of_win(work: Explainer, start: Board, win: Line, unknown: int, chain: Line) -> None:
    """The chain of a line that may run on through cards that are known."""
    copy_line(win, work.line)
    work.line.length = min(win.length, _LONGEST_LOOK)
    find_chain(work.locksmith.chainer, start, work.line, unknown, True, chain)


@kernel
def explain_mistake(
    tree: Tree, work: Explainer, explanation: Explanation, start: Board, unknown: int, better: Line, played: Line
) -> None:
    """Why a line is better than the move that was played. `played` is that move, and the best line on from it.

    The explainer's `sequel` must hold the move with its best visible sequel.
    """
    reasoner, move = work.reasoner, played.moves[0]
    reasoner.start, reasoner.unknown = start, unknown
    chain_of_win(work, start, better, unknown, reasoner.chain)
    gather_evidence(tree, reasoner.evidence, work.locksmith, start, unknown, better, played, _REVIEW_EVIDENCE)
    copy_line(work.sequel, reasoner.against)
    has_fact = find_fact(reasoner, 1)
    if has_fact and reasoner.against.length > 1:  # It is told of the move alone, so it must be true of that too.
        fact, reasoner.against.length = reasoner.reason.fact, 1
        has_fact = find_fact(reasoner, 1) and reasoner.reason.fact == fact
    work.board = start
    play(work.board, move)
    if not has_fact and better.moves[0] == DEAL and unknown & ~hidden_cards(work.board) == 0:
        # The move may have changed where the reserve lands.
        reasoner.against.moves[1], reasoner.against.length = DEAL, 2
        has_fact = find_fact(reasoner, 2)
    if not has_fact:
        reasoner.against.length = 1
    has_order = _find_order(tree, work, better, has_fact, _REVIEW_EVIDENCE)
    has_fact = has_fact or has_order or spent_a_needed_gap(reasoner)
    if unknown:
        _give_plain_lock(work, explanation, 1)
    else:
        work.line.moves[0], work.line.length = move, 1
        give_lock(tree, work, explanation.lock, start, 0, work.line, cards_moved_by(reasoner.chain))
    _write(work, explanation, has_fact)
