"""What Python answers, for the page's unit tests to compare with. support.js runs `python -m tests.js.given NAME`."""

import base64
import json
import os
import random
import re
import sys
from datetime import date, timedelta
from urllib.parse import quote

from benchmarks.chance import badly_played
from scorpion import DEAL, Game, Knowledge, Move, Position, ScorpionError, catalogue
from scorpion.catalogue.lists import list_path
from scorpion.catalogue.opening import open_entry
from scorpion.engine import report_card, review, runners
from scorpion.engine.hints import hint_moves
from scorpion.engine.wire import protocol, shapes
from scorpion.engine.wire.codec import decode, encode
from scorpion.engine.wire.packing import pack_game, pack_moves, pack_position, unpack_card, unpack_cards, unpack_moves
from scorpion.engine.words.coaching import fact_text, luck_text, odds_text, story_text
from scorpion.reading.files import read_entry
from scorpion.rules import LAST_DEAL, VARIANTS
from scorpion.rules.cards import PACK
from scorpion.site.data import data_files
from tests.reading.test_pasting import (
    LONG_RUNS,
    MISTYPED,
    READINGS,
    REFUSALS,
    TRACKERS,
    damaged_tables,
    ragged_positions,
)
from tests.reading.test_typing import LAYOUTS, SPELLINGS
from tests.rules.test_own import own_links, told
from tests.support import TESTS, cases, recorded_games, reviewed_game, search_for_winning_line, wander, winning_line

IS_THOROUGH = "COMPARE_WITH_NATIVE" in os.environ
"""Whether to ask many more questions, and the native runner too."""


def names(things):
    return [str(thing) for thing in things]


def random_game(variant, dice):
    """By a win for a while, so that runs are finished too, and then at random."""
    deal = dice.choice(
        [dice.choice(catalogue.deals(variant)[:20]), dice.randint(1, LAST_DEAL), dice.randint(1, 70_000)]
    )
    opening = search_for_winning_line(deal, variant) if catalogue.grade_of(deal, variant) else []
    game = wander(Game.from_deal(deal, variant).play_all(opening[: dice.randint(20, 70)]), 40, dice)
    tried = [DEAL, *(Move(dice.choice(PACK), dice.randint(1, 7)) for _ in range(12))]
    steps = [
        {
            "position": position.layout,
            "view": position.view.layout,
            "legal": names(position.legal_moves()),
            "pointless": names(filter(position.view.is_pointless, position.legal_moves())),
            "refusals": {str(move): position.view.refusal(move) for move in tried},
            "status": position.status,
        }
        for position in game.positions
    ]
    return {"variant": variant, "deal": str(deal), "moves": names(game.moves), "steps": steps}


def reading(text):
    try:
        game = open_entry(read_entry(text), "scorpion")[0]
    except ScorpionError:
        return None
    position = game.position if isinstance(game, Game) else game.knowledge
    return {"variant": game.variant.name, "position": position.layout}


def is_for_the_page(text):
    """The page reads a number, a link and the one-line notation. It leaves the rest to the command line."""
    is_one_line = "\n" not in text.strip() and ("|" in text or "?" in text or len(text.split()) < 8)
    return is_one_line or text.startswith("# Wasp deal 1 (hard)")


