"""Sharing a deal."""

from playwright.sync_api import expect

from scorpion import catalogue
from tests.browser.table import link, near_win


def test_a_daily_opened_by_number_is_that_days_and_a_late_win_is_shared_as_late(visit):
    deal = catalogue.daily_deal(catalogue.parse_day("2026-03-04"), "scorpion")
    table = visit(link(deal=deal))
    assert table.shared().startswith("Scorpion daily, Mar 4, 2026\n")
    table.resume(near_win(deal, daily="2026-03-04")).win(deal)
    table.dialog.get_by_role("button", name="Share").click()
    text = table.dialog.get_by_role("textbox").input_value()
    assert ("Won late, on" in text, "streak" in text, "daily=2026-03-04&beat=" in text) == (True, False, True)


def test_copying_works_on_plain_http_or_says_that_it_did_not(visit):
    table = visit(link(deal=617), plain=True)
    assert table.page.evaluate("[isSecureContext, typeof navigator.clipboard]") == [False, "undefined"]
    table.menu("Share this deal")
    table.press("Copy")
    expect(table.dialog).to_contain_text("Copied.")
    table.menu("Open a deal")
    table.page.keyboard.press("Control+v")
    expect(table.dialog.get_by_role("textbox")).to_have_value(
        f"Scorpion deal 617\n{table.url}?variant=scorpion&deal=617"
    )
    table.page.evaluate("() => { document.execCommand = () => false }")
    table.menu("Share this deal")
    table.press("Copy")
    expect(table.dialog).to_contain_text("copy it by hand")
