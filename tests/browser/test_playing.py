"""Whole games, and the ways of moving."""

from itertools import count, islice

import pytest
from playwright.sync_api import expect

from scorpion import Game, Position, catalogue
from tests.browser.table import PHONE, TOUCH, link, listed_win
from tests.support import search_for_winning_line


@pytest.mark.parametrize(
    "motion_in_the_middle",
    [
        pytest.param("reduce", id="animated at both ends", marks=pytest.mark.journey),
        pytest.param("no-preference", id="animated throughout"),
    ],
)
def test_a_first_visit_wins_scorpion_by_taps_with_a_reload(visit, motion_in_the_middle):
    fixed_seed = "crypto.getRandomValues = (bytes) => bytes.fill(3)"
    table = visit(reduced_motion="no-preference", before=lambda page: page.add_init_script(fixed_seed))
    in_order = (catalogue.deal_in_order("scorpion", "easy", "03" * 10, index) for index in count())
    deal = next(filter(set(catalogue.fair_deals("scorpion")).__contains__, in_order))
    line = search_for_winning_line(deal, "scorpion")
    table.tap(*line[:20])
    table.reload()
    table.shows(deal, line[:20])
    table.page.emulate_media(reduced_motion=motion_in_the_middle)
    table.tap(*line[20:-3])
    table.page.emulate_media(reduced_motion="no-preference")
    table.tap(*line[-3:])
    expect(table.dialog).to_contain_text("You won")
    assert table.totals() == ("1", "1", "1")


def test_wasp_is_won_by_drags_with_a_reload(visit):
    deal, line = listed_win("wasp")
    table = visit(link(variant="wasp", deal=deal))
    for done, move in enumerate(line):
        if done == 25:
            table.reload()
            table.shows(deal, line[:25], "wasp")
        if move == "deal":
            table.tap(move)
        else:
            table.drag(table.strip(move[:2]), table.lane(move[3]))
            table.settle()
    expect(table.dialog).to_contain_text("You won")


def test_a_game_is_won_by_touch_alone_on_a_phone(visit):
    deal, line = listed_win("wasp")
    table = visit(link(variant="wasp", deal=deal), PHONE, plain=True, **TOUCH)
    table.tap(*line, finger=True)
    expect(table.dialog).to_contain_text("You won")


def test_a_game_is_won_by_keyboard_alone_and_told_to_screen_readers(visit):
    deal, line = listed_win()
    table, game, spoken = visit(link(deal=deal)), Game.from_deal(deal), set()
    keys = table.page.keyboard
    for move in line:
        if move == "deal":
            keys.press("d")
        else:
            column, pile = next(
                (i, [*map(str, p)]) for i, p in enumerate(game.view.face_up, 1) if move[:2] in map(str, p)
            )
            keys.press(str(column))
            for _ in pile[pile.index(move[:2]) + 1 :]:
                keys.press("ArrowUp")
            keys.press("Enter")
            for _ in range((int(move[3]) - column) % 7):
                keys.press("ArrowRight")
            keys.press("Space")
        table.settle()
        before, game = game, game.play(move)
        said = table.page.locator("#spoken").text_content()
        spoken |= set(said.split("."))
        if game.status != "won":
            assert table.page.locator("#table :focus-visible").count() == 1
        assert all(card.name in said for card in set(before.view.unseen) - set(game.view.unseen))
        assert not any(
            f'"{card}"' in table.page.inner_html("main") or card.name in table.page.inner_html("main")
            for card in game.view.unseen[:2]
        )
    expect(table.dialog).to_contain_text("You won")
    assert {f" Finished the {suit}" for suit in ("clubs", "diamonds", "hearts", "spades")} <= spoken


@pytest.mark.journey
def test_selecting_sending_and_putting_down(visit):
    table = visit(link(deal=1))
    lit, mouse = table.page.locator(".selected"), table.page.mouse
    mouse.click(*table.strip("3S"))
    assert lit.evaluate_all("(all) => all.map((e) => e.dataset.card)") == ["3S", "7D", "8C"]
    table.page.keyboard.press("Escape")
    expect(lit).to_have_count(0)
    mouse.click(*table.strip("3S"))
    mouse.click(table.lane(2)[0], 740)
    expect(lit).to_have_count(0)
    mouse.dblclick(*table.strip("7D"))
    table.shows(1, ["7D-1"])
    table.tap("9D-2")
    expect(table.note).to_have_text("The 9 of diamonds only goes on the 10 of diamonds.")
    table.shows(1, ["7D-1"])


def test_a_second_tap_takes_the_leftmost_gap_but_never_a_pointless_one(visit):
    table = visit(link(variant="wasp", position="KH QH JH TH 9H AH 8H 7H 6H 5H 4H 2H 3H / - / - / - / - / - / - | -"))
    table.page.mouse.dblclick(*table.strip("KH"))
    expect(table.note).to_contain_text("nowhere to go")
    table.page.mouse.dblclick(*table.strip("3H"))
    assert table.settle().columns()[1] == ["3H"]


