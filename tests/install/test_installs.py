"""The package as a stranger gets it. Run by `make wheel-test`."""

import json
import os
import subprocess
import sys
import tomllib
import zipfile

import pytest

from tests.processes import Server, start
from tests.support import TESTS

ROOT = TESTS.parent


def install(source, folder):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    pip = [folder / "bin/python", "-m", "pip", "install", "--quiet", "--constraint", ROOT / "requirements.txt"]
    subprocess.run([*pip, source], check=True)
    return [folder / "bin/scorpion"]


def play_to_a_win(server):
    game = {"variant": "wasp", "deal": server.http.get("api/new?variant=wasp").json()["deal"]}
    assert "data-reserve" in server.http.get("").text
    release = json.loads(server.http.get("sw.js").text.split("\n")[0].partition("=")[2].rstrip(";"))
    assert [sum(part in path for path in release["files"]) for part in (".wasm", "/locales/")] == [1, 8]
    assert server.http.post("api/hint", json=game).json()["moves"]
    moves = server.http.post("api/rescue", json=game).json()["moves"]
    assert server.http.post("api/view", json=game | {"moves": moves}).json()["status"] == "won"


@pytest.fixture
def outside(tmp_path):
    """Options that run a command away from the checkout, with a cache folder of its own."""
    return {"cwd": tmp_path, "env": os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}}


def test_a_wheel_install_started_twice_at_once(tmp_path, outside):
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    assert "scorpion/py.typed" in zipfile.ZipFile(wheel).namelist()
    command = install(wheel, tmp_path / "env")
    twins = [start("solve", 617, "--json", command=command, **outside) for _ in range(2)]
    assert [json.loads(twin.communicate(timeout=600)[0])["verdict"] for twin in twins] == ["won", "won"]
    assert not [*tmp_path.glob("env/lib/*/site-packages/num[bp][ay]")]
    refused = subprocess.run([*command, "survey", "--deals", "1-9", "--native"], capture_output=True, text=True)
    assert (refused.returncode, "with its [native] extra" in refused.stderr) == (2, True)
    with Server(command=command, **outside) as server:
        play_to_a_win(server)


def test_an_install_from_git(tmp_path, outside):
    with Server(command=install(f"git+{ROOT.as_uri()}", tmp_path / "env"), **outside) as server:
        play_to_a_win(server)


def test_the_main_commands_on_the_lowest_declared_versions(tmp_path, outside):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    lowest = [
        sys.executable,
        "-m",
        "uv",
        "pip",
        "install",
        "--quiet",
        "--resolution",
        "lowest-direct",
        "--python",
        tmp_path / "env",
    ]
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    subprocess.run([*lowest, *declared, ROOT], check=True)
    command = [tmp_path / "env/bin/scorpion"]

    def finished(*arguments):
        return subprocess.run([*command, *map(str, arguments)], capture_output=True, text=True, check=False, **outside)

    for arguments in (
        ["deal", 617],
        ["solve", 617],
        ["hint", 617],
        ["review", 617, "--moves", "deal"],
        ["site", "out"],
        ["survey", "--deals", "1-9"],
        ["bench", "--deals", "1-9", "--games", 1],
        ["--help"],
    ):
        done = finished(*arguments)
        assert done.returncode == 0, done.stderr
    missing = finished("survey")
    assert (missing.returncode, "Traceback" in missing.stderr, "Missing option" in missing.stderr) == (2, False, True)
    with Server(command=command, **outside) as server:
        play_to_a_win(server)