def rules():
    dice = random.Random(1)
    files = [path.read_text() for path in sorted((TESTS / "cases/files").iterdir()) if "numbers" not in path.name]
    texts = [*files, *SPELLINGS.values(), *LAYOUTS.values(), "#ms617", "ms32000", "Wasp deal 617", "5 wasp", "Deal 5"]
    texts += ["Scorpion II deal 7", "٦١٧", "６１７", "#1,234", "101 102 103", "1-3", "1.23457E+11", "", "0", "9" * 21]  # noqa: RUF001
    texts += [
        "x?deal=3&amp;variant=wasp",
        "http://h/?Deal=3&Variant=Wasp2&moves=4h-6,deal.",
        "?deal=1&daily=2026-02-01",
        *(f"?deal=7&{name}=wasp" for name in MISTYPED + TRACKERS),
        "http://h/?deal=7\n&variant=wasp",
    ]
    texts += [*(text for text, _ in READINGS.values()), *(text for text, _ in REFUSALS.values()), *own_links(dice)]
    texts += ["617,123", "Wasp 2", "deal 1,234", "Wasp 1,234", "?deal=1,234", "?deal=1&moves=" + "deal," * 20_001]
    texts += [re.sub("[<>]", "", str(Position.deal(1)))]
    texts += ["Wasp 2: 617", "Wasp 2\n617", "wasp 5 scorpion", str(Game.from_deal(1).view).replace("??", "XX")]
    named = [str(Position.deal(1, variant)) for variant in VARIANTS]
    texts += [*named, *(f"?{field}position={quote(text)}" for text in named for field in ("", "variant=wasp&"))]
    tables = [text for position in ragged_positions(dice, 30) for text in damaged_tables(position).values()]
    days = [date(2026, 1, 1) + timedelta(days) for days in (0, 1, 358, 9999, 10_000, 12_345)]
    orders = [
        (grade, seed, index) for grade in (None, "hard") for seed in ("ef135e59", "é" * 70) for index in (0, 1, 10**15)
    ]
    return {
        "cases": {name: cases(name) for name in ("deals", "rules", "perft")},
        "games": [random_game(variant, dice) for variant in VARIANTS for _ in range(30)],
        "readings": [[text, reading(text), text in tables or not is_for_the_page(text)] for text in texts + tables],
        "longRuns": LONG_RUNS,
        "dailies": [[v, str(day), str(catalogue.daily_deal(day, v))] for v in VARIANTS for day in days],
        "orders": [[v, *order, str(catalogue.deal_in_order(v, *order))] for v in VARIANTS for order in orders],
        "puzzles": {name: list_path(its, "puzzles").read_text().splitlines()[1:] for name, its in VARIANTS.items()},
        "grades": [
            [v, str(n), catalogue.grade_of(n, v)] for v in VARIANTS for n in (*range(1, 40), *catalogue.deals(v)[::999])
        ],
    }


def record():
    deals = catalogue.deals("scorpion")[:3]
    fixtures = {
        f"{path.parent.name}/{path.name}": json.loads(path.read_text())
        for path in sorted(TESTS.glob("fixtures/*/export*.json"))
    }
    return {"wins": {str(deal): search_for_winning_line(deal, "scorpion") for deal in deals}, "exports": fixtures}


def data():
    return {name: base64.b64encode(body).decode() for name, body in data_files().items()}


def reviewed():
    """A game that was lost by bad luck, and one that had a mistake before its bad luck, as Python reviews them."""

    def facts(kind):
        game, found = reviewed_game(kind)
        assert found.blame == "bad-luck"
        return {
            "variant": game.variant.name,
            "deal": str(game.deal),
            "moves": names(game.moves),
            "losing": found.losing_move,
            "unforeseen": found.luck and str(found.luck.card),
            "chain": found.chain and names(found.chain.moves),
        }

    return {"unlucky": facts("unlucky"), "spoiltEarlier": facts("erred, then unlucky")}


def dead_ends():
    """The hidden card by which a hint lost, and the locked game with a real pack."""
    return {"card": str(reviewed_game("lost by a hint")[1].luck.card), "ownPack": told(recorded_games("locked")[0])}


def as_in_the_page(value, shape):
    """A reply as the page's reader should give it."""
    match shape:
        case shapes.Number("card"):
            return str(unpack_card(value) or "")
        case shapes.Number("cards"):
            return names(unpack_cards(value))
        case shapes.Number("move"):
            return str(*unpack_moves([value]))
        case shapes.Number("index"):
            return None if value < 0 else value
        case shapes.ListOf(item, _):
            return [as_in_the_page(each, item) for each in value]
        case shapes.Maybe(message):
            return value and as_in_the_page(value, message)
        case shapes.Message(_, fields):
            return {
                re.sub("_(.)", lambda match: match[1].upper(), name): as_in_the_page(getattr(value, name), field)
                for name, field in fields
            }
    return value


def exchanged(request, **source):
    """`source` is what the page makes the same request from."""
    words = list(map(float, encode(request)))
    replies = []
    for native in (False, True)[: 1 + IS_THOROUGH]:
        with runners.choosing(native):
            replies.append(runners.exchange(words))
    reply = as_in_the_page(decode(request, replies[0]), shapes.reply_to(type(request)))
    return {
        "question": type(request).__name__,
        **source,
        "request": words,
        "replies": replies,
        "reply": reply,
    }


