"""How the cards read: their indexes, built runs, the last move and the shelf."""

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
# The cards whose rank or suit an arrow's line crosses, or a badge covers by more than a sliver.
CROSSED = """() => {
  const origin = document.querySelector(".arrows").getBoundingClientRect();
  const points = [...document.querySelectorAll(".arrows .shaft")].flatMap((shaft) =>
    Array.from({length: shaft.getTotalLength()}, (_, i) => [shaft.getPointAtLength(i), 0]));
  for (const disc of document.querySelectorAll(".arrows circle"))
    points.push([{x: disc.cx.baseVal.value, y: disc.cy.baseVal.value}, disc.r.baseVal.value - 3.5]);
  return [...document.querySelectorAll("[data-card] > :is(.rank, .suit)")].filter((part) => {
    const {left, right, top, bottom} = part.getBoundingClientRect();
    return points.some(([{x, y}, r]) =>
      origin.x + x + r > left && origin.x + x - r < right && origin.y + y + r > top && origin.y + y - r < bottom);
  }).map((part) => part.parentElement.dataset.card);
}"""
MIDDLES = "(all) => all.map((each) => { const {x, width} = each.getBoundingClientRect(); return x + width / 2 })"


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


@pytest.mark.parametrize("size", [(820, 1180), (1280, 720), DESKTOP], ids=str)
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


def test_a_built_run_is_one_piece_and_the_last_move_is_marked_after_a_reload_and_an_undo(visit):
    table = visit(link(deal=1))
    table.tap("7D-1", "JS-2")
    table.reload()
    expect(table.page.locator(".last-moved")).to_have_attribute("data-card", "JS")
    expect(table.card("7D")).to_contain_class("built")
    table.press("Undo")
    expect(table.page.locator(".last-moved")).to_have_attribute("data-card", "7D")
    table.press("Undo")
    expect(table.page.locator(".last-moved")).to_have_count(0)
    expect(table.card("7D")).not_to_contain_class("built")


def test_arrows_and_their_numbers_keep_off_every_index(visit):
    table = visit()
    for start in (link(deal=617), link(deal=15187), link(variant="wasp", deal=617, moves=FOLDING)):
        table.open(start).act("hint").page.wait_for_selector(".arrows .shaft", state="attached")
        for width, height in SIZES:
            table.page.set_viewport_size({"width": width, "height": height})
            table.strip("5S")
            assert table.page.evaluate(CROSSED) == [], (start, width, height)


def test_the_chosen_look_is_there_before_any_module_runs(visit):
    table = visit()
    table.choose("Wine", "Dark")
    table.page.route("**/main.js", lambda route: route.abort())
    table.page.reload()
    assert table.page.evaluate("getComputedStyle(document.documentElement).backgroundColor") == "rgb(47, 21, 28)"
