"""A user's own player does the same here, in worker processes and on a cluster, and cannot derail a survey."""

import json
import logging
import sys
import threading
from concurrent.futures import Future
from random import choice

import pytest
from distributed import LocalCluster
from typer.testing import CliRunner

from scorpion import ScorpionError
from scorpion.cli import app
from scorpion.survey import Outcome, Plan, run
from tests.processes import scorpion

GIVES_UP = "def play(view):\n    return None\n"
DEALS_ONCE = "def play(view):\n    return view.reserve and 'deal'\n"
LOCAL = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}


@pytest.fixture(scope="module")
def scheduler():
    with LocalCluster(n_workers=1, threads_per_worker=2, **LOCAL) as cluster:
        yield cluster.scheduler_address


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return tmp_path


def moves(player, deals=(1,), **where):
    return [result.moves for result in run(Plan(player=player, move_cap=40), deals, **({"jobs": 1} | where))]


@pytest.mark.parametrize("kind", ["file", "module"])
def test_an_edited_player_plays_its_new_code(kind, folder, scheduler):
    name = f"{folder}/edited.py:play" if kind == "file" else "edited:play"
    for code, expected in ((GIVES_UP, [0]), (DEALS_ONCE, [1])):
        (folder / "edited.py").write_text(code)
        assert moves(name, scheduler=scheduler) == moves(name) == expected


def test_a_cluster_forgets_the_modules_that_an_earlier_player_imported(folder, scheduler):
    (folder / "mine.py").write_text("def play(view):\n    import tactics\n    return tactics.play(view)\n")
    for code, expected in ((GIVES_UP, [0]), (DEALS_ONCE, [1])):
        (folder / "tactics.py").write_text(code)
        assert moves(f"{folder}/mine.py:play", scheduler=scheduler) == expected


@pytest.mark.parametrize("place", ["processes", "cluster"])
def test_an_edit_during_a_survey_changes_nothing(place, folder, scheduler):
    def deals():
        (folder / "mine.py").write_text(GIVES_UP)
        yield 1

    (folder / "mine.py").write_text(DEALS_ONCE)
    where = {"jobs": 2} if place == "processes" else {"scheduler": scheduler}
    assert moves(f"{folder}/mine.py:play", deals(), **where) == [1]


def test_a_player_in_a_package_imports_its_neighbours(folder, scheduler):
    (folder / "bots").mkdir()
    (folder / "bots/__init__.py").write_text("")
    (folder / "bots/tactics.py").write_text(DEALS_ONCE)
    (folder / "bots/mine.py").write_text("from .tactics import play\n")
    assert moves("bots.mine:play", scheduler=scheduler) == moves("bots.mine:play") == [1]


@pytest.mark.parametrize("kind", ["built in", "file", "function"])
def test_chance_repeats_on_a_cluster(kind, folder, scheduler):
    (folder / "lucky.py").write_text(
        "import random, time\nBOLD = random.uniform(0.8, 1)\n\ndef play(view):\n    time.sleep(0)  # Threads mix.\n"
        "    return random.random() < BOLD and random.choice(view.legal_moves())\n"
    )
    player = {
        "built in": "random",
        "file": f"{folder}/lucky.py:play",
        "function": lambda view: choice(view.legal_moves()),
    }[kind]
    here = moves(player, range(1, 201))
    assert moves(player, range(1, 201), scheduler=scheduler) == here
    assert len(set(here)) > 5


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import sys\ndef play(view):\n    sys.exit(0)\n", r"failed on deal 1: SystemExit: 0 \(.*mine.py, line 3\)"),
        ("import sys\nsys.exit(0)\n", r"cannot load the player .*: SystemExit: 0 \(.*mine.py, line 2\)"),
        ("def play(view):\n    raise GeneratorExit\n", "failed on deal 1: GeneratorExit"),
        ("play = 3\n", "it is not a function"),
    ],
)
def test_a_player_that_exits_is_an_error(code, message, folder, scheduler):
    (folder / "mine.py").write_text(code)
    for address in (None, scheduler):
        with pytest.raises(ScorpionError, match=message):
            moves(f"{folder}/mine.py:play", scheduler=address)


def test_a_generator_of_no_moves_gives_up():
    asked = []

    def play(view):
        asked.append(view)
        assert len(asked) <= 2
        yield from ["deal"] if view.reserve else []

    [result] = run(Plan(player=play), [1], jobs=1)
    assert (result.outcome, result.moves) == (Outcome.LOST, 1)


CHATTY = "import os\nprint('loading')\ndef play(view):\n    print('thinking')\n    os.write(1, b'compiled code')\n"


def test_what_a_player_prints_goes_to_standard_error(folder, scheduler):
    (folder / "mine.py").write_text(CHATTY)
    arguments = ["survey", "--deals", "1-2", "--player", f"{folder}/mine.py:play", "--json"]
    for where in (["--jobs", 1], ["--jobs", 2]):
        done = scorpion(*arguments, *where)
        assert json.loads(done.stdout)["lost"] == 2
        assert all(text in done.stderr for text in ("loading", "thinking", "compiled code"))
    assert json.loads(CliRunner().invoke(app, [*arguments, "--scheduler", scheduler]).stdout)["lost"] == 2


def test_a_scheduler_with_no_workers_is_an_error(monkeypatch):
    monkeypatch.setattr("scorpion.survey.cluster._MINUTES_WITHOUT_WORKERS", 0)
    with LocalCluster(n_workers=0, **LOCAL) as cluster, pytest.raises(ScorpionError, match="has no workers; start one"):
        moves("random", scheduler=cluster.scheduler_address)


def test_a_survey_says_that_it_waits_for_a_worker_and_goes_on_when_one_comes(monkeypatch):
    with LocalCluster(n_workers=0, processes=False, protocol="tcp", **LOCAL) as cluster:
        said = []

        def start_worker(record):
            said.append(record.getMessage())
            cluster.scale(1)

        monkeypatch.setattr(logging.getLogger("scorpion.survey.cluster"), "filters", [start_worker])
        assert moves("random", scheduler=cluster.scheduler_address) == moves("random")
    [message] = said
    assert "has no workers; waiting" in message


def test_no_wait_is_one_that_windows_cannot_interrupt(monkeypatch):
    def only_when_done(method):
        def checked(future, timeout=None):
            assert future.done() or timeout or threading.current_thread() is not threading.main_thread()
            return method(future, timeout)

        return checked

    for name in ("result", "exception"):
        monkeypatch.setattr(Future, name, only_when_done(getattr(Future, name)))
    assert len(moves("random", range(1, 60), jobs=2)) == 59
