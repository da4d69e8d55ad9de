"""Cases and generators that several test modules share."""

import os
import random
from functools import cache
from pathlib import Path

import pytest
from hypothesis import strategies as st

from scorpion import Game, Position, engine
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


def recorded_games(kind):
    """The games of one kind in fixtures/games.tsv. test_fixtures.py checks that each is what its kind says."""
    rows = (line.split("\t") for line in (TESTS / "fixtures/games.tsv").read_text().splitlines())
    return [
        Game.from_deal(int(deal), variant).play_all(moves.split())
        for row_kind, variant, deal, moves in rows
        if row_kind == kind
    ]


@cache
def winning_line(deal, variant):
    """The recorded moves that win a deal."""
    for game in recorded_games("won") + recorded_games("won by hints"):
        if (game.deal, game.position.variant.name) == (deal, variant):
            return [str(move) for move in game.moves]
    raise LookupError(f"add {variant} deal {deal} to fixtures/games.tsv, or call search_for_winning_line")


@cache
def search_for_winning_line(deal, variant):
    """The solver's moves for any deal, under any house rules."""
    return [str(move) for move in engine.solve(Position.deal(deal, variant)).moves]


@cache
def spoilt_game(variant="scorpion"):
    """A catalogue game that leaves a win by its last move but two, and the number of that losing move."""
    [game] = (game for game in recorded_games("spoilt") if game.position.variant.name == variant)
    return game, len(game.moves) - 2


HEARTS = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"
ONE_FROM_A_WIN = f"{HEARTS} / AH / - / - / - / - / - | -"
STUCK = "KH QH JH TH 9H 8H 7H 6H 5H 4H 2H 3H AH / - / - / - / - / - / - | -"


@cache
def won_by_hints():
    [game] = recorded_games("won by hints")
    return game


@cache
def reviewed_game(kind):
    """The recorded game of that kind, and its review."""
    [game] = recorded_games(kind)
    return game, engine.review(game, 500_000)
