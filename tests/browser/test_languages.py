"""The page in other languages, and for weak eyes."""

import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.screens import tour
from tests.browser.table import DESKTOP, PHONE, TALL, link
from tools.sentences import template

KEPT = re.compile("Enter|Safari|Scorpion|twelve")  # The last is typed by the tour.
OVERFLOWING = """() => [...document.querySelectorAll(
    "#runs, #reserve, #tools button, .bar button, dialog[open] :is(button, select, input, .sheet)")]
  .filter((e) => {
    const {width, left, right} = e.getBoundingClientRect();
    return width && (left < -0.5 || right > innerWidth + 0.5 || (e.matches(".sheet") && e.scrollWidth > e.clientWidth));
  })
  .map((e) => e.id || e.textContent)"""
IS_ON_TOP = """(e) => { const b = e.getBoundingClientRect();
  return e.contains(document.elementFromPoint(b.x + b.width / 2, b.y + b.height / 2)) }"""
TEXTS = """() => { const found = [], walker = document.createTreeWalker(document.body);
  while (walker.nextNode()) {
    const node = walker.currentNode, element = node.nodeType === 1 ? node : node.parentElement;
    if (!element.closest("dialog:not([open]), option, kbd, noscript"))
      found.push(node.nodeType === 1 ? node.getAttribute("aria-label") : node.nodeValue) }
  return found.filter(Boolean) }"""


def test_no_text_on_any_screen_bypasses_translation(visit):
    """A made-up language turns every letter of a sentence into one that English lacks."""

    def hidden(text):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda match: match[1] or "ж", text)

    sentences = {}
    for message in template():
        key = f"{message.context}\x04" * bool(message.context) + (message.id[0] if message.pluralizable else message.id)
        sentences[key] = {"other": hidden(message.id[1])} if message.pluralizable else hidden(message.id)
    table = visit(
        locale="ru",
        before=lambda page: page.route("**/ru.json", lambda route: route.fulfill(body=json.dumps(sentences))),
    )
    english = {
        name: [text for text in table.page.evaluate(TEXTS) if re.search("[a-z]{3}", text.replace("twelve", ""))]
        for name in tour(table)
    }
    assert {name: texts for name, texts in english.items() if texts} == {}


@pytest.mark.parametrize(
    ("locale", "direction"),
    [("de", "ltr"), ("ar", "rtl"), ("ru", "ltr")],
)
def test_no_screen_overflows_a_narrow_phone_and_no_text_bypasses_translation(visit, locale, direction):
    """English shows up among Arabic and Russian, which keep Latin letters for a few names only."""
    table, pushed, latin = visit(size=(320, 640), locale=locale), {}, set()
    expect(table.page.locator(f'html[lang="{locale}"]')).to_have_attribute("dir", direction)
    assert table.lane(1)[0] < table.lane(7)[0]
    assert table.page.evaluate("document.documentElement.scrollWidth") == 320
    for name in tour(table):
        pushed |= dict.fromkeys(table.page.evaluate(OVERFLOWING), name)
        latin |= {text for text in table.page.evaluate(TEXTS) if re.search("[a-z]{3}", KEPT.sub("", text))}
    assert pushed == {}
    assert locale == "de" or latin == set()


@pytest.mark.journey
def test_the_language_can_be_chosen_and_what_is_stored_or_shared_does_not_depend_on_it(visit):
    table = visit(link(deal=617), locale="pt-BR")
    table.tap("4D-2")
    table.act("menu", "settings")
    table.page.locator("#settings-language").select_option("ja")
    expect(table.page.locator("html")).to_have_attribute("lang", "ja")
    table.act("close", "menu", "share")
    title, address = table.dialog.get_by_role("textbox").input_value().split("\n")
    assert address.endswith("?variant=scorpion&deal=617")
    table.open(link(deal=1)).act("menu", "open")
    table.dialog.get_by_role("textbox").fill(title)
    table.page.keyboard.press("Enter")
    expect(table.page.locator("#moves")).to_have_text("1")


@pytest.mark.parametrize(("locale", "blanks"), [("en-US", 2), ("de-DE", 1), ("ar-EG", 3)])
def test_the_week_starts_as_the_language_has_it(visit, locale, blanks):
    table = visit(locale=locale, before=lambda page: page.clock.set_fixed_time("2026-12-25T12:00:00"))
    table.act("calendar")
    expect(table.page.locator("#calendar-days span")).to_have_count(blanks)  # 1 December is a Tuesday.


@pytest.mark.parametrize(("size", "font"), [((360, 740), 32), ((844, 390), 32), ((427, 240), 16), ((320, 200), 16)])
def test_everything_stays_reachable_with_large_text_and_zoomed_in(visit, size, font):
    def enlarge(page):
        page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": font}})

    table = visit(link(deal=617), size, before=enlarge)
    assert table.page.locator("#table").bounding_box()["height"] >= 150
    assert table.page.evaluate(OVERFLOWING) == []
    for control in table.page.locator("#tools button, #bar button:visible, #reserve").all():
        control.scroll_into_view_if_needed()
        assert control.evaluate(IS_ON_TOP)
    table.card("4D").dblclick(position={"x": 10, "y": 5})
    table.shows(617, ["4D-2"])
    table.choose("Large-print deck")
    table.new_game()


def test_cards_stay_light_under_a_browsers_automatic_dark_mode(visit):
    def darken(page):
        page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    table = visit(link(deal=1), before=darken, color_scheme="dark")
    for theme in ("Light", "Dark"):
        table.choose(theme)
        darkest, lightest = (
            Image.open(io.BytesIO(table.card("8C").screenshot())).convert("L").crop((8, 8, 80, 34)).getextrema()
        )
        assert (darkest < 60, lightest > 220) == (True, True)


@pytest.mark.parametrize(
    ("start", "size", "next_card"), [({"deal": 1}, DESKTOP, "3S"), ({"position": TALL}, PHONE, "6C")]
)
def test_large_print_has_taller_ranks_that_no_card_covers(visit, start, size, next_card):
    table = visit(link(**start), size)
    rank = table.card("5C").locator(".rank")
    plain = rank.bounding_box()["height"]
    table.choose("Large-print deck")
    assert rank.bounding_box()["height"] > 1.3 * plain
    assert rank.bounding_box()["y"] + rank.bounding_box()["height"] <= table.card(next_card).bounding_box()["y"] + 2


def test_the_guides_tables_are_in_the_players_language_with_its_numbers(visit):
    table = visit(locale="de")
    table.page.goto(table.url + "guide.html")
    expect(table.page.get_by_role("row", name="Lösbar").get_by_role("cell").first).to_have_text("12,4 %")
