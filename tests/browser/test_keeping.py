"""What the record keeps through reloads, retries and a move to another device."""

import json
import random
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from scorpion import Game, catalogue
from tests.browser.table import PHONE, PUT, WINNABLE, as_saved, backup, link, listed_win, near_win, saved_game
from tests.browser.test_survival import FORMAT_1
from tests.support import recorded_games

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15"
SHARE_SHEET = """navigator.canShare = () => true;
  navigator.share = async ({files}) => { window.sent = await files[0].text() }"""


def with_share_sheet(page):
    page.add_init_script(SHARE_SHEET)


def with_clock(page):
    page.clock.install(time=datetime(2027, 1, 31, 12))


@pytest.mark.parametrize("is_closed", [False, True], ids=["reload", "closed tab"])
def test_the_time_since_the_last_move_is_kept(visit, is_closed):
    table = visit(link(deal=617), before=with_clock)
    table.tap("4D-2")
    table.page.clock.fast_forward(40_000)
    if is_closed:
        table.page.close()
        table = table.another_tab()
    else:
        table.reload()
    expect(table.page.locator("#time")).to_contain_text("0:4", timeout=2000)


def test_mistakes_outlast_a_review_that_is_left_at_once_and_playing_on(visit):
    table = visit(saved=[as_saved(*recorded_games("wrong king"), "playing")])
    table.menu("Review")
    table.act("dismiss")
    table.menu("Restart")
    table.tap("deal")
    assert any(table.export()["reviews"] for _ in range(50))
    table.reload()
    table.menu("Practice")
    expect(table.dialog.locator('[data-theme="own"]')).to_be_enabled()
    table.press("Close")
    table.new_game()
    table.press("Result")
    expect(table.dialog).to_contain_text("The game was lost at move 1")
    assert table.figures().items() >= {"Reviewed": "1", "Lost by a mistake": "1"}.items()


def test_an_import_into_full_storage_says_that_it_failed(visit):
    table = visit()
    table.page.evaluate(
        "() => { IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') } }"
    )
    said = table.import_file(backup(saved_game("a", 5)))
    assert said.startswith("Nothing was imported")
    assert "full" in said


def test_the_offer_to_undo_a_give_up_ends_in_a_tab_left_open(visit):
    table = visit(link(deal=617), before=with_clock)
    table.tap("deal")
    table.new_game()
    table.page.clock.fast_forward("30:00")
    expect(table.bar).to_contain_text("You gave up a game.")
    table.page.clock.fast_forward("31:00")
    expect(table.bar).to_be_hidden()


def test_play_again_resumes_a_retry_and_an_old_give_up_is_not_offered(visit):
    table = visit(link(deal=617), before=with_clock)
    table.tap("deal")
    table.new_game()
    expect(table.bar).to_contain_text("You gave up a game.")
    table.open(link(deal=5))
    expect(table.bar).to_be_hidden()
    table.page.clock.fast_forward(timedelta(days=3).total_seconds() * 1000)
    table.menu("Your games")
    table.press("Play again")
    table.tap("4D-2")
    table.menu("Your games")
    table.press("Play again")
    expect(table.note).to_contain_text("already begun")
    table.shows(617, ["4D-2"])


def test_a_daily_link_from_tokyo_opens_in_los_angeles(visit):
    zone = "America/Los_Angeles"
    now = datetime(2027, 1, 31, 8, tzinfo=ZoneInfo(zone))
    table = visit(link(daily="2027-02-01"), timezone_id=zone, before=lambda page: page.clock.install(time=now))
    table.shows(catalogue.daily_deal(now.date() + timedelta(1), "scorpion"))


def test_your_games_turns_to_the_top_of_a_page_finds_a_deal_and_shares(visit):
    table = visit(size=PHONE, saved=[saved_game(f"g{i}", WINNABLE[i], ended=i) for i in range(60)])
    table.menu("Your games")
    table.press("Older")
    expect(table.page.locator("#history-finished li").first).to_be_in_viewport()
    table.dialog.get_by_label("Date").fill("2026-05-27")
    expect(table.page.locator("#history-finished")).to_have_text("None.")
    table.dialog.get_by_label("Date").fill("2026-05-28")
    table.dialog.get_by_role("searchbox").fill(str(WINNABLE[40]))
    table.press("Share")
    expect(table.page.locator("#share-text")).to_have_value(re.compile(f"^Scorpion deal {WINNABLE[40]}\\nWon in "))


def test_statistics_start_afresh_and_come_back(visit):
    table = visit(saved=[saved_game("a", 33, elapsed=1000), saved_game("b", 6, ["deal"], "lost"), near_win()])
    table.menu("Statistics")
    table.press("Start afresh")
    assert table.totals() == ("0", "0", "0")
    table.win()
    expect(table.dialog).to_contain_text("You won")
    expect(table.dialog).not_to_contain_text("Best time")
    table.reload()
    assert table.totals() == ("1", "1", "1")
    table.menu("Statistics")
    table.press("Count all games")
    assert table.totals() == ("3", "2", "2")


