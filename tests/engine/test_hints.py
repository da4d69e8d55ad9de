import random

import pytest
from hypothesis import given, settings

from scorpion import DEAL, SCORPION, WASP, Game, Position, Status, View, catalogue
from scorpion.engine import Blame, Outlook, Verdict, hint, rescue, review, rule_of_thumb, solve
from scorpion.engine.hints import QUICK
from scorpion.engine.taste import trained_weights
from scorpion.engine.wording import has_progressed
from scorpion.survey import play_game
from tests.support import HEARTS, ONE_FROM_A_WIN, STUCK, games, small_position, spoilt_game, wander, winning_line


def reshuffled(position, dice):
    cards = list(position.view.unseen)
    dice.shuffle(cards)
    down = tuple(tuple(cards.pop() for _ in pile) for pile in position.face_down)
    return Position.parse(str(Position(position.view, down, tuple(cards))), position.variant)


def check_line(position, advice):
    if advice.moves:
        seen = Game.from_position(position).play_all(advice.moves).positions
        assert [has_progressed(position.view, each.view) for each in seen] == [False] * len(advice.moves) + [True]
    else:
        assert not position.reserve


@settings(max_examples=30)
@given(games())
def test_the_hint_ignores_hidden_cards_repeats_and_ends_in_progress(game):
    advice, other = hint(game.view), reshuffled(game.position, random.Random(1))
    assert hint(other.view) == advice
    check_line(game.position, advice)
    check_line(other, advice)


@pytest.mark.parametrize("variant", ["scorpion", "wasp"])
def test_endgame_hints_are_legal_and_none_exists_is_true(variant):
    dice, hopeless = random.Random(2), 0
    for _ in range(200):
        position = wander(Game.from_position(small_position(variant, dice)), dice.randint(0, 12), dice).position
        advice = hint(position.view, QUICK)
        check_line(position, advice)
        if advice.outlook is Outlook.NONE_EXISTS:
            hopeless += 1
            assert solve(position).verdict is Verdict.LOST
    assert hopeless or variant == "wasp"


def test_the_hint_refuses_a_position():
    with pytest.raises(TypeError, match="View"):
        hint(Position.deal(1))


def test_reasons():
    rest = "/ - / - / - / - | -"
    view = View.parse(f"KH QH JH TH 9H 8H 7H 6H / 5H 4H / ?? 3H 2H {rest}")
    assert (hint(view).reason, len(hint(view).moves)) == ("Turns over a card in column 3 in one move", 1)
    assert hint(View.parse(ONE_FROM_A_WIN)).reason == "Finishes the hearts in one move, on the way to a win"
    assert hint(View.parse(f"- / - / - / {HEARTS[:-6]} / - / - / - | ?? ?? ??")).moves == (DEAL,)


def test_none_exists_and_none_found_are_kept_apart():
    assert hint(View.parse(STUCK)).outlook is Outlook.NONE_EXISTS
    far = View.parse("KH QH JH / TH 9H / 8H 7H 6H / ?? 4H 5H 3H 2H / - / - / - | -", "wasp")
    assert hint(far).outlook is Outlook.LINE
    assert hint(View.parse(STUCK.replace("KH QH", "?? KH").replace("3H AH", "AH 3H"), "wasp"), QUICK).moves
    starved = rule_of_thumb(
        View.parse("?? QH JH / TH 9H / 8H 7H 6H / 5H 4H 3H 2H AH / - / - / - | -"), method=QUICK._replace(line_nodes=1)
    )
    assert (starved.moves, starved.outlook) == ((), Outlook.NONE_FOUND)


@pytest.mark.parametrize("variant", ["scorpion", "wasp"])
def test_with_every_card_in_view_hints_win(variant):
    for deal in catalogue.deals(variant)[:10]:
        game = Game.from_deal(deal, variant).play_all(winning_line(deal, variant))
        position = next(each for each in game.positions if not each.view.hidden_count)
        assert play_game(position, lambda view: hint(view).moves)[0] == "won"


@pytest.mark.parametrize("variant", ["scorpion", "wasp"])
def test_a_win_in_full_view_has_no_idle_move(variant):
    two_aces = Position.parse(f"- / - / - / {HEARTS.replace('H', 'S')} {HEARTS} / AH / - / AS | -", variant)
    assert [str(move) for move in hint(two_aces.view).moves] == ["AH-4"]
    saved = 0
    for deal in catalogue.deals(variant)[:60]:
        game = Game.from_deal(deal, variant).play_all(winning_line(deal, variant))
        start = Game.from_position(next(each for each in game.positions if not each.view.hidden_count))
        moves = rescue(start).moves
        assert start.play_all(moves).status is Status.WON
        saved += len(solve(start.position).moves) - len(moves)
    assert saved > 0


@pytest.mark.parametrize("variant", ["scorpion", "wasp"])
def test_the_trained_network_beats_the_rule_of_thumb(variant):
    deals = [Position.deal(deal, variant) for deal in catalogue.deals(variant)[:300]]

    def wins(advise):
        return sum(play_game(deal, lambda view: advise(view).moves)[0] == "won" for deal in deals)

    assert wins(lambda view: hint(view, QUICK._replace(line_nodes=1000))) > wins(rule_of_thumb)


@pytest.mark.parametrize("variant", [SCORPION, WASP])
def test_no_weight_is_small_enough_to_make_subnormal_floats(variant):
    for weights in trained_weights(variant).values():
        assert ((weights == 0) | (abs(weights) >= 1e-6)).all()


@pytest.mark.parametrize("variant", ["scorpion", "wasp"])
def test_rescue_and_review_find_the_losing_move(variant):
    game, losing = spoilt_game(variant)
    found = review(game)
    assert (found.rescue.verdict, found.rescue.last_winnable, found.losing_move) == (Verdict.LOST, losing - 1, losing)
    before = game.undo(len(game.moves) - losing + 1)
    assert solve(before.play(found.better).position).verdict is Verdict.WON
    advice_wins = solve(before.play_all(hint(before.view).moves).position).verdict is Verdict.WON
    assert found.blame is (Blame.MISTAKE if advice_wins else Blame.BAD_LUCK)
    assert before.play_all(rescue(before).moves).status is Status.WON


def test_losing_by_following_the_hint_is_bad_luck():
    for deal in catalogue.deals("scorpion", "hard"):
        game = Game.from_deal(deal)
        game = game.play_all(hint(game.view).moves)
        if (found := review(game)).losing_move == 1:
            break
    assert found.blame is Blame.BAD_LUCK


def test_rescue_never_guesses():
    never = rescue(Game.from_deal(1).play("deal"))
    assert (never.verdict, never.last_winnable, never.certain) == (Verdict.LOST, None, True)
    starved = rescue(Game.from_deal(617, "wasp").play("4D-2"), nodes=5)
    assert (starved.verdict, starved.moves, starved.certain) == (Verdict.UNKNOWN, (), False)
    assert review(Game.from_deal(617, "wasp").play("4D-2"), nodes=5).losing_move is None
