"""The game’s clock."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import link


def test_the_clock_stops_behind_a_dialog_and_restart_speaks_of_redo(visit):
    table = visit(link(deal=617), before=lambda page: page.clock.install())
    table.tap("4D-2")
    table.press("Menu")
    table.page.clock.fast_forward("10:00")
    table.press("Restart")
    expect(table.note).to_contain_text("Redo brings your moves back")
    assert table.page.locator("#time").text_content().startswith("0:")


@pytest.mark.journey
def test_undo_redo_and_the_clock_outlive_the_tab(visit):
    moves = ["7D-1", "JS-2", "deal"]
    table = visit(link(deal=1), before=lambda page: page.clock.install())
    table.tap(*moves)
    table.page.clock.fast_forward("05:00")
    table.press("Undo")
    table.press("Undo")
    table.page.close(run_before_unload=True)
    table = table.another_tab()
    table.shows(1, moves[:1])
    assert table.page.locator("#time").text_content().startswith("5:")
    table.press("Redo")
    table.page.keyboard.press("Control+y")
    table.shows(1, moves)


def test_the_clock_stops_while_the_tab_is_hidden(visit):
    table = visit(link(deal=1), before=lambda page: page.clock.install())
    table.tap("deal")
    hide = """(value) => { Object.defineProperty(document, 'hidden', {value, configurable: true});
      document.dispatchEvent(new Event('visibilitychange')) }"""
    table.page.evaluate(hide, True)
    table.page.clock.fast_forward("30:00")
    table.page.evaluate(hide, False)
    table.page.clock.fast_forward("02:00")
    expect(table.page.locator("#time")).to_contain_text("2:0")
    assert len(table.page.locator("#time").text_content()) == 4
