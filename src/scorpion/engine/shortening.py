"""Taking idle moves out of a win, once every card is in view and a player could see that they are idle."""

from ..rules import Card, Move, Position, Status

Step = tuple[Card, bool]
"""A card, and whether it is built rather than put in an empty column. Unlike a move, it names no column."""


def _winning_moves(position: Position, steps: list[Step]) -> tuple[Move, ...] | None:
    moves = []
    for card, builds in steps:
        view = position.view
        if view.column_of(card) is None:  # Its run has left sooner than it did.
            continue
        ends = [pile[-1] if pile else None for pile in view.face_up]
        wanted = card.builds_on if builds else None
        if wanted not in ends:
            return None
        moves.append(Move(card, ends.index(wanted) + 1))
        if view.refusal(moves[-1]):
            return None
        position = position.play(moves[-1])
    return tuple(moves) if position.status is Status.WON else None


def shortened(position: Position, win: tuple[Move, ...]) -> tuple[Move, ...]:
    """The win, less each move to an empty column that it can do without. With cards hidden it is left as it is."""
    if position.view.hidden_count:
        return win
    steps: list[Step] = []
    after = position
    for move in win:
        assert move.card is not None  # The reserve has been dealt.
        steps.append((move.card, bool(after.view.face_up[move.column - 1])))
        after = after.play(move)
    for index in reversed(range(len(steps))):
        fewer = steps[:index] + steps[index + 1 :]
        if not steps[index][1] and (shorter := _winning_moves(position, fewer)):
            steps, win = fewer, shorter
    return win
