"""Node budgets, and the cores to spend them on. This module is safe to import without loading Numba."""

import os

from ..rules import ScorpionError

DEFAULT_NODES = 5_000_000
RESCUE_NODES = 500_000
"""The budget of one search in the page, the API and the hint."""
MAX_NODES = 1_000_000_000
BYTES_PER_NODE = 48
"""At most: 24 for the node, and 12 to 24 for its share of the set of positions seen."""


def check_budget(nodes: int) -> int:
    if not 1 <= nodes <= MAX_NODES:
        raise ScorpionError(f"the node budget must be from 1 to {MAX_NODES:,}, not {nodes}")
    return nodes


def usable_cores() -> int:
    """The cores that this process may run on, which can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
