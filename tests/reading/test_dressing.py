"""Known lists and tables, dressed in many ways. Each is read rightly or refused, and the ordinary ones are read."""

import csv
import io
import random
from itertools import zip_longest

import pytest

from scorpion import Game, Position, Variant
from scorpion.catalogue.opening import open_entry
from scorpion.reading.files import read_entry
from tests.reading.support import read
from tests.support import TESTS, wander

CASES = TESTS / "cases/files"
NAMES = {
    "scorpion": ["Scorpion", "scorpion"],
    "wasp": ["Wasp", "WASP"],
    "scorpion2": ["Scorpion II", "scorpion2", "Scorpion 2"],
    "wasp2": ["Wasp II", "wasp2", "Wasp 2"],
}


def deals_in(text):
    return [each if isinstance(each, str) else f"{each.variant} {each.deal}" for each in read(text)[0]]


def as_cells(rows, dice):
    form = dice.choice([",", ";", "\t", "Markdown"])
    if form == "Markdown":
        lines = ["| " + " | ".join(cell.replace("\n", " ") for cell in row) + " |" for row in rows]
        return [lines[0], "|" + "---|" * len(rows[0]), *lines[1:]]
    file = io.StringIO()
    quoting = dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(file, delimiter=form, lineterminator="\n", quoting=quoting).writerows(rows)
    return file.getvalue().split("\n")


def heading(name, dice):
    """A line that names the variant, and the words in it that a note must give."""
    plain = dice.choice(["{}:", "# {}", "## {} deals", "Variant: {}", "**{}:**", "{} deals"]), []
    wordy = dice.choice(["# {} - tough ones", "My tough {} games:", "Tough ones ({}):"]), ["ough"]
    form, extra = dice.choice([plain, wordy])
    return form.format(name), extra


def as_sheet(deals, name, dice):
    columns = {
        dice.choice(["Deal", "deal", "Deal number", "Deal #", "Game no.", "Seed"]): lambda i, deal: str(deal),
        dice.choice(["#", "Row", "Rank"]): lambda i, deal: str(i + 1),
        "Moves": lambda i, deal: str(dice.randint(100, 140)),
        "Note": lambda i, deal: dice.choice(["won", "lost, 12 left", "won after\n53 moves", 'a "good" deal', "#1"]),
        "Variant": lambda i, deal: name,
    }
    deal_column, *others = columns
    names = [deal_column, *dice.sample(others, dice.randint(1, 4))]
    dice.shuffle(names)
    above, extra = ([], []) if "Variant" in names else ([(line := heading(name, dice))[0]], line[1])
    rows = [names, *([columns[each](i, deal) for each in names] for i, deal in enumerate(deals))]
    return above + as_cells(rows, dice), extra + [repr(each) for each in names if each not in (deal_column, "Variant")]


def as_lines(deals, name, dice):
    bullet = dice.choice(["", "", "- ", "* ", "{n}. ", "{n}) ", "- [x] "])
    number = dice.choice(["{}", "#{}", "Deal {}", "deal #{}", "#{:,}", "**{}**", "Game no. {}"])
    remark = dice.choice(["", "", " - won", " (won, 53 moves)", ", won", ": won in 53 moves", " # hm"])
    top, extra = heading(name, dice)
    lines = [bullet.format(n=n) + number.format(deal) + remark for n, deal in enumerate(deals, 1)]
    return [top, *lines], extra + ["won"] * ("won" in remark)


def as_one_line(deals, name, dice):
    listed = dice.choice([", ", "; ", " and "]).join(map(str, deals))
    top, extra = heading(name, dice)
    return dice.choice([([f"{name}: {listed}"], []), ([top, listed], extra)])


def mailed(lines, dice):
    margin = dice.choice(["", "", "> "])
    fence = dice.choice([[], [], ["```"]])
    return "\n".join(margin + line + dice.choice(["", "", "\r"]) for line in [*fence, *lines, *fence])


@pytest.mark.parametrize("dress", [as_sheet, as_lines, as_one_line])
def test_a_list_is_read_and_its_other_words_are_named(dress):
    dice = random.Random(35)
    for _ in range(300):
        lines, expected, extra = [], [], []
        for variant in dice.sample(list(NAMES), 2):
            deals = [dice.randint(1, 10 ** dice.randint(1, 6)) for _ in range(dice.randint(1, 4))]
            more, words = dress(deals, dice.choice(NAMES[variant]), dice)
            lines, extra = [*lines, *more, ""], extra + words
            expected += [f"{variant} {deal}" for deal in deals]
        text = mailed(lines, dice)
        assert deals_in(text) == expected, text
        assert [word for word in extra if word not in read(text)[1]] == [], text


