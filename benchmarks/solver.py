"""`scorpion survey --jobs 1` as a user runs it, beside another solver: `python benchmarks/solver.py`.

The time is the whole command's processor time, with start-up and dealing. `--against PROGRAM` runs
`PROGRAM VARIANT NODES` on the same deals, one position a line on standard input. It must print a verdict a line, and
its processor seconds on standard error.
"""

import argparse
import json
import os
import subprocess
import sys

from scorpion import SCORPION, WASP, Position, Variant
from scorpion.engine import DEFAULT_NODES, runners, solve_many, warm_solver

DEALS = {SCORPION: 100_000, WASP: 20_000}


def survey_seconds(variant: Variant, deals: int, native: bool) -> float:
    options = ["--jobs", "1", "--json", "--variant", variant.name, "--deals", f"1-{deals}", *["--native"] * native]
    before = os.times()
    summary = json.loads(subprocess.check_output([sys.executable, "-m", "scorpion", "survey", *options]))
    seconds = os.times().children_user + os.times().children_system - before.children_user - before.children_system
    counts = {name: summary[name] for name in ("won", "lost", "unknown", "nodes")}
    print(f"{variant}, 1 to {deals:,}{', native' * native}: {counts}, {seconds:.1f} s, {deals / seconds:,.0f} a second")
    return seconds


def other_seconds(program: str, variant: Variant, deals: int) -> float:
    positions = [Position.deal(deal, variant) for deal in range(1, deals + 1)]
    text = "".join(f"{position.layout}\n" for position in positions)
    command = [program, variant.name, str(DEFAULT_NODES)]
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    verdicts, seconds = [line.split()[0] for line in done.stdout.splitlines()], float(done.stderr.split()[0])
    pairs = zip(verdicts, solve_many(positions), strict=True)
    disputed = sum({theirs, ours.verdict} == {"won", "lost"} for theirs, ours in pairs)
    print(f"  other solver: {deals / seconds:,.0f} a second, {verdicts.count('unknown')} unknown, {disputed} disputed")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PROGRAM")
    program = parser.parse_args().against
    for native in (False, True):
        with runners.choosing(native):
            warm_solver()
        survey_seconds(SCORPION, 1, native)
    for variant, deals in DEALS.items():
        default, natively = (survey_seconds(variant, deals, native) for native in (False, True))
        if program:
            other = other_seconds(program, variant, deals)
            print(
                f"  ours is {other / default:.1f} times as fast, and {other / natively:.1f} with --native", flush=True
            )


if __name__ == "__main__":
    main()
