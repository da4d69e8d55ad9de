import pytest

from tests.processes import Server


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running.warm()
