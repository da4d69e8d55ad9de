"""A clumsy player: double taps, stray drops, a second tab, and a control pressed in the wrong mode."""

import re
from datetime import date

from playwright.sync_api import expect

from scorpion import Game, catalogue
from tests.browser.table import PHONE, SIDEWAYS, TALL, TOUCH, backup, link, listed_win, nearly_win, saved_game
from tests.support import HEARTS, spoilt_game


def twice(table, control, finger=False):
    """Two taps on one spot, with time between them for the page to change."""
    table.page.wait_for_timeout(500)
    box = control.bounding_box()
    for _ in range(2):
        (table.page.touchscreen.tap if finger else table.page.mouse.click)(
            box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        )
        table.page.wait_for_timeout(60)
    table.settle()


def states(table):
    return sorted(game["state"] for game in table.export()["games"] if game["state"] != "dealt")


def test_a_double_click_on_give_up_ends_one_game_and_that_can_be_undone(visit):
    table = visit()
    table.import_file(backup(*(saved_game(name, 617 + i, ["deal"], "playing") for i, name in enumerate("abc"))))
    table.menu("Your games")
    twice(table, table.dialog.get_by_role("button", name="Give up").first)
    expect(table.dialog.get_by_role("button", name="Give up")).to_have_count(2)
    table.press("Undo")
    expect(table.dialog.get_by_role("button", name="Give up")).to_have_count(3)


def test_n_then_enter_is_undone_even_after_a_reload_but_not_after_a_move(visit):
    table = visit(link(deal=617))
    table.tap("4D-2")
    for undoes in (True, False):
        table.page.keyboard.press("n")
        expect(table.dialog).to_contain_text("will count as a loss")
        table.page.keyboard.press("Enter")
        expect(table.bar).to_contain_text("You gave up")
        table.settle().reload()
        if undoes:
            table.bar.get_by_role("button", name="Undo").click()
            table.shows(617, ["4D-2"])
    table.tap("deal")
    expect(table.bar).to_be_hidden()
    assert table.totals() == ("1", "0", "0")


def test_a_double_tap_on_done_does_not_land_on_the_bar_behind_it(visit):
    table = visit(link(position="KH QH JH TH 9H 8H 7H 6H 4H 5H 3H 2H / AH / - / - / - / - / - | -"), PHONE, **TOUCH)
    table.tap("AH-1", finger=True)
    table.bar.get_by_role("button", name="Review").click()
    twice(table, table.page.get_by_role("button", name="Done"), finger=True)
    expect(table.bar).to_contain_text("No moves left")
    expect(table.dialog).to_have_count(0)


def test_a_double_tap_on_finish_finishes_and_one_on_the_reserve_says_nothing(visit):
    table = visit(link(deal=617), reduced_motion="no-preference")
    twice(table, table.page.locator("#reserve"))
    table.shows(617, ["deal"])
    expect(table.note).to_be_empty()
    table.open(link(position="KH QH JH / TH 9H / 8H 7H / 6H 5H / 4H 3H / 2H / AH | -"))
    expect(table.page.locator("#finish")).to_be_enabled()
    twice(table, table.page.locator("#finish"))
    expect(table.dialog).to_contain_text("All four runs are home")


def test_a_drop_plays_only_where_the_group_lies(visit):
    moves = [
        "4H-6",
        "AH-6",
        "deal",
        "3S-1",
        "7C-7",
        "4S-7",
        "2H-1",
        "5C-5",
        "6S-6",
        "4C-6",
        "8H-7",
        "KS-6",
        "AD-5",
        "TC-7",
        "TH-3",
    ]
    table = visit(link(variant="wasp", deal=3, moves=moves), PHONE)
    table.drag(table.strip("5H"), table.lane(6))
    expect(table.note).to_have_text("Nothing goes on an Ace.")
    table.drag(table.strip("5H"), (table.lane(7)[0], PHONE[1] - 20))
    expect(table.note).to_have_text("Drop cards on a column.")
    table.shows(3, moves, "wasp")
    table.drag(table.strip("5H"), table.lane(7))
    table.shows(3, [*moves, "5H-7"], "wasp")


def test_a_press_of_any_length_is_a_tap(visit):
    table = visit(link(deal=1), PHONE, **TOUCH)
    touch = table.fingers()
    for card in ("7D", "8D"):
        touch("Start", table.strip(card))
        table.page.wait_for_timeout(650)
        touch("End")
    table.shows(1, ["7D-1"])


def test_shortcuts_go_by_the_letter_on_latin_keyboards_and_by_the_key_on_others(visit):
    table = visit(link(deal=1))
    session = table.page.context.new_cdp_session(table.page)
    for key, code, dealt in [
        ("в", "KeyD", 1),
        ("я", "KeyZ", 0),
        ("\u03c5", "KeyY", 1),
        ("w", "KeyZ", 1),
        ("ז", "KeyZ", 0),
        ("y", "KeyZ", 1),
    ]:
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
        table.shows(1, ["deal"] * dealt)


