"""Builds the shipped lists: `python -m scorpion.catalogue.build`.

A list is chosen and graded once, since the daily deals and each player's own order depend on it. While its file
exists, its deals are only proved again.
"""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice, tee
from pathlib import Path

from ..engine import Verdict, solve_many
from ..engine.limits import usable_cores
from ..engine.wire.protocol import PAGE_NODES
from ..rules import VARIANTS, Game, Position, Status, Variant
from .grading import grade
from .lists import DATA, FIRST_DEALS, Grade, ListName, list_path, read_list

SIZES: dict[ListName, int] = {"new": 20_000, "daily": 10_000}
NODES = 100_000  # well inside the page's budget, so that rescue can always show a listed deal's win
_CHUNK = 100


def proven(numbers: Iterable[int], variant: Variant, nodes: int = NODES) -> Iterator[int]:
    """The deals that the solver wins, each win replayed through the rules library."""
    numbers, ahead = tee(numbers)
    for number, solution in zip(numbers, solve_many((Position.deal(n, variant) for n in ahead), nodes), strict=True):
        if solution.verdict is Verdict.WON:
            if Game.from_deal(number, variant).play_all(solution.moves).status is not Status.WON:
                raise RuntimeError(f"the solver's moves do not win {variant} deal {number}")
            yield number


def choose(variant: Variant, name: ListName, size: int) -> dict[int, Grade]:
    if list_path(variant, name).exists():
        frozen = dict(islice(read_list(variant, name).items(), size))
        if list(proven(frozen, variant, PAGE_NODES)) != list(frozen):
            raise RuntimeError(f"a listed {variant} deal is no longer won within {PAGE_NODES} nodes")
        return frozen
    numbers = list(islice(proven(count(FIRST_DEALS[name]), variant), size))
    chunks = [[Position.deal(n, variant) for n in numbers[i : i + _CHUNK]] for i in range(0, size, _CHUNK)]
    with ThreadPoolExecutor(usable_cores()) as pool:
        return dict(zip(numbers, (each for graded in pool.map(grade, chunks) for each in graded), strict=True))


def build(variant: Variant, name: ListName, size: int, folder: Path = DATA) -> Path:
    rows = [f"{number}\t{its}\n" for number, its in choose(variant, name, size).items()]
    path = list_path(variant, name, folder)
    path.write_text("# deal, grade. Written by python -m scorpion.catalogue.build\n" + "".join(rows), newline="\n")
    return path


if __name__ == "__main__":
    for chosen in VARIANTS.values():
        for list_name, list_size in SIZES.items():
            print("Wrote", build(chosen, list_name, list_size).name, flush=True)
