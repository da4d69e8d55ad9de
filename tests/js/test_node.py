"""Runs the page's unit tests in Node.js against a built site, handing them what Python answers."""

import json
import random
import shutil
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest

from scorpion import DEAL, Game, Knowledge, Move, Position, ScorpionError, catalogue, engine
from scorpion.catalogue.lists import list_path
from scorpion.catalogue.opening import notes_on
from scorpion.engine.analysis.questions import SOLVE
from scorpion.engine.asking import ask
from scorpion.engine.hints import advice_for
from scorpion.engine.limits import RESCUE_NODES
from scorpion.engine.packing import position_words
from scorpion.engine.solver import VERDICTS
from scorpion.rules import LAST_DEAL, VARIANTS
from scorpion.rules.cards import PACK
from scorpion.site.build import site_files
from scorpion.site.folder import write_site
from scorpion.site.pages import Hosting
from tests.rules.test_reading import LAYOUTS, SPELLINGS
from tests.support import TESTS, cases, spoilt_game, unavailable, wander, winning_line


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    program = shutil.which("node") or unavailable("no Node.js on PATH")
    site = tmp_path_factory.mktemp("site")
    write_site(site, site_files(Hosting()))
    [release] = (site / "static").iterdir()
    shutil.copytree(Path(__file__).parent, release / "tests")
    (release / "package.json").write_text('{"type": "module"}')
    (release / "node_modules").symlink_to(TESTS.parent / "node_modules")

    def run(name, given):
        (release / "tests/given.json").write_text(json.dumps(given))
        done = subprocess.run(
            [program, f"tests/{name}.test.js"], cwd=release, capture_output=True, text=True, timeout=900
        )
        assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]

    return run


def names(things):
    return [str(thing) for thing in things]


def random_game(variant, dice):
    """By a win for a while, so that runs are finished too, and then at random."""
    deal = dice.choice(
        [dice.choice(catalogue.deals(variant)[:20]), dice.randint(1, LAST_DEAL), dice.randint(1, 70_000)]
    )
    opening = winning_line(deal, variant) if catalogue.grade_of(deal, variant) else []
    game = wander(Game.from_deal(deal, variant).play_all(opening[: dice.randint(20, 70)]), 40, dice)
    tried = [DEAL, *(Move(dice.choice(PACK), dice.randint(1, 7)) for _ in range(12))]
    steps = [
        {
            "position": str(position),
            "view": str(position.view),
            "legal": names(position.legal_moves()),
            "pointless": names(filter(position.view.is_pointless, position.legal_moves())),
            "refusals": {str(move): position.view.refusal(move) for move in tried},
            "score": position.score,
            "status": position.status,
        }
        for position in game.positions
    ]
    return {"variant": variant, "deal": str(deal), "moves": names(game.moves), "steps": steps}


def reading(text):
    try:
        game = catalogue.open_text(text, "scorpion").game
    except ScorpionError:
        return None
    return {"variant": game.variant.name, "position": str(game.position), "notes": len(notes_on(text))}


def test_the_rules_agree_with_python(node):
    dice = random.Random(1)
    files = [path.read_text() for path in sorted((TESTS / "cases/files").iterdir()) if "numbers" not in path.name]
    texts = [*files, *SPELLINGS.values(), *LAYOUTS.values(), "#ms617", "ms32000", "Wasp deal 617", "5 wasp", "Deal 5"]
    texts += ["Scorpion II deal 7", "٦١٧", "６１７", "#1,234", "101 102 103", "1-3", "1.23457E+11", "", "0", "9" * 21]  # noqa: RUF001
    texts += [
        "x?deal=3&amp;variant=wasp",
        "http://h/?Deal=3&Variant=Wasp2&moves=4h-6,deal.",
        "?deal=1&daily=2026-02-01",
    ]
    days = [date(2026, 1, 1) + timedelta(days) for days in (0, 1, 358, 9999, 10_000, 12_345)]
    orders = [
        (grade, seed, index) for grade in (None, "hard") for seed in ("ef135e59", "é" * 70) for index in (0, 1, 10**15)
    ]
    given = {
        "cases": {name: cases(name) for name in ("deals", "rules", "perft")},
        "games": [random_game(variant, dice) for variant in VARIANTS for _ in range(30)],
        "readings": [[text, reading(text)] for text in texts],
        "dailies": [[v, str(day), str(catalogue.daily_deal(day, v))] for v in VARIANTS for day in days],
        "orders": [[v, *order, str(catalogue.deal_in_order(v, *order))] for v in VARIANTS for order in orders],
        "puzzles": {name: list_path(its, "puzzles").read_text().splitlines()[1:] for name, its in VARIANTS.items()},
        "grades": [
            [v, str(n), catalogue.grade_of(n, v)] for v in VARIANTS for n in (*range(1, 40), *catalogue.deals(v)[::999])
        ],
    }
    node("rules", given)


def test_the_owner_and_the_record(node):
    deals = catalogue.deals("scorpion")[:3]
    fixtures = [json.loads(path.read_text()) for path in sorted(TESTS.glob("fixtures/*/export*.json"))]
    node("record", {"wins": {str(deal): winning_line(deal, "scorpion") for deal in deals}, "exports": fixtures})


def test_the_layout_and_the_words(node):
    node("page", {})


def hints_of_whole_games(variant, count):
    """Every other game remembers a third of its hidden cards."""
    rows = []
    for deal in catalogue.deals(variant):
        position = Position.deal(deal, variant)
        known = position.view.unseen[::3] if deal % 2 else ()
        while len(rows) < count:
            lines = advice_for(Knowledge.remembering(position, known)).candidates
            rows.append([str(position), names(known), [[line.chance, names(line.moves)] for line in lines]])
            if not lines:
                break
            position = Game.from_position(position).play_all(lines[0].moves).position
        if len(rows) == count:
            break
    return rows


@pytest.mark.parametrize("variant", VARIANTS)
def test_webassembly_agrees_with_native_code(node, variant):
    replies = (ask([SOLVE, RESCUE_NODES, *position_words(Position.deal(deal, variant))]) for deal in range(1, 2001))
    game, _ = spoilt_game(variant)
    found = engine.review(game, RESCUE_NODES)
    given = {
        "variant": variant,
        "solved": [[VERDICTS[reply.whole()], reply.whole()] for reply in replies],
        "hints": hints_of_whole_games(variant, 500),
        "game": {"deal": str(game.deal), "moves": names(game.moves)},
        "lastWinnable": found.rescue.last_winnable,
        "steps": [
            [step.chance, step.best, step.judgement, names(step.better), step.why and step.why.fact]
            for step in found.steps
        ],
    }
    node("engine", given)
