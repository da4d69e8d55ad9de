"""Tables, lists and links as they come out of mail, chat and spreadsheets: read right, or refused."""

import random
import re
from collections import Counter
from contextlib import suppress
from itertools import zip_longest
from urllib.parse import quote

import pytest

from scorpion import Game, Move, Position, ScorpionError
from scorpion.rules.deals import shuffled
from tests.reading.support import read, read_file, read_one
from tests.support import TESTS, wander

DEAL = Position.deal(1)
LATER = Game.from_deal(617, "wasp").play("4D-2", "TC-2")
LINK = "https://example.org/?variant=wasp&deal=617&moves=4D-2,TC-2"
*PILES, RESERVE = str(DEAL).replace(" | ", " / ").split(" / ")


def case(name):
    return (TESTS / "cases/files" / name).read_text()


def sheet(position, divider, margin=""):
    *piles, reserve = position.layout.replace(" | ", " / ").split(" / ")
    rows = zip_longest(*([str(n), *pile.split()] for n, pile in enumerate(piles, 1)), fillvalue="")
    return [margin + divider.join(row) for row in rows], f"Reserve: {reserve}"


def markdown(position):
    (heading, *rows), reserve = sheet(position, " | ", "| ")
    return "\n".join([f"{heading} |", "|" + ":---|" * 7, *(f"{row} |" for row in rows), "", reserve])


READINGS = {
    "a sheet from column B": (
        "Wasp:\n" + case("wasp-36-sheet-from-column-b.txt"),
        Game.from_deal(36, "wasp").play("5C-3").position,
    ),
    "Markdown": ("# Wasp\n" + markdown(LATER.position), LATER.position),
    "quoted": (
        "\n".join(f"> {line}" for line in ["Wasp position", *LATER.position.diagram().split("\n")]),
        LATER.position,
    ),
    "columns after colons": ("\n".join([*(f": {pile}" for pile in PILES), f"Talon: {RESERVE}"]), DEAL),
    "Reserve with no colon": ("\n".join([*PILES, f"Reserve {RESERVE}"]), DEAL),
    "52 marked cards as dealt": (
        " ".join(f"{card}" if card not in DEAL.view.unseen else f"<{card}>" for card in shuffled(1)),
        DEAL,
    ),
    "52 marked cards by columns": (" ".join([*PILES, RESERVE]), DEAL),
    "a number from a spreadsheet": ("1.0", DEAL),
    **{
        f"under {heading}": (f"{heading}\n1", Position.deal(1, "wasp"))
        for heading in ("Wasp:", "Wasp deals", "# Wasp", "Variant: wasp")
    },
    **{
        f"a link as {form}": (form.replace("LINK", LINK), LATER.position)
        for form in (
            "`LINK`",
            '"LINK"',
            "(LINK)",
            "<LINK>",
            "[LINK](LINK)",
            "Look: LINK!",
            "Try #wasp LINK",
            "LINK deal with it",
        )
    },
    "a heading of Col 1 to Col 7": (
        "\n".join(["\t".join(f"Col {n}" for n in range(1, 8)), *sheet(DEAL, "\t")[0][1:], f"Reserve: {RESERVE}"]),
        DEAL,
    ),
    "a link with a space in its moves": (LINK.replace(",", ", "), LATER.position),
}
REFUSALS = {
    "leading spaces lost": (case("wasp-13-leading-spaces-lost.txt"), "could belong to other columns"),
    "a card under an empty cell": (
        case("wasp-36-sheet-from-column-b.txt").replace(",,,3C,", ",,,,3C"),
        "under an empty cell",
    ),
    "two links": (f"{LINK} {LINK.replace('617', '618')}", "holds 2 deals, links or positions"),
    "a number and a move": ("617, 4D-2", "not a deal number"),
    "a last row of three": (DEAL.play("deal").diagram().rpartition("\n")[0], "the last row could be the reserve"),
    "nothing marked": (case("1-nothing-marked-face-down.txt"), "by columns or by rows"),
    "a square of Scorpion II": (Position.deal(1, "scorpion2").layout.replace(" / ", "\n"), "by columns or by rows"),
    "52 unmarked cards": (" ".join(map(str, shuffled(1))), "by columns or by rows"),
    "nothing face down": (re.sub("[<>]", "", str(DEAL)), "no card is marked face down"),
}


