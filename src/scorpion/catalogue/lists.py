"""Reading the shipped lists, and picking deals from them."""

import hashlib
import re
from contextlib import suppress
from datetime import date
from enum import StrEnum
from functools import cache
from math import gcd
from pathlib import Path
from typing import Literal

from ..errors import quoted
from ..rules import VARIANTS, NotationError, ScorpionError, Variant

DATA = Path(__file__).parent / "data"
FIRST_DAY = date(2026, 1, 1)

ListName = Literal["new", "daily"]
FIRST_DEALS: dict[ListName, int] = {"new": 1, "daily": 1_000_001}


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @classmethod
    def _missing_(cls, value: object) -> "Grade | None":
        return next((grade for grade in cls if grade == str(value).strip().lower()), None)


def list_path(variant: Variant, name: ListName | Literal["fair", "puzzles"], folder: Path = DATA) -> Path:
    return folder / f"{variant}-{name}.tsv"


def read_grades(path: Path) -> dict[int, Grade]:
    """Each deal's grade, in the file's order."""
    grades = {grade.value: grade for grade in Grade}
    rows = (line.split("\t") for line in path.read_text().splitlines() if line[0] != "#")
    return {int(number): grades[grade] for number, grade in rows}


@cache
def read_list(variant: Variant, name: ListName | Literal["fair"]) -> dict[int, Grade]:
    if variant not in VARIANTS.values():
        raise ScorpionError(f"the house rule {quoted(variant.name)} has no list of deals; use a range of numbers")
    return read_grades(list_path(variant, name))


@cache
def _numbers(variant: Variant, name: ListName | Literal["fair"], grade: Grade | None) -> tuple[int, ...]:
    return tuple(number for number, its in read_list(variant, name).items() if grade in (None, its))


def deals(variant: Variant | str, grade: Grade | str | None = None) -> tuple[int, ...]:
    """The deals that New game draws from, in rising order."""
    return _numbers(Variant.of(variant), "new", None if grade is None else Grade(grade))


def fair_deals(variant: Variant | str, grade: Grade | str | None = None) -> tuple[int, ...]:
    """Those of `deals` that the hint wins, and good play nearly always, in rising order. A release may add more."""
    return tuple(sorted(_numbers(Variant.of(variant), "fair", None if grade is None else Grade(grade))))


def is_listed_fair(number: int, variant: Variant) -> bool:
    return variant in VARIANTS.values() and number in read_list(variant, "fair")


def grade_of(number: int, variant: Variant | str) -> Grade | None:
    """The grade of a deal in either list. Other deals have none."""
    variant = Variant.of(variant)
    if variant not in VARIANTS.values():
        return None
    return read_list(variant, "new").get(number) or read_list(variant, "daily").get(number)


def deal_in_order(variant: Variant | str, grade: Grade | str | None, seed: str, index: int) -> int:
    """The deal at one place in a player's own order of the list, which starts again only when used up."""
    numbers = deals(variant, grade)
    digest = hashlib.sha256(seed.encode(errors="replace")).digest()
    start, stride = int.from_bytes(digest[:8]), int.from_bytes(digest[8:16])
    while gcd(stride, len(numbers)) != 1:  # Only such a stride visits every deal.
        stride += 1
    return numbers[(start + stride * index) % len(numbers)]


def parse_day(text: str) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
        with suppress(ValueError):
            return date.fromisoformat(text.strip())
    raise NotationError(f"{quoted(text)} is not a date; write year, month and day, such as 2027-01-31")


def daily_deal(day: date, variant: Variant | str) -> int:
    """The deal of a calendar date, the same for everyone and for ever."""
    if day < FIRST_DAY:
        raise ScorpionError(f"there is no daily deal for {day}; they begin on {FIRST_DAY}")
    numbers = _numbers(Variant.of(variant), "daily", None)
    return numbers[(day - FIRST_DAY).days % len(numbers)]
