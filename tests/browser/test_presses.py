"""What is done while a finger is down, and in the frame after it lifts."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import MIDDLE, PHONE, TOUCH, link, listed_win
from tests.support import ONE_FROM_A_WIN

AT_REST = "() => document.getAnimations().length === 0"


@pytest.fixture
def visit(visit):
    return lambda query: visit(query, PHONE, reduced_motion="no-preference", **TOUCH)


def test_a_pressed_group_lights_at_once_and_is_picked_up_only_by_a_tap(visit):
    table = visit(link(deal=1))
    touch, lit, held = table.fingers(), table.page.locator(".selected"), table.page.locator('[aria-pressed="true"]')
    for ending, picked_up in (("Cancel", 0), ("End", 1)):
        touch("Start", table.strip("3S"))
        expect(lit).to_have_count(3)
        expect(held).to_have_count(0)
        touch(ending)
        expect(lit).to_have_count(3 * picked_up)
        expect(held).to_have_count(picked_up)


@pytest.mark.parametrize("mishap", ["cancelled", "slid away", "dragged", "turned sideways"])
def test_a_move_made_ready_by_a_press_strands_no_card(visit, mishap):
    table = visit(link(deal=1))
    touch, start, (x, y) = table.fingers(), table.strip("7D"), table.lane(1)
    table.page.touchscreen.tap(*start)
    touch("Start", start if mishap == "dragged" else (x, y))
    assert table.card("7D").evaluate("(card) => card.getAnimations().map((each) => each.playState)") == ["paused"]
    if mishap == "turned sideways":
        table.page.set_viewport_size({"width": PHONE[1], "height": PHONE[0]})
        table.page.wait_for_function(AT_REST)
    elif mishap != "cancelled":
        touch("Move", (x + 25, y))
        touch("Move", (x, y))
    touch("Cancel" if mishap == "cancelled" else "End")
    table.page.wait_for_function(AT_REST)
    table.shows(1, ["7D-1"] * (mishap in ("dragged", "turned sideways")))


def test_a_button_dims_under_a_finger_and_acts_once_for_each_tap_that_stays_on_it(visit):
    moves = ["7D-1", "JS-2", "deal"]
    table = visit(link(deal=1))
    table.tap(*moves, finger=True)
    table.shows(1, moves)
    touch, undo = table.fingers(), table.page.locator('#tools [data-action="undo"]')
    x, y = undo.evaluate(MIDDLE)
    touch("Start", (x, y))
    expect(undo).to_have_css("opacity", "0.55")
    touch("Move", (x, y - 80))
    touch("End")
    table.page.wait_for_function(AT_REST)
    table.shows(1, moves)
    for _ in range(2):
        table.page.touchscreen.tap(x, y)
    table.page.wait_for_function(AT_REST)
    table.shows(1, moves[:1])


def test_the_cards_of_a_finished_run_go_out_of_sight_as_they_arrive(visit):
    table = visit(link(position=ONE_FROM_A_WIN))
    table.page.evaluate("""() => { const {animate} = Element.prototype; Element.prototype.animate = function (...all) {
      const flight = animate.apply(this, all); if (this.matches(".ghost")) flight.pause(); return flight } }""")
    table.tap("AH-1", finger=True)
    expect(table.page.locator(".ghost")).to_have_count(13)
    showing = """(share) => [...document.querySelectorAll(".ghost")].filter((card) => {
      const [flight] = card.getAnimations();
      flight.currentTime = share * flight.effect.getTiming().duration;
      return card.getBoundingClientRect().width > 0 }).length"""
    assert [table.page.evaluate(showing, share) for share in (0, 0.5, 0.97)] == [13, 13, 1]


def tap_with_no_frame_after(table, move):
    """Leaves a move with its cards on their way, and not yet played."""
    table.page.touchscreen.tap(*table.strip(move[:2]))
    lane = table.lane(move[3])
    table.page.evaluate(
        "() => { const real = requestAnimationFrame; requestAnimationFrame = () => { requestAnimationFrame = real } }"
    )
    table.page.touchscreen.tap(*lane)
    assert table.card(move[:2]).evaluate("(card) => card.getAnimations().length") == 1


def test_a_move_whose_cards_have_only_set_off_is_played_before_a_key_or_a_reload(visit):
    deal, line = listed_win()
    table = visit(link(deal=deal))
    tap_with_no_frame_after(table, line[0])
    table.shows(deal)
    table.page.keyboard.press("Shift")
    table.shows(deal, line[:1])
    tap_with_no_frame_after(table, line[1])
    table.reload()
    table.shows(deal, line[:2])


def test_a_move_whose_cards_have_only_set_off_is_dropped_if_another_tab_moves_first(visit):
    deal, line = listed_win()
    table = visit(link(deal=deal))
    other = table.another_tab()
    tap_with_no_frame_after(table, line[0])
    other.page.keyboard.press("d")
    table.shows(deal, ["deal"])
    table.page.keyboard.press("Shift")
    table.shows(deal, ["deal"])
    table.page.wait_for_function(AT_REST)
