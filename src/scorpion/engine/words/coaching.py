"""The engine's explanations in plain English, put together from sentences.py. The page's are in js/text/coaching.js."""

from ...rules import DEAL, Card, Variant
from ...rules.cards import PACK, RANKS, SUIT_NAMES, SUIT_SYMBOLS
from ..explanations import Chain, ChainStep, Explanation, Link, Lock, Luck, Why
from ..wire.protocol import Ending, Fact, Wait
from .sentences import BETTER, DETAIL, FACT, LEAD, LINK, LOCK_END, LUCK, MOVE, ODDS, STEP, say

_STEPS_SPELT_OUT = 5  # A longer chain is told by its first two steps and its last.
_CLOSE_ODDS = 0.05
_FACTS_OF_ORDER = (Fact.TOO_EARLY, Fact.GAP_NEEDED, Fact.DEAL_TOO_EARLY)


def short_name(card: Card | None) -> str:
    """As on the card: 10♥."""
    return "" if card is None else RANKS[card.rank].replace("T", "10") + SUIT_SYMBOLS[card.suit]


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _listed(cards: tuple[Card, ...], word: str) -> str:
    names = list(map(short_name, cards))
    return f" {word} ".join(names) if len(names) < 3 else f"{', '.join(names[:-1])}, {word} {names[-1]}"


def move_text(step: ChainStep) -> str:
    return say(MOVE, card=short_name(step.move.card), other=short_name(step.onto))


def _step_text(step: ChainStep) -> str:
    suits = " and ".join(SUIT_NAMES[king.suit] for king in step.runs)
    move, card = move_text(step), short_name(step.card)
    is_other_suit = step.move.card is not None and all(king.suit != step.move.card.suit for king in step.runs)
    values = {"opens": step.opens, "column": step.column + 1, "suits": suits, "is_other_suit": is_other_suit}
    return say(STEP, move=move, card=card, **values)


def chain_text(chain: Chain) -> str:
    texts = [_step_text(step) for step in chain.steps]
    if len(texts) > _STEPS_SPELT_OUT:
        texts[2:] = [f"After {len(texts) - 3} more moves, {texts[-1].replace('Deal', 'deal')}"]
    return sentences(*texts, "You get the gap back." if chain.ending is Ending.GAP_BACK else "")


def fact_text(why: Why) -> str:
    values = {
        "fact": why.fact,
        "detail": why.detail,
        "card": short_name(why.card),
        "other": short_name(why.other),
        "named": short_name(why.detail_card),
        "lower": short_name(None if why.detail_card is None else PACK[why.detail_card - 1]),
        "cards": _listed(why.cards, "and"),
        "column": why.number + 1,
    }
    return sentences(say(FACT, **values), say(DETAIL, **values))


def _link_text(link: Link) -> str:
    card, other, blocker = short_name(link.card), short_name(link.card.builds_on), _listed(link.blockers, "or")
    return say(
        LINK, wait=link.wait, card=card, other=other, blocker=blocker, blocks_itself=link.blockers == (link.card,)
    )


def story_text(lock: Lock, variant: Variant) -> str:
    """A lock, link by link."""
    waits = [link.wait for link in lock.links]
    covers = next((_listed(link.blockers, "and") for link in lock.links if link.wait is Wait.HIDDEN), "")
    gap_is_untold = variant.any_card_fills_gap and Wait.GAP not in waits
    is_loop = not {Wait.GAP, Wait.HIDDEN} & set(waits)
    return sentences(
        say(LEAD, covers=covers, card=short_name(lock.links[0].card), wait=waits[0]),
        *map(_link_text, lock.links),
        say(LOCK_END, gap_is_untold=gap_is_untold, is_loop=is_loop, is_single=len(waits) == 1),
    )


def columns_text(lock: Lock) -> list[str]:
    """For each column, why it cannot be emptied."""
    return [f"Column {column + 1} cannot be emptied: {_link_text(link)}" for column, link in lock.columns]


def _moves_text(steps: tuple[ChainStep, ...]) -> str:
    moves = [move_text(step) for step in steps]
    return ", ".join(moves) if len(moves) <= _STEPS_SPELT_OUT else f"{len(moves)} moves, ending with {moves[-1]}"


def lock_text(lock: Lock, variant: Variant, judged: int = 0) -> str:
    """`judged` is how many of the moves before the lock have been told already."""
    moves = _moves_text(lock.after.steps[judged:])
    return sentences(f"Every way on loses. After one of them ({moves}):" if moves else "", story_text(lock, variant))


def luck_text(luck: Luck) -> str:
    card, other = short_name(luck.card), short_name(luck.other)
    return say(LUCK, place=luck.place, card=card, other=other, column=luck.column + 1)


def odds_text(explanation: Explanation) -> str:
    """Nothing, where a fact or a lock says more. Odds are never told as 100 in 100, which would sound certain."""
    if explanation.why or explanation.lock:
        return ""
    odds, worse_odds, move = explanation.odds, explanation.worse_odds, move_text(explanation.chain.steps[0])
    wins, fewer = min(round(100 * odds), 99), round(100 * worse_odds)
    return say(ODDS, are_close=odds - worse_odds < _CLOSE_ODDS, move=move, wins=wins, fewer=fewer)


def better_text(explanation: Explanation) -> str:
    why, first = explanation.why, explanation.chain.moves[0]
    awaited = why and (why.other if why.fact is Fact.TOO_EARLY else why.card)
    is_interim = why is not None and why.fact in _FACTS_OF_ORDER and first.card != awaited
    return sentences(say(BETTER, is_interim=is_interim), chain_text(explanation.chain))


def harm_text(explanation: Explanation, variant: Variant, judged: int) -> str:
    """What is wrong with the worse move. What follows from it is told only where the fact or the lock needs that."""
    against, why, lock = explanation.against, explanation.why, explanation.lock
    return sentences(
        chain_text(against) if len(against.steps) > 1 and (why or lock) else "",
        fact_text(why) if why else "",
        f"Then the game is lost. {lock_text(lock, variant, judged)}" if lock else "",
        odds_text(explanation),
    )


def rival_text(explanation: Explanation, variant: Variant) -> str:
    """Why the hint is not the other move that a player would see first."""
    first = explanation.against.steps[0]
    question = "Why not deal now?" if first.move == DEAL else f"Why not {move_text(first)}?"
    harm = harm_text(explanation, variant, len(explanation.against.steps))
    if harm.startswith(move_text(first)):
        harm = harm.replace(move_text(first), "That", 1)
    return sentences(question, harm)
