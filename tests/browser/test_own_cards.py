"""Entering a player's own cards, and playing along with them."""

import pytest
from playwright.sync_api import expect

from scorpion import Game, Position
from scorpion.catalogue.opening import open_entry
from scorpion.reading.files import read_entry
from tests.browser.table import PHONE, TOUCH, link
from tests.rules.test_own import told
from tests.support import winning_line


def pick(table, *cards, among="#own-pack"):
    for card in cards:
        table.page.locator(f'{among} [data-pick="{card}"]').click()


def shows(table, view, moves):
    expect(table.page.locator("#moves")).to_have_text(str(moves))
    table.settle()
    assert table.columns() == [list(map(str, pile)) for pile in view.face_up]


def test_a_fresh_deal_is_entered_with_slips_and_played_along(visit):
    view = Position.deal(617).view
    first, second, *rest = (card for pile in view.face_up for card in pile)
    table = visit(size=PHONE, **TOUCH).act("menu", "open")
    table.press("Enter your own cards")
    pick(table, "KS", second, "KH")
    table.press("Undo")
    pick(table, "KS", among="#own-table")
    pick(table, first)
    expect(table.page.locator(f'#own-pack [data-pick="{first}"]')).to_be_disabled()
    table.page.locator("#own-table [aria-pressed]").first.click()
    pick(table, *rest[:-1])
    table.press("Start")
    expect(table.page.locator("#own-prompt")).to_contain_text("1 card is still to be tapped.")
    table.reload()
    pick(table, rest[-1])
    table.press("Start")
    expect(table.page.locator("#standing")).to_have_text("Your own cards")
    shows(table, view, 0)
    table.act("menu", "open").press("Enter your own cards")
    expect(table.page.locator("#own-table [data-pick]")).to_have_count(37)
    table.press("Clear")
    expect(table.page.locator("#own-table [data-pick]")).to_have_count(0)
    table.press("Close")

    game = Game.from_deal(617).play("4D-2", "TC-2", "deal")
    _, turned, dealt = (move.split(":")[1:] for move in told(game))
    table.press("Hint")
    table.press("Chance")
    expect(table.bar).to_contain_text("Chance of winning")
    table.act("hint-play")
    expect(table.dialog).to_contain_text("Which card turned up in column 3?")
    expect(table.dialog.locator("[data-pick]")).to_have_count(15)
    pick(table, dealt[0], among="#which-cards")
    table.press("Undo")
    table.tap("TC-2")
    pick(table, *turned, among="#which-cards")
    table.page.keyboard.press("d")
    table.page.keyboard.press("Escape")
    shows(table, game.undo().view, 2)
    table.page.keyboard.press("d")
    pick(table, *dealt, among="#which-cards")
    table.reload()
    shows(table, game.view, 3)
    expect(table.act("menu", "can-win").bar).to_contain_text("The cards that you know do not rule out a win.")
    address = table.shared().split()[-1]
    assert open_entry(read_entry(address), "wasp")[0].view == game.view
    shows(visit(address[address.index("?") :]), game.view, 3)


@pytest.mark.parametrize(("wrong", "kept"), [("AC", 2), ("4D", 0)])
def test_a_card_that_was_named_wrongly_is_corrected_when_the_real_one_turns(visit, wrong, kept):
    """The player took another card for `wrong`. The moves that rested on that no longer hold."""
    game = Game.from_deal(617)
    right = str(game.view.unseen[0])
    table = visit(link(position=str(game.view)), PHONE)
    table.tap("4D-2", "TC-2")
    table.press("It is not among these")
    pick(table, wrong, among="#which-cards")
    expect(table.dialog).to_contain_text("is another. Which is it?")
    table.page.wait_for_timeout(500)
    pick(table, right, among="#which-cards")
    expect(table.page.locator("#moves")).to_have_text(str(kept))
    expect(table.card(right)).to_be_visible()
    table.settle().reload()
    assert table.columns()[2][0] == (wrong if kept else "TC")


def test_cards_that_are_half_entered_wait_while_a_link_is_opened(visit):
    table = visit().act("menu", "open")
    table.press("Enter your own cards")
    pick(table, "KS")
    table.open(link(deal=617)).act("menu", "open").press("Enter your own cards")
    expect(table.page.locator("#own-table [data-pick]")).to_have_count(1)


@pytest.mark.journey
def test_a_game_under_way_is_entered(visit):
    table = visit().act("menu", "open")
    table.press("Enter your own cards")
    table.dialog.get_by_label("A game under way").click()
    table.dialog.get_by_label("The reserve has been dealt").click()
    for fewer, cards in [(1, "KH QH JH TH 9H 8H 7H"), (3, "6H 5H 4H 3H"), (3, ""), (3, "")]:
        for _ in range(fewer):
            table.page.locator("#own-fewer").click()
        pick(table, *cards.split())
        table.page.wait_for_timeout(500)
        table.page.locator("#own-next").dblclick()
    table.press("Start")
    expect(table.page.locator("#runs .card")).to_have_count(3)
    expect(table.page.locator("#hidden")).to_have_text("2")


def test_the_last_card_is_worked_out_and_then_the_answer_and_review_work(visit):
    deal, line = 5, winning_line(5, "scorpion")
    game = Game.from_deal(deal).play_all(line)
    count = next(i for i, position in enumerate(game.positions) if position.view.hidden_count == 1)
    table = visit(link(position=str(game.positions[0].view), moves=told(game)[:count]))
    table.act("menu", "can-win")
    expect(table.bar).to_contain_text("this game can still be won.")
    table.tap(*line[count:])
    expect(table.dialog).to_contain_text("earns no result")
    table.press("Review")
    expect(table.bar.get_by_role("button", name="Better move")).to_be_visible()
    assert table.totals() == ("0", "0", "0")
