"""How the cards read: their indexes, the last move and the shelf."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import DESKTOP, PHONE, SIDEWAYS, link
from tests.browser.test_presses import FOLDING

SIZES = [(360, 740), PHONE, SIDEWAYS, (820, 1180), DESKTOP]
# The cards whose rank or suit runs into the other or under the next card, or whose picture shows though it is covered.
UNCLEAR = """() => [...document.querySelectorAll("[data-card]:not(.folded)")].filter((card) => {
  const [rank, suit, art] = [...card.children].map((part) => part.getBoundingClientRect());
  const end = card.nextElementSibling?.getBoundingClientRect().top ?? art.top;
  return rank.right > suit.left + 0.5 || rank.bottom > end + 0.5 || (card.nextElementSibling && art.height);
}).map((card) => card.dataset.card)"""
MIDDLES = "(all) => all.map((each) => { const {x, width} = each.getBoundingClientRect(); return x + width / 2 })"


@pytest.mark.journey
def test_every_index_shows_whole_and_the_shelf_lines_up_with_the_columns(visit):
    table = visit()
    for start in (link(deal=617), link(variant="wasp", deal=617, moves=FOLDING)):
        table.open(start)
        for width, height in SIZES:
            table.page.set_viewport_size({"width": width, "height": height})
            table.strip("5S")
            assert table.page.evaluate(UNCLEAR) == [], (width, height)
            lanes = table.page.locator("[data-column]").evaluate_all(MIDDLES)
            shelf = table.page.locator("#reserve, #runs > div").evaluate_all(MIDDLES)
            if (width, height) == DESKTOP:
                assert shelf[0] < lanes[0] < lanes[6] < min(shelf[1:])
            else:
                assert shelf == pytest.approx([lanes[0], *lanes[3:]], abs=1)


@pytest.mark.parametrize("size", [(820, 1180), (1280, 720), DESKTOP, (3840, 2160)], ids=str)
def test_on_a_large_screen_the_reserve_is_the_size_of_a_card_and_a_fresh_deal_fills_most_of_it(visit, size):
    table = visit(link(deal=617), size)
    last = table.card("JD").bounding_box()
    assert table.page.locator("#reserve").bounding_box()["width"] > 0.9 * last["width"]
    assert last["y"] + last["height"] > 0.65 * size[1]


def test_a_fresh_deal_reaches_past_the_middle_of_an_upright_phone(visit):
    table = visit(link(deal=617), PHONE)
    last = table.card("JD").bounding_box()
    assert last["y"] + last["height"] > PHONE[1] / 2
    assert table.card("5S").locator(".rank").bounding_box()["height"] > 24


def test_the_last_move_is_marked_after_a_reload_and_an_undo(visit):
    table = visit(link(deal=1))
    table.tap("7D-1", "JS-2")
    table.reload()
    expect(table.page.locator(".last-moved")).to_have_attribute("data-card", "JS")
    table.press("Undo")
    expect(table.page.locator(".last-moved")).to_have_attribute("data-card", "7D")
    table.press("Undo")
    expect(table.page.locator(".last-moved")).to_have_count(0)


def test_the_cards_of_a_built_run_are_drawn_as_any_other_while_there_is_room(visit):
    table = visit(link(variant="wasp", deal=617, moves=FOLDING), PHONE)
    looks = """(column) => [...column.querySelectorAll("[data-card]")].map((card) => {
      const [rank, style] = [card.firstElementChild, getComputedStyle];
      return [style(card).boxShadow, style(card).borderRadius, style(rank).height, style(rank).opacity].join() })"""
    for column in table.page.locator("[data-column]").all():
        assert len(set(column.evaluate(looks))) <= 1
    expect(table.page.locator(".folded")).to_have_count(0)


def test_a_ghost_makes_the_hinted_move_and_with_reduced_motion_both_ends_are_only_marked(visit):
    table = visit(link(deal=617), PHONE, reduced_motion="no-preference").act("hint")
    table.hints("4D-2")
    place_at = """(ghost, share) => { const [flight] = ghost.getAnimations();
      const {delay, duration} = flight.effect.getTiming();
      flight.pause(); flight.currentTime = delay + share * duration;
      const {x, y} = ghost.firstElementChild.getBoundingClientRect(); return [x, y] }"""
    start, end = (table.page.locator(".travelling").evaluate(place_at, share) for share in (0.05, 0.7))
    card, target = (table.card(name).bounding_box() for name in ("4D", "5D"))
    assert start == pytest.approx([card["x"], card["y"]], abs=1)
    assert end[0] == pytest.approx(target["x"], abs=1)
    assert target["y"] < end[1] < target["y"] + target["width"]
    table = visit(link(deal=617), PHONE).act("hint")
    table.hints("4D-2")
    expect(table.page.locator(".travelling .card")).to_have_count(0)
    marks = "(card) => getComputedStyle(card).boxShadow + getComputedStyle(card).backgroundColor"
    assert table.card("4D").evaluate(marks) == table.card("5D").evaluate(marks) != table.card("JD").evaluate(marks)


@pytest.mark.parametrize("size", [*SIZES, (427, 240)], ids=str)
def test_a_note_hides_no_end_of_a_column(visit, size):
    table = visit(link(variant="wasp", deal=617, moves=FOLDING), size)
    table.page.evaluate("note.textContent = 'It goes on the Queen of diamonds, which you have not seen yet.'")
    expect(table.note).to_be_in_viewport(ratio=1)
    note = table.note.bounding_box()
    for column in filter(None, table.columns()):
        card = table.card(column[-1]).bounding_box()
        bottom = min(card["y"] + card["height"], table.page.evaluate("table.getBoundingClientRect().bottom"))
        assert card["y"] >= note["y"] + note["height"] or card["x"] >= note["x"] + note["width"] or bottom <= note["y"]


def test_the_chosen_look_is_there_before_any_module_runs(visit):
    table = visit(alters_tab=True)
    table.choose("Wine", "Dark")
    table.page.route("**/main.js", lambda route: route.abort())
    table.page.reload()
    assert table.page.evaluate("getComputedStyle(document.documentElement).backgroundColor") == "rgb(47, 21, 28)"
