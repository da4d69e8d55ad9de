"""Nothing is cut off without a sign: in German, whose words are the longest, on small screens and in large type."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screens import tour
from tests.browser.table import PHONE, SIDEWAYS, TALL, link
from tests.browser.test_presses import FOLDING

CLIPPED = Path(__file__).with_name("clipping.js").read_text()
ZOOMED = (455, 217)  # a laptop's window at 300%
# Each with the size of the browser's font.
SCREENS = [((360, 640), 16), ((740, 360), 16), (ZOOMED, 16), (PHONE, 32), ((1280, 720), 32)]


def look_through(table, size, font):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})
    table.page.context.new_cdp_session(table.page).send("Page.setFontSizes", {"fontSizes": {"standard": font}})


def test_no_text_is_clipped_on_any_screen(visit):
    table, found = visit(locale="de"), {}
    for screen in tour(table):
        for size, font in SCREENS:
            look_through(table, size, font)
            found[screen, size, font] = table.page.evaluate(CLIPPED)
        look_through(table, PHONE, 16)
    assert not any(found.values()), "\n".join(f"{where}: {faults}" for where, faults in found.items() if faults)


@pytest.mark.parametrize("locale", ["de", "ru", "pt-BR"])
def test_finish_and_the_tally_keep_clear_of_their_neighbours_on_the_smallest_sideways_phone(visit, locale):
    table = visit(link(position=TALL), (568, 320), locale=locale)
    expect(table.page.locator("#finish")).to_be_visible()
    assert table.page.evaluate(CLIPPED) == []


def test_the_search_for_clipped_text_finds_each_kind(visit):
    table = visit(link(deal=617))
    table.page.evaluate("""() => {
      Object.assign(document.getElementById("deal").style, {width: "1em", overflow: "hidden", whiteSpace: "nowrap"});
      Object.assign(document.querySelector("h1").style, {width: "1em", overflowWrap: "anywhere"});
      const over = {position: "fixed", inset: "auto 0 0", height: "50%", zIndex: 1};
      Object.assign(document.getElementById("tools").style, over);
    }""")
    assert {fault.split(":")[0] for fault in table.page.evaluate(CLIPPED)} == {"cut off", "broken", "covered"}


def test_the_wheel_gets_past_a_scrolling_table_to_the_tools(visit):
    table = visit(link(position=TALL), ZOOMED)
    tools = table.page.locator("#tools")
    expect(tools).not_to_be_in_viewport(ratio=0.1)
    table.page.mouse.move(200, 150)
    for _ in range(3):
        table.page.mouse.wheel(0, 2000)
        table.page.wait_for_timeout(600)  # A wheel keeps to one box until it rests.
        table.page.mouse.move(210, 100)
    expect(tools).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(("size", "font"), [(PHONE, 32), ((1280, 720), 32), (SIDEWAYS, 16), ((1440, 900), 16)])
def test_a_hints_card_and_words_are_in_sight_beside_a_long_column(visit, size, font):
    table = visit(link(variant="wasp", deal=617, moves=FOLDING), locale="de")
    look_through(table, size, font)
    table.act("hint")
    for part in (".hint-card > .rank", "#bar-text > strong", '[data-action="hint-play"]', "#tools"):
        expect(table.page.locator(part)).to_be_in_viewport(ratio=0.95)
