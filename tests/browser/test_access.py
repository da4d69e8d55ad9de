import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.screens import tour
from tests.browser.table import DESKTOP, PHONE, link

ZOOMED = (640, 400)  # a 1280 by 800 window at 200%
LOOKS = {
    "dark": (PHONE, {"color_scheme": "dark", "forced_colors": "none"}),
    "zoomed in forced colours": (ZOOMED, {"color_scheme": "light", "forced_colors": "active"}),
    "light": (DESKTOP, {"color_scheme": "light", "forced_colors": "none"}),
}
VIOLATIONS = """async () => {
  const scope = document.querySelector("dialog[open]") ?? document;  // The rest is inert behind a dialog.
  const rules = {"color-contrast": {enabled: !matchMedia("(forced-colors: active)").matches}};  // The user's own then.
  const {violations} = await axe.run(scope, {resultTypes: ["violations"], rules});
  return violations.flatMap(({id, nodes}) => nodes.map(({target, failureSummary}) => [id, target, failureSummary]));
}"""
OVERFLOWS = """async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  return [document.documentElement, ...document.querySelectorAll("[open] .sheet")].some((e) =>
    e.scrollWidth > e.clientWidth);
}"""


def violations(table):
    if table.page.evaluate("typeof axe") == "undefined":
        table.page.evaluate(Axe().axe_script)
    return table.page.evaluate(VIOLATIONS)


def test_axe_finds_nothing_and_nothing_overflows_on_any_screen(visit):
    table, found = visit(), {}
    for screen in tour(table):
        for look, ((width, height), media) in LOOKS.items():
            table.page.set_viewport_size({"width": width, "height": height})
            table.page.emulate_media(**media)
            found[screen, look] = table.page.evaluate(OVERFLOWS) or violations(table)
    assert {name: problem for name, problem in found.items() if problem} == {}


def test_text_stands_out_on_every_table(visit):
    table, felts = visit(link(deal=617)), set()
    for name, back in zip(("Green", "Blue", "Wine", "Slate"), ("Crimson", "Navy", "Amber", "Plum"), strict=True):
        table.choose(name, back)
        # axe cannot judge text on a gradient, so it is given the felt's lightest colour.
        table.page.evaluate("document.body.style.background = 'var(--felt)'")
        for scheme in ("light", "dark"):
            table.page.emulate_media(color_scheme=scheme)
            assert violations(table) == []
        felts.add(table.page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(felts) == 4


@pytest.mark.journey
def test_columns_and_cards_are_named_and_a_screen_readers_click_moves_them(visit):
    table = visit(link(deal=1))
    column = table.page.get_by_role("group", name="Column 1: 3 face down, 4 face up")
    table.page.get_by_role("button", name="7 of diamonds, under 1 card").dispatch_event("click")
    column.get_by_role("button", name="8 of diamonds").dispatch_event("click")
    table.shows(1, ["7D-1"])
    expect(table.page.get_by_role("log")).to_contain_text("7 of diamonds to column 1.")


@pytest.mark.journey
def test_the_keys_that_search_the_table(visit):
    table = visit(link(deal=1))
    expect(table.note).to_contain_text("cannot be won")  # or that note could replace the one below
    table.page.keyboard.press("m")
    expect(table.card("5S")).to_be_focused()
    table.page.keyboard.press("f")
    expect(table.note).to_contain_text("goes on the 6 of spades in column 7. It takes the 4 of spades from column 7")
    table.page.keyboard.press("Enter")
    expect(table.card("5S")).to_have_attribute("aria-pressed", "true")
    table.page.keyboard.press("7")
    table.shows(1, ["5S-7"])
    table.page.keyboard.press("?")
    expect(table.dialog).to_contain_text("Go to the next card that can move")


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
