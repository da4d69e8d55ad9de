import pytest
from fastapi.testclient import TestClient

from scorpion.web.app import create_app
from scorpion.web.settings import Settings


@pytest.fixture(scope="module")
def client():
    return TestClient(create_app(Settings()))
