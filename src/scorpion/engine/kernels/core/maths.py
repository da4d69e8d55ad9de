"""`exp` and `log` from plain arithmetic, so that every processor and browser rounds them alike."""

from .jit import kernel

_LOG_2 = 0.6931471805599453


@kernel
def exp(x: float) -> float:
    """Good to ten digits from -50 to 50, to which it is clamped: a short series for x / 1024, squared ten times."""
    small = min(max(x, -50.0), 50.0) / 1024
    result = 1.0
    for term in range(8, 0, -1):
        result = 1 + result * small / term
    for _ in range(10):
        result *= result
    return result


@kernel
def log(x: float) -> float:
    """For a finite x; anything below 1e-30 counts as that. Halves or doubles it towards 1, then sums a series."""
    x, doublings = max(x, 1e-30), 0
    while x > 1.5:
        x, doublings = x / 2, doublings + 1
    while x < 0.75:
        x, doublings = x * 2, doublings - 1
    ratio, total = (x - 1) / (x + 1), 0.0
    for term in range(17, 0, -2):
        total = 1 / term + total * ratio * ratio
    return 2 * ratio * total + doublings * _LOG_2


@kernel
def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
