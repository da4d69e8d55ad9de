import os
import subprocess
import sys
import threading

import pytest
from hypothesis import HealthCheck, settings

# Compiled arrays are unchecked by default. This must be set before Numba is imported.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")

_THREADS_AT_START = threading.enumerate()
_WARM_GRADER = """
from scorpion import Position
from scorpion.catalogue.grading import grade
from tests.engine.test_hints import graders_choice
grade([Position.deal(617)]), graders_choice(Position.deal(617))
"""

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--installs", action="store_true", help="run tests/install, which builds and installs the package")


def pytest_ignore_collect(collection_path, config):
    return True if collection_path.name == "install" and not config.getoption("--installs") else None


def pytest_configure(config):
    """Compiles once, before the workers start, and not once in each of them. The grader compiles alongside."""
    if config.getoption("numprocesses", None) and not hasattr(config, "workerinput"):
        with subprocess.Popen([sys.executable, "-c", _WARM_GRADER], cwd=config.rootpath):
            subprocess.run([sys.executable, "-c", "from scorpion.engine import warm_hint; warm_hint()"], check=True)


def pytest_collection_finish():
    """Before Python 3.11.8, two threads that parse source at once can raise SystemError (CPython issue 106905).

    Pytest, Hypothesis and Numba all parse, so a server that warms its engine must run in a process of its own.
    """
    if others := [thread.name for thread in threading.enumerate() if thread not in _THREADS_AT_START]:
        raise pytest.UsageError(f"importing the tests started threads: {others}")
