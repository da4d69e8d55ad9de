"""The answer to each request, as plain functions."""

import random

from .. import catalogue, engine
from ..catalogue import Grade
from ..catalogue.opening import open_entry, start_at, with_every_card
from ..engine.replies import HintReply, RescueReply, ReviewReply, hint_fields, rescue_fields, review_fields
from ..engine.wire.protocol import PAGE_NODES
from ..reading.files import read_entry
from ..reading.links import is_link
from ..reading.text import Entry
from ..rules import Card, Game, Knowledge, OwnGame, ScorpionError, Variant
from ..rules.cards import ACE, SUITS
from ..rules.moves import split_moves
from ..rules.notation import read_variant
from . import messages
from .messages import GameRequest
from .settings import MAX_MOVES

_FOLLOWING = 40


def _short_enough(entry: Entry, further_moves: int, most: int) -> Entry:
    """Refuses a link's game that is too long, before any of it is played."""
    if len(split_moves(entry.moves)) + further_moves > most:
        raise ScorpionError(f"a game may have at most {most} moves here")
    return entry


def _any_game(request: GameRequest) -> Game | OwnGame:
    if (request.deal is None) == (request.position is None):
        raise ScorpionError("give exactly one of deal and position")
    if request.deal is None:
        given = request.variant if "variant" in request.model_fields_set else None
        variant, layout = read_variant(request.position or "", given)
        start = start_at(layout, variant)
    elif isinstance(request.deal, str) and is_link(request.deal):
        entry = _short_enough(read_entry(request.deal), len(request.moves), request.most_moves)
        start = open_entry(entry, request.variant)[0]
    else:
        start = Game.from_deal(request.deal, request.variant)
    return start.play_all(request.moves)


def game_of(request: GameRequest) -> Game:
    return with_every_card(_any_game(request))


def opened(request: messages.OpenRequest) -> messages.OpenReply:
    notes: list[str] = []
    game, day = open_entry(_short_enough(read_entry(request.text, notes.append), 0, MAX_MOVES), request.variant)
    start = game.start if isinstance(game, OwnGame) else game.positions[0]
    return messages.OpenReply(
        variant=game.variant.name,
        deal=None if game.deal is None else str(game.deal),
        position=start.layout if game.deal is None else None,
        daily=day.isoformat() if day else None,
        moves=[str(move) for move in game.moves],
        notes=notes,
        grade=None if game.deal is None else catalogue.grade_of(game.deal, game.variant),
    )


def _finished_in_order(game: Game | OwnGame) -> list[str]:
    if not game.view.finished_runs:
        return []
    suits: dict[int, None] = {}
    runs = 0
    for seen in game.views if isinstance(game, OwnGame) else (position.view for position in game.positions):
        if seen.finished_runs > runs:
            runs = seen.finished_runs
            suits |= dict.fromkeys(seen.finished_suits)
    return [SUITS[suit] for suit in suits if suit in game.view.finished_suits]


def view(request: GameRequest) -> messages.ViewReply:
    game = _any_game(request)
    seen, legal = game.view, game.view.legal_moves()
    places: dict[Card, list[int]] = {card: [] for cards in seen.face_up for card in cards}
    for move in legal:
        if move.card is not None and not seen.is_pointless(move):
            places[move.card].append(move.column)
    return messages.ViewReply(
        position=seen.layout,
        legal=[str(move) for move in legal],
        status=seen.status,
        score=seen.score,
        columns=[
            messages.Column(down=down, up=[str(card) for card in up])
            for down, up in zip(seen.face_down, seen.face_up, strict=True)
        ],
        reserve=seen.reserve,
        hidden=seen.hidden_count,
        finished=_finished_in_order(game),
        cards={
            str(card): messages.CardOptions(
                to=columns,
                on=str(card.builds_on) if card.builds_on in places else None,
                takes=str(Card(card - 1)) if card.rank != ACE and card - 1 in places else None,
            )
            for card, columns in places.items()
        },
    )


def knowledge_for_hint(request: GameRequest) -> Knowledge:
    game = _any_game(request)
    if isinstance(game, Game):
        return Knowledge.remembering(game.position, [*request.known, *game.seen])
    known = set(map(Card.parse, request.known))
    if unplaced := known & game.unknown:
        raise ScorpionError(f"{min(unplaced)} is given as known, but the position does not say where it lies")
    return Knowledge.remembering(game.knowledge.stand_in(), known | game.seen)


def hint(known: Knowledge) -> HintReply:
    return hint_fields(engine.hint(known))


def rescue(game: Game) -> RescueReply:
    return rescue_fields(engine.rescue(game, PAGE_NODES))


def review(game: Game, known: list[Card]) -> ReviewReply:
    found, card = engine.review_with_card(game, PAGE_NODES, known=dict.fromkeys(known, 0))
    return review_fields(game, found, card)


def _graded(number: int, variant: str) -> messages.DealReply:
    return messages.DealReply(deal=str(number), grade=catalogue.grade_of(number, variant))


def new_deal(variant: str, grade: Grade | None, seed: str | None, index: int | None) -> messages.NewReply:
    numbers = catalogue.deals(Variant.of(variant), grade)
    if seed is not None:
        places = range(index or 0, (index or 0) + 1 + _FOLLOWING)
        first, *rest = (_graded(catalogue.deal_in_order(variant, grade, seed, place), variant) for place in places)
    elif index is not None:
        raise ScorpionError("index needs a seed, which says whose order is meant")
    else:
        first, rest = _graded(random.choice(numbers), variant), []
    return messages.NewReply(deal=first.deal, grade=first.grade, size=len(numbers), following=rest)


def daily(day: str, variant: str) -> messages.DealReply:
    return _graded(catalogue.daily_deal(catalogue.parse_day(day), variant), variant)
