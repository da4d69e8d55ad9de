import csv
import json
import signal
from collections import Counter
from types import SimpleNamespace

import pytest
from distributed import LocalCluster

from scorpion import WASP, Position
from scorpion.survey import Plan, run, workers
from scorpion.survey.players import PLAYERS
from tests.processes import scorpion, start, wait_for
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
