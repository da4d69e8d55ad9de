"""Turning whatever a person typed or pasted into a game."""

from datetime import date

from ..reading.text import Entry
from ..rules import Game, Knowledge, OwnGame, Position, Variant
from ..rules.notation import read_layout
from .lists import daily_deal, parse_day


def open_entry(entry: Entry, variant: Variant | str, *, insist: bool = False) -> tuple[Game | OwnGame, date | None]:
    """With `insist`, this variant outranks one that the entry names, unless that is a link."""
    variant = Variant.of(variant if insist and not entry.is_link else entry.variant or variant)
    day = None if entry.daily is None else parse_day(entry.daily)
    deal = daily_deal(day, variant) if day else entry.deal
    dealt = None if deal is None else Game.from_deal(deal, variant)
    # A line of `deal --json` has both. Its position differs from its deal's if moves had been played.
    if dealt and (entry.position is None or entry.position in (dealt.position.layout, dealt.view.layout)):
        return dealt.play_all(entry.moves), day
    return start_at(entry.position or "", variant).play_all(entry.moves), day


def start_at(position: str, variant: Variant | str) -> Game | OwnGame:
    """A position with `??` gives an `OwnGame`."""
    layout = read_layout(position, variant)
    return (
        OwnGame.starting(Knowledge.of_layout(layout))
        if layout.has_unknown
        else Game.from_position(Position.of_layout(layout))
    )


def with_every_card(game: Game | OwnGame) -> Game:
    """Raises `InvalidPositionError` while two or more cards are unknown."""
    return game.game() if isinstance(game, OwnGame) else game


def knowledge_of(game: Game | OwnGame) -> Knowledge:
    """In a position `<5H>` is known; of a deal, only the cards that an undone move showed."""
    if isinstance(game, OwnGame):
        return game.knowledge
    return Knowledge.remembering(game.position, game.view.unseen if game.deal is None else game.seen)
