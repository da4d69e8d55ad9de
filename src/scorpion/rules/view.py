"""What a player can see, and every rule that follows from it."""

from __future__ import annotations

import random
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from itertools import pairwise
from typing import TYPE_CHECKING

from .cards import ACE, KING, RUN_LENGTH, SUITS, Card, Pile, suit_cards
from .drawing import draw_svg
from .errors import IllegalMoveError
from .moves import DEAL, Move
from .notation import UNKNOWN, draw, read_layout, write_layout
from .settling import shed_runs
from .variants import COLUMNS, RESERVE_SIZE, SCORPION, Variant

if TYPE_CHECKING:
    from .position import Position


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """A position as the player sees it. Hidden cards are only counted, so nothing can peek at them.

    `face_up` and `face_down` hold one entry a column; `reserve` is 3, or 0 once dealt. After `play`, a column may
    have unknown cards on top: `covered` counts those that the reserve dealt, and one that has turned still counts
    as face down. Nothing can go on such a column.
    """

    variant: Variant
    face_up: tuple[Pile, ...]
    face_down: tuple[int, ...]
    reserve: int
    covered: tuple[int, ...] = (0,) * COLUMNS

    def __setstate__(self, state: list[object]) -> None:
        """A pickle from release 1 lacks the last field."""
        for field, value in zip(fields(self), [*state, (0,) * COLUMNS], strict=False):
            object.__setattr__(self, field.name, value)

    @staticmethod
    def parse(text: str, variant: Variant | str = SCORPION) -> View:
        """Reads a position in which hidden cards may be `??`. Those that are named are forgotten."""
        layout = read_layout(text, Variant.of(variant))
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
        if self._ends_unknown(move.column - 1):
            return f"The last card of column {move.column} is not known."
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
        moves = [move for move in moves if not self._ends_unknown(move.column - 1)]
        return [*moves, DEAL] if self.reserve else moves

    def _ends_unknown(self, index: int) -> bool:
        return bool(self.covered[index] or (self.face_down[index] and not self.face_up[index]))

    @property
    def shows_unknown(self) -> bool:
        """Whether `play` has left an unknown card at the end of a column."""
        return any(map(self._ends_unknown, range(COLUMNS)))

    def play(self, move: Move | str) -> View:
        """The view after a move, for looking ahead. A card that the move would show stays unknown, unless the move
        names it, as `7D-1:4S` does.

        >>> View.parse("?? 2H / 3H / KH QH JH TH 9H 8H 7H 6H 5H 4H / - / - / - / - | -").play("2H-2").face_down[0]
        1
        """
        move = Move.parse(move) if isinstance(move, str) else move
        if move.shows:
            from .knowledge import Knowledge

            return Knowledge.of(self).play(move).view
        if reason := self.refusal(move):
            raise IllegalMoveError(str(move), reason)
        up, covered = list(self.face_up), list(self.covered)
        if move.card is None:
            return replace(self, reserve=0, covered=tuple(int(i < RESERVE_SIZE) for i in range(COLUMNS)))
        source, target = (self.column_of(move.card) or 0) - 1, move.column - 1
        cut = up[source].index(move.card)
        up[source], up[target] = up[source][:cut], up[target] + up[source][cut:]
        covered[source], covered[target] = 0, covered[source]
        settled = tuple(cards if on_top else shed_runs(cards) for cards, on_top in zip(up, covered, strict=True))
        return replace(self, face_up=settled, covered=tuple(covered))

    def sample(self, dice: random.Random | None = None) -> Position:
        """One of the positions that fit, each as likely as any other. Cards that `play` left unknown get faces."""
        from .position import Position

        cards = (dice or random).sample(self.unseen, len(self.unseen))
        return Position.fitting(self, cards)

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
        if self.shows_unknown:
            return Status.PLAYING
        if not any(self.face_up):
            return Status.WON
        return Status.STUCK if all(map(self.is_pointless, self.legal_moves())) else Status.PLAYING

    @property
    def hidden_count(self) -> int:
        """Face-down cards and the reserve together."""
        return sum(self.face_down) + self.reserve + sum(self.covered)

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
        dealt_down = sum(self.variant.face_down)
        turned = 36 * max(0, dealt_down - sum(self.face_down)) // dealt_down if dealt_down else 36
        return built + turned + (12 + 4) * self.finished_runs

    def _words(self) -> tuple[list[list[str]], list[str]]:
        piles = zip(self.face_down, self.face_up, self.covered, strict=True)
        columns = [[UNKNOWN] * down + [str(card) for card in up] + [UNKNOWN] * on_top for down, up, on_top in piles]
        return columns, [UNKNOWN] * self.reserve

    def diagram(self) -> str:
        """The table drawn in text, a column under each number."""
        return draw(*self._words())

    def __str__(self) -> str:
        return write_layout(*self._words())

    def __repr__(self) -> str:
        return f"View.parse({str(self)!r}, {self.variant.name!r})"

    def _repr_svg_(self) -> str:
        return draw_svg(*self._words(), str(self))
