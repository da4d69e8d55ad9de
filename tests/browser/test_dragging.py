"""Dragging and dropping, and long columns."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import PHONE, SIDEWAYS, SIZES, TALL, TOUCH, link
from tests.support import HEARTS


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


@pytest.mark.parametrize("mishap", ["second finger", "cancelled"])
def test_a_dragged_group_is_never_stranded(visit, mishap):
    table = visit(link(deal=1), PHONE, **TOUCH)
    touch, home = table.fingers(), table.strip("3S")
    away = (home[0] + 8, home[1] + 200)
    touch("Start", home)
    touch("Move", (home[0], home[1] + 40))
    touch("Move", away)
    expect(table.page.locator(".dragged")).to_have_count(3)
    if mishap == "second finger":
        touch("Start", away, table.strip("AS"))
        touch("Move", away, (100, 500))
    touch("End" if mishap == "second finger" else "Cancel")
    expect(table.page.locator(".dragged")).to_have_count(0)
    assert table.strip("3S") == home
    table.tap("7D-1", finger=True)
    table.shows(1, ["7D-1"])


def test_a_shaky_tap_is_a_tap(visit):
    table = visit(link(deal=1))
    x, y = table.strip("7D")
    table.drag((x, y), (x + 11, y + 9))
    expect(table.card("7D")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("miss", [-0.52, 0.45, 0.52])
def test_a_long_group_dropped_off_centre_reaches_an_empty_column(visit, miss):
    table = visit(link(position=f"AH {HEARTS} / KS QS JS / TS 9S 8S / - / 7S 6S / 4S 5S / 2S 3S AS | -"))
    (x, y), (beside, _) = table.lane(4), table.lane(5)
    table.drag(table.strip("KH"), (x + miss * (beside - x), y + 330))
    assert table.settle().columns()[3] == HEARTS.split()


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_card_of_a_tall_column_is_readable_and_reachable(visit, size):
    table = visit(link(position=TALL), size)
    suit_shows = """(name) => {
      const card = document.querySelector(`[data-card="${name}"]`);
      return card.offsetWidth >= 50 && [".rank", ".ink"].every((part) => {
        const {x, y, width, bottom} = card.querySelector(part).getBoundingClientRect();
        return [y + 1, bottom - 1].every((at) => document.elementFromPoint(x + width / 2, at) === card);
      });
    }"""
    for card in table.columns()[0]:
        table.strip(card)
        assert table.page.evaluate(suit_shows, card), card
    table.tap("QS-2")
    assert table.columns()[1] == ["KS", "QS"]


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
    expect(table.page.locator(".folded.suit-H")).to_have_count(0)
    expect(table.card("7S")).to_contain_class("folded")
    table.page.keyboard.press("Escape")
    expect(table.card("7H")).to_contain_class("folded")
    for key in ["1", *["ArrowUp"] * 20]:
        table.page.keyboard.press(key)
    expect(table.page.locator(".folded:is(.suit-H, .suit-S)")).to_have_count(0)


def test_a_scrolled_table_keeps_its_numbers_and_gaps_in_sight_and_follows_a_moved_card(visit):
    table = visit(link(position=TALL), SIDEWAYS)
    table.page.mouse.dblclick(*table.strip("JS"))
    expect(table.card("JS")).to_be_in_viewport()
    assert table.page.evaluate("document.getElementById('table').scrollTop") > 300
    expect(table.page.locator("#numbers")).to_be_in_viewport(ratio=0.9)
    expect(table.page.locator('[data-column="7"] .slot')).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("kind", ["mouse", "pen", "finger"])
@pytest.mark.journey
def test_dragging_with_each_kind_of_pointer(visit, kind):
    table = visit(link(deal=1), PHONE, **(TOUCH if kind == "finger" else {}))
    start, end = table.strip("7D"), table.lane(1)
    if kind == "finger":
        touch = table.fingers()
        touch("Start", start)
        touch("Move", (start[0] - 30, start[1]))
        touch("Move", end)
        touch("End")
    else:
        session = table.page.context.new_cdp_session(table.page)
        for event, (x, y) in [("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)]:
            held = {"button": "left", "buttons": int(event != "mouseReleased"), "clickCount": 1, "pointerType": kind}
            session.send("Input.dispatchMouseEvent", {"type": event, "x": x, "y": y, **held})
    table.shows(1, ["7D-1"])


def test_a_finger_scrolls_a_tall_table_and_a_drag_scrolls_at_the_edge(visit):
    table = visit(link(position=TALL), SIDEWAYS, **TOUCH)
    before, touch, (x, y) = table.columns(), table.fingers(), table.strip("TC")
    touch("Start", (x, y))
    for step in range(1, 9):
        touch("Move", (x, y - 15 * step))
    touch("End")
    table.page.wait_for_function("() => document.getElementById('table').scrollTop > 50")
    assert (table.columns(), table.page.locator(".selected, .dragged").count()) == (before, 0)

    table = visit(link(position=TALL), SIDEWAYS)
    table.page.mouse.move(*table.strip("JS"))
    table.page.mouse.down()
    table.page.mouse.move(table.lane(1)[0], table.page.locator("#table").bounding_box()["height"] + 35, steps=3)
    expect(table.card("QS")).to_be_in_viewport()
    table.page.mouse.up()
    assert table.settle().columns()[0][-1] == "JS"
