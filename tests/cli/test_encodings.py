"""Files and pipes in each encoding that the commands read."""

import codecs
import json

import pytest

from scorpion import Position
from scorpion.reading.text import LONGEST_LINE
from tests.processes import scorpion, start

DEAL = Position.deal(1)
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
COMMAND = ("deal", "--reveal", "--json", "--file")


@pytest.fixture
def read(tmp_path):
    """Gives the positions that are found in a file of these bytes."""

    def positions(content):
        (tmp_path / "input").write_bytes(content)
        done = scorpion(*COMMAND, tmp_path / "input")
        assert done.returncode == 0, done.stderr
        return [Position.parse(json.loads(line)["position"]) for line in done.stdout.splitlines()]

    return positions


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_title_and_a_position_with_no_break_spaces(read, encoding):
    text = "Café games\r\n\r\n" + str(DEAL).replace(" / ", "\r\n").replace(" ", "\u00a0")
    assert read(text.encode(encoding)) == [DEAL]


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_single_digit(read, encoding):
    assert read("1\n".encode(encoding)) == [DEAL]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_suit_symbols_and_arabic_digits(read, encoding):
    with_symbols = str(DEAL).translate(str.maketrans("CDHS", "♣♦♥♠"))
    assert read(f"{with_symbols}\r\u0666\u0661\u0667".encode(encoding)) == [DEAL, Position.deal(617)]


def test_windows_text_that_first_shows_late_in_a_long_file(read):
    text = "# a comment\n" * 20_000 + "Deal\u00a01 # café"
    assert read(text.encode("cp1252")) == [DEAL]


def test_a_byte_that_no_encoding_has_is_harmless_in_a_comment(read):
    assert read(b"1 # \x81\n") == [DEAL]


def test_a_file_cut_within_a_character_is_answered_up_to_there():
    done = scorpion(*COMMAND, "-", stdin="1\n617".encode("utf-16")[:-1] + b"\xd8")
    first, second = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, first["position"]) == (2, str(DEAL))
    assert second["error"].startswith("line 2: ")


@pytest.mark.parametrize(
    "lines",
    [
        [b"1\n", "Deal\u00a01\n".encode("cp1252")],
        ["1\n".encode("utf-16-le"), "\u0661\n".encode("utf-16-le")],
    ],
    ids=["ASCII, then Windows-1252", "UTF-16"],
)
def test_a_pipe_is_answered_line_by_line(lines):
    with start(*COMMAND, "-") as process:
        for line in lines:
            process.stdin.buffer.write(line)
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["position"] == str(DEAL)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_line_that_is_too_long_is_refused_at_once_and_the_next_is_answered(encoding):
    encoder = codecs.getincrementalencoder(encoding)()
    with start(*COMMAND, "-") as process:
        for text, field, words in [("é" * (LONGEST_LINE + 10), "error", "longer than"), ("é\n1\n", "deal", "1")]:
            process.stdin.buffer.write(encoder.encode(text))
            process.stdin.flush()
            assert words in json.loads(process.stdout.readline())[field]


def test_our_own_json_lines_are_read_as_what_they_show(read):
    played = DEAL.play("7D-1")
    lines = [("deal", 1), ("solve", 1), ("deal", 1, "--reveal", "--moves", "7D-1")]
    assert read("".join(scorpion(*line, "--json").stdout for line in lines).encode()) == [DEAL, DEAL, played]
