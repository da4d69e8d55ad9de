"""Fails if a line of JavaScript is too long. Biome wraps code, but leaves comments and strings as they are."""

import json
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
LIMIT = json.loads((ROOT / "biome.json").read_text(encoding="utf-8"))["formatter"]["lineWidth"]

if __name__ == "__main__":
    scripts = [path for pattern in ("src/**/*.js", "src/**/*.ts", "tests/**/*.js") for path in ROOT.glob(pattern)]
    faults = [
        f"{path.relative_to(ROOT)}:{number}: {len(line)} characters, over {LIMIT}"
        for path in sorted(scripts)
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if len(line) > LIMIT
    ]
    sys.exit("\n".join(faults) or None)
