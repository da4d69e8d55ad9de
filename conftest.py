import os
from collections import Counter

import pytest
from hypothesis import HealthCheck, settings

# The native runner then checks every index, and the kernels' invariants. This must be set before Numba is imported.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")


settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--installs", action="store_true", help="run tests/install, which builds and installs the package")


def pytest_ignore_collect(collection_path, config):
    """The kernels have no doctests, and importing them would load Numba."""
    if collection_path.name == "install" and not config.getoption("--installs"):
        return True
    return collection_path.match("scorpion/engine/kernels") or collection_path.match("runners/native.py") or None


def pytest_terminal_summary(terminalreporter):
    """A green run must not hide that whole parts of it were skipped."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", []))
    for reason, count in reasons.items():
        terminalreporter.write_line(f"{count} tests did not run. {reason}", yellow=True, bold=True)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
            if not item.get_closest_marker("journey"):
                item.add_marker("exhaustive")
