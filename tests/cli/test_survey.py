import csv
import json
import os
import re
import resource
import signal
import subprocess
import sys
from collections import Counter
from types import SimpleNamespace

import psutil
import pytest
from distributed import LocalCluster
from matplotlib.figure import Figure

from scorpion import WASP, Position, catalogue
from scorpion.survey import Plan, compare, run, workers
from scorpion.survey.comparing import Comparison
from scorpion.survey.players import PLAYERS
from scorpion.survey.records import holding
from tests.processes import scorpion, start, wait_for
from tests.reading.support import read_one
from tests.support import cases


def survey(*arguments, **options):
    done = scorpion("survey", "--json", *arguments, **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_solver_survey_matches_known_verdicts_and_plots(tmp_path):
    known = Counter(verdict for variant, _, verdict in cases("verdicts") if variant == "scorpion")
    summary = survey("--deals", "1-2000", "--plot", tmp_path / "plot.png")
    assert (summary["deals"], summary["won"], summary["lost"], summary["unknown"]) == (
        2000,
        known["won"],
        known["lost"],
        0,
    )
    assert summary["interval"][0] < summary["win_rate"] < summary["interval"][1]
    assert sum(summary["causes"].values()) == summary["lost"]
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.exhaustive
def test_results_do_not_depend_on_the_workers(tmp_path):
    same = ["--deals", "1-160", "--player", "random", "--variant", "wasp", "--move-cap", 60]
    survey(*same, "--jobs", 1, "--out", tmp_path / "one.csv")
    survey(*same, "--jobs", 2, "--out", tmp_path / "two.csv")
    with LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:
        survey(*same, "--scheduler", cluster.scheduler_address, "--out", tmp_path / "dask.csv")
    one, two, dask = ((tmp_path / f"{name}.csv").read_text() for name in ("one", "two", "dask"))
    assert one == two == dask
    assert len({row["moves"] for row in csv.DictReader(one.splitlines())}) > 10


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl"])
@pytest.mark.exhaustive
def test_an_interrupted_survey_keeps_its_results_and_resumes(name, tmp_path):
    out = tmp_path / name
    with start("survey", "--deals", "1-" + "9" * 20, "--jobs", 2, "--json", "--out", out) as process:
        wait_for(lambda: out.exists() and out.stat().st_size > 20_000)
        process.send_signal(signal.SIGINT)
        printed, errors = process.communicate(timeout=60)
    assert (process.returncode, json.loads(printed)["complete"]) == (130, False)
    assert errors == "scorpion: interrupted; run the same command to resume\n"
    out.write_bytes(out.read_bytes()[:15_000])  # as if the power had failed mid-line
    fresh = tmp_path / f"fresh-{name}"
    assert survey("--deals", "1-900", "--jobs", 1, "--out", out) == survey(
        "--deals", "1-900", "--jobs", 1, "--out", fresh
    )
    assert out.read_text() == fresh.read_text()


@pytest.mark.parametrize("content", ["my notes", "name,age\nAda,36\n", None])
def test_a_file_of_something_else_is_left_alone(content, tmp_path):
    out = tmp_path / "out.csv"
    if content is None:
        survey("--deals", "1-5", "--player", "random", "--jobs", 1, "--out", out)
    else:
        out.write_text(content)
    before = out.read_bytes()
    done = scorpion("survey", "--deals", "1-5", "--out", out)
    assert (done.returncode, out.read_bytes()) == (2, before)
    assert "not a result of this survey" in done.stderr


def test_your_own_player(tmp_path):
    (tmp_path / "=mine.py").write_text(
        "def circle(view):\n    return ([m for m in view.legal_moves() if m.card and not view.face_up[m.column - 1]]"
        " or view.legal_moves())[0]\n\ndef cheat(view):\n    return 'deal'\n"
    )
    summary = survey(
        "--deals", "1-30", "--variant", "wasp", "--player", "=mine.py:circle", "--out", "o.csv", cwd=tmp_path
    )
    assert summary["capped"] > 0
    assert summary["capped"] + summary["won"] + summary["lost"] == 30
    assert ",'=mine.py:circle," in (tmp_path / "o.csv").read_text()
    done = scorpion("survey", "--deals", "7-8", "--player", "=mine.py:cheat", cwd=tmp_path)
    assert "failed on deal 7: deal is illegal" in done.stderr


@pytest.mark.parametrize("player", PLAYERS)
def test_every_player_plays_only_the_winnable_deals_to_an_end(player):
    results = run(Plan(WASP, player, winnable_only=True), range(1, 9), jobs=1)
    lost = {int(deal) for variant, deal, verdict in cases("verdicts") if (variant, verdict) == ("wasp", "lost")}
    assert [result.deal for result in results if result.moves] == [deal for deal in range(1, 9) if deal not in lost]


def test_workers_are_capped_by_memory(monkeypatch):
    monkeypatch.setattr(workers.psutil, "virtual_memory", lambda: SimpleNamespace(available=2 * 10**9))
    assert workers.worker_count(Plan(), 64) == 3
    assert workers.worker_count(Plan(nodes=10**8), 64) == 1
    monkeypatch.setattr(workers, "_free_memory", lambda: 10**12)
    monkeypatch.setattr(workers.sys, "platform", "win32")
    assert workers.worker_count(Plan(), 64) == 61


def test_a_habit_breaks_into_the_middle_of_a_line():
    """The hasty player never goes on with a line while a King could fill a gap."""
    interrupted = 0
    for deal in range(1, 30):
        position = Position.deal(deal, WASP)
        line = PLAYERS["hasty-kings"](position.view)
        interrupted += line != PLAYERS["thumb"](position.view)
        for move in line[:-1]:
            position = position.play(move)
            buried = {card for up in position.view.face_up for card in up[1:] if str(card)[0] == "K"}
            assert not buried & {each.card for each in position.legal_moves()}
    assert interrupted


def test_players_are_compared_on_the_same_deals_with_links_that_replay(tmp_path):
    out = tmp_path / "out.csv"
    same = [
        "--deals",
        "1-60",
        "--variant",
        "wasp",
        "--player",
        "early-reserve",
        "--player",
        "thumb",
        "--jobs",
        1,
        "--out",
        out,
    ]
    summary = survey(*same, "--links")
    rows = list(csv.DictReader(out.read_text().splitlines()))
    wins = Counter(row["player"] for row in rows if row["outcome"] == "won")
    [comparison] = summary["comparisons"]
    assert comparison["difference"] == pytest.approx((wins["thumb"] - wins["early-reserve"]) / 60)
    assert 0 < comparison["interval"][0] < comparison["difference"] < comparison["interval"][1]
    assert summary["winnable"] == sum(
        row[0] == "wasp" and int(row[1]) <= 60 and row[2] == "won" for row in cases("verdicts")
    )
    for row in rows:
        game = read_one(row["link"], "scorpion")
        assert (len(game.moves), game.status == "won") == (int(row["moves"]), row["outcome"] == "won")
    whole = out.read_text()
    out.write_text("".join(whole.splitlines(keepends=True)[:40]))  # between a deal's two rows
    assert (survey(*same, "--links"), out.read_text()) == (summary, whole)
    assert "made with --links 'on', not 'off'" in scorpion("survey", *same).stderr
    assert "made with --nodes '5000000', not '9'" in scorpion("survey", *same, "--links", "--nodes", 9).stderr


def test_the_paired_interval():
    summary = Comparison(Counter({(False, True): 30, (True, False): 10, (True, True): 60})).summary()
    assert (summary["difference"], summary["interval"]) == (0.2, pytest.approx((0.0775, 0.3147), abs=1e-4))


def test_a_players_error_names_its_line_and_an_odd_name_can_be_plotted(tmp_path):
    (tmp_path / "a$_$.py").write_text("def f(view):\n    return None\n\ndef g(view):\n    return view.face_up[9]\n")
    survey("--deals", "1-2", "--player", "a$_$.py:f", "--plot", "p.svg", "--jobs", 1, cwd=tmp_path)
    assert (tmp_path / "p.svg").exists()
    done = scorpion("survey", "--deals", "1-2", "--player", "a$_$.py:g", cwd=tmp_path)
    assert "IndexError: tuple index out of range (a$_$.py, line 5)" in done.stderr


def test_a_failed_write_names_its_file(tmp_path):
    def small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))

    done = scorpion(
        "survey",
        "--deals",
        "catalogue",
        "--limit",
        50,
        "--player",
        "random",
        "--jobs",
        1,
        "--out",
        "o.csv",
        cwd=tmp_path,
        preexec_fn=small_files,
    )
    assert (done.returncode, done.stderr) == (2, "scorpion: o.csv: File too large\n")


