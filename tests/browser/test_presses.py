"""Quick and clumsy fingers, with animation on."""

import pytest
from playwright.sync_api import expect

from scorpion import Position, engine
from tests.browser.table import ALL_CARDS, MIDDLE, PHONE, SIDEWAYS, TALL, TOUCH, link
from tests.support import ONE_FROM_A_WIN

AT_REST = "() => document.getAnimations().length === 0"
HOLD_FLIGHTS = """() => { const {animate} = Element.prototype; Element.prototype.animate = function (...all) {
  const flight = animate.apply(this, all); flight.pause(); return flight } }"""
NO_TIME_PASSES = "Object.defineProperty(Event.prototype, 'timeStamp', {configurable: true, get: () => 1e6})"
WASP_617 = link(variant="wasp", deal=617)
FOLDING = "JH-6,4D-2,9C-3,2C-7,TS-4,8C-3,TC-2,9H-3,TH-2,7S-1,4C-3,6S-1,7H-7,5C-1,2D-2,2H-6,JD-7,9S-4,8H-4,8D-4"


@pytest.fixture
def visit(visit):
    return lambda query, size=PHONE, **options: visit(query, size, reduced_motion="no-preference", **TOUCH, **options)


def test_a_move_is_made_by_the_time_its_tap_is_handled(visit):
    table = visit(link(deal=1))
    table.page.touchscreen.tap(*table.strip("7D"))
    table.page.evaluate("""addEventListener("pointerup", () => window.made = moves.textContent)""")
    table.page.touchscreen.tap(*table.lane(1))
    assert table.page.evaluate("made") == "1"


def test_a_tap_belongs_to_the_card_that_will_rest_there(visit):
    resting = visit(link(deal=1, moves=["7D-1"])).strip("7D")
    table = visit(link(deal=1))
    start, lane = table.strip("7D"), table.lane(1)
    table.page.evaluate(HOLD_FLIGHTS)
    for point in (start, lane, resting):
        table.page.touchscreen.tap(*point)
    assert table.card("7D").evaluate("(card) => card.getAnimations().length")
    expect(table.card("7D")).to_have_attribute("aria-pressed", "true")


@pytest.mark.journey
def test_a_second_thumb_may_land_before_the_first_lifts(visit):
    table = visit(link(deal=1))
    touch, first, second = table.fingers(), table.strip("7D"), table.lane(1)
    touch("Start", first)
    touch("Start", first, second)
    touch("End", first)
    touch("End")
    table.shows(1, ["7D-1"])


def test_a_fold_opens_from_anywhere_on_a_whole_strip(visit):
    table = visit(link(variant="wasp", deal=617, moves=FOLDING), SIDEWAYS)
    card = table.page.locator('[data-column="4"] .folded').first.get_attribute("data-card")
    folded, (x, y) = table.page.locator(f'.folded[data-card="{card}"]'), table.strip(card)
    for miss in (-5, 5):
        table.page.touchscreen.tap(x, y + miss)
        expect(folded).to_have_count(0)
        table.page.keyboard.press("Escape")
        expect(folded).not_to_have_count(0)
        table.page.wait_for_function(AT_REST)
    table.shows(617, FOLDING.split(","), "wasp")


def test_an_upward_drag_that_scrolls_nothing_says_how_to_drag(visit):
    table = visit(link(position=TALL), SIDEWAYS)
    table.page.keyboard.press("Escape")
    table.page.evaluate("table.scrollTop = table.scrollHeight")
    touch, (x, y) = table.fingers(), table.strip("QS")
    touch("Start", (x, y))
    for step in range(1, 6):
        touch("Move", (x, y - 15 * step))
    touch("End")
    expect(table.note).to_contain_text("start sideways")


def test_columns_stay_even_when_a_phone_is_turned_upright_with_the_first_one_empty(visit):
    table = visit(link(position="- / " + ONE_FROM_A_WIN.replace(" / -", "", 1)), SIDEWAYS)
    table.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    table.strip("AH")
    widths = table.page.locator("[data-column]").evaluate_all("(all) => all.map((lane) => lane.offsetWidth)")
    assert max(widths) - min(widths) <= 1
    assert table.card("AH").bounding_box()["width"] <= min(widths)


def test_with_single_tap_a_double_tap_plays_one_move(visit):
    table = visit(link(deal=1))
    table.choose("Move with a single tap")
    spot = table.strip("7D")
    table.let_time_pass()
    table.page.evaluate(NO_TIME_PASSES)
    for _ in range(2):
        table.page.touchscreen.tap(*spot)
    table.shows(1, ["7D-1"])


def test_a_slow_tap_picks_a_card_up_and_rings_where_it_goes_and_what_it_takes(visit):
    table = visit(WASP_617)
    touch = table.fingers()
    touch("Start", table.strip("5H"))
    table.page.wait_for_timeout(700)
    expect(table.page.locator(".goes-on")).to_have_count(0)
    touch("End")
    expect(table.page.locator(".goes-on")).to_have_attribute("data-card", "6H")
    ring = table.card("6H").evaluate("(card) => parseFloat(getComputedStyle(card, '::after').height)")
    assert ring == pytest.approx(table.card("JC").bounding_box()["y"] - table.card("6H").bounding_box()["y"], abs=2)
    table.page.touchscreen.tap(*table.strip("9C"))
    expect(table.page.locator(".comes-here")).to_have_attribute("data-card", "8C")
    expect(table.note).to_be_empty()
    table.shows(617, variant="wasp")


