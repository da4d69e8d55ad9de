from itertools import pairwise

import pytest

from scorpion import Move, Position
from scorpion.catalogue import Grade
from scorpion.catalogue.lists import list_path
from scorpion.catalogue.puzzles import THEMES, build
from scorpion.engine import Fact, Verdict, solve_many
from scorpion.rules import SCORPION, VARIANTS


def rows(path):
    return [line.split("\t") for line in path.read_text().splitlines()[1:]]


def check(variant, answers, text):
    position = Position.parse(text, variant)
    built = {card for cards in position.view.face_up for under, card in pairwise(cards) if card.builds_on == under}
    moves = [move for move in position.legal_moves() if not position.view.is_pointless(move) and move.card not in built]
    verdicts = dict(zip(moves, (each.verdict for each in solve_many(map(position.play, moves), 100_000)), strict=True))
    right = {move for move in moves if verdicts[move] is not Verdict.LOST}
    assert right == set(map(Move.parse, answers.split())) == {move for move in moves if verdicts[move] is Verdict.WON}
    assert len({move.card for move in right}) == 1 < len({move.card for move in moves}) - 1


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=str)
def test_in_every_puzzle_one_card_keeps_the_win_and_several_lose_it(variant):
    puzzles = rows(list_path(variant, "puzzles"))
    assert len({text for *_, text in puzzles}) >= 500
    assert {(theme, level) for theme, level, *_ in puzzles} == {
        (theme, level) for theme in THEMES.values() for level in Grade
    }
    for _, _, answers, text in puzzles:
        check(variant, answers, text)


def test_the_builder_makes_sound_puzzles(tmp_path):
    puzzles = rows(build(SCORPION, 2, tmp_path))
    assert len(puzzles) == 8
    for _, _, answers, text in puzzles:
        check(SCORPION, answers, text)


def test_every_fact_has_a_theme():
    assert set(THEMES) == set(Fact)
