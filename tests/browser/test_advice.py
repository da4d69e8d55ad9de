"""Hint, rescue, review and Finish in the page."""

from playwright.sync_api import expect

from scorpion import Game, Position, catalogue, engine
from tests.browser.table import SIDEWAYS, link, listed_win, nearly_win
from tests.support import spoilt_game


def rescue(table, question):
    table.press("Rescue")
    expect(table.dialog).to_contain_text("looks at the hidden cards")
    table.press(question)


def test_a_hint_is_walked_across_a_reload_and_dropped_when_left(visit):
    hints = ((deal, engine.hint(Position.deal(deal).view)) for deal in catalogue.deals("scorpion"))
    deal, hint = next((deal, hint) for deal, hint in hints if len(hint.moves) >= 4)
    table, lit = visit(link(deal=deal)), None
    table.press("Hint")
    expect(table.note).to_contain_text(hint.reason)
    table.page.route("**/api/hint", lambda route: route.abort())
    game = Game.from_deal(deal)
    for move in hint.moves[:3]:
        lit = table.page.locator(".hint-card")
        expect(lit).to_have_attribute("data-card", str(move.card))
        pile = game.view.face_up[game.view.column_of(move.card) - 1]
        expect(table.page.locator(".hint-group")).to_have_count(len(pile) - pile.index(move.card) - 1)
        expect(table.page.locator(f'[data-column="{move.column}"] .hint-target')).to_have_count(1)
        table.tap(move)
        game = game.play(move)
        table.reload()
    table.tap(next(move for move in game.position.legal_moves() if move != hint.moves[3]))
    expect(lit).to_have_count(0)


def test_no_way_forward_is_not_stuck(visit):
    table = visit(link(position="KH QH JH TH 9H 8H 7H 6H 4H 5H 3H 2H / AH / - / - / - / - / - | -"))
    table.press("Hint")
    expect(table.bar).to_contain_text("No way forward.")
    table.page.route(
        "**/api/hint", lambda route: route.fulfill(json={"moves": [], "reason": "None", "outlook": "none-found"})
    )
    table.press("Hint")
    expect(table.bar).to_contain_text("No hint found.")


def test_play_goes_on_while_a_hint_is_awaited_and_a_busy_server_is_asked_again(visit):
    table, held = visit(link(deal=1)), []
    table.page.route("**/api/hint", lambda route: held.append(route), times=1)
    table.press("Hint")
    expect(table.note).to_have_text("Thinking…")
    table.tap("7D-1")
    with table.page.expect_response("**/api/hint"):
        held[0].continue_()
    table.shows(1, ["7D-1"])
    expect(table.page.locator(".hint-card")).to_have_count(0)
    busy = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"detail": "busy"}}
    table.page.route("**/api/hint", lambda route: route.fulfill(**busy), times=1)
    table.press("Hint")
    expect(table.page.locator(".hint-card")).to_have_count(1)


def test_rescue_answers_takes_back_and_leaves_redo(visit):
    game, losing = spoilt_game()
    table = visit(link(deal=game.deal, moves=game.moves))
    rescue(table, "Can I still win?")
    expect(table.bar).to_contain_text("No. This game can no longer be won. It could 3 moves ago.")
    rescue(table, "Take me back to the last winnable position")
    table.shows(game.deal, game.moves[: losing - 1])
    rescue(table, "Can I still win?")
    expect(table.bar).to_contain_text("Yes.")
    table.press("Redo")
    table.shows(game.deal, game.moves[:losing])
    unknown = {"verdict": "unknown", "moves": [], "last_winnable": None, "certain": False}
    table.page.route("**/api/rescue", lambda route: route.fulfill(json=unknown))
    rescue(table, "Can I still win?")
    expect(table.bar).to_contain_text("Could not tell.")


def test_show_me_a_win_pauses_steps_and_earns_no_result(visit):
    deal, line = listed_win()
    table = visit(link(deal=deal), before=lambda page: page.clock.install())
    rescue(table, "Show me a win")
    table.press("Pause")
    done = int(table.page.locator("#moves").text_content())
    table.page.clock.run_for(5000)
    table.press("Step")
    table.shows(deal, line[: done + 1])
    table.press("Play")
    while not table.dialog.count():
        table.page.clock.run_for(600)
    expect(table.dialog).to_contain_text("no result")
    assert table.totals() == ("0", "0", "0")


def test_the_warning_is_off_until_chosen(visit):
    game, losing = spoilt_game()
    table = visit(link(deal=game.deal, moves=game.moves[: losing - 1]))
    asked = []
    table.page.on("request", lambda request: "rescue" in request.url and asked.append(request))
    table.tap(game.moves[losing - 1])
    table.press("Undo")
    assert not asked
    table.choose("Warn as soon as")
    table.press("Redo")
    expect(table.bar).to_contain_text("can no longer be won")


def test_review_marks_the_losing_move_and_shows_a_better_one(visit):
    game, losing = spoilt_game()
    found, table = engine.review(game), visit(link(deal=game.deal))
    table.tap(*game.moves)
    table.press("New")
    table.press("Deal a new game")
    waiting = table.columns()
    table.menu("Your games")
    table.press("Review")
    verdict = table.page.locator("#review-verdict")
    expect(verdict).to_contain_text(f"Move {losing} lost the game")
    expect(verdict).to_contain_text("A mistake" if found.blame == "mistake" else "Bad luck")
    expect(table.page.locator("#review-mark")).to_be_visible()
    table.shows(game.deal, game.moves[: losing - 1])
    expect(table.page.locator(".hint-card")).to_have_attribute("data-card", str(found.better.card))
    table.page.keyboard.press("ArrowRight")
    table.shows(game.deal, game.moves[:losing])
    table.press("Done")
    assert table.columns() == waiting
    table.menu("Your games")
    table.press("Replay")
    table.shows(game.deal, game.moves)
    table.press("Try again")
    table.shows(game.deal)


def test_finish_plays_out_an_unaided_win(visit):
    table = visit()
    expect(table.page.locator("#finish")).to_be_hidden()
    nearly_win(table)
    table.press("Finish")
    expect(table.dialog).to_contain_text("You won!")
    assert table.totals() == ("1", "1", "1")


def test_the_hints_words_do_not_hide_its_cards(visit):
    spades = " ".join(rank + "S" for rank in "KQJT98765432")
    hearts = " ".join(rank + "H" for rank in "KQJT98765432")
    table = visit(link(position=f"- / - / - / {spades} {hearts} / AH / - / AS | -"), size=SIDEWAYS)
    table.press("Got it")
    table.page.keyboard.press("h")
    expect(table.note).to_contain_text("Ace of hearts to column 4")
    table.page.mouse.move(*table.lane(4))
    table.page.mouse.wheel(0, 2000)
    expect(table.page.locator(".hint-target")).to_be_in_viewport(ratio=0.9)
    table.page.wait_for_function(
        """() => document.getElementById("note").getBoundingClientRect().bottom
             <= document.querySelector(".hint-target").getBoundingClientRect().top"""
    )