@pytest.mark.parametrize(("agent", "step"), [(IPHONE, "Add to Home Screen"), (MAC, "Add to Dock")], ids=["iOS", "Mac"])
def test_safari_leads_from_its_warning_to_an_installed_game_with_the_record(visit, agent, step):
    table = visit(user_agent=agent, before=with_share_sheet, saved=[near_win()]).win()
    table.dialog.wait_for()
    table.act("close").press("Keep my games")
    expect(table.dialog.locator("li:visible").nth(1)).to_contain_text(step)
    if agent == MAC:  # Its share sheet cannot save a file.
        with table.page.expect_download() as download:
            table.press("Export")
        sent = download.value.path().read_text()
    else:
        table.press("Export")
        sent = table.page.wait_for_function("() => window.sent").json_value()
    installed = visit()
    with installed.page.expect_file_chooser() as chooser:
        installed.act("menu", "settings", "import")
    chooser.value.set_files({"name": "scorpion.json.txt", "mimeType": "text/plain", "buffer": sent.encode()})
    expect(installed.dialog).to_contain_text("Imported 1 game.")
    installed.press("Close")
    assert installed.totals() == ("1", "1", "1")


def test_a_safari_that_cannot_install_offers_a_file_instead(visit):
    table = visit(user_agent=MAC.replace("17.0", "16.6"), before=with_share_sheet, saved=[near_win()]).win()
    table.dialog.wait_for()
    with table.page.expect_download():
        table.act("close").press("Export")
    expect(table.act("menu").page.locator("#install")).to_be_hidden()


def test_a_file_over_the_limit_is_refused_unread(visit, tmp_path):
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(150_000_001)
    table = visit().act("menu", "settings")
    table.page.evaluate("() => { Blob.prototype.arrayBuffer = Blob.prototype.text = null }")
    table.page.locator("#backup-file").set_input_files(huge)
    expect(table.dialog).to_contain_text("It is over 150 MB")


def test_an_import_that_starts_the_statistics_afresh_says_so(visit):
    settings = {"format": 3, "updated": 9, "values": {"statisticsFrom": 1_780_056_000_000}}
    said = visit().import_file(backup() | {"settings": settings | {"times": {"statisticsFrom": 9}}})
    assert "Statistics now count from May 29, 2026" in said


def test_a_hint_that_cannot_be_played_does_not_stop_the_page(visit):
    hint = {"from": 1, "moves": ["KS-1"], "reason": ""}
    table = visit(saved=[saved_game("odd", 1, ["7D-1"], "playing", hint=hint)])
    table.shows(1, ["7D-1"])
    table.reload()
    table.shows(1, ["7D-1"])


ODD = [None, True, 0, -1, 99, 7 * 10**15, "", "1", "KS-1", "won", "0000-01-01", "2026-02-31", "constructor",
       [], ["KS-1"], [99], {}, {"from": 9, "moves": [], "reason": ""}, {"XX": 1}]  # fmt: skip


@pytest.mark.parametrize("seed", range(3))
def test_no_stored_record_stops_the_page(visit, seed):
    roll, table = random.Random(seed), visit()
    file = json.loads((FORMAT_1.with_name(f"format-{3 - seed % 2}") / "export.json").read_text())

    prefix = "3/" * (file["format"] == 3)

    def damaged(record):
        return record | {roll.choice(sorted(record)): roll.choice(ODD)}

    for _ in range(15):
        game, settings = roll.choice(file["games"]), file["settings"]
        records = [
            ["games", game["id"], damaged(game)],
            [
                "meta",
                "settings",
                settings | {"values": damaged(settings["values"] | {"language": "", "variant": "wasp"})},
            ],
            ["meta", "order", damaged(file["order"])],
            ["meta", "review-odd", damaged(file["reviews"][0] | {"isDone": False})],
        ]
        for shelf, key, record in records:
            table.page.evaluate(PUT, [shelf, prefix + key, record])
        stored = {
            key: json.dumps(roll.choice(ODD))
            for key in ("look", "given-up", "given-up-at", "journal-odd", "3-journal-odd")
        }
        table.page.evaluate(
            """([id, stored]) => { sessionStorage.setItem("scorpion-current", id);
              for (const key in stored) localStorage.setItem(`scorpion-${key}`, stored[key]) }""",
            [game["id"], stored],
        )
        table.reload()
        assert table.page.locator("[data-card], #runs .card").count() > 0, records
        for screen in ("history", "statistics", "practice"):
            table.page.locator(f'#menu-dialog [data-action="{screen}"]').dispatch_event("click")
            table.page.wait_for_selector(f"#{screen}-dialog[open]")


def test_an_import_refreshes_settings_and_applies_its_variant(visit):
    table = visit()
    file = backup(saved_game("a", 5), saved_game("b", 6, state="dealt"))
    file["settings"] = {"format": 1, "updated": 2 * 10**12, "values": {"variant": "wasp", "table": "blue"}}
    assert table.import_file(file, close=False) == "Imported 1 game."
    expect(table.dialog.get_by_label("Blue")).to_be_checked()
    expect(table.page.locator("h1")).to_have_text("Wasp")


def test_the_reserve_is_dealt_once_across_reloads_and_restart_deals_the_same_cards(visit):
    table = visit(link(deal=1))
    table.reload()
    table.shows(1)
    table.page.locator("[data-reserve]").click()
    table.reload()
    table.page.locator("[data-reserve]").click(force=True)
    table.shows(1, ["deal"])
    table.menu("Restart")
    table.shows(1)
    table.tap("deal")
    assert [column[-1] for column in table.columns()[:3]] == [str(card) for card in Game.from_deal(1).position.reserve]


@pytest.mark.journey
def test_closing_on_the_winning_move_records_one_win(visit):
    table = visit(reduced_motion="no-preference", saved=[near_win()])
    table.page.mouse.dblclick(*table.strip(listed_win()[1][-1][:2]))
    table.page.close()
    table = table.another_tab()
    table.reload()
    expect(table.bar).to_contain_text("Won.")
    figures = table.figures()
    assert (figures["Played"], figures["Wins"], figures["Win rate"]) == ("1", "1", "100%")