def test_a_stray_word_anywhere_in_a_list_is_named_or_refused():
    dice = random.Random(36)
    for _ in range(600):
        lines, _ = dice.choice([as_lines, as_one_line])([617, 12], "Wasp", dice)
        row = dice.randrange(len(lines))
        if "# " in lines[row]:
            continue
        words = lines[row].split(" ")
        words.insert(dice.randint(0, len(words)), "zebra")
        text = "\n".join([*lines[:row], " ".join(words), *lines[row + 1 :]])
        found, notes = read(text)
        assert "zebra" in notes or any(isinstance(each, str) for each in found), text
        assert {each.deal for each in found if not isinstance(each, str)} <= {617, 12}, text


HEADINGS = ["1 2 3 4 5 6 7", "A B C D E F G", "C1 C2 C3 C4 C5 C6 C7", " ".join(f"Col_{n}" for n in range(1, 8))]


def grid_of(shown, dice, is_headed):
    """The cells of a table, and the lines that go below it."""
    hidden = dice.choice(["??", "XX", "**", "?"])
    *piles, reserve = (pile.split() for pile in shown.layout.replace("??", hidden).replace("|", "/").split(" / "))
    top = [label.replace("_", " ") for label in dice.choice(HEADINGS).split()]
    below = [dice.choice(["Reserve: {}", "Stock: [ {} ]"]).format(" ".join(reserve))]
    if is_headed and len(reserve) > 1 and dice.random() < 0.3:
        piles, top, below = [*piles, reserve], [*top, "Reserve"], []
    rows = [list(row) for row in zip_longest(*piles, fillvalue="")]
    if dice.random() < 0.3:
        rows, top = [[str(n), *row] for n, row in enumerate(rows, 1)], [dice.choice(["", "Row"]), *top]
    return [top] * is_headed + rows, below


def aligned(rows, dice):
    pad = dice.choice([str.ljust, str.center, str.rjust])
    width = max(len(cell) for row in rows for cell in row) + dice.randint(1, 3)
    return [" " + "".join(pad(cell, width) for cell in row).rstrip() for row in rows]


def damaged(rows, dice):
    tabs = ["\t".join(row) for row in rows]
    return dice.choice(
        [
            [line.replace("\t", " " * 4) for line in tabs],
            [line.replace("\t", " " * 4).rstrip() for line in tabs],
            [line.replace("\t", " " * 8) for line in tabs],
            [line.expandtabs(4) for line in tabs],
            [line.strip() for line in tabs],
            [line.strip() for line in aligned(rows, dice)],
            [" ".join(line.split()) for line in tabs],
        ]
    )


def tables(dress, count):
    """Each table's text, and how it should be read."""
    dice = random.Random(37)
    for deal in range(1, count + 1):
        position = wander(Game.from_deal(deal, "wasp"), dice.randint(0, 25), dice).position
        shown = dice.choice([position, position.view])
        rows, below = grid_of(shown, dice, is_headed=dice.random() < 0.7)
        yield mailed(["Wasp:", *dress(rows, dice), *below], dice), str(position.view), str(shown)


def table_in(game):
    return str(game.position if isinstance(game, Game) else game.knowledge)


@pytest.mark.parametrize("dress", [as_cells, aligned])
def test_an_ordinary_table_is_read(dress):
    for text, view, shown in tables(dress, 150):
        found = read(f"{text}\n617")[0]
        assert [each if isinstance(each, str) else str(each.view) for each in found[:-1]] == [view], text
        assert table_in(open_entry(read_entry(text), "scorpion")[0]) == table_in(
            open_entry(read_entry(shown), "wasp")[0]
        ), text
        assert found[-1] == Game.from_deal(617, "wasp")


@pytest.mark.parametrize("count", [200, pytest.param(3000, marks=pytest.mark.exhaustive)])
def test_a_damaged_table_is_read_rightly_or_refused(count):
    was_read = 0
    for text, view, _ in tables(damaged, count):
        games = [each for each in read(text)[0] if not isinstance(each, str)]
        assert [str(game.view) for game in games] in ([], [view]), text
        was_read += len(games)
    assert count / 10 < was_read < count


