import pytest

from scorpion import Game, Status, catalogue
from scorpion.engine import Blame, Verdict, hint, rescue, review, solve
from tests.support import spoilt_game

pytestmark = pytest.mark.usefixtures("each_runner")
BOTH = pytest.mark.parametrize("variant", ["scorpion", "wasp"])


@BOTH
def test_rescue_and_review_find_the_losing_move(variant):
    game, losing = spoilt_game(variant)
    found = review(game)
    assert (found.rescue.verdict, found.rescue.last_winnable, found.losing_move) == (Verdict.LOST, losing - 1, losing)
    before = game.undo(len(game.moves) - losing + 1)
    assert solve(before.play(found.better).position).verdict is Verdict.WON
    assert found.blame is (Blame.MISTAKE if found.steps[losing - 1].judgement else Blame.BAD_LUCK)
    assert before.play_all(rescue(before).moves).status is Status.WON


@pytest.mark.parametrize(
    ("variant", "deal"), [("wasp", 16818), *(("scorpion", n) for n in catalogue.deals("scorpion", "hard")[:4])]
)
def test_a_game_played_by_hints_has_no_marked_move(variant, deal):
    game = Game.from_deal(deal, variant)
    while moves := hint(game.view).moves:
        game = game.play_all(moves)
    found = review(game)
    assert {step.judgement for step in found.steps} == {None}
    assert found.blame is (None if game.status is Status.WON else Blame.BAD_LUCK)


def test_rescue_never_guesses():
    never = rescue(Game.from_deal(1).play("deal"))
    assert (never.verdict, never.last_winnable, never.certain) == (Verdict.LOST, None, True)
    starved = rescue(Game.from_deal(617, "wasp").play("4D-2"), nodes=5)
    assert (starved.verdict, starved.moves, starved.certain) == (Verdict.UNKNOWN, (), False)
    assert review(Game.from_deal(617, "wasp").play("4D-2"), nodes=5).losing_move is None


def test_a_player_who_knew_every_card_is_judged_by_the_truth_unless_the_move_was_hinted():
    game, losing = spoilt_game()
    known = dict.fromkeys(game.positions[0].view.unseen, 0)
    steps = review(game, known=known).steps
    assert [(step.chance, step.best) for step in steps] == [(1, 1)] * (losing - 1) + [(0, 1), (0, 0), (0, 0)]
    assert steps[losing - 1].judgement == "blunder"
    assert review(game, known=known, hinted=[losing - 1]).steps[losing - 1].judgement is None
    assert review(game, known=dict.fromkeys(known, losing)).steps[:losing] == review(game).steps[:losing]


def test_chances_are_those_of_a_player_told_that_the_deal_can_be_won():
    game = Game.from_deal(617)
    advice = hint(game.view)
    assert review(game.play(advice.moves[0])).steps[0].chance > 0.5 > advice.chance
