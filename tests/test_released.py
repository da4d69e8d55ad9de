"""What each release offered to programs is still there. fixtures/interfaces/ has its `interface()`, by its commit."""

import dataclasses
import enum
import inspect
import json
from importlib import import_module

import pytest
import typer

from tests.support import TESTS

PACKAGES = ("scorpion", "scorpion.rules", "scorpion.engine", "scorpion.catalogue", "scorpion.survey")
PATHS = (
    "scorpion.engine.weighing:Method",
    "scorpion.engine.hints:QUICK",
    "scorpion.engine.hints:BY_WORLDS",
    "scorpion.engine.hints:BY_LOOKING_AHEAD",
    "scorpion.web.settings:Settings",
    "scorpion.web.app:create_app",
    "scorpion.rules.errors:IllegalMoveError",
    "scorpion.catalogue.build:build",
)


def facts_of(path, thing):
    yield path
    if (
        inspect.isfunction(thing)
        or dataclasses.is_dataclass(thing)
        or (hasattr(thing, "_fields") and inspect.isclass(thing))
    ):
        for place, parameter in enumerate(inspect.signature(thing).parameters.values() if callable(thing) else ()):
            yield f"{path}({'*' if parameter.kind is parameter.KEYWORD_ONLY else place} {parameter.name})"
            if parameter.default is not parameter.empty:
                yield f"{path}({parameter.name} is optional)"
            else:
                yield f"required: {path}({parameter.name})"
    if inspect.isclass(thing):
        members = [f"{each.name}={each.value}" for each in thing] if issubclass(thing, enum.Enum) else vars(thing)
        for name in members:
            if not name.startswith("_"):
                yield from facts_of(f"{path}.{name}", getattr(thing, name, None))


def interface():
    from scorpion.cli import app
    from scorpion.web.app import create_app

    paths = [f"{package}:{name}" for package in PACKAGES for name in import_module(package).__all__] + list(PATHS)
    facts = [
        fact
        for path in paths
        for fact in facts_of(path, getattr(import_module(path.split(":")[0]), path.split(":")[1]))
    ]
    group = typer.main.get_command(app)
    facts += [
        f"scorpion {name} {flag}"
        for name, command in {"": group, **group.commands}.items()
        for each in command.params
        for flag in each.opts
    ]
    api = create_app().openapi()
    for path, methods in api["paths"].items():
        facts += [
            f"{method} {path} {each['name']}"
            for method, route in methods.items()
            for each in [{"name": ""}, *route.get("parameters", [])]
        ]
    return facts + [
        f"{name}.{field}"
        for name, schema in api["components"]["schemas"].items()
        for field in schema.get("properties", [])
    ]


@pytest.mark.parametrize("path", sorted(TESTS.glob("fixtures/interfaces/*.json")), ids=lambda path: path.stem)
def test_every_released_name_argument_flag_and_route_is_kept(path):
    released, now = set(json.loads(path.read_text())), set(interface())
    assert {fact for fact in released - now if not fact.startswith("required")} == set()
    newly_required = (
        fact.removeprefix("required: ").split("(")[0] for fact in now - released if fact.startswith("required")
    )
    assert set(newly_required) & released == set()


def test_the_released_pages_are_served():
    from fastapi.testclient import TestClient

    from scorpion.web.app import create_app

    client = TestClient(create_app())
    assert {client.get(path).status_code for path in ("/", "/guide", "/manifest.webmanifest", "/openapi.json")} == {200}
