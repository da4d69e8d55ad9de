"""The report card of a game."""

import pytest

from benchmarks.accuracy import played
from scorpion import SCORPION, WASP, Game, ScorpionError, catalogue, engine
from tests.support import recorded_games, reviewed_game, won_by_hints


def test_the_hints_games_score_alike_whether_won_or_lost():
    games = (played("hint", deal, WASP) for deal in catalogue.deals(WASP))
    lost = next(game for game in games if game.status != "won")
    for game in (won_by_hints(), lost):
        card = engine.report_card(game)
        assert card.accuracy == 1
        assert all(decision.right for decision in card.decisions)


def test_every_marked_move_is_a_wrong_decision_that_weighs_by_the_chance_it_gave_up():
    game, review = reviewed_game("blundered")
    card = engine.report_card(game)
    marked = {number: step for number, step in enumerate(review.steps, 1) if step.judgement}
    assert [decision.move for decision in card.decisions if not decision.right] == list(marked)
    right = 3 + sum(decision.right for decision in card.decisions)
    wrong = sum(3 - 2 * step.chance / step.best for step in marked.values())
    assert card.accuracy == pytest.approx(right / (right + wrong))


def detour(*moves):
    """A win in which these moves were tried and taken back after the fourth. KC-7 is a blunder there."""
    [locked] = recorded_games("locked")
    before = locked.undo(3)
    return before.play(*moves, *["undo"] * len(moves), *engine.solve(before.position).moves)


def test_a_blunder_that_was_undone_lowers_a_win_and_its_second_guess_is_not_praised():
    clean = engine.report_card(detour())
    review, card = engine.review_with_card(detour("KC-7", "5C-4", "6C-2"))
    [wrong] = [decision for decision in card.decisions if decision.undone]
    assert (wrong.move, wrong.right, str(wrong.undone[-1]), card.undos) == (5, False, "KC-7", 3)
    assert [(len(each.before), each.step.judgement) for each in review.taken_back] == [(4, "blunder")]
    assert 0.3 < card.accuracy < clean.accuracy - 0.1
    assert all(decision.move != 5 for decision in card.decisions if decision.right)


def test_passing_over_a_blunder_earns_nothing_if_the_next_move_is_that_blunder():
    game = Game.from_deal(1849).play_all("QD-1 deal 7S-4 3C-6")
    assert engine.Decision(4, True) in engine.report_card(game).decisions
    assert engine.Decision(4, True) not in engine.report_card(game.play("KC-7")).decisions


def test_a_slip_is_not_judged():
    slipped = engine.report_card(Game.from_deal(617).play("4D-2", "undo"))
    assert slipped.decisions == engine.report_card(Game.from_deal(617)).decisions == ()
    [game] = recorded_games("blundered")
    quiet = [
        i for i in range(len(game.moves)) if len({each.view.hidden_count for each in game.positions[i : i + 2]}) == 1
    ]
    number = next(each.move for each in engine.report_card(game).decisions if not each.right and each.move - 1 in quiet)
    before = game.undo(len(game.moves) - number + 1)
    assert engine.Decision(number, False) in engine.report_card(before.redo()).decisions
    assert engine.report_card(before.redo().play("undo")).accuracy == engine.report_card(before).accuracy


def test_a_position_that_is_reached_again_by_another_order_of_moves_is_not_judged_again():
    once = Game.from_deal(1849).play_all("QD-1 deal 7S-4 3C-6 KC-7 5C-4")
    twice = once.play_all("undo undo undo undo 3C-6 7S-4 KC-7 5C-4")
    assert twice.position == once.position
    for game in (once, twice):
        assert sum(each.move == 5 for each in engine.report_card(game).decisions) == 1


def test_a_move_is_judged_by_the_cards_that_an_undone_move_had_shown():
    peeked = Game.from_deal(617).play("deal", "undo", "4D-2")
    known = dict.fromkeys(peeked.seen, 0)
    plain = Game.from_deal(617).play("4D-2")
    assert len(known) == 3
    assert engine.review(peeked).steps == engine.review(plain, known=known).steps != engine.review(plain).steps


def test_a_review_with_its_card_is_the_review_and_the_card():
    game = detour("KC-7", "5C-4").undo(35)
    assert engine.review_with_card(game) == (engine.review(game), engine.report_card(game))


def test_one_move_is_too_few_for_an_accuracy_and_a_whole_game_is_enough():
    assert engine.report_card(Game.from_deal(617).play("4D-2")).accuracy is None
    assert engine.report_card(won_by_hints()).accuracy is not None


def test_an_undo_needs_a_move_to_take_back():
    with pytest.raises(ScorpionError, match=r"move 3 \(undo\) is illegal: There is no move to take back"):
        Game.from_deal(617).play_all("deal, Undo, undo")


@pytest.mark.parametrize("variant", [SCORPION, WASP], ids=str)
def test_a_praised_move_had_a_clearly_worse_rival_and_a_hinted_one_earns_none(variant):
    games = (played("hint", deal, variant) for deal in catalogue.deals(variant))
    game, card = next((game, card) for game in games if (card := engine.report_card(game)).best_move)
    before = Game.from_deal(game.deal, variant).play_all(game.moves[: card.best_move - 1])
    assert card.best_chain.moves == (game.moves[card.best_move - 1],)
    others = (move for move in before.view.legal_moves() if move.card and not before.view.is_pointless(move))
    assert any(engine.review(before.play(move)).steps[-1].judgement for move in others)
    hinted = engine.report_card(game, hinted=range(len(game.moves)))
    assert (hinted.accuracy, hinted.decisions) == (None, ())


def test_a_game_with_no_moves_has_nothing_to_judge():
    assert engine.report_card(Game.from_deal(617)) == engine.ReportCard(None, ())