def test_each_control_acts_on_the_game_under_review_or_is_disabled(visit):
    game, _ = spoilt_game()
    table = visit(link(deal=617))
    table.tap("4D-2")
    table.import_file(backup(saved_game("old", game.deal, map(str, game.moves), "lost")))

    def reviewing():
        table.menu("Your games")
        table.dialog.get_by_role("button", name="Review").last.click()
        expect(table.page.locator("#review")).to_be_visible()

    reviewing()
    assert [table.page.locator(f'#tools [data-action="{name}"]').is_enabled() for name in ("hint", "undo")] == [
        False,
        True,
    ]
    table.page.keyboard.press("r")
    expect(table.dialog).to_have_count(0)
    assert table.shared().startswith(f"Scorpion deal {game.deal}\n")
    table.menu("Your games")
    table.press("Resume")
    table.shows(617, ["4D-2"])
    for leave, deal in [(("menu", "restart"), game.deal), (("new", "today"), None)]:
        reviewing()
        table.act(*leave)
        expect(table.page.locator("#review")).to_be_hidden()
        table.shows(deal or catalogue.daily_deal(catalogue.parse_day(table.today()), "scorpion"))
    table.open(link(deal=617))
    reviewing()
    table.new_game()
    assert states(table) == ["lost", "playing"]


def test_a_review_or_a_list_left_open_in_one_tab_never_brings_an_old_move_back(visit):
    deal, line = listed_win()
    one = visit(link(deal=deal))
    one.tap(*line[:3])
    two = one.another_tab()
    one.menu("Review")
    two.tap(*line[3:5])
    one.press("Done")
    one.shows(deal, line[:5])
    one.menu("Your games")
    two.tap(line[5])
    expect(one.dialog).to_contain_text("6 moves")
    one.press("Give up")
    expect(two.bar).to_contain_text("You gave up")
    assert states(one) == ["lost"]


def test_a_show_waits_behind_a_dialog_and_escape_and_back_close_things(visit):
    deal, _ = listed_win()
    table = visit(link(deal=deal), before=lambda page: page.clock.install())
    table.press("Hint")
    expect(table.page.locator("#table")).to_have_attribute("data-hint", re.compile("."))
    table.page.keyboard.press("Escape")
    expect(table.page.locator("#table[data-hint]")).to_have_count(0)
    table.press("Hint")
    table.press("Rescue")
    table.press("Show me a win")
    expect(table.page.locator("#moves")).not_to_have_text("0")
    table.press("Menu")
    before = [table.page.locator(name).text_content() for name in ("#moves", "#time")]
    table.page.clock.run_for(20_000)
    assert [table.page.locator(name).text_content() for name in ("#moves", "#time")] == before
    table.page.go_back()
    expect(table.dialog).to_have_count(0)
    expect(table.page.locator(".bar:visible")).to_have_count(1)
    table.page.keyboard.press("Escape")
    expect(table.page.locator("body")).to_have_attribute("data-mode", "play")
    expect(table.bar).to_be_hidden()


def test_the_clock_stops_behind_a_dialog_and_restart_speaks_of_redo(visit):
    table = visit(link(deal=617), before=lambda page: page.clock.install())
    table.tap("4D-2")
    table.press("Menu")
    table.page.clock.fast_forward("10:00")
    table.press("Restart")
    expect(table.note).to_contain_text("Redo brings your moves back")
    assert table.page.locator("#time").text_content().startswith("0:")


def test_the_chosen_look_is_there_before_any_module_runs(visit):
    table = visit()
    table.choose("Wine", "Dark")
    table.page.route("**/main.js", lambda route: route.abort())
    table.page.reload()
    assert table.page.evaluate("getComputedStyle(document.documentElement).backgroundColor") == "rgb(47, 21, 28)"


def test_an_import_refreshes_settings_and_applies_its_variant(visit):
    table = visit()
    file = backup(saved_game("a", 5), saved_game("b", 6, state="dealt"))
    file["settings"] = {"format": 1, "updated": 2 * 10**12, "values": {"variant": "wasp", "table": "blue"}}
    assert table.import_file(file, close=False) == "Imported 1 game. Already here: 0."
    expect(table.dialog.get_by_label("Blue")).to_be_checked()
    expect(table.page.locator("h1")).to_have_text("Wasp")


def test_a_daily_opened_by_number_is_that_days_and_a_late_win_is_shared_as_late(visit):
    deal = catalogue.daily_deal(catalogue.parse_day("2026-03-04"), "scorpion")
    table = visit(link(deal=deal))
    assert table.shared().startswith("Scorpion daily, Mar 4, 2026\n")
    table.tap(nearly_win(table, deal=deal, daily="2026-03-04"))
    table.dialog.get_by_role("button", name="Share").click()
    text = table.dialog.get_by_role("textbox").input_value()
    assert ("Won late, on" in text, "streak" in text, "daily=2026-03-04&beat=" in text) == (True, False, True)


