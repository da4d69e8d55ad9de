"""What the engine shows in place of asserting: chains, locks, and facts against a move.

protocol.py says exactly what each code claims.
"""

from dataclasses import dataclass

from ..rules import Card, Knowledge, Move, Position
from ..rules.cards import PACK
from . import protocol
from .asking import ask
from .packing import pack_position, unpack_card, unpack_cards, unpack_moves
from .protocol import Ending, Fact, Opens, Wait


@dataclass(frozen=True, slots=True)
class ChainStep:
    move: Move
    onto: Card | None
    """None, for a gap or the reserve."""
    column: int
    """The index of the column that the card leaves."""
    opens: Opens
    card: Card | None
    """The card that it uncovers or turns, if that is known and it finishes no run."""
    runs: tuple[Card, ...]
    """The Kings of the runs that it finishes."""


@dataclass(frozen=True, slots=True)
class Chain:
    """Moves that lead from one to the next, each with what it opens."""

    steps: tuple[ChainStep, ...] = ()
    ending: Ending = Ending.OPEN

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.steps)


@dataclass(frozen=True, slots=True)
class Link:
    card: Card
    wait: Wait
    blockers: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Lock:
    """Cards that can never move again, because each waits for another of them or for a gap."""

    after: Chain
    """The moves after which it shows: any that are being judged, and then one try at a win."""
    links: tuple[Link, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(link.card for link in self.links)


@dataclass(frozen=True, slots=True)
class Why:
    """A fact, with the cards and the number that its description in `Fact` names."""

    fact: Fact
    card: Card | None
    other: Card | None
    number: int
    cards: tuple[Card, ...]
    """The cards to light up."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why one move is better than another. With no fact and no lock, it is a matter of odds."""

    chain: Chain
    against: Chain
    """The worse move, and what follows from it, to where it stops or does its harm."""
    why: Why | None
    lock: Lock | None
    odds: float
    worse_odds: float


def _unpack_step(step: protocol.ChainStep) -> ChainStep:
    [move] = unpack_moves([step.move])
    onto, card = unpack_card(step.onto), unpack_card(step.card)
    return ChainStep(move, onto, step.column, step.opens, card, unpack_cards(step.runs))


def unpack_chain(chain: protocol.Chain) -> Chain:
    return Chain(tuple(map(_unpack_step, chain.steps)), chain.ending)


def unpack_lock(lock: protocol.Lock | None) -> Lock | None:
    if lock is None:
        return None
    links = (Link(PACK[link.card], link.wait, unpack_cards(link.blockers)) for link in lock.links)
    return Lock(unpack_chain(lock.after), tuple(links))


def _unpack_reason(reason: protocol.Reason | None) -> Why | None:
    if reason is None:
        return None
    card, other = unpack_card(reason.card), unpack_card(reason.other)
    return Why(reason.fact, card, other, reason.number, unpack_cards(reason.cards))


def unpack_explanation(found: protocol.Explanation | None) -> Explanation | None:
    if found is None:
        return None
    chain, against = unpack_chain(found.chain), unpack_chain(found.against)
    return Explanation(chain, against, _unpack_reason(found.why), unpack_lock(found.lock), found.odds, found.worse_odds)


def lock_of(position: Position | Knowledge) -> Lock | None:
    """The lock of a position that is known to be lost. Where none shows yet, one try is played until one does.

    >>> lock_of(Position.parse("KH QH JH TH 9H 8H 7H 6H 5H 4H 3H / <2H> AH / - / - / - / - / - | -")).cards
    (AH,)
    """
    if isinstance(position, Knowledge):
        layout = pack_position(position.stand_in(), position.unknown)
    else:
        layout = pack_position(position)
    return unpack_lock(ask(protocol.FindLock(layout)).lock)
