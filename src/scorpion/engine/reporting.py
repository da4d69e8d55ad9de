"""A rescue and a review as plain values and as text, for the command line and the API alike."""

from typing import Any

from ..rules import Game
from .hindsight import Rescue, Review, Step
from .wording import coach, move_name

_NOTABLE_LUCK = 0.1


def rescue_fields(found: Rescue) -> dict[str, Any]:
    moves = [str(move) for move in found.moves]
    return {
        "verdict": found.verdict.value,
        "moves": moves,
        "last_winnable": found.last_winnable,
        "certain": found.certain,
    }


def _why_text(game: Game, index: int, step: Step) -> str | None:
    return coach(step.why, game.positions[index].view, game.positions[index + 1].view) if step.why else None


def _step_fields(game: Game, index: int, step: Step) -> dict[str, Any]:
    why = step.why
    return {
        "move": str(step.move),
        "chance": round(step.chance, 4),
        "best": round(step.best, 4),
        "judgement": step.judgement and step.judgement.value,
        "better": [str(move) for move in step.better] or None,
        "why": _why_text(game, index, step),
        "fact": why and why.fact.value,
        "cards": [str(card) for card in why.cards] if why else [],
    }


def review_fields(game: Game, found: Review) -> dict[str, Any]:
    return rescue_fields(found.rescue) | {
        "losing_move": found.losing_move,
        "better": found.better and str(found.better),
        "blame": found.blame and found.blame.value,
        "steps": [_step_fields(game, index, step) for index, step in enumerate(found.steps)],
    }


def _outcome(found: Review) -> str:
    if found.losing_move and found.better:
        luck = " It was bad luck: no move was clearly better then." if found.blame == "bad-luck" else ""
        return f"Move {found.losing_move} lost the game.{luck} To keep the win: {move_name(found.better)}."
    if found.rescue.verdict == "won":
        return "The game can still be won." if found.rescue.moves else "The game was won."
    if found.rescue.last_winnable is None and found.rescue.certain:
        return "This deal could never be won."
    return "What lost the game, if anything, could not be told; try more --nodes."


def review_text(game: Game, found: Review) -> str:
    """A line a move, with the chance after it; then what became of the game."""
    lines = []
    for index, step in enumerate(found.steps):
        remarks = []
        if step.judgement:
            better = f"Better: {' '.join(map(str, step.better))} ({step.best:.0%})."
            remarks = [f"{step.judgement.capitalize()}.", _why_text(game, index, step) or "", better]
        shows = game.positions[index + 1].view.hidden_count < game.positions[index].view.hidden_count
        then = found.steps[index + 1].best if shows and index + 1 < len(found.steps) else step.chance
        if abs(then - step.chance) >= _NOTABLE_LUCK:
            remarks.append(f"What it showed {'raised' if then > step.chance else 'cut'} the chance to {then:.0%}.")
        lines.append(f"{index + 1:>3}. {step.move!s:<5}{step.chance:>5.0%}  {' '.join(filter(None, remarks))}".rstrip())
    return "\n".join([*lines, _outcome(found)])
