"""Each game in fixtures/games.tsv is what it claims to be. Reading a game already checks that its moves are legal."""

import pytest

from scorpion import Game, catalogue, engine
from scorpion.rules import VARIANTS
from tests.support import recorded_games, reviewed_game, spoilt_game, won_by_hints


def test_the_winning_lines_win():
    assert {game.status for game in recorded_games("won")} == {"won"}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_spoilt_game_could_be_won_until_its_losing_move(variant):
    game, losing = spoilt_game(variant)
    before = Game.from_deal(game.deal, variant).play_all(game.moves[: losing - 1])
    assert catalogue.grade_of(game.deal, variant)
    assert before.play_all(engine.solve(before.position).moves).status == "won"
    assert engine.solve(game.positions[losing]).verdict == "lost"
    assert game.status == "playing"


def test_the_locked_game_could_be_won_until_its_last_move_but_two():
    [game] = recorded_games("locked")
    assert [engine.solve(position).verdict for position in game.positions[-4:-2]] == ["won", "lost"]


def test_the_game_won_by_hints_follows_every_hint():
    game = Game.from_deal(won_by_hints().deal)
    while line := engine.hint(game.view).moves:
        game = game.play_all(line)
    assert (game.moves, game.status) == (won_by_hints().moves, "won")


def test_the_last_move_of_the_game_lost_by_a_hint_is_the_hints_and_loses():
    [game] = recorded_games("lost by a hint")
    assert engine.hint(game.undo().view).moves[0] == game.moves[-1]
    assert [engine.solve(position).verdict for position in game.positions[-2:]] == ["won", "lost"]


@pytest.mark.parametrize("kind", ["blundered", "wrong king"])
def test_a_gap_is_spent_on_the_wrong_king(kind):
    _, review = reviewed_game(kind)
    step = review.steps[review.losing_move - 1]
    assert (step.judgement, step.why.fact) == ("blunder", "gap-needed")
    assert [each.steps[0].onto for each in (step.explanation.chain, step.explanation.against)] == [None, None]


def test_the_game_that_erred_before_its_bad_luck_has_an_earlier_mistake():
    _, review = reviewed_game("erred, then unlucky")
    assert review.worst_move < review.losing_move
