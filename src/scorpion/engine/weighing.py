"""How hard the hint thinks. This module is safe to import without loading Numba."""

from typing import NamedTuple


class Method(NamedTuple):
    """The budget of one hint. Every limit counts work, not time."""

    line_nodes: int
    """Positions searched for lines."""
    lines: int
    """How many of the best-looking lines are tried in worlds, up to 48."""
    worlds: int
    """The most winnable worlds to try. With 0 the best-looking line is taken."""
    work: int
    """The most nodes to spend on worlds."""
    trust: float
    """The weight of a line's looks beside its results."""
    lookahead_nodes: int = 0
    """Positions searched for the line after next, once for each card that might turn up. 0 skips this."""


BY_WORLDS = Method(line_nodes=10_000, lines=16, worlds=300, work=150_000, trust=0.5)
BY_LOOKING_AHEAD = Method(line_nodes=6_000, lines=6, worlds=60, work=70_000, trust=1.0, lookahead_nodes=400)
FROM_MEMORY = Method(line_nodes=3_000, lines=10, worlds=120, work=100_000, trust=0.3)
QUICK = Method(line_nodes=300, lines=1, worlds=0, work=0, trust=1.0)
