"""Turning whatever a person typed or pasted into a game."""

from datetime import date
from typing import NamedTuple

from ..rules import Game, Position, Variant, View
from ..rules.batch import looks_like_position
from ..rules.links import Link, is_link, read_link
from ..rules.notation import UNKNOWN
from .lists import daily_deal, parse_day


class Opening(NamedTuple):
    game: Game
    daily: date | None = None


def _as_link(text: str) -> Link:
    if is_link(text):
        return read_link(text)
    return Link(position=text) if text.strip() and looks_like_position(text) else Link(deal=text)


def open_text(text: str, variant: Variant | str) -> Opening:
    """Reads a deal number, a position or a link. A link that names its variant keeps it."""
    link = _as_link(text)
    variant = Variant.of(link.variant or variant)
    day = None if link.daily is None else parse_day(link.daily)
    if link.position is not None:
        game = Game.from_position(Position.parse(link.position, variant))
    else:
        game = Game.from_deal(daily_deal(day, variant) if day else link.deal or "", variant)
    return Opening(game.play_all(link.moves), day)


def view_of_text(text: str, variant: Variant | str) -> View:
    """Like `open_text`, for the hint, which needs only what can be seen and so accepts `??`."""
    link = _as_link(text)
    if link.position is not None and UNKNOWN in link.position and not link.moves:
        return View.parse(link.position, link.variant or variant)
    return open_text(text, variant).game.view
