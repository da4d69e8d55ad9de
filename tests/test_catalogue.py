import hashlib
from datetime import date, timedelta

import pytest

from scorpion import Position, ScorpionError, catalogue
from scorpion.catalogue import FIRST_DAY, Grade
from scorpion.catalogue.build import build, proven
from scorpion.catalogue.fairness import extend
from scorpion.catalogue.grading import grade
from scorpion.catalogue.lists import list_path, read_grades, read_list
from scorpion.rules import VARIANTS
from scorpion.survey.games import play_game
from scorpion.survey.players import hint

pytestmark = pytest.mark.parametrize("variant", VARIANTS.values(), ids=str)

# A date's deal never changes, so neither may these.
DAILY_DIGESTS = {
    "scorpion": "3ae8ab72bf0977cb",
    "wasp": "7818d94c89f67012",
    "scorpion2": "ce6e76473a95f400",
    "wasp2": "1077976c95caebe3",
}
# Each player's own order depends on the list for New game and its grades.
NEW_DIGESTS = {
    "scorpion": "b89bddb030cd08f7",
    "wasp": "048d0489f7291260",
    "scorpion2": "80d8130cb78f1e8b",
    "wasp2": "dee19e85a182c6c3",
}


def test_the_list_for_new_games_is_frozen(variant):
    assert hashlib.sha256(list_path(variant, "new").read_bytes()).hexdigest()[:16] == NEW_DIGESTS[variant.name]


def test_the_daily_list_is_frozen(variant):
    deals = [catalogue.daily_deal(FIRST_DAY + timedelta(days), variant) for days in range(10_001)]
    assert hashlib.sha256(str(deals[:-1]).encode()).hexdigest()[:16] == DAILY_DIGESTS[variant.name]
    assert deals[-1] == deals[0]
    assert len(set(deals)) == 10_000
    assert not set(deals) & set(catalogue.deals(variant))
    with pytest.raises(ScorpionError, match="begin on 2026-01-01"):
        catalogue.daily_deal(date(2025, 12, 31), variant)


def test_listed_deals_are_winnable(variant):
    sample = [*catalogue.deals(variant)[::40], *list(read_list(variant, "daily"))[::40]]
    assert list(proven(sample, variant)) == sample


def test_every_grade_is_well_stocked(variant):
    assert len(catalogue.deals(variant)) >= 20_000
    assert all(len(catalogue.deals(variant, its)) > 1500 for its in Grade)
    assert catalogue.grade_of(10**15, variant) is None


@pytest.mark.parametrize("grade", [None, "hard"])
def test_an_order_starts_again_only_when_used_up(variant, grade):
    listed = catalogue.deals(variant, grade)
    order = [catalogue.deal_in_order(variant, grade, "a seed", index) for index in range(len(listed) + 1)]
    assert sorted(order[:-1]) == list(listed)
    assert order[-1] == order[0]
    assert order[:5] != [catalogue.deal_in_order(variant, grade, "another", index) for index in range(5)]


@pytest.mark.parametrize("name", ["new", "daily"])
def test_the_builder_makes_the_shipped_lists(variant, name, tmp_path):
    built = build(variant, name, 40, tmp_path).read_text().splitlines()
    assert built == list_path(variant, name).read_text().splitlines()[:41]


def test_grades_order_deals_as_the_grader_would_today(variant):
    found = {its: grade([Position.deal(n, variant) for n in catalogue.deals(variant, its)[:20]]) for its in Grade}
    assert found[Grade.EASY].count(Grade.EASY) > 10 < found[Grade.HARD].count(Grade.HARD)


def test_fair_deals_are_a_part_of_each_grade(variant):
    for its in Grade:
        fair = catalogue.fair_deals(variant, its)
        assert len(set(fair)) == len(fair) >= (100 if variant.name.endswith("2") else 300)
        assert set(fair) < set(catalogue.deals(variant, its))
    assert len(catalogue.fair_deals(variant.name)) == sum(len(catalogue.fair_deals(variant, its)) for its in Grade)


@pytest.mark.parametrize("count", [1, pytest.param(8, marks=pytest.mark.exhaustive)])
def test_the_hint_wins_the_fair_deals(variant, count):
    """If a change to the hint fails this, see "Fair deals" in docs/engine.md."""
    sample = [deal for its in Grade for deal in catalogue.fair_deals(variant, its)[count::12][:count]]
    assert [deal for deal in sample if play_game(Position.deal(deal, variant), hint)[0] != "won"] == []


@pytest.mark.exhaustive
def test_the_search_for_fair_deals_is_seeded_and_goes_on_where_it_stopped(variant, tmp_path):
    first, second = catalogue.fair_deals(variant, "easy")[:2]
    assert next(extend(variant, Grade.EASY, 50, tmp_path)) == first
    assert list(extend(variant, Grade.EASY, 2, tmp_path)) == [second]
    assert list(read_grades(list_path(variant, "fair", tmp_path))) == [first, second]
