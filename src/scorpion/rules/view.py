"""What a player can see, and every rule that follows from it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from .cards import ACE, KING, RUN_LENGTH, SUITS, Card, Pile, suit_cards
from .moves import DEAL, Move
from .notation import UNKNOWN, draw, read_layout, write_layout
from .variants import RESERVE_SIZE, SCORPION, Variant


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """A position as the player sees it. Hidden cards are only counted, so nothing can peek at them.

    `face_up` and `face_down` hold one entry a column; `reserve` is 3, or 0 once dealt.
    """

    variant: Variant
    face_up: tuple[Pile, ...]
    face_down: tuple[int, ...]
    reserve: int

    @staticmethod
    def parse(text: str, variant: Variant | str = SCORPION) -> View:
        """Reads a position in which hidden cards may be `??`. Those that are named are forgotten."""
        layout = read_layout(text)
        counts = tuple(len(cards) for cards in layout.face_down)
        return View(Variant.of(variant), layout.face_up, counts, len(layout.reserve))

    def column_of(self, card: Card) -> int | None:
        """The column, from 1, in which the card lies face up."""
        for number, cards in enumerate(self.face_up, 1):
            if card in cards:
                return number
        return None

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, or None if it is legal."""
        card = move.card
        if card is None:
            return None if self.reserve else "The reserve has already been dealt."
        source = self.column_of(card)
        if source is None:
            return f"The {card.name} is not face up on the table."
        if source == move.column:
            return f"The {card.name} is already in that column."
        target = self.face_up[move.column - 1]
        if not target:
            fits = self.variant.any_card_fills_gap or card.rank == KING
            return None if fits else "Only a King can fill an empty column."
        higher = card.builds_on
        if target[-1] == higher:
            return None
        if target[-1].rank == ACE:
            return "Nothing goes on an Ace."
        if higher is None:
            return "A King can only move to an empty column."
        if higher in target:
            return f"The {higher.name} is covered."
        return f"The {card.name} only goes on the {higher.name}."

    def legal_moves(self) -> list[Move]:
        """Every legal move, pointless ones too: builds, then moves to empty columns, then the reserve."""
        moves = []
        for number, cards in enumerate(self.face_up, 1):
            if cards and cards[-1].rank != ACE:
                lower = Card(cards[-1] - 1)
                if self.column_of(lower) not in (None, number):
                    moves.append(Move(lower, number))
        for number, cards in enumerate(self.face_up, 1):
            if not cards:
                moves += [
                    Move(card, number)
                    for pile in self.face_up
                    for card in pile
                    if self.variant.any_card_fills_gap or card.rank == KING
                ]
        return [*moves, DEAL] if self.reserve else moves

    def is_pointless(self, move: Move) -> bool:
        """Whether a legal move only shifts a whole column, with no effect on where the reserve lands."""
        if move.card is None or self.face_up[move.column - 1]:
            return False
        source = self.column_of(move.card)
        if source is None or self.face_down[source - 1] or self.face_up[source - 1][0] != move.card:
            return False
        return not (self.reserve and min(source, move.column) <= RESERVE_SIZE)

    @property
    def status(self) -> Status:
        if self.reserve:
            return Status.PLAYING
        if not any(self.face_up):
            return Status.WON
        return Status.STUCK if all(map(self.is_pointless, self.legal_moves())) else Status.PLAYING

    @property
    def hidden_count(self) -> int:
        """Face-down cards and the reserve together."""
        return sum(self.face_down) + self.reserve

    @property
    def finished_runs(self) -> int:
        return len(SUITS) - (self.hidden_count + sum(map(len, self.face_up))) // RUN_LENGTH

    @property
    def finished_suits(self) -> tuple[int, ...]:
        """The suits that have left. If a whole suit is hidden too, the first of those out of sight."""
        seen = {card.suit for cards in self.face_up for card in cards}
        return tuple(suit for suit in range(len(SUITS)) if suit not in seen)[: self.finished_runs]

    @property
    def unseen(self) -> Pile:
        """The cards that must be hidden somewhere, in pack order."""
        seen = {card for cards in self.face_up for card in cards}
        suits = sorted(set(range(len(SUITS))) - set(self.finished_suits))
        return tuple(card for suit in suits for card in suit_cards(suit) if card not in seen)

    @property
    def score(self) -> int:
        """From 0 to 100. It depends on the position alone, so undo cannot farm it."""
        built = sum(card.builds_on == under for cards in self.face_up for under, card in pairwise(cards))
        turned = max(0, sum(self.variant.face_down) - sum(self.face_down))
        return built + 3 * turned + (12 + 4) * self.finished_runs

    def _words(self) -> tuple[list[list[str]], list[str]]:
        piles = zip(self.face_down, self.face_up, strict=True)
        return [[UNKNOWN] * down + [str(card) for card in up] for down, up in piles], [UNKNOWN] * self.reserve

    def diagram(self) -> str:
        """The table drawn in text, a column under each number."""
        return draw(*self._words())

    def __str__(self) -> str:
        return write_layout(*self._words())

    def __repr__(self) -> str:
        return f"View.parse({str(self)!r}, {self.variant.name!r})"

    def _repr_markdown_(self) -> str:
        return f"```\n{self.diagram()}\n```"
