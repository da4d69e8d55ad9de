"""A position as the player sees it, and with every card known. Each can be made from the other."""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice, pairwise

from ..reading.text import UNKNOWN
from .cards import ACE, KING, RUN_LENGTH, SUITS, Card, Pile, suit_cards
from .deals import parse_deal_number, shuffled
from .drawing import draw_svg
from .errors import IllegalMoveError, InvalidPositionError
from .moves import DEAL, Move
from .notation import HiddenPile, Layout, draw, read_layout, variant_prefix, write_layout
from .settling import settle, shed_runs
from .variants import COLUMNS, RESERVE_SIZE, SCORPION, Variant

STILL_UNKNOWN = "a card that has turned or been dealt is still unknown; take view.sample().view"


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

    @staticmethod
    def parse(text: str, variant: Variant | str | None = None) -> View:
        """Reads a position in which hidden cards may be `??`. Those that are named are forgotten."""
        layout = read_layout(text, variant)
        counts = tuple(len(cards) for cards in layout.face_down)
        return View(layout.variant, layout.face_up, counts, len(layout.reserve))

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
            if self.shows_unknown:
                raise InvalidPositionError(STILL_UNKNOWN)
            return Position.fitting(self, self.unseen).telling(move, frozenset(self.unseen))[1].view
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
        columns = [[UNKNOWN] * down + [*map(repr, up)] + [UNKNOWN] * on_top for down, up, on_top in piles]
        return columns, [UNKNOWN] * self.reserve

    def diagram(self) -> str:
        """The table drawn in text, a column under each number."""
        return variant_prefix(self.variant, "\n") + draw(*self._words())

    @property
    def layout(self) -> str:
        """The text without its variant, as links and JSON have it."""
        return write_layout(*self._words())

    def __str__(self) -> str:
        return variant_prefix(self.variant) + self.layout

    def __repr__(self) -> str:
        return f"View.parse({self.layout!r}, {self.variant.name!r})"

    def _repr_svg_(self) -> str:
        return draw_svg(*self._words(), str(self))


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """The player's view together with the cards that it hides. Build one with `deal` or `parse`.

    >>> start = Position.deal(1)
    >>> start.legal_moves()
    [7D-1, JS-2, 5C-3, 7C-5, 5S-7, deal]
    >>> start.play("7D-1").view.face_up[0]
    (AS, 4H, TH, 8D, 7D, 8C)
    """

    view: View
    face_down: tuple[Pile, ...]
    reserve: Pile

    @staticmethod
    def deal(number: int | str, variant: Variant | str = SCORPION) -> Position:
        """The opening position of a numbered deal."""
        variant = Variant.of(variant)
        cards = shuffled(parse_deal_number(number))
        table = cards[:-RESERVE_SIZE]
        down = tuple(table[i::COLUMNS][:count] for i, count in enumerate(variant.face_down))
        up = tuple(table[i::COLUMNS][count:] for i, count in enumerate(variant.face_down))
        return Position(View(variant, up, variant.face_down, RESERVE_SIZE), down, cards[-RESERVE_SIZE:])

    @staticmethod
    def parse(text: str, variant: Variant | str | None = None) -> Position:
        """Reads a position that names every card. Its variant is the one that it names or is given, or else Scorpion.

        >>> Position.parse(str(Position.deal(1, "wasp"))).variant.name
        'wasp'
        """
        return Position.of_layout(read_layout(text, variant))

    @staticmethod
    def of_layout(layout: Layout) -> Position:
        down = tuple(_named(cards, f"column {number}") for number, cards in enumerate(layout.face_down, 1))
        view = View(layout.variant, layout.face_up, tuple(map(len, down)), len(layout.reserve))
        return Position(view, down, _named(layout.reserve, "the reserve"))

    @staticmethod
    def fitting(view: View, cards: Iterable[Card]) -> Position:
        """The view with its unseen cards laid in this order: column by column, and then the reserve."""
        spare, columns = iter(cards), []
        for down, up, on_top in zip(view.face_down, view.face_up, view.covered, strict=True):
            columns.append(settle(tuple(islice(spare, down)), (*up, *islice(spare, on_top))))
        downs, ups = zip(*columns, strict=True)
        return Position(View(view.variant, ups, tuple(map(len, downs)), view.reserve), downs, tuple(spare))

    @property
    def variant(self) -> Variant:
        return self.view.variant

    @property
    def status(self) -> Status:
        return self.view.status

    @property
    def score(self) -> int:
        return self.view.score

    def legal_moves(self) -> list[Move]:
        return self.view.legal_moves()

    def play(self, move: Move | str) -> Position:
        """The position after a move, with cards turned and runs cleared. Raises `IllegalMoveError`."""
        if isinstance(move, str):
            move = Move.parse(move)
        if reason := self.view.refusal(move):
            raise IllegalMoveError(str(move), reason)
        down, up, reserve = list(self.face_down), list(self.view.face_up), self.reserve
        if move.card is None:
            for i, card in enumerate(reserve):
                down[i], up[i] = settle(down[i], (*up[i], card))
            reserve = ()
        else:
            source, target = (self.view.column_of(move.card) or 0) - 1, move.column - 1
            cut = up[source].index(move.card)
            down[target], up[target] = settle(down[target], up[target] + up[source][cut:])
            down[source], up[source] = settle(down[source], up[source][:cut])
        view = View(self.view.variant, tuple(up), tuple(map(len, down)), len(reserve))
        after = Position(view, tuple(down), reserve)
        if move.shows:
            shown = self.shown_by(move, after)
            if [card for card in shown if card in move.shows] != list(move.shows):
                raise IllegalMoveError(str(move), f"It shows {' and '.join(map(str, shown)) or 'no card'}.")
        return after

    def shown_by(self, move: Move, after: Position) -> Pile:
        """The hidden cards that a move shows: the reserve's, and then those that turn, the source column's first."""
        source = 0 if move.card is None else (self.view.column_of(move.card) or 0) - 1
        columns = sorted(range(COLUMNS), key=lambda i: i != source)
        turned = tuple(self.face_down[i][-1] for i in columns if after.face_down[i] != self.face_down[i])
        return turned if after.reserve else self.reserve + turned

    def swapping(self, cards: dict[Card, Card]) -> Position:
        """With each of these hidden cards replaced by the one that it maps to."""

        def swap(pile: Pile) -> Pile:
            return tuple(cards.get(card, card) for card in pile)

        return Position(self.view, tuple(map(swap, self.face_down)), swap(self.reserve))

    def telling(self, move: Move, unknown: frozenset[Card]) -> tuple[Position, Position, frozenset[Card]]:
        """Plays a move that names what it shows, where the `unknown` cards lie only as stand-ins.

        Gives this position with the named cards in their places, the one after the move, and what is still unknown.
        """
        before, plain, names, place = self, replace(move, shows=()), list(move.shows), 0
        # A card of the reserve can finish a run and so turn another, so what is shown is worked out again each time.
        while place < len(shown := before.shown_by(plain, before.play(plain))):
            card, place = shown[place], place + 1
            if card not in unknown:
                names = names[1:] if names[:1] == [card] else names
            elif not names and len(unknown) > 1:
                example = "deal:2H:KC:9S" if move.card is None else f"{plain}:{min(unknown)}"
                raise IllegalMoveError(str(move), f"Name each unknown card that it shows, as in {example}.")
            elif (told := names.pop(0) if names else card) in unknown:
                before, unknown = before.swapping({card: told, told: card}), unknown - {told}
            else:
                raise IllegalMoveError(str(move), f"The {told.name} is not among the unknown cards.")
        if names:
            raise IllegalMoveError(str(move), f"It does not show the {names[0].name}.")
        return before, before.play(plain), unknown

    def _words(self) -> tuple[list[list[str]], list[str]]:
        piles = zip(self.face_down, self.view.face_up, strict=True)
        columns = [[f"<{card}>" for card in down] + [str(card) for card in up] for down, up in piles]
        return columns, [f"<{card}>" for card in self.reserve]

    def diagram(self) -> str:
        """The table drawn in text, with face-down cards in angle brackets."""
        return variant_prefix(self.variant, "\n") + draw(*self._words())

    @property
    def layout(self) -> str:
        """The text without its variant, as links and JSON have it."""
        return write_layout(*self._words())

    def __str__(self) -> str:
        return variant_prefix(self.variant) + self.layout

    def __repr__(self) -> str:
        return f"Position.parse({self.layout!r}, {self.variant.name!r})"

    def _repr_svg_(self) -> str:
        return draw_svg(*self._words(), str(self))


def _named(cards: HiddenPile, place: str) -> Pile:
    known = tuple(card for card in cards if isinstance(card, Card))
    if len(known) < len(cards):
        raise InvalidPositionError(
            f"{place}: this needs every card, so name each face-down one in place of ??, as in <5H>"
        )
    return known