@pytest.mark.exhaustive
def test_workers_end_when_their_survey_is_killed(tmp_path):
    out = tmp_path / "out.csv"
    with start("survey", "--deals", "1-" + "9" * 12, "--player", "random", "--jobs", 2, "--out", out) as process:
        wait_for(lambda: out.exists() and out.stat().st_size > 2000)
        children = psutil.Process(process.pid).children()
        process.kill()
        assert len(children) >= 2
        wait_for(lambda: all(has_ended(child) for child in children), 60)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.exhaustive
def test_a_dead_dask_worker_is_one_message(tmp_path):
    (tmp_path / "fatal.py").write_text("import os\ndef f(view):\n    os._exit(1)\n")
    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"allowed_failures": 0}}
    with LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster:
        done = scorpion(
            "survey", "--deals", "1-2", "--player", f"{tmp_path}/fatal.py:f", "--scheduler", cluster.scheduler_address
        )
    assert (done.returncode, "a worker died" in done.stderr) == (2, True)


@pytest.mark.exhaustive
@pytest.mark.parametrize("ending", ["Ctrl-C", "stop", "kill"])
def test_a_survey_on_a_cluster_ends_with_one_message_and_resumes(ending, tmp_path):
    out, info = tmp_path / "out.csv", tmp_path / "scheduler.json"
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", info]
    scheduler = start("scheduler", "--port", 0, *local, command=[sys.executable, "-m", "dask"], **options)
    worker = start("worker", "--no-nanny", "--nthreads", 1, *local, command=[sys.executable, "-m", "dask"], **options)
    try:
        address = json.loads(wait_for(lambda: info.exists() and info.read_text()))["address"]
        with start("survey", "--deals", "1-99999999", "--scheduler", address, "--out", out) as process:
            wait_for(lambda: out.exists() and out.stat().st_size > 5000)
            {"Ctrl-C": lambda: process.send_signal(signal.SIGINT), "stop": scheduler.terminate, "kill": scheduler.kill}[
                ending
            ]()
            errors = process.communicate(timeout=120)[1]
    finally:
        for each in (scheduler, worker):
            each.kill()
            each.communicate()
    expected = (130, "interrupted") if ending == "Ctrl-C" else (2, "has stopped")
    assert (process.returncode, errors.count("\n"), expected[1] in errors) == (expected[0], 1, True), errors
    last = out.read_text().count("\n") + 5
    assert "resumed" in scorpion("survey", "--deals", f"1-{last}", "--jobs", 1, "--out", out).stderr


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl"])
@pytest.mark.exhaustive
def test_a_results_file_that_ends_in_a_blank_line_resumes(name, tmp_path):
    out, fresh = tmp_path / name, tmp_path / f"fresh-{name}"
    survey("--deals", "1-3", "--jobs", 1, "--out", out)
    out.write_text(out.read_text() + "\n")
    for path in (out, fresh):
        survey("--deals", "1-5", "--jobs", 1, "--out", path)
    assert out.read_text() == fresh.read_text()


