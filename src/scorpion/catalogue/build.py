"""Builds the shipped lists: `python -m scorpion.catalogue.build`.

A daily list is chosen once. While its file exists, its deals are only proved and graded again.
"""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice, tee
from pathlib import Path

from ..engine import Verdict, solve_many
from ..engine.limits import usable_cores
from ..rules import VARIANTS, Game, Position, Status, Variant
from .grading import grade
from .lists import DATA, ListName, list_path, read_list

SIZES: dict[ListName, int] = {"new": 20_000, "daily": 10_000}
FIRST_DEALS: dict[ListName, int] = {"new": 1, "daily": 1_000_001}
NODES = 100_000  # well inside the server's budget, so that rescue can always show a listed deal's win
_CHUNK = 100


def proven(numbers: Iterable[int], variant: Variant) -> Iterator[int]:
    """The deals that the solver wins, each win replayed through the rules library."""
    numbers, ahead = tee(numbers)
    for number, solution in zip(numbers, solve_many((Position.deal(n, variant) for n in ahead), NODES), strict=True):
        if solution.verdict is Verdict.WON:
            if Game.from_deal(number, variant).play_all(solution.moves).status is not Status.WON:
                raise RuntimeError(f"the solver's moves do not win {variant} deal {number}")
            yield number


def choose(variant: Variant, name: ListName, size: int) -> list[int]:
    if name == "daily" and list_path(variant, name).exists():
        frozen = list(read_list(variant, name))[:size]
        if list(proven(frozen, variant)) != frozen:
            raise RuntimeError(f"a daily {variant} deal is no longer won within {NODES} nodes")
        return frozen
    return list(islice(proven(count(FIRST_DEALS[name]), variant), size))


def build(variant: Variant, name: ListName, size: int, folder: Path = DATA) -> Path:
    numbers = choose(variant, name, size)
    chunks = [[Position.deal(n, variant) for n in numbers[i : i + _CHUNK]] for i in range(0, size, _CHUNK)]
    with ThreadPoolExecutor(usable_cores()) as pool:
        grades = [each for graded in pool.map(grade, chunks) for each in graded]
    rows = [f"{number}\t{its}\n" for number, its in zip(numbers, grades, strict=True)]
    path = list_path(variant, name, folder)
    path.write_text("# deal, grade. Written by python -m scorpion.catalogue.build\n" + "".join(rows), newline="\n")
    return path


if __name__ == "__main__":
    for chosen in VARIANTS.values():
        for list_name, list_size in SIZES.items():
            print("Wrote", build(chosen, list_name, list_size).name, flush=True)
