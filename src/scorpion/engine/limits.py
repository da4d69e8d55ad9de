"""Node budgets. This module is safe to import without loading Numba."""

DEFAULT_NODES = 5_000_000
MAX_NODES = 1_000_000_000
BYTES_PER_NODE = 48
"""At most: 24 for the node, and 12 to 24 for its share of the set of positions seen."""