@pytest.mark.parametrize(("text", "position"), READINGS.values(), ids=READINGS)
def test_it_is_read_alone_and_in_a_file(text, position):
    assert [game.position for game in [read_one(text, "scorpion"), *read_file(text)]] == [position] * 2


@pytest.mark.parametrize(("text", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_it_is_refused_with_its_cause(text, cause):
    with pytest.raises(ScorpionError, match=cause):
        read_one(text, "scorpion")


def ragged_positions(dice, count):
    return [wander(Game.from_deal(deal, "wasp"), dice.randint(1, 12), dice).position for deal in range(1, count + 1)]


def damaged_tables(position):
    drawn = position.diagram().removeprefix("Wasp:\n").split("\n")
    tabs, reserve = sheet(position, "\t")
    from_column_b, _ = sheet(position, "\t", "\t")
    forms = {
        "whole: drawn": drawn,
        "whole: from column B": [*from_column_b, reserve],
        "whole: Markdown": [markdown(position)],
        "whole: tabs": [*tabs, reserve],
        "whole: the first line trimmed": [drawn[0].strip(), *drawn[1:]],
        "lines trimmed": [line.strip() for line in drawn],
        "tabs trimmed": [*(line.strip() for line in tabs), reserve],
        "spaces collapsed": [" ".join(line.split()) for line in drawn],
        "spaces collapsed but one kept": [re.sub(" +", " ", line) for line in drawn],
    }
    return {name: "\n".join(lines) for name, lines in forms.items()}


@pytest.mark.exhaustive
def test_a_table_that_has_lost_its_blanks_is_never_misread():
    refused = Counter()
    for position in ragged_positions(random.Random(24), 150):
        for name, text in damaged_tables(position).items():
            try:
                found = [Position.parse(text, "wasp"), *(game.position for game in read_file(f"Wasp:\n{text}"))]
            except ScorpionError:
                refused[name] += 1
            else:
                assert found == [position] * 2, text
    assert refused
    assert not [name for name in refused if name.startswith("whole")]


@pytest.mark.parametrize(
    "text",
    [
        "617, 5, 1234",
        "617; 5; 1234",
        "- 617\n* 5\n\u2022 1234",
        "1. 617\n2) 5\n3. 1234",
        "617.0\n5.0\n1234.0",
        "617,\n5 - lost\n1234\t",
        "n,Deal\n1,617\n2,5\n3,1234",
        '"deal","note"\n617,"a, b"\n5,\n"1,234",x',
        "?deal=617 ?deal=5\n?deal=1234",
    ],
)
def test_lists_of_deals(text):
    assert [game.deal for game in read_file(text)] == [617, 5, 1234]


@pytest.mark.parametrize("text", ["variant,deal\nwasp,2", "Wasp deals\n2", "2,wasp"])
def test_deal_2_in_a_cell_or_line_of_its_own_is_no_guess(text):
    assert read_file(text) == [Game.from_deal(2, "wasp")]


def test_a_heading_holds_until_the_next_and_an_input_keeps_its_own_variant():
    text = "Wasp:\n1\nScorpion deal 2\n?deal=3\n4\n# Scorpion II\n5\n6\twasp2\nMy best Wasp games of May:\n7"
    variants = ["wasp", "scorpion", "scorpion", "wasp", "scorpion2", "wasp2", "wasp"]
    assert [game.variant.name for game in read_file(text)] == variants


def test_a_sheets_variant_is_found_under_any_name():
    assert read_file("Deal\tGame\n7\tWasp") == read_file("Game,Deal\nWasp,7") == [Game.from_deal(7, "wasp")]


def test_a_link_that_mail_has_wrapped_is_mended_or_else_refused():
    wrapped = "http://localhost/?deal=7\n&variant=wasp"
    assert read_one(wrapped, "scorpion") == Game.from_deal(7, "wasp")
    with pytest.raises(ScorpionError, match="cut across lines"):
        read_file(wrapped)


def test_each_position_keeps_the_variant_that_it_names():
    positions = [Position.deal(1, variant) for variant in ("wasp", "scorpion", "wasp2", "scorpion2")]
    assert [game.position for game in read_file("\n".join(map(str, positions)))] == positions
    for position in positions:
        texts = [str(position), position.diagram(), f"?position={quote(str(position))}"]
        assert [read_one(text, "scorpion").position for text in texts] == [position] * 3
    with pytest.raises(ScorpionError, match="different variants"):
        read_one(f"?variant=wasp2&position={quote(str(positions[0]))}", "scorpion")


MISTYPED = ["varient", "vraiant", "vaiant", "var", "variation", "move", "mvoes", "dael", "dialy", "postion", "puzle"]
TRACKERS = [
    "utm_source",
    "fbclid",
    "gclid",
    "dclid",
    "ref",
    "si",
    "mc_cid",
    "region",
    "post_id",
    "dealer",
    "x" * 50_000,
]


def test_a_mistyped_field_is_refused_by_name_and_a_tracker_is_harmless():
    for name in MISTYPED:
        with pytest.raises(ScorpionError, match=f"'{name}' looks mistyped"):
            read_one(f"?deal=7&{name}=wasp", "scorpion")
    for name in TRACKERS:
        link = f"?deal=7&{name}=wasp"
        assert read(link) == ([Game.from_deal(7)], "")


def test_a_link_with_no_variant_means_scorpion():
    assert read_one("?deal=617", "wasp").variant.name == "scorpion"


RUNS = [
    *" \t\n\r,;/|-#?&=:.<>{}\"'()`*_01",
    "\u00a0",
    "> ",
    "# ",
    ", ",
    "1 ",
    "| ",
    "](",
    "??",
    "?a=",
    "&amp;",
    "wasp ",
    "deal:",
]
AROUND = [
    ("1", "x"),
    ("wasp", "x"),
    ("#", "x"),
    ("?deal=1&moves=7D", "x"),
    ("{", ""),
    ("1 2 3 4 5 6 7\n7D", "x"),
    ("AS / Reserve", "x"),
]
LONG_RUNS = [(before, run, after) for run in RUNS for before, after in AROUND]


@pytest.mark.parametrize("length", [19_000, 199_000])
@pytest.mark.exhaustive
def test_long_runs_of_every_separator_are_read_or_refused(length):
    """A reader that took quadratic time would need many minutes for these."""
    for before, run, after in LONG_RUNS:
        text = before + run * (length // len(run)) + after
        for reader in (Move.parse, read_file, lambda text: read_one(text, "wasp"), LATER.play_all):
            with suppress(ScorpionError):
                reader(text)
        with pytest.raises(ScorpionError):
            Position.parse(text)


@pytest.mark.parametrize("cell", ["", "n/a", "NaN"])
def test_a_sheets_bad_first_row_is_no_title(cell):
    with pytest.raises(ScorpionError, match="deal number"):
        read_file(f"deal,variant\n{cell},wasp\n5,wasp")


def test_a_row_whose_cell_looks_like_a_heading_is_still_a_row():
    start = Game.from_position(Position.deal(617))
    games, _ = read(
        f'Position,Moves,Note\n{start.position},deal,\n{start.position},"4D-2,deal",\n{start.position},,game'
    )
    assert games == [start.play("deal"), start.play("4D-2", "deal"), start]
    (refusal, game), _ = read("Deal,Variant,Moves\nn/a,wasp,deal\n5,wasp,")
    assert ("not a deal number" in refusal, game) == (True, Game.from_deal(5, "wasp"))
