"""Input as people type it."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorpion import Game, Move, Position, ScorpionError, Variant, View
from scorpion.reading.files import read_entries
from scorpion.rules import WASP, parse_deal_number
from tests.reading.support import read, read_file, read_one
from tests.support import HEARTS

DEAL = Position.deal(1)
CLEAN = str(DEAL)
SPELLINGS = {
    "lower case": CLEAN.lower(),
    "tens": CLEAN.replace("T", "10"),
    "symbols": CLEAN.translate(str.maketrans("CDHS", "♣♦♥♠")),
    "emoji": CLEAN.replace("H", "♥\ufe0f"),
    "commas": CLEAN.replace(" ", ", "),
    "tabs": CLEAN.replace(" ", "\t"),
    "spaces": "  " + CLEAN.replace(" ", "  \u00a0") + " ",
    "tight": CLEAN.replace(" / ", "/").replace(" | ", "|").replace("> <", "><"),
    "byte-order mark": "\ufeff" + CLEAN,
    "bare reserve": CLEAN.replace("<9C> <2H> <6H>", "9C 2H 6H"),
    "a column a line": CLEAN.replace(" / ", "\n").replace(" | ", "\n"),
    "lines and a bar": CLEAN.replace(" / ", "\r\n").replace(" | ", "\r\n| "),
    "lines and slashes": CLEAN.replace(" / ", " /\n").replace(" | ", " |\n"),
    "leading slashes": CLEAN.replace(" / ", "\n/ ").replace(" | ", "\n| "),
    "double spaced": CLEAN.replace(" / ", "\n\n").replace(" | ", "\n\n| "),
    "reserve in the next cell": CLEAN.replace(" | ", "\t"),
    "a closing bar": CLEAN + " |",
    "wrapped": re.sub(r"(.{40,}?) ", "\\1\n", CLEAN),
}
PILES, RESERVE = CLEAN.partition(" | ")[0].split(" / "), CLEAN.partition(" | ")[2]
ROWS = ["\t".join(row) for row in zip(*map(str.split, PILES), strict=True)]
LATER = DEAL.play("7D-1").play("5S-7")
LAYOUTS = {
    "rows": "\n".join([*ROWS, RESERVE]),
    "rows under numbers": "\n".join(["1,2,3,4,5,6,7", *(row.replace("\t", ",") for row in ROWS), RESERVE]),
    "as drawn": DEAL.diagram(),
    "reserve last": "\n".join([*PILES, f"Reserve: {RESERVE}"]),
    "stock on the same line": CLEAN.replace("|", "Stock:"),
    "talon first": "\n".join([f"TALON: {RESERVE}", *PILES]),
    "numbered columns": "\n".join([*(f"{n}: {pile}" for n, pile in enumerate(PILES, 1)), RESERVE]),
    "labels out of order": "\n".join(
        [*(f"Column {n}: {pile}" for n, pile in reversed(list(enumerate(PILES, 1)))), f"Reserve: {RESERVE}"]
    ),
    "ragged rows": LATER.diagram(),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts_alone_and_in_a_file(name):
    text, expected = LAYOUTS[name], LATER if name == "ragged rows" else DEAL
    starts = [game.position for game in read_file(f"{text}\n{text}\n617")]
    assert [Position.parse(text), *starts] == [expected] * 3 + [Position.deal(617)]


@pytest.mark.parametrize(
    ("text", "variant", "deal"),
    [
        ("Wasp deal 617", "wasp", 617),
        ("5 wasp", "wasp", 5),
        ("Deal 5", "scorpion", 5),
        ("Scorpion II deal 1,234", "scorpion2", 1234),
        ("wasp deal 2", "wasp", 2),
        ("#ms617", "scorpion", 617),
        ("\u0666\u0661\u0667", "scorpion", 617),
        ("http://x/?deal=7&amp;variant=wasp", "wasp", 7),
        ("http://x/?Variant=wasp&DEAL=7", "wasp", 7),
    ],
)
def test_a_deal_among_words_is_read_even_on_the_first_line(text, variant, deal):
    assert read_file(f"{text}\n1") == [Game.from_deal(deal, variant), Game.from_deal(1)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1-3", "not a deal number"),
        ("1.23457E+11", "not a deal number"),
        ("#ms32000", "another shuffle"),
        ('{"piles": []}', "Solvitaire"),
    ],
)
def test_a_first_line_that_cannot_be_read_gets_its_error(text, message):
    refusal, game = read(f"{text}\n1")[0]
    assert (message in refusal, game) == (True, Game.from_deal(1))


def test_a_skipped_title_with_a_digit_is_mentioned():
    assert read("My deals\nWeek 3 deals\n7") == ([Game.from_deal(7)], "line 2: took 'Week 3 deals' as a title")


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_spellings_of_a_position_alone_and_in_a_file(text):
    assert Position.parse(text) == DEAL
    file = f"My deals of 1/2/2026\n\n# a comment\n{text}  # another\n\nNext:\n#617\n{text}\n{text}"
    starts = [game.position for game in read_file(file)]
    assert starts == [DEAL, Position.deal(617), DEAL, DEAL]


@pytest.mark.parametrize("text", ["1234", "#1,234", "001234", "1.234", "# 1234", "http://x/?deal=1234&v=1"])
def test_spellings_of_a_number(text):
    assert read_one(text, "scorpion").deal == 1234


@pytest.mark.parametrize("text", ["", "0", "-1", "1.5", "12 34", "1e5", "1" + "0" * 20, "9" * 5000, "²"])
def test_bad_numbers(text):
    with pytest.raises(ScorpionError, match="deal"):
        parse_deal_number(text)


def test_a_fraction_is_not_rounded_to_a_deal():
    with pytest.raises(TypeError):
        Position.deal(1.5)


def test_spellings_of_variants_moves_and_links():
    assert Variant.of(" WASP ") is Variant.of("Wasp") is WASP
    assert Game.from_deal(1).play_all("7♦ - 1,\tjs\u20132;  DEAL\r\n") == Game.from_deal(1).play("7D-1", "JS-2", "deal")
    opening = read_one("Wasp deal 1\nhttp://h/?variant=Wasp&deal=1&moves=7d-1%2Cdeal\nThis link is local", "scorpion")
    assert opening == Game.from_deal(1, WASP).play("7D-1", "deal")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("AS", "4H"), "4H appears twice, in column 1; missing: AS"),
        (CLEAN.replace(" AS", ""), "missing AS"),
        (CLEAN.replace(" /", "", 1), "7 columns divided by /, but this one has 6"),
        (CLEAN.replace("4H", "<4H>"), "column 1: face-down <4H> lies on top of face-up AS"),
        (CLEAN.replace("QS", "QX"), "column 2: 'QX' is not a card"),
        (CLEAN.replace("<KD>", "??"), "column 2: this needs every card"),
        (CLEAN.replace("| <9C>", "9C |"), "the reserve holds 3 cards or none, not 2"),
        (CLEAN.replace("<KD>", "?? ??"), "2 cards are written as ??, but 1 are missing: KD"),
        (f"{HEARTS} / ?? / - / - / - / - / - | -", "column 2: an uncovered card turns face up"),
    ],
)
def test_bad_positions_name_the_cause_and_the_place(text, message):
    with pytest.raises(ScorpionError, match=re.escape(message)):
        Position.parse(text)


def test_reading_settles():
    assert str(Position.parse(f"{HEARTS} AH / - / - / - / - / - / -")) == "- / - / - / - / - / - / - | -"
    assert Position.parse(f"{HEARTS} / <AH> / - / - / - / - / - | -").view.hidden_count == 0


def test_a_bad_position_does_not_swallow_its_neighbours():
    short = "\n".join(SPELLINGS["a column a line"].splitlines()[:5])
    file = f"{short}\n\n{SPELLINGS['a column a line']}\nnonsense\n{CLEAN[:50]}\n{CLEAN}"
    assert [line for line, _ in read_entries(file.splitlines())] == [1, 7, 15, 16, 17]


def test_fences_and_ruled_lines_are_skipped_and_lines_without_a_reserve_stay_apart():
    table = CLEAN.partition(" |")[0]
    lines = ["```text", "Title|", "|", CLEAN, "-----", table, table, "```"]
    assert [(line, entry.position) for line, entry in read_entries(lines)] == [(4, CLEAN), (6, table), (7, table)]


@pytest.mark.parametrize(
    "line", [CLEAN, CLEAN.replace(" /", "", 1), CLEAN[:-5], "617", "Wasp 2", f"{HEARTS} AH /-/-/-/-/-/-"]
)
def test_a_whole_line_is_given_without_reading_the_next(line):
    lines = iter([line, "2"])
    assert next(read_entries(lines))[0] == 1
    assert next(lines) == "2"


PIECES = st.sampled_from(
    [
        *CLEAN.split(),
        *[
            "??",
            "-",
            "\n",
            "#",
            ",",
            "?",
            "&",
            "=",
            "deal=",
            "position=",
            "daily=",
            "moves=",
            "2026-13-01",
            "7D-1",
            "<>",
        ],
    ]
)
DAMAGED = st.builds(
    lambda a, b, junk: CLEAN[:a] + junk + CLEAN[b:], st.integers(0, 200), st.integers(0, 200), st.text(max_size=3)
)


@settings(max_examples=1500)
@given(st.text() | DAMAGED | st.lists(PIECES).map(" ".join) | st.lists(PIECES).map("".join))
@pytest.mark.exhaustive
def test_fuzzed_text_is_read_or_refused_in_words(text):
    for reader in (
        Move.parse,
        parse_deal_number,
        View.parse,
        lambda t: read_one(t, WASP),
        Game.from_deal(1).play_all,
    ):
        with suppress(ScorpionError):
            reader(text)
    for game in read(text)[0]:
        if isinstance(game, Game):
            assert Position.parse(str(game.position), game.variant) == game.position
