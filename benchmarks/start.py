"""How long `scorpion hint 617` takes after an install: `python -m benchmarks.start [--against COMMAND]`.

Installs this checkout into a new environment, and times the command with an empty cache and then with a full one.
`--against` names the `scorpion` command of another install, which is timed in turns with ours, with its cache full.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
ROUNDS = 9


def hint_seconds(command: Path, cache: Path | None = None) -> float:
    variables = {"XDG_CACHE_HOME": str(cache)} if cache else {}
    start = time.perf_counter()
    subprocess.run([command, "hint", "617"], check=True, capture_output=True, env=os.environ | variables)
    return time.perf_counter() - start


def install(folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    pip = [sys.executable, "-m", "pip", "--python", str(folder / "bin/python"), "install", "--quiet"]
    subprocess.run([*pip, "--constraint", ROOT / "requirements.txt", ROOT], check=True, capture_output=True)
    print(f"installed: {sum(path.lstat().st_size for path in folder.rglob('*')) / 1e6:.0f} MB")
    return folder / "bin/scorpion"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMAND", type=Path)
    other = parser.parse_args().against
    with TemporaryDirectory() as folder:
        command, cache = install(Path(folder, "env")), Path(folder, "cache")
        times: dict[str, list[float]] = {"first": [], "later": [], "other": []}
        for _ in range(ROUNDS):
            shutil.rmtree(cache, ignore_errors=True)
            times["first"].append(hint_seconds(command, cache))
            times["later"].append(hint_seconds(command, cache))
            times["other"] += [hint_seconds(other)] if other else []
    for name in ("first", "later"):
        ratio = f", {median(times[name]) / median(times['other']):.2f} times the other's" if other else ""
        print(f"{name}: median {median(times[name]):.2f} s{ratio}")


if __name__ == "__main__":
    main()
