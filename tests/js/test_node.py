"""Runs the page's unit tests. They also run in place: `node --test tests/js`."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import TESTS, unavailable

pytestmark = pytest.mark.node
FILES = sorted(TESTS.glob("js/*.test.js"))
LONG = ("engine.test.js", "wording.test.js")


def run_in_node(path, **variables):
    program = shutil.which("node") or unavailable("no Node.js on PATH")
    env = os.environ | {"SCORPION_PYTHON": sys.executable} | variables
    done = subprocess.run([program, path], env=env, capture_output=True, text=True, timeout=1800)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]


@pytest.mark.parametrize(
    "path", [pytest.param(path, id=path.name, marks=[pytest.mark.exhaustive] * (path.name in LONG)) for path in FILES]
)
def test_in_node(path):
    run_in_node(path)


@pytest.mark.exhaustive
@pytest.mark.parametrize("path", [path for path in FILES if "SWEEP" in path.read_text()], ids=lambda path: path.name)
def test_in_node_with_its_sweeps(path):
    run_in_node(path, SWEEPS="1")


@pytest.mark.native
def test_the_page_and_both_runners_give_the_same_whole_replies():
    run_in_node(TESTS / "js/engine.test.js", COMPARE_WITH_NATIVE="1")