@pytest.mark.journey
def test_opening_by_number_says_whether_it_can_be_won(visit):
    table = visit()
    for text, deal, standing in [
        ("#1", 1, "Cannot be won"),
        (" #12,345,678,901,234,567,890", 12345678901234567890, "be won"),
    ]:
        table.menu("Open a deal")
        table.dialog.get_by_role("textbox").fill(text)
        table.page.keyboard.press("Enter")
        table.shows(deal)
        expect(table.page.locator("#standing")).to_contain_text(standing)
    table.menu("Open a deal")
    table.dialog.get_by_role("textbox").fill("<img src=x>")
    table.press("Open")
    expect(table.dialog).to_contain_text("“<img src=x>” is not a deal number")


def test_new_game_keeps_to_the_grade_and_skips_deals_already_had(visit):
    table = visit()
    order = table.export()["order"]
    in_order = (catalogue.deal_in_order("scorpion", "hard", order["seed"], index) for index in count())
    first, second = islice(filter(set(catalogue.fair_deals("scorpion")).__contains__, in_order), 2)
    table.open(link(deal=first))
    table.new_game("Hard")
    table.shows(second)
    expect(table.page.locator("#standing")).to_have_text("Hard")


def test_the_card_finder_by_pointing_and_by_picking_up(visit):
    for finger in (False, True):
        table = visit(link(deal=1), PHONE, **(TOUCH if finger else {}))
        (table.page.touchscreen.tap if finger else table.page.mouse.move)(*table.strip("7D"))
        expect(table.page.locator(".goes-on")).to_have_attribute("data-card", "8D")
        expect(table.page.locator(".comes-here")).to_have_attribute("data-card", "6D")


@pytest.mark.journey
def test_settings_take_effect_and_are_kept(visit):
    listen = """window.felt = []; const {start} = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...all) { felt.push("sound"); start.apply(this, all) };
      navigator.vibrate = () => felt.push("vibration")"""
    table = visit(link(deal=1), before=lambda page: page.add_init_script(listen))
    table.choose(
        "Move with a single tap",
        "Mark the cards that can move",
        "Four-colour deck",
        "Left-handed layout",
        "Hide the clock",
        "Sounds and vibration",
    )
    table.reload()
    movable = table.page.locator(".movable").evaluate_all("(all) => all.map((e) => e.dataset.card)")
    assert sorted(movable) == sorted(str(move.card) for move in Position.deal(1).legal_moves() if move.card)
    inks = {
        table.card(card).locator(".letter").evaluate("(e) => getComputedStyle(e).stroke")
        for card in ("AS", "AH", "AC", "AD")
    }
    assert len(inks) == 4
    assert table.page.locator("[data-reserve]").bounding_box()["x"] > table.page.locator("#runs").bounding_box()["x"]
    expect(table.page.locator("#time")).to_be_hidden()
    table.page.mouse.click(*table.strip("7D"))
    table.shows(1, ["7D-1"])
    assert set(table.page.evaluate("felt")) == {"sound", "vibration"}


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(visit, motion, moving):
    count = """window.glides = 0; const animate = Element.prototype.animate; Element.prototype.animate =
      function (...a) { glides++; return animate.apply(this, a) }"""
    table = visit(link(deal=1), reduced_motion=motion)
    table.page.evaluate(f"() => {{ {count} }}")
    table.tap("7D-1")
    assert (table.page.evaluate("glides") > 0) == moving


def test_cards_that_can_only_fill_a_gap_are_marked_apart(visit):
    table = visit(link(variant="wasp", position="KH QH JH TH 9H 8H / 6H 5H 7H / 4H 3H 2H AH / - / - / - / - | -"))
    table.choose("Mark the cards that can move")
    builders = table.page.locator(".movable:not(.gap-only)")
    assert builders.evaluate_all("(all) => all.map((e) => e.dataset.card)") == ["7H"]
    expect(table.card("9H")).to_contain_class("gap-only")


def test_a_win_before_the_dialogs_have_loaded_still_gets_its_result_card(visit):
    (deal, line), held = listed_win(), []
    table = visit(
        link(deal=deal, moves=line[:-1]),
        before=lambda page: page.route("**/screens.js", lambda route: held.append(route)),
    )
    table.tap(line[-1])
    expect(table.page.locator("#moves")).to_have_text(str(len(line)))
    held[0].continue_()
    expect(table.dialog).to_contain_text("New game")


def test_a_note_on_a_link_goes_with_its_game(visit):
    table = visit()

    def open_typed(text):
        table.menu("Open a deal")
        table.dialog.get_by_role("textbox").fill(text)
        table.press("Open")

    for leave in (lambda: open_typed("618"), lambda: open_typed("?puzzle=1"), table.new_game):
        open_typed("?deal=617&beat=cut")
        expect(table.page.locator("#warnings")).to_contain_text("your friend’s game is missing")
        leave()
        expect(table.page.locator("#warnings")).to_be_empty()


def test_a_press_of_any_length_is_a_tap(visit):
    table = visit(link(deal=1), PHONE, **TOUCH)
    touch = table.fingers()
    for card in ("7D", "8D"):
        touch("Start", table.strip(card))
        table.page.wait_for_timeout(650)
        touch("End")
    table.shows(1, ["7D-1"])