@pytest.mark.parametrize(("button", "moves"), [("#reserve", ["JH-6", "deal"]), ('#tools [data-action="undo"]', [])])
def test_a_button_that_is_pressed_before_the_other_thumb_lifts_acts_after_it(visit, button, moves):
    table = visit(WASP_617)
    touch, target, other = table.fingers(), table.strip("QH"), table.page.locator(button).evaluate(MIDDLE)
    table.page.touchscreen.tap(*table.strip("JH"))
    touch("Start", target)
    touch("Start", target, other)
    touch("End", target)
    expect(table.page.locator("#moves")).to_have_text("1")
    touch("End")
    table.shows(617, moves, "wasp")


def test_the_reserve_is_dealt_as_the_finger_lifts_and_so_before_the_next_tap(visit):
    table = visit(WASP_617)
    spots = [table.page.locator("#reserve").evaluate(MIDDLE), table.strip("JH"), table.strip("QH")]
    table.page.evaluate("""window.made = []; addEventListener("pointerup", () => made.push(moves.textContent))""")
    for spot in spots:
        table.page.touchscreen.tap(*spot)
    assert table.page.evaluate("made") == ["1", "1", "2"]
    table.shows(617, ["deal", "JH-6"], "wasp")


def test_a_button_acts_once_for_each_tap_that_stays_on_it(visit):
    moves = ["7D-1", "JS-2", "deal"]
    table = visit(link(deal=1))
    table.tap(*moves, finger=True)
    table.shows(1, moves)
    touch, (x, y) = table.fingers(), table.page.locator('#tools [data-action="undo"]').evaluate(MIDDLE)
    touch("Start", (x, y))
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


def test_with_single_tap_a_card_that_has_just_been_built_on_makes_its_own_move(visit):
    others = " ".join(card for card in ALL_CARDS if card not in ("7C", "8C", "9C"))
    table = visit(link(variant="wasp", position=f"7C / 8C / 9C / {others} / - / - / - | -"))
    table.choose("Move with a single tap")
    spots = [table.strip("7C"), table.strip("8C")]
    table.let_time_pass()
    table.page.evaluate(NO_TIME_PASSES)
    for spot in spots:
        table.page.touchscreen.tap(*spot)
    assert table.settle().columns()[2] == ["9C", "8C", "7C"]


def test_a_fold_opens_alone_and_stays_in_sight_and_a_drag_from_it_splits_nothing(visit):
    moves = engine.solve(Position.deal(153, "wasp")).moves[:46]
    table = visit(link(variant="wasp", deal=153, moves=moves), SIDEWAYS)
    folded = table.page.locator(".folded")
    before = folded.evaluate_all("(all) => all.map((card) => card.dataset.card)")
    lowest = max(before, key=lambda card: table.card(card).bounding_box()["y"])
    touch, (x, y) = table.fingers(), table.strip(lowest)
    y = table.card(lowest).bounding_box()["y"] - 2
    touch("Start", (x, y))
    touch("Move", (x + 40, y))
    expect(table.page.locator(".dragged")).to_have_count(0)
    touch("End")
    expect(table.card(lowest)).not_to_contain_class("folded")
    assert {card[1] for card in before if "folded" not in table.card(card).get_attribute("class")} == {lowest[1]}
    expect(table.card(lowest).locator(".rank")).to_be_in_viewport(ratio=0.9)
    table.shows(153, moves, "wasp")


@pytest.mark.journey
def test_a_screen_readers_press_acts_on_its_element_wherever_its_point_lies(visit):
    """Chromium aims at the middle of the element's box, and iOS at nothing, with a finger of no size."""
    activate = """(element, onIos) => { const {x, y, width, height} = element.getBoundingClientRect();
      const how = onIos ? {clientX: 30, clientY: 200, pointerType: "touch", width: 0, height: 0}
        : {clientX: x + width / 2, clientY: y + height / 2, pointerType: "mouse"};
      for (const type of ["pointerdown", "pointerup", "click"])
        element.dispatchEvent(new PointerEvent(type, {bubbles: true, isPrimary: true, ...how})) }"""
    for on_ios in (False, True):
        table = visit(link(deal=617), SIDEWAYS)
        table.strip("4D")
        table.page.evaluate("""window.picked = []; new MutationObserver((all) => picked.push(...all
          .filter(({target}) => target.ariaPressed === "true").map(({target}) => target.dataset.card)))
          .observe(table, {subtree: true, attributeFilter: ["aria-pressed"]})""")
        table.card("4D").evaluate(activate, on_ios)
        assert set(table.page.evaluate("picked")) == {"4D"}
        table.card("4D").evaluate(activate, on_ios)
        table.shows(617, ["4D-2"])


def test_a_palm_does_not_cancel_a_pens_drag(visit):
    table = visit(link(deal=1))
    session, touch = table.page.context.new_cdp_session(table.page), table.fingers()

    def pen(kind, spot):
        held = {"button": "left", "buttons": int(kind != "Released"), "clickCount": 1, "pointerType": "pen"}
        session.send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", "x": spot[0], "y": spot[1], **held})

    start, end = table.strip("7D"), table.lane(1)
    pen("Pressed", start)
    pen("Moved", [start[0] - 30, start[1]])
    touch("Start", (330, 600))
    pen("Moved", end)
    pen("Released", end)
    touch("End")
    table.shows(1, ["7D-1"])


def test_after_a_pinch_one_finger_pans_the_table(visit):
    table = visit(link(deal=1), alters_tab=True)
    table.page.context.new_cdp_session(table.page).send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    expect(table.page.locator("#table")).to_contain_class("zoomed")
    touch = table.fingers()
    touch("Start", (150, 300))
    for step in range(1, 8):
        touch("Move", (150 - 15 * step, 300))
    touch("End")
    table.page.wait_for_function("visualViewport.offsetLeft > 20")
    table.shows(1)
