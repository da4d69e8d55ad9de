"""Turning whatever a person typed or pasted into a game."""

import re
from datetime import date
from typing import NamedTuple

from ..errors import quoted
from ..reading.links import is_link, words_around
from ..reading.single import as_link
from ..reading.wording import could_be_either
from ..rules import SCORPION, Game, Knowledge, OwnGame, Position, Variant, View, parse_deal_number
from ..rules.notation import read_layout
from .lists import daily_deal, parse_day


class Opening(NamedTuple):
    game: Game
    daily: date | None = None


def notes_on(text: str) -> list[str]:
    """The guesses that reading a text takes, each with how to ask for the other reading."""
    link = as_link(text)
    notes = list(read_layout(link.position, SCORPION).notes) if link.position is not None else []
    if is_link(text):
        around = words_around(text)
        return [*notes, f"read the link, and passed over {quoted(around)}"] if around else notes
    if link.deal and re.fullmatch(r"\d{1,3}([\s,]\d{3})+|#\d{1,3}(\s\d{3})+", link.deal.strip()):
        notes.append(
            f"read as the one deal {parse_deal_number(link.deal)}; for several, give each a line or an argument"
        )
    if "\n" not in text.strip() and could_be_either(text):
        notes.append("read as deal 2; for the variant, write II in place of 2")
    return notes


def open_any(text: str, variant: Variant | str, *, insist: bool = False) -> tuple[Game | OwnGame, date | None]:
    """Like `open_text`, but a position with `??` gives an `OwnGame`."""
    link = as_link(text, insist)
    variant = Variant.of(link.variant or variant)
    day = None if link.daily is None else parse_day(link.daily)
    if link.position is None:
        return Game.from_deal(daily_deal(day, variant) if day else link.deal or "", variant).play_all(link.moves), day
    return start_at(link.position, variant).play_all(link.moves), day


def start_at(position: str, variant: Variant | str) -> Game | OwnGame:
    if read_layout(position, Variant.of(variant)).has_unknown:
        return OwnGame.parse(position, variant)
    return Game.from_position(Position.parse(position, variant))


def with_every_card(game: Game | OwnGame) -> Game:
    """Raises `InvalidPositionError` while two or more cards are unknown."""
    return game.game() if isinstance(game, OwnGame) else game


def knowledge_of(game: Game | OwnGame) -> Knowledge:
    """In a position `<5H>` is known; of a deal, only the cards that an undone move showed."""
    if isinstance(game, OwnGame):
        return game.knowledge
    return Knowledge.remembering(game.position, game.view.unseen if game.deal is None else game.seen)


def open_text(text: str, variant: Variant | str, *, insist: bool = False) -> Opening:
    """Reads a deal number, a position or a link. One that names its variant keeps it; but see `as_link`."""
    game, day = open_any(text, variant, insist=insist)
    return Opening(with_every_card(game), day)


def knowledge_of_text(text: str, variant: Variant | str, *, insist: bool = False) -> Knowledge:
    """Like `open_text`, for a hint with memory."""
    return knowledge_of(open_any(text, variant, insist=insist)[0])


def view_of_text(text: str, variant: Variant | str) -> View:
    """Like `open_text`, for the hint, which needs only what can be seen and so accepts `??`."""
    return knowledge_of_text(text, variant).view