def test_new_game_and_open_a_deal_offer_the_variant_and_a_phone_has_daily_in_reach(visit):
    table = visit(size=(320, 568))
    expect(table.page.locator('#tools [data-action="calendar"]')).to_be_in_viewport(ratio=1)
    table.new_game("Wasp II")
    expect(table.page.locator("h1")).to_have_text("Wasp II")
    for text, variant in [
        ("617", "wasp2"),
        ("Wasp deal \u0666\u0661\u0667", "wasp"),
        (f"{table.url}?deal=617", "scorpion"),
    ]:
        table.menu("Open a deal")
        table.dialog.get_by_role("textbox").fill(text)
        table.press("Open")
        table.shows(617, variant=variant)
        expect(table.page.locator("h1")).to_have_text({"wasp2": "Wasp II"}.get(variant, variant.title()))


def test_a_long_run_folds_and_opens_on_a_tap_or_on_focus(visit):
    spades, clubs = HEARTS.replace("H", "S"), HEARTS.replace("H", "C")
    table = visit(link(deal=1))
    width = table.card("AS").bounding_box()["width"]
    table.open(link(position=f"{HEARTS} {spades} {clubs[:14]} / AH / AS / AC {clubs[15:]} / - / - / - | -"))
    table.page.keyboard.press("Escape")
    expect(table.card("7H")).to_contain_class("folded")
    assert table.card("AS").bounding_box()["width"] == width
    box = table.card("7H").bounding_box()
    table.page.mouse.click(box["x"] + 20, box["y"] + 1)
    expect(table.page.locator(".folded")).to_have_count(0)
    table.page.keyboard.press("Escape")
    expect(table.card("7H")).to_contain_class("folded")
    for key in ["1", *["ArrowUp"] * 20]:
        table.page.keyboard.press(key)
    expect(table.page.locator(".folded")).to_have_count(0)


def test_a_scrolled_table_keeps_its_numbers_and_gaps_in_sight_and_follows_a_moved_card(visit):
    table = visit(link(position=TALL), SIDEWAYS)
    table.page.mouse.dblclick(*table.strip("JS"))
    expect(table.card("JS")).to_be_in_viewport()
    assert table.page.evaluate("document.getElementById('table').scrollTop") > 300
    expect(table.page.locator("#numbers")).to_be_in_viewport(ratio=0.9)
    expect(table.page.locator('[data-column="7"] .slot')).to_be_in_viewport(ratio=0.9)


def test_the_variant_chosen_in_new_game_holds_for_its_other_buttons(visit):
    table = visit(link(deal=617))
    table.press("New")
    table.dialog.get_by_label("Wasp", exact=True).click()
    table.act("open")
    table.dialog.get_by_role("textbox").fill("5")
    table.page.keyboard.press("Enter")
    table.shows(5, variant="wasp")
    table.press("New")
    table.dialog.get_by_label("Scorpion II", exact=True).click()
    table.act("today")
    daily = Game.from_deal(catalogue.daily_deal(date.fromisoformat(table.today()), "scorpion2"), "scorpion2")
    expect(table.page.locator("[data-column] .back")).to_have_count(sum(daily.view.face_down))
    assert table.columns() == [list(map(str, pile)) for pile in daily.view.face_up]
    expect(table.dialog).to_have_count(0)


def test_the_welcome_does_not_return_after_a_hint_is_played(visit):
    table = visit(link(deal=617))
    expect(table.bar).to_contain_text("New to Scorpion?")
    table.act("hint", "hint-play")
    expect(table.page.locator("#moves")).not_to_have_text("0")
    table.page.wait_for_selector('body[data-mode="play"]')
    expect(table.bar.filter(has_text="New to Scorpion?")).to_be_hidden()


def test_escape_closes_the_welcome(visit):
    table = visit(link(deal=617))
    expect(table.bar).to_contain_text("New to Scorpion?")
    table.page.keyboard.press("Escape")
    expect(table.bar).to_be_hidden()


def test_a_double_tap_on_next_puzzle_skips_none(visit):
    table = visit(link(deal=617), PHONE, **TOUCH).act("menu", "practice")
    table.dialog.get_by_role("button", name="Read a chain").click()
    twice(table, table.bar.locator('[data-action="puzzle-next"]'), finger=True)
    table.page.wait_for_timeout(500)
    expect(table.page.locator("#standing")).to_have_text("2 of 3")


def test_a_double_tap_on_export_or_import_acts_once(visit):
    table, acts = visit(), []
    table.page.on("download", lambda _: acts.append("export"))
    table.page.on("filechooser", lambda _: acts.append("import"))
    table.menu("Settings")
    for action in ("export", "import"):
        button = table.dialog.locator(f'[data-action="{action}"]')
        button.scroll_into_view_if_needed()
        twice(table, button)
    table.page.wait_for_timeout(500)
    assert acts == ["export", "import"]
