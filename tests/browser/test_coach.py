"""Review, practice and the lesson in the page."""

import itertools

from playwright.sync_api import expect

from benchmarks.chance import badly_played
from scorpion import SCORPION, WASP, catalogue, engine
from tests.browser.table import backup, link, saved_game
from tests.support import blundered_game


def named_cards(passage):
    return passage.locator("[data-name]").evaluate_all("(all) => all.map((e) => e.dataset.name)")


def reviewed(visit):
    """The page at the losing move of a finished game, and the same review in Python."""
    game, found = blundered_game()
    table = visit(link(deal=617))
    table.import_file(backup(saved_game("old", game.deal, map(str, game.moves), "lost")))
    table.menu("Your games")
    table.press("Review")
    expect(table.page.locator("#review")).to_have_attribute("aria-busy", "false")
    return table, game, found


def test_review_shows_the_losing_move_beside_a_better_one_with_why(visit):
    table, game, found = reviewed(visit)
    at, step = found.losing_move - 1, found.steps[found.losing_move - 1]
    verdict = table.page.locator("#review-verdict")
    expect(verdict).to_contain_text(f"Move {at + 1} lost the game. Blunder.")
    expect(verdict).to_contain_text(f"chance of {step.best:.0%}, against {step.chance:.0%}")
    assert str(step.why.card) in named_cards(verdict)
    table.shows(game.deal, game.moves[:at])
    expect(table.page.locator(".arrows .shaft")).to_have_count(2)
    expect(table.page.locator("#review-graph .mark")).to_have_count(
        sum(each.judgement is not None for each in found.steps)
    )
    table.act("review-better")
    expect(table.page.locator("#moves")).to_have_text(str(at + len(step.explanation.chain.steps)))
    assert not {str(card) for card in game.positions[at].view.unseen} & set(itertools.chain(*table.columns()))
    table.press("Back")
    table.act("show-lock")
    table.shows(game.deal, [*game.moves[:at], *found.lock.after.moves])
    assert table.page.locator(".noted").count() >= len(found.lock.cards)
    table.press("Back")
    table.page.locator("#review-at").press("ArrowRight")
    table.shows(game.deal, game.moves[: at + 1])
    table.page.locator("#review-at").click(position={"x": 2, "y": 20})
    table.shows(game.deal)
    table.press("Next move")
    table.press("Play from here")
    expect(table.bar).to_contain_text("earns no result")
    table.tap(game.moves[1])
    table.shows(game.deal, game.moves[:2])
    assert table.totals() == ("1", "0", "0")


def test_a_mistake_shows_in_statistics_and_comes_back_as_a_puzzle(visit):
    table, _, found = reviewed(visit)
    assert table.figures().items() >= {"Reviewed": "1", "Lost by a mistake": "1", "Lost by bad luck": "0"}.items()
    table.menu("Statistics")
    table.press("Practice")
    expect(table.page.locator("#deal")).to_contain_text("Puzzle")
    table.menu("Practice")
    table.dialog.locator('[data-theme="own"]').click()
    step = next(each for each in found.steps if each.judgement in ("mistake", "blunder"))
    expect(table.bar).to_contain_text("You went wrong here. Find a better way. Moves are judged by the odds")
    table.tap(step.move)
    expect(table.bar).to_contain_text("There is a better move")
    table.press("Try again")
    table.act("hint")
    table.page.wait_for_selector("[data-hint]")
    table.answer(*step.better)
    expect(table.bar).to_contain_text("That is by the odds")


def review_of(visit, game):
    table = visit(link(variant=game.variant, deal=game.deal, moves=game.moves)).act("menu", "review")
    expect(table.page.locator("#review")).to_have_attribute("aria-busy", "false")
    return table, table.page.locator("#review-verdict"), engine.review(game, 500_000)


def test_bad_luck_names_the_card_that_nobody_could_know_and_shows_what_would_have_won(visit):
    game = badly_played(1, WASP)
    table, verdict, found = review_of(visit, game)
    expect(verdict).to_contain_text(f"Move {found.losing_move} lost the game. Bad luck")
    assert named_cards(verdict)[0] == str(found.unforeseen)
    expect(table.page.locator("main .known")).to_have_count(1)
    table.act("review-win")
    table.shows(1, [*game.moves[: found.losing_move - 1], *found.chain.moves], "wasp")


def test_a_review_leads_with_the_players_own_mistake_and_not_with_later_bad_luck(visit):
    games = (badly_played(deal, SCORPION) for deal in catalogue.deals("scorpion")[8:])
    game = next(game for game in games if (found := engine.review(game)).blame == "bad-luck" and found.worst_move)
    table, verdict, found = review_of(visit, game)
    expect(verdict).to_contain_text("Your worst choice.")
    table.shows(game.deal, game.moves[: found.worst_move - 1])


def test_the_lesson_leads_to_an_easy_first_deal(visit):
    table = visit()
    table.press("Learn by playing")
    table.tap("deal")
    expect(table.note).to_have_text("Make the lit move first.")
    for move in ["7H-4", "6H-4", "KS-6", "deal", "5H-4"]:
        table.hints(move)
        table.tap(move)
    expect(table.page.locator("#runs")).to_have_attribute("aria-label", "Finished runs: hearts")
    table.press("Start playing")
    assert catalogue.grade_of(int(table.page.locator("#deal").text_content().split()[1]), "scorpion") == "easy"
    table.reload()
    expect(table.bar).to_be_hidden()
