"""What the engine shows in place of asserting: chains, locks, and facts against a move.

protocol.py says exactly what each code claims.
"""

from dataclasses import dataclass

from ..rules import Card, Knowledge, Move, Position
from ..rules.cards import PACK
from .wire import protocol
from .wire.asking import ask
from .wire.packing import pack_position, unpack_card, unpack_cards, unpack_moves
from .wire.protocol import Detail, Ending, Fact, Opens, Place, Wait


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
    """Cards that can never be built, because each waits for another of them or for a gap."""

    after: Chain
    """The moves after which it shows: any that are being judged, and then one try at a win."""
    links: tuple[Link, ...]
    """Each after the first is of a card that an earlier one waits for."""
    columns: tuple[tuple[int, Link], ...] = ()
    """If it needs a gap: by the index of each column, why that cannot be emptied."""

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
    detail: Detail | None = None
    detail_card: Card | None = None


@dataclass(frozen=True, slots=True)
class Luck:
    """Where a card turned out to be, that the player could not know of."""

    card: Card
    place: Place
    other: Card | None
    column: int
    """An index."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why one move is better than another. With no fact and no lock, there are only the odds."""

    chain: Chain
    against: Chain
    """The worse move, and the best that can be seen to follow from it, or as far as its harm."""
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


def _unpack_link(link: protocol.Link) -> Link:
    return Link(PACK[link.card], link.wait, unpack_cards(link.blockers))


def unpack_lock(lock: protocol.Lock | None) -> Lock | None:
    if lock is None:
        return None
    columns = tuple((each.column, _unpack_link(each.link)) for each in lock.columns)
    return Lock(unpack_chain(lock.after), tuple(map(_unpack_link, lock.links)), columns)


def unpack_luck(luck: protocol.Luck | None) -> Luck | None:
    return Luck(PACK[luck.card], luck.place, unpack_card(luck.other), luck.column) if luck else None


def _unpack_reason(reason: protocol.Reason) -> Why:
    card, other, cards = unpack_card(reason.card), unpack_card(reason.other), unpack_cards(reason.cards)
    return Why(reason.fact, card, other, reason.number, cards, reason.detail, unpack_card(reason.detail_card))


def unpack_explanation(found: protocol.Explanation | None) -> Explanation | None:
    if found is None:
        return None
    return Explanation(
        unpack_chain(found.chain),
        unpack_chain(found.against),
        _unpack_reason(found.why) if found.why else None,
        unpack_lock(found.lock),
        found.odds,
        found.worse_odds,
    )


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
