"""Node budgets, and the cores to spend them on."""

import os

from ..rules import ScorpionError

DEFAULT_NODES = 5_000_000
MAX_NODES = 1_000_000_000


def check_budget(nodes: int) -> int:
    if not 1 <= nodes <= MAX_NODES:
        raise ScorpionError(f"the node budget must be from 1 to {MAX_NODES:,}, not {nodes}")
    return nodes


def usable_cores() -> int:
    """The cores that this process may run on, which can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