def test_a_resumed_survey_says_so_and_refuses_a_player_that_was_edited(tmp_path):
    player, out = tmp_path / "mine.py", tmp_path / "out.csv"
    player.write_text("def play(view):\n    return None\n")
    arguments = ["survey", "--player", f"{player}:play", "--jobs", 1, "--out", out, "--deals"]
    assert "resumed" not in scorpion(*arguments, "1-3").stderr
    assert "resumed 3 rows" in scorpion(*arguments, "1-5").stderr
    before = out.read_text()
    player.write_text("def play(view):\n    return view.reserve and 'deal'\n")
    done = scorpion(*arguments, "1-5")
    assert (done.returncode, out.read_text()) == (2, before)
    assert "has been edited" in done.stderr
    out.write_text(re.sub(" source=\\w+", "", before))  # as an earlier release wrote it
    assert "resumed 5 rows" in scorpion(*arguments, "1-5").stderr


def test_a_second_survey_on_one_file_is_refused(tmp_path):
    with holding(tmp_path / "out.csv"):
        elsewhere = os.environ | {"TMPDIR": str(tmp_path)}
        done = scorpion("survey", "--deals", "1-3", "--out", tmp_path / "out.csv", env=elsewhere)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "another survey is writing" in done.stderr


def test_a_surveys_own_file_is_a_list_of_deals(tmp_path):
    survey("--deals", "5-7", "--variant", "wasp", "--out", tmp_path / "out.csv")
    shown = map(json.loads, scorpion("deal", "--file", tmp_path / "out.csv", "--json").stdout.splitlines())
    assert [(each["variant"], each["deal"]) for each in shown] == [("wasp", "5"), ("wasp", "6"), ("wasp", "7")]


def test_a_script_without_its_guard_is_told_so(tmp_path):
    (tmp_path / "script.py").write_text(
        "from scorpion.survey import Plan, run\nlist(run(Plan(), range(1, 9), jobs=2))\n"
    )
    done = subprocess.run([sys.executable, tmp_path / "script.py"], capture_output=True, text=True, timeout=120)
    assert 'if __name__ == "__main__"' in done.stderr.splitlines()[-1]


def test_players_are_compared_from_python_on_the_same_axes(tmp_path, monkeypatch):
    deals = catalogue.deals("wasp")[:12]
    report = compare(["random", "thumb"], deals, Plan(variant="wasp", move_cap=150), jobs=1)
    [paired] = report.summary()["comparisons"]
    players = ["--player", "random", "--player", "thumb"]
    same = survey("--deals", "catalogue", "--limit", 12, "--variant", "wasp", "--move-cap", 150, *players)
    assert json.loads(json.dumps(report.summary())) | {"complete": True} == same
    drawn = []
    monkeypatch.setattr(Figure, "savefig", lambda figure, *_, **__: drawn.extend(figure.axes))
    report.plot(tmp_path / "plot.png")
    shares, lengths, other_shares, other_lengths, difference = drawn
    assert (shares.axis(), lengths.axis()) == (other_shares.axis(), other_lengths.axis())
    assert list(difference.lines[1].get_xdata()) == [100 * paired["difference"]]
    compare([lambda view: None, lambda view: "deal" if view.reserve else None], [1], jobs=1).plot(tmp_path / "plot.png")
    assert [axes.get_title() for axes in drawn[5:9:2]] == [drawn[5].get_title()] * 2
    assert len(drawn[5:]) == 5
