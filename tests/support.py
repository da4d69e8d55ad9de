"""Cases and generators that several test modules share."""

import os
import random
from functools import cache
from pathlib import Path

import pytest
from hypothesis import strategies as st

from benchmarks.chance import badly_played
from scorpion import SCORPION, Game, Position, catalogue, engine
from scorpion.engine.hints import hint_moves
from scorpion.rules import LAST_DEAL, VARIANTS

TESTS = Path(__file__).parent


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def cases(name):
    lines = (TESTS / "cases" / f"{name}.tsv").read_text().splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def wander(game, steps, dice):
    """The game after up to `steps` random legal moves."""
    for _ in range(steps):
        moves = game.position.legal_moves()
        if not moves:
            break
        game = game.play(dice.choice(moves))
    return game


@st.composite
def games(draw):
    game = Game.from_deal(draw(st.integers(1, LAST_DEAL)), draw(st.sampled_from(list(VARIANTS))))
    return wander(game, draw(st.integers(0, 60)), random.Random(draw(st.integers(0, 2**32))))


def small_position(variant, dice):
    """A random position of one or two suits, small enough to search without any pruning."""
    cards = [rank + suit for suit in dice.sample("CDHS", dice.choice([1, 2, 2])) for rank in "KQJT98765432A"]
    chunks = [[cards[0]]]
    for card in cards[1:]:
        if dice.random() < 0.45:
            chunks.append([])
        chunks[-1].append(card)
    dice.shuffle(chunks)
    reserve = []
    while dice.random() < 0.6 and not reserve:
        reserve = [dice.choice([chunk for chunk in chunks if chunk]).pop() for _ in range(3)]
    columns = [[] for _ in range(7)]
    used = dice.sample(range(7), dice.choice([5, 6, 7, 7, 7]))
    for index, chunk in enumerate(chunks):
        columns[used[index] if index < len(used) else dice.choice(used)] += chunk
    texts = []
    for column in columns:
        down = dice.randint(0, min(3, max(0, len(column) - 1)))
        texts.append(" ".join([f"<{card}>" for card in column[:down]] + column[down:]) or "-")
    return Position.parse(" / ".join(texts) + " | " + " ".join(reserve), variant)


@cache
def winning_line(deal, variant):
    return [str(move) for move in engine.solve(Position.deal(deal, variant)).moves]


@cache
def spoilt_game(variant="scorpion"):
    """A catalogue game that leaves a win by its last move but two, and the number of that losing move."""
    for deal in catalogue.deals(variant):
        game = Game.from_deal(deal, variant).play_all(winning_line(deal, variant)[:4])
        for move in game.position.legal_moves():
            spoilt = wander(game.play(move), 2, random.Random(1))
            lost = engine.solve(game.play(move).position).verdict == "lost"
            if lost and len(spoilt.moves) == 7 and spoilt.status == "playing":
                return spoilt, 5
    raise AssertionError("no such game")


HEARTS = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"
ONE_FROM_A_WIN = f"{HEARTS} / AH / - / - / - / - / - | -"
STUCK = "KH QH JH TH 9H 8H 7H 6H 5H 4H 2H 3H AH / - / - / - / - / - / - | -"


@cache
def won_by_hints():
    for deal in catalogue.deals("scorpion", "easy"):
        game = Game.from_deal(deal)
        while line := hint_moves(game.view):
            game = game.play_all(line)
        if game.status == "won":
            return game
    raise AssertionError("no such game")


@cache
def blundered_game():
    """A game that was lost by spending its only gap on the wrong King, and its review."""
    for deal in catalogue.deals("scorpion")[7:]:
        game = badly_played(deal, SCORPION)
        found = engine.review(game, 500_000)
        step = found.steps[(found.losing_move or 1) - 1]
        if (
            found.losing_move
            and step.judgement == "blunder"
            and step.why
            and step.why.fact == "gap-spent"
            and step.why.other
        ):
            return game, found
    raise AssertionError("no such game")
