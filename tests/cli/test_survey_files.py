"""The results file that `--out` resumes from is shortened only where it is known to be this survey's."""

import pytest
from typer.testing import CliRunner

from scorpion import ScorpionError
from scorpion.cli import app
from scorpion.survey import Plan
from scorpion.survey.records import read_results

EACH_FORMAT = pytest.mark.parametrize("name", ["out.csv", "out.jsonl"])
HEADER = b"deal,outcome,moves,nodes,cause,variant,player,settings"


def survey(out, last, *options):
    """Returns the file's bytes afterwards."""
    arguments = ["survey", "--deals", f"4-{last}", "--jobs", "1", "--out", str(out), *options]
    assert CliRunner().invoke(app, arguments, catch_exceptions=False).exit_code == 0
    return out.read_bytes()


@EACH_FORMAT
@pytest.mark.parametrize("end", [b"\r", b"\r\n"])
def test_other_line_ends_resume_and_are_kept(name, end, tmp_path):
    out = tmp_path / name
    out.write_bytes(survey(out, 8).replace(b"\n", end))
    before = out.read_bytes()
    with pytest.raises(ScorpionError, match="it has deal 6 where --deals gives no more"):
        survey(out, 5)
    assert out.read_bytes() == before
    assert survey(out, 10) == survey(tmp_path / f"fresh-{name}", 10).replace(b"\n", end)


@EACH_FORMAT
@pytest.mark.parametrize("address", [None, "http://127.0.0.1/"])
def test_a_file_cut_at_any_byte_keeps_its_whole_deals(name, address, tmp_path):
    out = tmp_path / name
    links = ["--links", "--public-url", address] if address else []
    whole = survey(out, 5, "--player", "solver", "--player", "thumb", "--move-cap", "3", *links)
    plans = [Plan(player=player, move_cap=3) for player in ("solver", "thumb")]
    lines, headers = whole.splitlines(keepends=True), int(name == "out.csv")
    ends_of_deals = [len(b"".join(lines[:count])) for count in (0, headers, headers + 2, headers + 4)]
    for cut in range(len(whole) + 1):
        out.write_bytes(whole[:cut])
        list(read_results(out, plans, iter([4, 5]), address))
        assert out.read_bytes() == whole[: max(end for end in ends_of_deals if end <= cut)]


@EACH_FORMAT
def test_zeros_left_by_a_power_cut_are_played_again(name, tmp_path):
    out = tmp_path / name
    whole = survey(out, 8)
    out.write_bytes(whole[:-30] + bytes(30))
    assert survey(out, 8) == whole


@EACH_FORMAT
@pytest.mark.parametrize(
    "tail",
    [
        b"my notes",
        b"6,was the hard one",
        b"6,won,50,70,,wasp,solver,nodes=5000000 cap=1000",
        b'{"deal": "6", "mine": 1}',
        b"a,b\rc,d\re,f",
    ],
)
def test_a_last_line_of_something_else_is_left_alone(name, tail, tmp_path):
    out = tmp_path / name
    before = survey(out, 5) + tail
    out.write_bytes(before)
    with pytest.raises(ScorpionError, match="not a result of this survey"):
        survey(out, 8)
    assert out.read_bytes() == before


@EACH_FORMAT
@pytest.mark.parametrize(
    "before", [HEADER + b",notes", HEADER + b",link\n", HEADER + b"\rmine\r", b'{"deal": "4", "mine": 1}', bytes(99)]
)
def test_a_file_that_only_starts_like_ours_is_left_alone(name, before, tmp_path):
    out = tmp_path / name
    out.write_bytes(before)
    with pytest.raises(ScorpionError, match="not a result of this survey"):
        survey(out, 8)
    assert out.read_bytes() == before


def test_a_whole_last_row_that_was_saved_another_way_is_kept(tmp_path):
    out = tmp_path / "out.csv"
    lines = survey(out, 6).splitlines()
    lines[2] = b",".join(b'"%s"' % cell for cell in lines[2].split(b","))
    out.write_bytes(b"\n".join(lines[:3]))
    assert survey(out, 6) == b"\n".join(lines) + b"\n"


def test_a_file_that_version_2_wrote_resumes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_bytes(b"def play(view):\r\n    return None\r\n")
    row = b",lost,0,0,,scorpion,mine.py:play,nodes=5000000 cap=1000 source=f1eab79a26ff\n"
    (tmp_path / "out.csv").write_bytes(HEADER + b"\n4" + row)
    assert survey(tmp_path / "out.csv", 5, "--player", "mine.py:play") == HEADER + b"\n4" + row + b"5" + row


def test_a_number_that_is_no_count_is_refused(tmp_path):
    out = tmp_path / "out.jsonl"
    out.write_bytes(survey(out, 4).replace(b'"moves": 0', b'"moves": Infinity'))
    with pytest.raises(ScorpionError, match=r"line 1: .* cannot be read as deal,outcome,moves"):
        survey(out, 5)
