"""A review in words, for the command line."""

from ...rules import Game
from ..reviews import Blame, ReportCard, Review, Step
from . import counted
from .coaching import better_text, chain_text, harm_text, lock_text, luck_text, sentences

_NOTABLE_LUCK = 0.1


def why_text(game: Game, step: Step) -> str | None:
    found = step.explanation
    if found is None:
        return None
    harm = harm_text(found, game.variant, judged=1)
    return sentences(harm, better_text(found))


def _loss_lines(game: Game, found: Review, losing_move: int) -> list[str]:
    step = found.steps[losing_move - 1]
    lines = []
    if found.worst_move not in (None, losing_move):
        lines.append(f"Your worst choice was move {found.worst_move}.")
    luck = ""
    if found.blame is Blame.BAD_LUCK:
        happened = luck_text(found.luck) if found.luck else ""
        luck = sentences("It was bad luck: from the cards seen by then, no move was clearly better.", happened)
    elif step.chance:
        luck = f"Its {step.chance:.0%} counts only the cards seen by then; as the hidden ones lay, it could not win."
    lines.append(sentences(f"Move {losing_move} lost the game.", luck))
    if found.lock and not (step.explanation and step.explanation.lock):
        lines.append(lock_text(found.lock, game.variant, judged=1))
    if found.chain.steps and not (step.better and step.better[0] == found.better):
        lines.append(f"This would have won: {chain_text(found.chain)}")
    return lines


def _outcome_lines(game: Game, found: Review) -> list[str]:
    if found.losing_move:
        return _loss_lines(game, found, found.losing_move)
    if found.rescue.verdict == "won":
        return ["The game can still be won." if found.rescue.moves else "The game was won."]
    if found.rescue.last_winnable is None and found.rescue.certain:
        return ["This deal could never be won."]
    return ["What lost the game, if anything, could not be told; try more --nodes."]


def _luck_text(game: Game, found: Review, index: int) -> str:
    """What the card that a move showed did to the chance, if that is worth saying."""
    shows_a_card = game.positions[index + 1].view.hidden_count < game.positions[index].view.hidden_count
    if not shows_a_card or index + 1 == len(found.steps):
        return ""
    before, after = found.steps[index].chance, found.steps[index + 1].best
    if abs(after - before) < _NOTABLE_LUCK:
        return ""
    return f"What it showed {'raised' if after > before else 'cut'} the chance to {after:.0%}."


def _step_line(game: Game, number: int, step: Step, luck: str = "") -> str:
    judgement = f"{step.judgement.capitalize()}: it could have been {step.best:.0%}." if step.judgement else ""
    remarks = sentences(judgement, why_text(game, step) or "", luck)
    return f"{number:>3}. {step.move!s:<5}{step.chance:>5.0%}  {remarks}".rstrip()


def review_text(game: Game, found: Review) -> str:
    """A line a move, with the chance after it; then the mistakes that were undone, and what became of the game."""
    lines = [_step_line(game, i + 1, step, _luck_text(game, found, i)) for i, step in enumerate(found.steps)]
    if found.taken_back:
        lines += ["Taken back:", *(_step_line(game, len(each.before) + 1, each.step) for each in found.taken_back)]
    return "\n".join([*lines, *_outcome_lines(game, found)])


def card_text(card: ReportCard) -> str:
    right = sum(decision.right for decision in card.decisions)
    return sentences(
        "Too few choices for an accuracy." if card.accuracy is None else f"Accuracy {card.accuracy:.0%}.",
        f"Key decisions: {right} of {len(card.decisions)} right." if card.decisions else "",
        f"From the cards seen, the best was move {card.best_move}: {chain_text(card.best_chain)}"
        if card.best_move
        else "",
        f"Help used: {counted(card.undos, 'undo')}." if card.undos else "",
    )
