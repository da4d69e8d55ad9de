"""Turning whatever a person typed or pasted into a game."""

import re
from datetime import date
from typing import NamedTuple

from ..rules import Game, Knowledge, NotationError, Position, Variant, View, parse_deal_number
from ..rules.batch import LONGEST_LINE, looks_like_position, named_variant
from ..rules.links import Link, is_link, read_link
from ..rules.notation import UNKNOWN, read_layout
from ..rules.variants import VARIANT_NAME
from .lists import daily_deal, parse_day

_WORDED = re.compile(
    rf"(?:({VARIANT_NAME})[\s,:]*)?(?:(?:deal|game)[\s:]*)?(.*?)(?:[\s,(]+({VARIANT_NAME})\)?)?",
    re.IGNORECASE | re.DOTALL,
)


class Opening(NamedTuple):
    game: Game
    daily: date | None = None


def as_link(text: str, insist: bool = False) -> Link:
    """Any input as a link's fields. With `insist`, a variant named in words is ignored; a link always keeps its own."""
    if len(text) > LONGEST_LINE:
        raise NotationError(f"the text is longer than {LONGEST_LINE:,} characters, so it is no position or link")
    if is_link(text):
        return read_link(text)
    named, body = named_variant(text)
    if body.strip() and looks_like_position(body):
        return Link(None if insist else named, position=body)
    worded = _WORDED.fullmatch(text.strip()) if len(text) < 200 else None
    if not worded or not worded[2]:
        return Link(deal=text)
    return Link(None if insist else worded[1] or worded[3], deal=worded[2])


def notes_on(text: str) -> list[str]:
    """The guesses that reading a text takes, each with how to ask for the other reading."""
    link = as_link(text)
    if link.position is not None:
        return list(read_layout(link.position).notes)
    if link.deal and re.fullmatch(r"#?\s*\d{1,3}((\s\d{3})+|(,\d{3}){2,})", link.deal.strip()):
        return [f"read as the one deal {parse_deal_number(link.deal)}; for several, give each a line or an argument"]
    return []


def open_text(text: str, variant: Variant | str, *, insist: bool = False) -> Opening:
    """Reads a deal number, a position or a link. One that names its variant keeps it; but see `as_link`."""
    link = as_link(text, insist)
    variant = Variant.of(link.variant or variant)
    day = None if link.daily is None else parse_day(link.daily)
    if link.position is not None:
        game = Game.from_position(Position.parse(link.position, variant))
    else:
        game = Game.from_deal(daily_deal(day, variant) if day else link.deal or "", variant)
    return Opening(game.play_all(link.moves), day)


def knowledge_of_text(text: str, variant: Variant | str, *, insist: bool = False) -> Knowledge:
    """Like `open_text`, for a hint with memory. In a position `<5H>` is known; of a deal, no hidden card is."""
    link = as_link(text, insist)
    if link.position is not None and UNKNOWN in link.position and not link.moves:
        return Knowledge.parse(link.position, link.variant or variant)
    game = open_text(text, variant, insist=insist).game
    return Knowledge.remembering(game.position, game.view.unseen if game.deal is None else ())


def view_of_text(text: str, variant: Variant | str) -> View:
    """Like `open_text`, for the hint, which needs only what can be seen and so accepts `??`."""
    return knowledge_of_text(text, variant).view
