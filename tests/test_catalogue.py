import hashlib
from datetime import date, timedelta

import pytest

from scorpion import ScorpionError, catalogue
from scorpion.catalogue import FIRST_DAY, Grade
from scorpion.catalogue.build import build, proven
from scorpion.catalogue.lists import list_path, read_list
from scorpion.rules import VARIANTS

pytestmark = pytest.mark.parametrize("variant", VARIANTS.values(), ids=str)

# A date's deal never changes, so neither may these.
DAILY_DIGESTS = {"scorpion": "3ae8ab72bf0977cb", "wasp": "7818d94c89f67012"}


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
    assert all(len(catalogue.deals(variant, grade)) > 3000 for grade in Grade)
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
