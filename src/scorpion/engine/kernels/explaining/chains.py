"""Chains: a move, and those of a line's later moves that lead from it to a payoff.

A build uses up one exposed card and exposes another, which the next build can use. The payoff is a gap, a turned card
or a finished run.
"""

from ...wire.protocol import LONGEST_CHAIN, NO_CARD, Chain, ChainStep, Ending, Opens
from ..core.bits import has
from ..core.board import (
    ACES,
    DEAL,
    FLOOR,
    KINGS,
    Board,
    column_of,
    gap_count,
    hidden_cards,
    moved_card,
    play,
    target_column,
)
from ..core.jit import kernel
from ..core.line import Line, append, copy_line
from ..core.messages import push_blank
from ..core.moves import fills_gap, is_slide
from ..core.records import Record, code_of
from ..solving.shortening import as_step

OPENS_CARD, OPENS_GAP, OPENS_TURN = code_of(Opens.CARD), code_of(Opens.GAP), code_of(Opens.TURN)
OPENS_RUN, OPENS_RESERVE = code_of(Opens.RUN), code_of(Opens.RESERVE)
TURN, RUN, RESERVE = code_of(Ending.TURN), code_of(Ending.RUN), code_of(Ending.RESERVE)
GAP, GAP_BACK, OPEN = code_of(Ending.GAP), code_of(Ending.GAP_BACK), code_of(Ending.OPEN)
ACE, HIDDEN, OWN_COLUMN = code_of(Ending.ACE), code_of(Ending.HIDDEN), code_of(Ending.OWN_COLUMN)


class Chainer(Record):
    board: Board
    original: Board
    """Where a line is played whole, beside its replay on `board`."""
    shorter: Line
    candidate: Line
    start: Board
    whole: Line
    chain: Line
    """These three are for sequels.py."""


@kernel
def play_and_tell(board: Board, move: int) -> Opens:
    """Plays a move, and says what it opens. A finished run outranks what lay under the moved card."""
    if move == DEAL:
        play(board, move)
        return OPENS_RESERVE
    support, table, down = board.below[moved_card(move)], board.table, board.down
    play(board, move)
    if board.table != table:
        return OPENS_RUN
    if support >= FLOOR:
        return OPENS_GAP
    return OPENS_TURN if has(down, support) else OPENS_CARD


@kernel
def _last_opens(work: Chainer, start: Board, line: Line) -> Opens:
    """What a line's last move opens. Leaves the line's end on the chainer's board."""
    work.board = start
    opens = OPENS_CARD
    for i in range(line.length):
        opens = play_and_tell(work.board, line.moves[i])
    return opens


@kernel
def ending_of(work: Chainer, start: Board, line: Line, unknown: int) -> Ending:
    """The payoff of a line; or if it has none, why nothing can be built on the card that it uncovers last."""
    board = work.board
    work.board = start
    opens, uncovered, has_filled_a_gap = OPENS_CARD, 0, False
    for i in range(line.length):
        move = line.moves[i]
        has_filled_a_gap |= fills_gap(board, move) and not is_slide(board, move)
        uncovered = board.below[moved_card(move)]
        opens = play_and_tell(board, move)
    if opens == OPENS_GAP:
        if gap_count(board) > gap_count(start):
            return GAP
        return GAP_BACK if has_filled_a_gap and gap_count(board) == gap_count(start) else OPEN
    if opens != OPENS_CARD:
        return TURN if opens == OPENS_TURN else RUN if opens == OPENS_RUN else RESERVE
    if has(ACES, uncovered):
        return ACE
    if has(hidden_cards(board) | unknown, uncovered - 1):
        return HIDDEN
    return OWN_COLUMN if column_of(board, uncovered - 1) == column_of(board, uncovered) else OPEN


@kernel
def _fill_step(step: ChainStep, board: Board, move: int, unknown: int) -> None:
    """Plays a move, and describes it."""
    step.move, step.onto, step.card = move, NO_CARD, NO_CARD
    if move == DEAL:
        step.opens = play_and_tell(board, move)
        return
    support, table = board.below[moved_card(move)], board.table
    step.column = column_of(board, moved_card(move))
    if not fills_gap(board, move):
        step.onto = board.top[target_column(move)]
    step.opens = play_and_tell(board, move)
    if step.opens == OPENS_RUN:
        step.runs = table & ~board.table & KINGS
    elif step.opens != OPENS_GAP and not has(unknown, support):
        step.card = support


@kernel
def write_chain(chain: Chain, work: Chainer, start: Board, line: Line, unknown: int) -> None:
    """Fills a blank chain of a reply."""
    chain.ending = ending_of(work, start, line, unknown) if 0 < line.length <= LONGEST_CHAIN else OPEN
    work.board = start
    for i in range(min(line.length, LONGEST_CHAIN)):
        _fill_step(push_blank(chain.steps), work.board, line.moves[i], unknown)


@kernel
def replay_without(work: Chainer, start: Board, line: Line, dropped: int) -> bool:
    """Writes to `shorter` the line without one move, and without those that this makes illegal.

    Says whether the last move is still among them. Leaves their end on the chainer's board.
    """
    work.board, work.original, work.shorter.length = start, start, 0
    is_played = False
    for i in range(line.length):
        move = line.moves[i]
        step = as_step(work.board, move, move != DEAL and not fills_gap(work.original, move))
        play(work.original, move)
        is_played = i != dropped and step >= 0
        if is_played:
            append(work.shorter, step)
            play(work.board, step)
    return is_played


@kernel
def _pays_without(work: Chainer, start: Board, line: Line, dropped: int, opens: Opens) -> bool:
    return replay_without(work, start, line, dropped) and _last_opens(work, start, work.shorter) == opens


@kernel
def keep_what_is_needed(work: Chainer, start: Board, line: Line, first: int) -> None:
    """Drops every move from index `first` on that the line's last move can do without."""
    opens = _last_opens(work, start, line)
    index = line.length - 2
    while index >= first:
        if _pays_without(work, start, line, index, opens):
            copy_line(work.shorter, line)
            index = line.length - 1
        index -= 1


@kernel
def _rank(ending: Ending, wants_the_gap_back: bool) -> int:
    if ending == GAP_BACK and wants_the_gap_back:
        return 3
    if ending in (TURN, RUN):
        return 2
    return 1 if ending in (GAP, GAP_BACK) else 0


@kernel
def find_chain(work: Chainer, start: Board, line: Line, unknown: int, wants_the_gap_back: bool, chain: Line) -> None:
    """Writes the chain of a line's first move: to the first of its best payoffs, or with none, as far as it leads."""
    candidate, best_rank = work.candidate, -1
    for length in range(1, min(line.length, LONGEST_CHAIN) + 1):
        copy_line(line, candidate)
        candidate.length = length
        if length > 1:
            keep_what_is_needed(work, start, candidate, 1)
            if _pays_without(work, start, candidate, 0, _last_opens(work, start, candidate)):
                continue  # This move owes nothing to the first.
        rank = _rank(ending_of(work, start, candidate, unknown), wants_the_gap_back)
        if rank > best_rank or best_rank == 0:
            best_rank = rank
            copy_line(candidate, chain)
