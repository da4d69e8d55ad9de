"""A position with every card known."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from .cards import Card, Pile
from .deals import parse_deal_number, shuffled
from .drawing import draw_svg
from .errors import IllegalMoveError, InvalidPositionError
from .moves import Move
from .notation import HiddenPile, draw, read_layout, write_layout
from .settling import settle
from .variants import COLUMNS, RESERVE_SIZE, SCORPION, Variant
from .view import Status, View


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
    def parse(text: str, variant: Variant | str = SCORPION) -> Position:
        """Reads a position that names every card."""
        layout = read_layout(text, Variant.of(variant))
        down = tuple(_named(cards, f"column {number}") for number, cards in enumerate(layout.face_down, 1))
        view = View(Variant.of(variant), layout.face_up, tuple(map(len, down)), len(layout.reserve))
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

    def _words(self) -> tuple[list[list[str]], list[str]]:
        piles = zip(self.face_down, self.view.face_up, strict=True)
        columns = [[f"<{card}>" for card in down] + [str(card) for card in up] for down, up in piles]
        return columns, [f"<{card}>" for card in self.reserve]

    def diagram(self) -> str:
        """The table drawn in text, with face-down cards in angle brackets."""
        return draw(*self._words())

    def __str__(self) -> str:
        return write_layout(*self._words())

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r}, {self.variant.name!r})"

    def _repr_svg_(self) -> str:
        return draw_svg(*self._words(), str(self))


def _named(cards: HiddenPile, place: str) -> Pile:
    known = tuple(card for card in cards if isinstance(card, Card))
    if len(known) < len(cards):
        raise InvalidPositionError(
            f"{place}: this needs every card, so name each face-down one in place of ??, as in <5H>"
        )
    return known
