"""The engine's explanations in plain English. The page has words of its own, in js/text/coaching.js."""

from typing import assert_never

from ..rules import DEAL, Card, Variant
from ..rules.cards import PACK, RANKS, SUIT_NAMES, SUIT_SYMBOLS
from .explanations import Chain, ChainStep, Explanation, Link, Lock, Why
from .protocol import Ending, Fact, Opens, Wait

_STEPS_TOLD = 5  # A longer chain is told by its first two steps and its last.
_LINKS_TOLD = 4
_CLOSE_ODDS = 0.05


def short_name(card: Card | None) -> str:
    """As on the card: 10♥."""
    return "" if card is None else RANKS[card.rank].replace("T", "10") + SUIT_SYMBOLS[card.suit]


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def move_text(step: ChainStep) -> str:
    if step.move.card is None:
        return "dealing the reserve"
    return f"{short_name(step.move.card)} " + (f"onto {short_name(step.onto)}" if step.onto else "into the gap")


def _step_text(step: ChainStep) -> str:
    move = move_text(step)
    match step.opens:
        case Opens.CARD:
            return f"{move} uncovers {short_name(step.card)}."
        case Opens.GAP:
            return f"{move} empties column {step.column + 1}."
        case Opens.TURN if step.card:
            return f"{move} turns up {short_name(step.card)}."
        case Opens.TURN:
            return f"{move} turns a card in column {step.column + 1}."
        case Opens.RUN:
            return f"{move} finishes the {' and '.join(SUIT_NAMES[king.suit] for king in step.runs)}."
        case Opens.RESERVE:
            return "Deal the reserve."
        case _:
            assert_never(step.opens)


def _steps_text(chain: Chain) -> str:
    texts = [_step_text(step) for step in chain.steps]
    if len(texts) > _STEPS_TOLD:
        texts[2:] = [f"After {len(texts) - 3} more moves, {texts[-1].replace('Deal', 'deal')}"]
    return sentences(*texts)


def chain_text(chain: Chain) -> str:
    return sentences(_steps_text(chain), "You get the gap back." if chain.ending is Ending.GAP_BACK else "")


def _stop_text(chain: Chain) -> str:
    """Why nothing follows from a chain's last move."""
    uncovered = chain.steps[-1].card
    if uncovered is None or chain.ending not in (Ending.ACE, Ending.HIDDEN, Ending.OWN_COLUMN):
        return ""
    if chain.ending is Ending.ACE:
        return "Nothing goes on an Ace, so it stops there."
    where = "is still face down" if chain.ending is Ending.HIDDEN else "is in the same column"
    return f"But {short_name(PACK[uncovered - 1])} {where}, so it stops there."


def _fact_text(why: Why) -> str:
    card, other = short_name(why.card), short_name(why.other)
    match why.fact:
        case Fact.RESERVE_EARLY | Fact.RESERVE_COVERS if why.card is None:
            return f"The reserve fills the gap in column {why.number + 1}."
        case Fact.RESERVE_EARLY:
            return f"The reserve covers {other} before {card} can go there."
        case Fact.RESERVE_COVERS:
            return f"The reserve now covers {other}, which {card} needs."
        case Fact.GAP_SPENT:
            return f"{card} stays in the gap, so that gap is spent."
        case Fact.OWN_TARGET:
            return f"That leaves {card} on the very card that it needs."
        case Fact.RING:
            return f"That makes a ring: {', '.join(map(short_name, why.cards))} cover the cards that they need."
        case Fact.KNOT:
            return f"That traps {card} under {other}, the card that it needs. Only a gap could part them."
        case Fact.BURIED:
            return f"That buries {card} under {other}, the one card that it can go on."
        case Fact.BUILD_LOST:
            return f"That costs {card} its move onto {other}: the two end up in one column."
        case Fact.TURN_PASSED:
            return f"That turns nothing, and leaves {card} on the hidden cards of column {why.number + 1}."
        case Fact.GAP_PASSED:
            return "That gives up a way to empty a column."
        case _:
            assert_never(why.fact)


def _link_text(link: Link) -> str:
    card, target = short_name(link.card), short_name(link.card.builds_on)
    blockers = " or ".join(map(short_name, link.blockers))
    match link.wait:
        case Wait.COVERED if link.blockers == (link.card,):
            return f"{card} lies on {target}, the very card that it needs."
        case Wait.COVERED:
            return f"{card} needs {target}, which lies under {blockers}."
        case Wait.TIED if link.blockers == (link.card.builds_on,):
            return f"{card} needs {target}, which lies on top of it."
        case Wait.TIED:
            return f"{card} needs {target}, which lies on top of it until {blockers} moves."
        case Wait.FACE_DOWN:
            return f"{card} lies face down under {blockers}."
        case Wait.HIDDEN:
            return f"{card} needs a card that is still face down."
        case Wait.GAP:
            return f"{card} needs a gap, and no column can be emptied any more."
        case _:
            assert_never(link.wait)


def lock_text(lock: Lock, variant: Variant, judged: int = 0) -> str:
    """`judged` is how many of the moves before the lock have been told already."""
    moves = [move_text(step) for step in lock.after.steps[judged:]]
    best_try = ", ".join(moves) if len(moves) <= _STEPS_TOLD else f"{len(moves)} moves, ending with {moves[-1]}"
    told, untold = lock.links[:_LINKS_TOLD], lock.links[_LINKS_TOLD:]
    if any(link.wait is Wait.GAP for link in told):
        end = ""
    elif variant.any_card_fills_gap or any(link.wait is Wait.GAP for link in untold):
        end = "Only a gap could help, and no column can be emptied any more."
    else:
        end = "So it can never move." if len(told) == 1 else "So none of them can ever move."
    return sentences(
        f"Every way on loses. After one of them ({best_try}):" if best_try else "",
        *map(_link_text, told),
        f"Locked with them: {', '.join(short_name(link.card) for link in untold)}." if untold else "",
        end,
    )


def odds_text(explanation: Explanation) -> str:
    odds, worse_odds = explanation.odds, explanation.worse_odds
    if odds - worse_odds < _CLOSE_ODDS:
        return "It is a matter of odds, and the two are close."
    # Odds are never told as "10 in 10", which would sound certain.
    games = 100 if round(10 * odds) in (round(10 * worse_odds), 10) else 10
    won = min(round(games * odds), games - 1)
    wins = f"about {won} in {games} games, and the other move about {round(games * worse_odds)}"
    return f"It is a matter of odds. From the cards seen, {move_text(explanation.chain.steps[0])} wins {wins}."


def harm_text(explanation: Explanation, variant: Variant, judged: int) -> str:
    """The worse move, what follows from it, and what is then wrong, if anything can be shown to be."""
    against, why, lock = explanation.against, explanation.why, explanation.lock
    is_about_stopping = why.fact in (Fact.GAP_SPENT, Fact.TURN_PASSED) if why else not lock
    return sentences(
        "" if against.moves == (DEAL,) else chain_text(against),
        _stop_text(against) if is_about_stopping else "",
        _fact_text(why) if why else "",
        f"Then the game is lost. {lock_text(lock, variant, judged)}" if lock else "",
    )


def rival_text(explanation: Explanation, variant: Variant) -> str:
    """Why the hint is not the other move that a player would see first."""
    first = explanation.against.steps[0]
    question = "Why not deal now?" if first.move == DEAL else f"Why not {move_text(first)}?"
    is_shown = explanation.why or explanation.lock
    harm = harm_text(explanation, variant, len(explanation.against.steps)).replace(move_text(first), "That", 1)
    return sentences(question, harm, "" if is_shown else odds_text(explanation))
