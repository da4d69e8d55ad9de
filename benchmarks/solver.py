"""The solver's speed, on one thread and on two, beside another solver: `python benchmarks/solver.py`.

`--against PROGRAM` runs `PROGRAM VARIANT NODES` on the same deals, one position a line on standard input. It
must print a verdict a line, and its CPU seconds on standard error.
"""

import argparse
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from scorpion import SCORPION, WASP, Position, Variant
from scorpion.engine import DEFAULT_NODES, solve_many
from scorpion.engine.packing import pack
from scorpion.engine.solver import solve_packed
from scorpion.engine.tree import new_tree
from scorpion.survey.bench import time_solver

DEALS = {SCORPION: range(1, 100_001), WASP: range(1, 2001)}


def two_thread_gain(positions: list[Position]) -> float:
    """Deals a second with two threads that each solve every deal, as a multiple of one thread's: median of 5."""
    boards = pack(positions)

    def work(_: int) -> None:
        tree = new_tree(DEFAULT_NODES)
        for first in range(0, len(boards), 1000):
            solve_packed(boards[first : first + 1000], tree, DEFAULT_NODES)

    def seconds(threads: int) -> float:
        with ThreadPoolExecutor(threads) as pool:
            start = time.perf_counter()
            list(pool.map(work, range(threads)))
            return time.perf_counter() - start

    return median(2 * seconds(1) / seconds(2) for _ in range(5))


def compare(program: str, variant: Variant, positions: list[Position], our_seconds: float) -> None:
    text = "".join(f"{position}\n" for position in positions)
    command = [program, variant.name, str(DEFAULT_NODES)]
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    verdicts, seconds = [line.split()[0] for line in done.stdout.splitlines()], float(done.stderr.split()[0])
    pairs = zip(verdicts, solve_many(positions), strict=True)
    disputed = sum({theirs, ours.verdict} == {"won", "lost"} for theirs, ours in pairs)
    print(f"  other solver: {len(positions) / seconds:,.0f} deals a second, {verdicts.count('unknown')} unknown")
    print(f"  ours is {seconds / our_seconds:.1f} times as fast; {disputed} verdicts differ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PROGRAM")
    program = parser.parse_args().against
    for variant, deals in DEALS.items():
        ours = time_solver(variant, deals, DEFAULT_NODES, prune=True)
        print(f"{variant}: {ours}")
        positions = [Position.deal(deal, variant) for deal in deals]
        print(f"  two threads: {two_thread_gain(positions):.2f} times one", flush=True)
        if program:
            compare(program, variant, positions, ours["seconds"])


if __name__ == "__main__":
    main()
