import pytest

from scorpion.engine import runners
from tests.processes import Server


@pytest.fixture(params=["wasm", pytest.param("native", marks=pytest.mark.native)])
def each_runner(request):
    """Runs a test on the shipped engine, and again on the native one, with its bounds checked."""
    with runners.choosing(request.param == "native"):
        yield


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running.warm()
