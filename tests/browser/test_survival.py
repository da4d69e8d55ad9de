"""The player's data outlives other tabs, broken storage and bad files, even on plain HTTP."""

import json
from operator import itemgetter

import pytest
from playwright.sync_api import expect

from tests.browser.table import PUT, backup, link, near_win, saved_game
from tests.support import TESTS

FORMAT_1 = TESTS / "fixtures" / "format-1"


@pytest.fixture
def visit(visit):
    return lambda *arguments, **options: visit(*arguments, **{"plain": True} | options)


def warning(table):
    return table.page.locator("#warnings")


@pytest.mark.journey
def test_a_second_tab_follows_and_a_win_counts_once(visit):
    one = visit(saved=[near_win()])
    two = one.another_tab()
    one.win()
    expect(two.bar).to_contain_text("Won.")
    assert two.totals() == ("1", "1", "1")


@pytest.mark.parametrize(
    ("breakage", "message"),
    [
        (
            """IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
              throw new DOMException('', 'QuotaExceededError') }""",
            "storage is full",
        ),
        (
            "for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])"
            " Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError') }})",
            "not letting games be saved",
        ),
    ],
    ids=["full", "blocked"],
)
def test_play_goes_on_without_storage_and_can_be_exported(visit, breakage, message):
    table = visit(link(deal=1), before=lambda page: page.add_init_script(breakage))
    table.tap("7D-1", "deal")
    table.shows(1, ["7D-1", "deal"])
    expect(warning(table)).to_contain_text(message)
    assert [game["moves"] for game in table.export()["games"]] == [["7D-1", "deal"]]


@pytest.mark.parametrize(
    "damage", [{"format": 4}, {"moves": "?"}, {"moves": ["KS-1"], "cursor": 1}], ids=["newer", "damaged", "illegal"]
)
def test_an_unreadable_record_is_kept_for_export(visit, damage):
    table = visit()
    record, settings = saved_game("odd", 617, state="playing") | damage, {"format": 7, "table": "tartan"}
    table.page.evaluate(PUT, ["games", "odd", record])
    table.page.evaluate("sessionStorage.setItem('scorpion-current', 'odd')")
    table.reload()
    expect(warning(table)).to_contain_text("damaged or from a newer")
    table.page.evaluate(PUT, ["meta", "settings", settings])
    table.choose("Blue")
    table.tap("deal")
    exported = table.export()
    assert record in exported["unreadable"] or ("odd", ["KS-1"]) in ((g["id"], g["moves"]) for g in exported["games"])
    assert settings in exported["unreadable"]


def test_bad_files_and_links_change_nothing(visit):
    table = visit(link(deal=1))
    table.tap("deal")
    good = backup(saved_game("a", 5), saved_game("b", 33))
    bad = {
        b"": "is empty",
        b"\x89PNG": "not a Scorpion export",
        json.dumps(good).encode()[:-40]: "cut short",
        json.dumps(good | {"format": 99}).encode(): "newer Scorpion",
        json.dumps(
            backup(saved_game("a", 5), saved_game("b", 33, cursor=99))
        ).encode(): "Game 2 has a missing or damaged “cursor”",
    }
    for content, message in bad.items():
        said = table.import_file(content)
        assert said.startswith("Nothing was imported from <b>x</b>.json")
        assert message in said
    links = {
        "?deal=617&moves=deal,4D": "Move 2, “4D”, is not a move",
        "?deal=": "Give a deal number",
        "?position=AS/2S": "7 columns",
    }
    for query, message in links.items():
        expect(warning(table.open(query))).to_contain_text(message)
        table.shows(1, ["deal"])
    assert len(table.export()["games"]) == 1


@pytest.mark.journey
def test_import_merges_and_importing_twice_changes_nothing(visit):
    table = visit()
    here = [
        saved_game("same", 1, ["7D-1"], "playing"),
        saved_game("apart", 1, ["JS-2"], "playing"),
        saved_game("ahead", 1, ["deal"], "lost"),
    ]
    there = [
        saved_game("same", 1, ["7D-1", "deal"], "playing", updated=1_790_000_000_000),
        saved_game("apart", 1, ["5C-3"], "playing", updated=1_790_000_000_000),
        saved_game("new", 5),
    ]
    table.import_file(backup(*here))
    file = json.dumps(backup(*there, saved_game("ahead", 1, [], "dealt")))
    exports = []
    for encoding, added in [("utf-8-sig", "3 games"), ("utf-8", "0 games")]:
        assert table.import_file(file.encode(encoding)).startswith(f"Imported {added}")
        exports.append(table.export())
    assert exports[0] == exports[1]
    assert sorted(game["moves"] for game in exports[0]["games"] if game["deal"] == "1") == [
        ["5C-3"],
        ["7D-1", "deal"],
        ["deal"],
    ]
    assert [game["id"] for game in exports[0]["games"] if "JS-2" in game["tree"]] == ["apart"]


@pytest.mark.journey
def test_a_save_an_export_and_a_link_of_format_1_open(visit):
    save, export = (json.loads((FORMAT_1 / name).read_text()) for name in ("save.json", "export.json"))
    table = visit((FORMAT_1 / "link.txt").read_text().strip())
    table.shows(617, ["4D-2", "deal"], "wasp")
    table.page.evaluate(PUT, ["games", save["id"], save])
    table.open(link(variant="wasp", deal=617))
    table.shows(617, ["4D-2"], "wasp")
    table.press("Redo")
    table.shows(617, ["4D-2", "deal"], "wasp")
    table.import_file(export)
    again = table.export()
    kept = itemgetter("id", "deal", "moves", "cursor", "state", "aids", "elapsed")
    assert all(kept(game) in map(kept, again["games"]) for game in export["games"])
    table.open(link(deal=617))
    table.hints("4D-2")
    assert again["settings"]["values"].items() >= export["settings"]["values"].items()


def test_persistent_storage_is_asked_for_where_the_browser_has_it(visit):
    spy = """window.asked = false; navigator.storage.persist =
      async () => (asked = true)"""
    table = visit(link(deal=1), plain=False, before=lambda page: page.add_init_script(spy))
    assert not table.page.evaluate("asked")
    table.tap("deal")
    assert table.page.evaluate("asked")
