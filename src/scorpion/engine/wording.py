"""Saying in plain words what a line does."""

from ..rules import DEAL, Move, Position, View
from ..rules.cards import SUIT_NAMES

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def _moves(number: int) -> str:
    return f"{_NUMBERS[number - 1] if number <= len(_NUMBERS) else number} move{'s' * (number != 1)}"


def has_progressed(before: View, after: View) -> bool:
    return (after.hidden_count, after.finished_runs) != (before.hidden_count, before.finished_runs)


def until_progress(position: Position, moves: tuple[Move, ...]) -> tuple[tuple[Move, ...], View]:
    """The moves up to the first that makes progress, and the view after them."""
    start = position.view
    for index, move in enumerate(moves):
        position = position.play(move)
        if has_progressed(start, position.view):
            return moves[: index + 1], position.view
    return moves, position.view


def explain(before: View, line: tuple[Move, ...], after: View) -> str:
    """What the line achieves. Only what the player could foresee is said."""
    if line[-1] == DEAL:
        if len(line) == 1:
            return "Deal the reserve: nothing else is as good now"
        return f"Gets ready in {_moves(len(line) - 1)}, then deals the reserve"
    deeds = [
        f"finishes the {SUIT_NAMES[suit]}"
        for suit in sorted({card.suit for cards in before.face_up for card in cards})
        if sum(card.suit == suit for cards in before.face_up for card in cards) == 13
        and not any(card.suit == suit for cards in after.face_up for card in cards)
    ]
    deeds += [
        f"turns over a card in column {number}"
        for number, (was, now) in enumerate(zip(before.face_down, after.face_down, strict=True), 1)
        if now < was
    ]
    return f"{' and '.join(deeds).capitalize()} in {_moves(len(line))}"
