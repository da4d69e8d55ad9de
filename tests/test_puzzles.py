import hashlib
import json
import re
from statistics import fmean

import pytest

from scorpion import DEAL, Game, Position, engine
from scorpion.catalogue import Grade
from scorpion.catalogue.endings import real_choices
from scorpion.catalogue.odds import MARGIN, margin_of
from scorpion.catalogue.puzzles import THEMES, Sizes, build, goal_of, read_puzzles
from scorpion.engine import Verdict, solve_many
from scorpion.rules import SCORPION, VARIANTS
from scorpion.site.pages import SOURCE

EACH_VARIANT = pytest.mark.parametrize("variant", VARIANTS.values(), ids=str)
RELEASED = {
    "scorpion": "166041cdad797c83",
    "wasp": "e33676d9c5de85eb",
    "scorpion2": "5ce1b8456a999b66",
    "wasp2": "cf1e920f98800d4d",
}
"""A hash of the 540 positions that release 176657e's links name."""


def check(puzzle):
    position = puzzle.position
    moves = real_choices(position.view)
    verdicts = dict(zip(moves, (each.verdict for each in solve_many(map(position.play, moves), 100_000)), strict=True))
    right = {move for move in moves if verdicts[move] is not Verdict.LOST}
    assert right == set(puzzle.answers) == {move for move in moves if verdicts[move] is Verdict.WON}
    assert len({move.card for move in right}) == 1 < len({move.card for move in moves}) - 1
    kind, count = puzzle.goal.split()
    assert 0 < int(count) <= {"turn": sum(position.view.face_down), "run": 4 - position.view.finished_runs}[kind]


@EACH_VARIANT
@pytest.mark.exhaustive
def test_in_every_ending_one_card_keeps_the_win_and_several_lose_it(variant):
    puzzles = read_puzzles(variant)
    assert len({puzzle.position for puzzle in puzzles}) == len(puzzles)
    assert {(puzzle.theme, puzzle.level) for puzzle in puzzles} == {
        (theme, level) for theme in [*THEMES.values(), "openings"] for level in Grade
    }
    for puzzle in puzzles:
        if puzzle.theme != "openings":
            check(puzzle)


@EACH_VARIANT
def test_a_released_puzzle_keeps_its_number(variant):
    positions = "\n".join(puzzle.position.layout for puzzle in read_puzzles(variant)[:540])
    assert hashlib.sha256(positions.encode()).hexdigest().startswith(RELEASED[variant.name])


@EACH_VARIANT
@pytest.mark.parametrize("stride", [10, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_an_openings_margin_holds_under_a_seed_that_did_not_choose_it(variant, stride):
    openings = [puzzle for puzzle in read_puzzles(variant) if puzzle.theme == "openings"][::stride]
    assert min(margin_of(puzzle.position, puzzle.answers[0], seed=7) for puzzle in openings) >= MARGIN


def first_king(view, moves):
    kings = [move for move in moves if str(move)[0] == "K"]
    return [move for move in kings if view.column_of(move.card) == min(view.column_of(each.card) for each in kings)]


HABITS = {
    "always dealing": lambda _, moves: [move for move in moves if move == DEAL],
    "never dealing": lambda _, moves: [move for move in moves if move != DEAL],
    "the first King": first_king,
}


def score(habit, puzzle):
    """The chance that the habit is right, if it chooses at random among the moves that suit it, or else among all."""
    moves = real_choices(puzzle.position.view)
    cards = {move.card for move in habit(puzzle.position.view, moves) or moves}
    return len(cards & {move.card for move in puzzle.answers}) / len(cards)


@EACH_VARIANT
def test_no_theme_is_passed_by_a_habit(variant):
    puzzles = read_puzzles(variant)
    scores = {
        (theme, name): fmean(score(habit, puzzle) for puzzle in puzzles if puzzle.theme == theme)
        for theme in {puzzle.theme for puzzle in puzzles}
        for name, habit in HABITS.items()
    }
    print(variant, {name: f"{max(v for (_, its), v in scores.items() if its == name):.0%}" for name in HABITS})
    assert max(scores.values()) < 0.6
    assert {puzzle.theme for puzzle in puzzles if puzzle.answers == [DEAL]} == {"reserve"}
    assert scores["reserve", "always dealing"] > 0.4


@pytest.mark.exhaustive
def test_the_builder_makes_sound_puzzles_and_never_changes_them(tmp_path):
    first = build(SCORPION, Sizes(endings=6, dealing=2, openings=1), tmp_path).read_text()
    *endings, opening = read_puzzles(SCORPION, tmp_path)
    assert sum(puzzle.answers == [DEAL] for puzzle in endings) == 2
    for puzzle in endings:
        check(puzzle)
        assert puzzle.goal == goal_of(puzzle.position)
    assert margin_of(opening.position, opening.answers[0], seed=0) >= MARGIN
    assert build(SCORPION, Sizes(endings=9, dealing=2, openings=1), tmp_path).read_text() == first


def course():
    """For each part: its opening position, the line that is shown there, and its puzzles."""
    source = (SOURCE / "js/practice/course.js").read_text()
    form = r'name: "(\w+)",\s+variant: "(\w+)",\s+position: "(.*?)",\s+line: (\[.*?\]),\s+puzzles: (\[.*?\])'
    for name, variant, position, line, numbers in re.findall(form, source):
        puzzles = read_puzzles(VARIANTS[variant])
        yield name, Position.parse(position, variant), json.loads(line), [puzzles[n - 1] for n in json.loads(numbers)]


def test_each_part_of_the_course_opens_with_a_small_position_that_its_line_wins():
    traps = {"kings": ("KS-7", "gap-spent"), "burying": ("7H-1", "knot"), "dealing": ("deal", "ring")}
    for name, position, line, _ in course():
        game = Game.from_position(position)
        assert max(map(len, game.view.face_up)) <= 6
        assert engine.solve(game.play_all(line)).verdict == "won"
        assert not any(game.play_all(line).view.face_down)
        if name in traps:
            move, fact = traps[name]
            [step] = engine.review(game.play(move), known=dict.fromkeys(game.view.unseen, 0)).steps
            assert (step.judgement, step.why.fact) == ("blunder", fact)


def objections(puzzle):
    """What the coach says against each wrong move."""
    game, known = Game.from_position(puzzle.position), dict.fromkeys(puzzle.position.view.unseen, 0)
    wrong = [move for move in real_choices(game.view) if move not in puzzle.answers]
    return [engine.review(game.play(move), known=known).steps[0].explanation for move in wrong]


def test_each_part_of_the_course_has_puzzles_that_teach_it():
    parts = {name: puzzles for name, _, _, puzzles in course()}
    assert list(parts) == ["chains", "kings", "burying", "dealing", "gaps"]
    facts = {"kings": {"gap-spent"}, "burying": {"buried", "knot"}, "gaps": {"gap-spent"}}
    for name, wanted in facts.items():
        for puzzle in parts[name]:
            assert wanted & {each.why.fact for each in objections(puzzle) if each.why}, name
    assert all(max(len(each.chain.steps) for each in objections(puzzle)) >= 3 for puzzle in parts["chains"])
    assert [puzzle.answers == [DEAL] for puzzle in parts["dealing"]] == [True, True]
