"""Review, practice and the lesson in the page."""

from playwright.sync_api import expect

from scorpion import SCORPION, Position, catalogue, engine
from scorpion.catalogue.lists import list_path
from tests.browser.table import backup, link, saved_game
from tests.support import blundered_game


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
    expect(verdict).to_contain_text(
        f"Move {at + 1} lost the game. Blunder. You spent your only gap on the {step.why.card.name}."
    )
    expect(verdict).to_contain_text(f"chance of {step.best:.0%}, against {step.chance:.0%}")
    table.shows(game.deal, game.moves[:at])
    assert table.page.locator(".arrows g").evaluate_all("(all) => all.map((g) => g.classList[0])") == ["made", "better"]
    expect(table.page.locator("#review-graph .mark")).to_have_count(
        sum(each.judgement is not None for each in found.steps)
    )
    table.press("Better line")
    table.shows(game.deal, [*game.moves[:at], *step.better])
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
    expect(table.bar).to_contain_text("You went wrong here")
    table.tap(step.move)
    expect(table.bar).to_contain_text("There is a better move")
    table.press("Try again")
    table.tap(step.better[0])
    expect(table.bar).to_contain_text("Right.")


def test_a_puzzles_link_a_wrong_answer_shown_failing_and_the_right_one(visit):
    _, _, answers, text = list_path(SCORPION, "puzzles").read_text().splitlines()[2].split("\t")
    position = Position.parse(text)
    wrong = next(move for move in position.legal_moves() if engine.solve(position.play(move)).verdict == "lost")
    table = visit(link(puzzle=2))
    assert table.columns() == [list(map(str, pile)) for pile in position.view.face_up]
    assert table.shared().endswith("?variant=scorpion&puzzle=2")
    table.tap(wrong)
    expect(table.bar).to_contain_text("That loses.")
    expect(table.bar).to_contain_text("This is as far as it goes.")
    table.press("Try again")
    table.tap(answers.split()[0])
    expect(table.bar).to_contain_text("Right.")
    table.press("Next puzzle")
    expect(table.page.locator("#deal")).to_have_text("Puzzle 3")
    exported = table.export()
    assert (exported["practice"]["solved"], {game["state"] for game in exported["games"]}) == (
        ["scorpion-2"],
        {"dealt"},
    )
    expect(table.open(link(puzzle=9999)).page.get_by_role("alert")).to_contain_text("no such puzzle")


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
