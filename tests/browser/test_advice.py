"""Hint, "Can I still win?" and Finish in the page."""

import pytest
from playwright.sync_api import expect

from scorpion import Game, Position, catalogue, engine
from tests.browser.table import PHONE, TOUCH, link, near_win


def test_a_hint_is_walked_across_a_reload_and_dropped_when_left(visit):
    hints = ((deal, engine.hint(Position.deal(deal).view)) for deal in catalogue.deals("scorpion"))
    deal, hint = next((deal, hint) for deal, hint in hints if len(hint.moves) >= 4)
    table, game = visit(link(deal=deal)), Game.from_deal(deal)
    table.press("Hint")
    for move in hint.moves[:3]:
        table.hints(move)
        pile = game.view.face_up[game.view.column_of(move.card) - 1]
        expect(table.page.locator(".hint-card")).to_have_attribute("data-card", str(move.card))
        expect(table.page.locator(".hint-group")).to_have_count(len(pile) - pile.index(move.card) - 1)
        expect(table.page.locator(f'[data-column="{move.column}"] .hint-target')).to_have_count(1)
        table.tap(move)
        game = game.play(move)
        table.reload()
    table.tap(next(move for move in game.position.legal_moves() if move != hint.moves[3]))
    expect(table.page.locator(".hint-card, [data-hint]")).to_have_count(0)


@pytest.mark.journey
def test_a_chain_is_numbered_its_names_light_their_cards_and_its_bar_closes_by_touch(visit):
    table = visit(link(deal=617), PHONE, **TOUCH)
    table.press("Hint")
    expect(table.bar.locator(".step-number")).to_have_text(["1", "2"])
    expect(table.bar.get_by_role("button", name="Play 2 moves")).to_be_visible()
    expect(table.page.locator("#spoken")).to_contain_text("4 of diamonds onto 5 of diamonds uncovers 10 of clubs")
    table.bar.get_by_role("button", name="Jack of clubs").tap()
    expect(table.page.locator(".pointed")).to_have_attribute("data-card", "JC")
    table.reload()
    expect(table.page.locator(".later")).to_have_attribute("data-card", "TC")
    table.bar.get_by_role("button", name="Close").tap()
    expect(table.page.locator("[data-hint], .later")).to_have_count(0)


def test_a_setting_shows_what_was_seen_before_a_restart(visit):
    table = visit(link(deal=617))
    table.tap("deal")
    table.menu("Restart")
    table.reload()
    expect(table.page.locator("#reserve .known")).to_have_count(3)
    table.choose("Show cards that you have seen")
    table.reload()
    expect(table.page.locator(".known")).to_have_count(0)


@pytest.mark.journey
def test_finish_plays_out_an_unaided_win(visit):
    table = visit()
    expect(table.page.locator("#finish")).to_be_hidden()
    table.resume(near_win()).press("Finish")
    expect(table.dialog).to_contain_text("Won unaided")
    assert table.totals() == ("1", "1", "1")


def test_a_tap_on_an_exposed_card_that_cannot_move_shows_what_goes_on_it(visit):
    table = visit(link(deal=1), has_touch=True)
    table.page.touchscreen.tap(*table.strip("8D"))
    expect(table.page.locator(".comes-here")).to_have_attribute("data-card", "7D")


@pytest.mark.parametrize("holder", ["Hint", "Menu"])
def test_can_i_still_win_says_first_that_it_counts_as_help(visit, holder):
    table = visit(link(deal=617))
    expect(table.page.locator("#tools button")).to_have_count(6)
    table.press(holder)
    expect(table.page.locator('[data-action="can-win"]:visible')).to_contain_text("counts as help")
    table.press("Can I still win?")
    expect(table.bar.get_by_role("button", name="Show me a win")).to_be_visible()
    assert "rescue" in table.export()["games"][0]["aids"]