def solves(variant):
    search = protocol.Search(protocol.PAGE_NODES, True, True, False)
    for deal in range(1, 2001 if IS_THOROUGH else 101):
        position = Position.deal(deal, variant)
        yield exchanged(protocol.Solve(search, [pack_position(position)]), position=str(position))


def hints(variant):
    """Those of whole games, every other of which remembers a third of its hidden cards."""
    for number, deal in enumerate(catalogue.deals(variant)[: 32 if IS_THOROUGH else 2]):
        position = Position.deal(deal, variant)
        remembered = position.view.unseen[::3] if number % 2 else ()
        while True:
            known = Knowledge.remembering(position, remembered)
            request = protocol.Hint(pack_position(known.stand_in(), known.unknown), None, None, True, True)
            yield exchanged(request, position=str(position), known=names(remembered))
            if not (moves := hint_moves(known)):
                break
            game = Game.from_position(position).play_all(moves)
            chains = protocol.FindChains(request.position, pack_moves(game.moves))
            yield exchanged(chains, position=str(position), known=names(remembered), moves=names(moves))
            position = game.position


def reviews(variant):
    for deal in catalogue.deals(variant)[: 4 if IS_THOROUGH else 1]:
        game = badly_played(deal, variant)
        game = game.undo(max(0, len(game.moves) - (40 if IS_THOROUGH else 10)))
        known = {card: since for since, card in enumerate(game.positions[0].view.unseen[::3])}
        hinted = list(range(0, len(game.moves), 4))
        source = {"position": str(game.positions[0]), "moves": names(game.moves), "hinted": hinted}
        played, _ = pack_game(game, known, hinted)
        source["known"] = {str(card): since for card, since in zip(PACK, played.known_since, strict=True)}
        yield exchanged(protocol.Rescue(protocol.PAGE_NODES, played.start, pack_moves(game.moves)), **source)
        yield exchanged(protocol.Review(protocol.PAGE_NODES, 0, played, len(game.moves) - 1, 5, True), **source)
        yield exchanged(protocol.FindLock(pack_position(game.position)), position=str(game.position))
        for index in range(len(game.moves)):
            yield exchanged(protocol.Explain(protocol.PAGE_NODES, 0, played, index), **source, index=index)


def engine():
    return {name: [*solves(variant), *hints(variant), *reviews(variant)] for name, variant in VARIANTS.items()}


def cards():
    """Report cards of games with undos, and of one whose fifth move was hinted."""
    win = winning_line(5, "scorpion")
    histories = [
        ([*win[:4], "KH-6", "9D-4", "2C-1", "undo", "undo", "undo", *win[4:16]], []),
        (["deal", "undo", *win[:3], "undo", "undo", "deal", "undo", *win[1:8]], []),
        (win[:16], [4]),
    ]
    return [
        {"history": names(history), "hinted": hinted, "accuracy": card.accuracy, "undos": card.undos}
        | {"decisions": [[each.move, each.right] for each in card.decisions]}
        for history, hinted in histories
        for card in [report_card(Game.from_deal(5).play_all(history), hinted=hinted)]
    ]


def fair():
    return {name: list(map(str, catalogue.fair_deals(name))) for name in VARIANTS}


def wording():
    """Explanations, locks and bad luck as the page is given them, each with Python's words."""
    cases = []
    for variant in (VARIANTS["scorpion"], VARIANTS["wasp"]):
        for deal in catalogue.deals(variant)[:5]:
            game = badly_played(deal, variant)
            game = game.undo(max(0, len(game.moves) - 25))
            found = review(game)
            locks = [found.lock, *(step.explanation.lock for step in found.steps if step.explanation)]
            cases.append(
                {"variant": variant.name, "deal": str(deal), "moves": names(game.moves)}
                | {"facts": [step.why and fact_text(step.why) for step in found.steps]}
                | {"odds": [step.explanation and odds_text(step.explanation) for step in found.steps]}
                | {"locks": [story_text(lock, variant) for lock in locks if lock]}
                | {"luck": found.luck and luck_text(found.luck)}
            )
    return cases


if __name__ == "__main__":
    json.dump(
        globals()[sys.argv[1]](),
        sys.stdout,
    )
