"""The flags, routes and fields that the manuals name exist."""

import json
import re

import typer
from fastapi.testclient import TestClient

from scorpion.cli import app
from scorpion.web.app import create_app
from tests.support import TESTS

DOCS = TESTS.parent / "docs"


def test_the_documented_flags_exist():
    group = typer.main.get_command(app)
    flags = {flag for command in (group, *group.commands.values()) for each in command.params for flag in each.opts}
    manuals = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("command-line.md", "hosting.md"))
    assert set(re.findall(r"--[a-z][a-z-]+", manuals)) - flags == {"--help"}


def test_the_documented_routes_and_fields_exist():
    manual = (DOCS / "http.md").read_text(encoding="utf-8").partition("## Errors")[0]
    api = TestClient(create_app()).get("/openapi.json").json()
    routes = {(method.upper(), path.split("/")[2]) for path, methods in api["paths"].items() for method in methods}
    assert set(re.findall(r"`(GET|POST) /api/(\w+)", manual)) == routes
    names = set(re.findall(r'"([a-z_-]+)"', json.dumps(api["components"])))
    values_of_opens = {"gap", "turn", "run"}
    assert set(re.findall(r"`([a-z_-]+)`", manual)) - names == values_of_opens
