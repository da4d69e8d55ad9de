"""Going back with real pointer and key events: a held Undo, the timeline, and what the player has seen."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from scorpion import Game
from tests.browser.table import PHONE, TOUCH, link
from tests.support import recorded_games, winning_line

WIN = [str(move) for move in winning_line(5, "scorpion")][:12]
NOTE_TIMES = """() => { window.times = []; const moves = document.getElementById("moves");
  new MutationObserver(() => times.push([Number(moves.textContent), Date.now()])).observe(moves, {childList: true}) }"""


@pytest.mark.parametrize("by", ["mouse", "key"])
def test_a_held_undo_repeats_and_pauses_before_each_choice_that_matters(visit, by):
    table = visit(link(deal=5, moves=WIN), before=lambda page: page.clock.install())
    page = table.page
    page.clock.pause_at(page.evaluate("Date.now() + 60000") / 1000)
    page.evaluate(NOTE_TIMES)
    page.locator('[data-action="undo"]').hover()
    page.mouse.down() if by == "mouse" else page.keyboard.down("z")
    while page.locator("#moves").text_content() != "2":
        page.clock.run_for(65)
    page.mouse.up() if by == "mouse" else page.keyboard.up("z")
    page.clock.run_for(2000)
    expect(page.locator("#moves")).to_have_text("2")
    views = [position.view for position in Game.from_deal(5).play_all(WIN).positions]
    stops = {i for i in range(3, 11) if views[i + 1].hidden_count < views[i].hidden_count or WIN[i][0] == "K"}
    pauses = {moves for (moves, at), (_, then) in pairwise(page.evaluate("times")) if then - at > 600}
    assert pauses - {11} == stops != set()


@pytest.mark.journey
def test_the_timeline_follows_a_drag_and_keys_and_leaves_the_cards_their_room(visit):
    table = visit(link(deal=5, moves=WIN), PHONE, **TOUCH)
    page, height = table.page, table.page.locator("#table").bounding_box()["height"]
    page.locator("#moves").tap()
    track = page.get_by_role("slider")
    box = track.bounding_box()
    assert page.locator("#table").bounding_box()["height"] > 0.85 * height
    table.drag((box["x"] + box["width"] - 10, box["y"] + 20), (box["x"] + box["width"] / 2, box["y"] + 20))
    table.shows(5, WIN[:6])
    track.press("ArrowLeft")
    table.shows(5, WIN[:5])
    assert track.get_attribute("aria-valuetext").startswith("Move 5 of 12.")
    track.press("End")
    table.shows(5, WIN)
    track.press("PageDown")
    assert "Next" in track.get_attribute("aria-valuetext")
    track.press("Escape")
    expect(page.locator("#tally-moves")).to_be_focused()


def test_a_card_that_was_seen_shows_on_its_back_and_one_that_was_not_is_said_to_be_unseen(visit):
    table = visit(link(deal=1))
    table.tap("deal")
    table.act("undo")
    seen = table.page.locator("[data-seen]")
    assert sorted(seen.evaluate_all("(all) => all.map((each) => each.dataset.seen)")) == ["2H", "6H", "9C"]
    game = Game.from_deal(1).play("deal", "undo")
    face_up = [card for pile in game.view.face_up for card in pile]
    for targets, words in ((set(game.view.unseen) - game.seen, "have not seen yet"), (game.seen, "")):
        table.page.mouse.click(*table.strip(str(next(card for card in face_up if card.builds_on in targets))))
        expect(table.note).to_contain_text(words) if words else expect(table.note).to_be_empty()
        table.page.keyboard.press("Escape")
    table.choose("Show cards that you have seen on their backs")
    expect(seen).to_have_count(0)


def test_the_clock_rests_while_the_notice_of_a_lock_is_up(visit):
    [game] = recorded_games("locked")
    table = visit(link(deal=game.deal, moves=game.moves[:-3]), before=lambda page: page.clock.install())
    table.tap(game.moves[-3])
    expect(table.page.locator('[data-action="go-back"]')).to_be_visible()
    time = table.page.locator("#time")
    table.page.clock.run_for(90_000)
    assert time.text_content().startswith("0:0")
    table.press("Close")
    table.page.clock.run_for(92_000)  # The time on show may be up to a second behind.
    assert time.text_content().startswith("1:3")


@pytest.mark.parametrize(
    ("variant", "deal", "moves", "kept"),
    [
        pytest.param(
            "wasp",
            353,
            "TS-3,JC-1,QC-7,9D-2,AC-3,2S-1,3D-2,8D-6,TC-7,JH-1,QD-5,6H-4,8C-1,6S-5,5S-5,8S-2,4S-5,2H-1,deal,3C-3,JD-3,"
            "TD-3,QH-2,3S-5,9C-2,5H-4",
            13,
            marks=pytest.mark.journey,
        ),
        ("scorpion", 2641, "5H-3,4S-1,7C-3,QH-6,QS-6,KH-5,5D-3,9S-7,5C-3,deal,JC-3,6H-2,2H-3,8H-4", 1),
        ("scorpion", 2905, "9S-4,7H-3,TH-7,5C-2,8S-4,9C-3,KH-6,6S-4,deal,JS-1,8H-2,2C-4,TC-1,2H-3,6C-4", 6),
    ],
)
def test_go_back_lands_where_the_game_can_be_won_in_every_tab_and_after_a_reload(visit, variant, deal, moves, kept):
    line = moves.split(",")
    table = visit(link(variant=variant, deal=deal, moves=line[:-1]), PHONE)
    table.tap(line[-1])
    other = table.another_tab()
    table.page.get_by_role("button", name=f"Go back {len(line) - kept} moves").dblclick()
    table.shows(deal, line[:kept], variant)
    table.reload()
    for tab in (table, other):
        expect(tab.page.locator("#table")).to_have_attribute("data-mistake", line[kept])
        expect(tab.bar).to_contain_text("it lost the game.")
    other.tap(line[kept])
    for tab in (table, other):
        expect(tab.page.locator('[data-action="go-back"]')).to_have_text("Go back 1 move")


def test_the_notice_is_in_sight_at_three_times_the_size(visit):
    [game] = recorded_games("locked")
    table = visit(link(deal=game.deal, moves=game.moves[:-2]), (427, 240))
    expect(table.bar).to_be_in_viewport(ratio=0.99)


def test_the_result_of_a_give_up_costs_nothing_and_review_says_first_that_it_does(visit):
    table = visit(link(deal=5))
    table.tap(*WIN[:2])
    table.press("Menu")
    expect(table.dialog.locator('[data-action="review"]')).to_contain_text("counts as help")
    table.press("Close")
    table.new_game()
    table.press("Result")
    expect(table.dialog).to_contain_text("You gave up.")
    expect(table.dialog.locator(".cost")).to_have_text("counts as help")
    table.press("Close")
    assert [game["aids"] for game in table.export()["games"] if game["deal"] == "5"] == [[]]
