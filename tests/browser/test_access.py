import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.screens import tour
from tests.browser.table import DESKTOP, PHONE, link

ZOOMED = (640, 400)  # a 1280 by 800 window at 200%


def violations(table):
    scope = "dialog[open]" if table.dialog.count() else None  # The rest is inert then.
    found = Axe().run(table.page, context=scope).response["violations"]
    return [(rule["id"], node["target"], node["failureSummary"]) for rule in found for node in rule["nodes"]]


@pytest.mark.parametrize(
    ("size", "options"),
    [(DESKTOP, {"color_scheme": "light"}), (PHONE, {"color_scheme": "dark"}), (ZOOMED, {"forced_colors": "active"})],
    ids=["light", "dark", "zoomed in forced colours"],
)
def test_axe_finds_nothing_and_nothing_overflows_on_any_screen(visit, size, options):
    table = visit(size=size, **options)
    overflows = """[document.documentElement, ...document.querySelectorAll('[open] .sheet')].some((e) =>
      e.scrollWidth > e.clientWidth)"""
    found = {name: violations(table) or table.page.evaluate(overflows) for name in tour(table)}
    assert {name: problem for name, problem in found.items() if problem} == {}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_stands_out_on_every_table(visit, scheme):
    table, felts = visit(link(deal=617), color_scheme=scheme), set()
    for name, back in zip(("Green", "Blue", "Wine", "Slate"), ("Crimson", "Navy", "Amber", "Plum"), strict=True):
        table.choose(name, back)
        # axe cannot judge text on a gradient, so it is given the felt's lightest colour.
        felts.add(
            table.page.evaluate(
                "document.body.style.background = 'var(--felt)'; getComputedStyle(document.body).backgroundColor"
            )
        )
        assert violations(table) == []
    assert len(felts) == 4


def test_columns_and_cards_are_named_and_a_screen_readers_click_moves_them(visit):
    table = visit(link(deal=1))
    column = table.page.get_by_role("group", name="Column 1: 3 face down, 4 face up")
    table.page.get_by_role("button", name="7 of diamonds, under 1 card").dispatch_event("click")
    column.get_by_role("button", name="8 of diamonds").dispatch_event("click")
    table.shows(1, ["7D-1"])
    expect(table.page.get_by_role("log")).to_contain_text("7 of diamonds to column 1.")


def test_the_keys_that_search_the_table(visit):
    table = visit(link(deal=1))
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
