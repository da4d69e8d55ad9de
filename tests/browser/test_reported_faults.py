"""Faults that players report of other solitaire programs."""

import pytest
from playwright.sync_api import expect

from scorpion import Game
from tests.browser.table import PHONE, SIZES, TALL, TOUCH, link, nearly_win
from tests.support import HEARTS


def test_quick_clicks_during_an_animation_lose_no_card(visit):
    table = visit(link(deal=1), reduced_motion="no-preference")
    table.choose("Slow")
    first, second = table.strip("7D"), table.strip("JS")
    for point in (first, second):
        table.page.mouse.click(*point, click_count=3)
        table.page.keyboard.press("Escape")
    table.settle().strip("7D")
    [game] = [game for game in table.export()["games"] if game["deal"] == "1"]
    assert game["moves"][0] == "7D-1"
    table.shows(1, game["moves"])
    for card in (card for column in table.columns() for card in column):
        at = "([x, y]) => document.elementFromPoint(x, y).dataset.card"
        assert table.page.evaluate(at, table.strip(card)) == card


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


@pytest.mark.parametrize(
    ("variant", "position"),
    [
        ("scorpion", "- / - / - / KH QH JH TH 9H 8H 7H 5H 6H 4H / - / - / - | <3H> <AH> <2H>"),
        ("scorpion", "AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H / - / - / - / - / - / - | -"),
        ("wasp", "KH QH JH TH 9H 8H 7H 6H 5H 4H 2H 3H AH / - / - / - / - / - / - | -"),
    ],
)
def test_no_moves_left_waits_until_it_is_true(visit, variant, position):
    table = visit(link(variant=variant, position=position))
    table.press("Hint")
    expect(table.page.locator(".hint-card")).to_have_count(1)
    assert "No moves left" not in table.page.locator("main").inner_text()


def test_the_reserve_is_dealt_once_across_reloads_and_restart_deals_the_same_cards(visit):
    table = visit(link(deal=1))
    table.reload()
    table.shows(1)
    table.page.locator("[data-reserve]").click()
    table.reload()
    table.page.locator("[data-reserve]").click(force=True)
    table.shows(1, ["deal"])
    table.menu("Restart")
    table.shows(1)
    table.tap("deal")
    assert [column[-1] for column in table.columns()[:3]] == [str(card) for card in Game.from_deal(1).position.reserve]


def test_closing_on_the_winning_move_records_one_win(visit):
    table = visit(reduced_motion="no-preference")
    table.page.mouse.dblclick(*table.strip(nearly_win(table)[:2]))
    table.page.close()
    table = table.another_tab()
    table.reload()
    expect(table.bar).to_contain_text("Won.")
    figures = table.figures()
    assert (figures["Played"], figures["Wins"], figures["Win rate"]) == ("1", "1", "100%")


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
