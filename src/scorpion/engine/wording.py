"""The engine's facts in plain English. The page has words of its own."""

from ..rules import DEAL, Card, Knowledge, Move, View
from ..rules.cards import SUIT_NAMES
from .facts import Fact, Why

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def _counted(number: int, thing: str) -> str:
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {thing}{'s' * (number != 1)}"


def _listed(things: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(things[:-1]), things[-1]]))


def _the(card: Card | None) -> str:
    return f"the {card.name}" if card else ""


def move_name(move: Move) -> str:
    return "dealing the reserve" if move.card is None else f"{move.card.name} to column {move.column}"


def describe_line(known: Knowledge, line: tuple[Move, ...]) -> str:
    """What the line achieves. Only what the player could foresee is said."""
    if line[-1] == DEAL:
        if len(line) == 1:
            return "Deal the reserve: nothing else is as good now"
        return f"Makes {_counted(len(line) - 1, 'move')} that the reserve could block, then deals it"
    before, position = known.view, known.stand_in()
    for move in line:
        position = position.play(move)
    after = position.view
    suits = [SUIT_NAMES[suit] for suit in after.finished_suits if suit not in before.finished_suits]
    turned = [
        str(n) for n, (was, now) in enumerate(zip(before.face_down, after.face_down, strict=True), 1) if now < was
    ]
    deeds = [f"finishes the {_listed(suits)}"] if suits else []
    deeds += [f"turns over a card in column{'s' * (len(turned) > 1)} {_listed(turned)}"] if turned else []
    return f"{' and '.join(deeds).capitalize()} in {_counted(len(line), 'move')}"


def against_rival(rival: tuple[Move, ...], why: Why | None) -> str:
    """Why the hint is not the obvious other line."""
    start = "Dealing the reserve now" if rival[0].card is None else f"Starting with {_the(rival[0].card)}"
    if why is None:
        return f"{start} looks less likely to win"
    harm = {
        Fact.RESERVE_EARLY: "would spend the reserve while there is still play without it",
        Fact.GAP_SPENT: f"would spend a gap on {_the(why.card)}",
        Fact.OWN_TARGET: f"would leave {_the(why.card)} on its own target",
        Fact.RING: "would leave a ring of cards that block one another",
        Fact.KNOT: f"would knot {_the(why.card)} under {_the(why.other)}",
        Fact.BURIED: f"would bury {_the(why.card)} under {_the(why.other)}, which it needs",
        Fact.BUILD_LOST: f"would keep {_the(why.card)} from {_the(why.other)}",
        Fact.TURN_PASSED: "would turn no card",
        Fact.GAP_PASSED: "would miss the gap that this opens",
    }
    return f"{start} {harm[why.fact]}"


def _gap_spent(why: Why, before: View, after: View) -> str:
    gap = "your only gap" if before.face_up.count(()) == 1 else "a gap"
    idle = ", which turned nothing" if after.face_down == before.face_down else ""
    if why.other is None:
        rest = "; it was worth more empty"
    elif why.number:
        rest = f", while {_the(why.other)} sat on {_counted(why.number, 'face-down card')}"
    else:
        rest = f", when {_the(why.other)} needed it more"
    return f"You spent {gap} on {_the(why.card)}{idle}{rest}."


def coach(why: Why, before: View, after: View) -> str:
    """What was wrong with a move."""
    card, other = _the(why.card), _the(why.other)
    if why.fact is Fact.GAP_SPENT:
        return _gap_spent(why, before, after)
    if why.fact is Fact.RESERVE_EARLY:
        if why.number >= 0:
            return f"You dealt the reserve while you could still turn a card in column {why.number + 1} without it."
        return f"You dealt the reserve before building {card}, and it covered that card's target."
    return {
        Fact.OWN_TARGET: f"This left {card} on its own face-down target, with no gap to move it to.",
        Fact.RING: f"This left a ring, in which cards lie on one another's targets: {' '.join(map(str, why.cards))}.",
        Fact.KNOT: f"This tied a knot: {card} needs {other}, which now lies on it, and only a gap can part them.",
        Fact.BURIED: f"This buried {card} under {other}, the one card that it can go on.",
        Fact.BUILD_LOST: f"After this, {card} could not go on {other} when it was needed there.",
        Fact.TURN_PASSED: f"This turned nothing, while freeing {card} turned a card in column {why.number + 1}.",
        Fact.GAP_PASSED: "You could have emptied a column first.",
    }[why.fact]
