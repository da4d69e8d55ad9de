"""The report card of a game."""

from math import prod

import pytest

from benchmarks.accuracy import played
from scorpion import SCORPION, WASP, Game, catalogue, engine
from tests.support import blundered_game, won_by_hints


def test_the_hints_games_score_alike_whether_won_or_lost():
    games = (played("hint", deal, WASP) for deal in catalogue.deals(WASP))
    lost = next(game for game in games if game.status != "won")
    for game in (won_by_hints(), lost):
        card = engine.report_card(game)
        assert card.accuracy == 1
        assert all(decision.right for decision in card.decisions)


def test_every_marked_move_is_a_wrong_decision_and_costs_its_share_of_the_chance():
    game, review = blundered_game()
    card = engine.report_card(game)
    marked = {number: step for number, step in enumerate(review.steps, 1) if step.judgement}
    assert [decision.move for decision in card.decisions if not decision.right] == list(marked)
    assert card.accuracy <= prod(step.chance / step.best for step in marked.values()) < 1


@pytest.mark.parametrize("variant", [SCORPION, WASP], ids=str)
def test_a_praised_move_had_a_clearly_worse_rival_and_a_hinted_one_earns_none(variant):
    games = (played("hint", deal, variant) for deal in catalogue.deals(variant))
    game, card = next((game, card) for game in games if (card := engine.report_card(game)).best_move)
    before = Game.from_deal(game.deal, variant).play_all(game.moves[: card.best_move - 1])
    assert card.best_chain.moves[0] == game.moves[card.best_move - 1]
    before.play_all(card.best_chain.moves)
    others = (move for move in before.view.legal_moves() if move.card and not before.view.is_pointless(move))
    assert any(engine.review(before.play(move)).steps[-1].judgement for move in others)
    assert engine.report_card(game, hinted=range(len(game.moves))) == engine.ReportCard(1, ())


def test_a_game_with_no_moves_has_nothing_to_judge():
    assert engine.report_card(Game.from_deal(617)) == engine.ReportCard(1, ())