@pytest.mark.parametrize(
    ("text", "deals"),
    [
        ("Deal number,Moves\n12,104", ["scorpion 12"]),
        ("Wasp:\n617\n# Scorpion - hard ones\n12", ["wasp 617", "scorpion 12"]),
        ("Wasp:\n617\n# harder than in scorpion\n# Scorpion 5\n12", ["wasp 617", "wasp 12"]),
        ("Wasp 2:\n617\n12", ["wasp2 617", "wasp2 12"]),
        ("# Wasp is too easy so these are the normal game\n617", ["scorpion 617"]),
        ("Wasp (II)\n5\nWasp Solitaire II\n6\n# Scorpion solitaire: Wasp deals\n7", ["wasp2 5", "wasp2 6", "wasp 7"]),
        ('Deal\n"1,234"\n#1,234\nDeal 1,234', ["scorpion 1234"] * 3),
        ('My deals,,\n,,\nName,DEAL,\nA,"1,234",\n,,\nB,25,\nTotal,1259,', ["scorpion 1234", "scorpion 25"]),
        ((CASES / "sheet-with-a-total.csv").read_text(), ["scorpion 617", "scorpion 25"]),
        ((CASES / "markdown-with-a-short-rule.md").read_text(), ["scorpion 617", "scorpion 25"]),
        ('{"variant": "wasp", "deal": "5", "moves": ["7D-1"]}\n{"deal": "6", "moves": 0}', ["wasp 5", "scorpion 6"]),
        ("1, 2, 3, 4, 5, 6, 7, 8\n9", [f"scorpion {n}" for n in range(1, 10)]),
        ("Wasp 1, 2, 3, 4, 5, 6, 7", [f"wasp {n}" for n in range(1, 8)]),
        (f"Wasp deal 1\n{Position.deal(1).diagram()}", ["wasp 1", "wasp None"]),
        ("Wasp 5, 6, Scorpion 7", ["wasp 5", "wasp 6", "scorpion 7"]),
        ("Deal   Moves\n617    104", ["scorpion 617"]),
    ],
)
def test_lists_that_could_be_misread(text, deals):
    assert deals_in(text) == deals


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Deal,Result\n#N/A,won", "'#N/A' is not a deal number"),
        ("5\n#REF!", "'#REF!' is not a deal number"),
        ("Deal,Moves\n1,234,53", "the row has 3 cells, but its heading has 2"),
        ("Deal,Variant\n5,Spider", "'Spider' is not a variant"),
        ("Deal: 617\nVariant: Wasp", "has no deal below it; put a variant first"),
        ("Wasp 2 617", "could be a deal or a variant"),
        ("Wasp 2", "write Wasp deal 2, or Wasp II"),
        ("Wasp 2\n617", "its variant is unclear"),
        ("617,123", "write '617123', or '617, 123'"),
        ("617,5", "no heading says which is the deal"),
        ("Deal,Also won in\n617,Wasp", "put that in a column Variant"),
        ("66 - won in Wasp", "may or may not name the deal's variant"),
        ("Try deal 617 in Wasp.", "is not a deal number"),
        ('[\n{"deal": 617, "variant": "wasp"},\n{"deal": 25}\n]', "one object on each line"),
        ("PK\x03\x04", "save it as CSV"),
        ('{"deal": 617', "this JSON is broken"),
        ("level: 2", "'level' does not say that a deal follows"),
        ('Deal,Note\n5,"oh\n6,no', "check its quotes"),
        ('{"error": "line 1: no such deal"}', 'no "deal" or "position"'),
        ("?deal=1&moves=" + "deal," * 20_001, "at most 20,000 moves"),
        ((CASES / "wasp-tabs-as-spaces.txt").read_text(), "write - in each empty cell"),
        ("617. won", "'617. won' is not a deal number"),
        ("1,2,3,4,5,6,7,Notes\nAS,2S,3S,4S,5S,6S,7S,hm", "the heading has 'Notes'"),
        ("Reserve,1,2,3,4,5,6,7\n8S,AS,2S,3S,4S,5S,6S,7S", "the heading has 'Reserve'"),
        (str(Position.deal(1).view).partition("|")[0], "give the reserve"),
        (str(Position.deal(1)).replace("<", "(").replace(">", ")"), "'(JD)' is not a card"),
        ("| # | Spiel |\n| 1 | 617 |", "no heading says which is the deal"),
        ("617 - 620", "'620' could be a deal, a move or a remark"),
        ("617, 53 moves", "with any remark in brackets"),
        ("617, 618 wasp", "which deals the variant is for"),
        ("Wasp 2, 617", "could be a deal or a variant"),
        ("wasp 5 scorpion", "is not a deal number"),
        ("1 2 3 4 5 6 7", "no cards under the heading"),
    ],
)
def test_what_cannot_be_told_is_refused_with_its_cause(text, cause):
    assert cause in deals_in(text)[-1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("one-number-or-three.txt", "write '101102103', or '101, 102, 103'"),
        ("another-programs-save.txt", "no heading says which is the deal"),
        ("another-programs-cards.txt", "'H5*' is not a card; write a rank and a suit"),
    ],
)
def test_a_file_of_another_kind_gets_one_refusal(name, cause):
    [refusal] = deals_in((CASES / name).read_text())
    assert cause in refusal


def test_a_json_line_that_lacks_its_brace_takes_no_other_along():
    assert deals_in('{"deal": 617\n{"deal": 25, "Variant": "wasp"}')[1:] == ["wasp 25"]


def test_the_words_around_a_link_are_named():
    found, notes = read("12 or rather ?variant=wasp&deal=617")
    assert (found[0].variant, notes) == (Variant.of("wasp"), "line 1: passed over '12 or rather'")
