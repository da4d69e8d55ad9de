import pickle
import random
from xml.etree import ElementTree

import pytest
from hypothesis import given

from scorpion import (
    DEAL,
    Game,
    IllegalMoveError,
    Knowledge,
    Move,
    NotationError,
    OwnGame,
    Position,
    ScorpionError,
    Status,
    Variant,
    View,
)
from scorpion.rules.cards import PACK
from tests.support import HEARTS, ONE_FROM_A_WIN, STUCK, cases, games


@pytest.mark.parametrize(("number", "position"), cases("deals"))
def test_numbered_deals(number, position):
    assert str(Position.deal(number)) == Position.deal(int(number), "wasp").layout == position


@pytest.mark.parametrize(("title", "variant", "before", "move", "after"), cases("rules"))
def test_rule_cases(title, variant, before, move, after):
    position = Position.parse(before, variant)
    if after == "illegal":
        with pytest.raises(IllegalMoveError):
            position.play(move)
    else:
        assert position.play(move).layout == after


def perft(position, depth):
    moves = position.legal_moves()
    return len(moves) if depth == 1 else sum(perft(position.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize(("variant", "position", "depth", "total"), cases("perft"))
def test_perft(variant, position, depth, total):
    assert perft(Position.parse(position, variant), int(depth)) == int(total)


@given(games())
def test_no_card_is_lost_or_doubled(game):
    for position in game.positions:
        cards = [card for pile in (*position.face_down, *position.view.face_up, position.reserve) for card in pile]
        assert sorted(cards) == [card for card in PACK if card.suit not in position.view.finished_suits]


@given(games())
def test_the_legal_moves_are_those_without_a_refusal(game):
    every = [DEAL, *(Move(card, column) for card in PACK for column in range(1, 8))]
    assert sorted(map(str, game.view.legal_moves())) == sorted(str(m) for m in every if not game.view.refusal(m))


@given(games())
def test_text_and_pickles_round_trip(game):
    assert Position.parse(str(game.position)) == Position.parse(game.position.layout, game.variant) == game.position
    assert View.parse(str(game.view)) == View.parse(str(game.position), game.variant) == game.view
    assert pickle.loads(pickle.dumps(game)) == game


@pytest.mark.parametrize(
    ("variant", "prefix"),
    [("scorpion", ""), ("wasp", "Wasp: "), ("scorpion2", "Scorpion II: "), ("wasp2", "Wasp II: ")],
)
def test_text_names_any_variant_but_scorpion(variant, prefix):
    position = Position.deal(1, variant)
    for shown in (position, position.view, Knowledge.remembering(position, ["KH"])):
        assert str(shown) == prefix + shown.layout
        assert type(shown).parse(str(shown)) == type(shown).parse(shown.diagram()) == shown
    assert OwnGame.parse(str(position.view)).view == position.view


def test_text_is_not_read_as_another_variant_than_it_names():
    with pytest.raises(ScorpionError, match="it is Wasp, but the variant given is Scorpion"):
        Position.parse(str(Position.deal(1, "wasp")), "scorpion")
    own = Position.deal(1, Variant("open", True, (0,) * 7))
    assert Position.parse(str(own), own.variant) == own
    with pytest.raises(ScorpionError, match="'open:'"):
        Position.parse(str(own))


@given(games())
def test_a_view_holds_no_hidden_card(game):
    hidden = {card for pile in (*game.position.face_down, game.position.reserve) for card in pile}
    assert set(game.view.unseen) == hidden
    assert not any(str(card) in repr(game.view) + game.view.diagram() for card in hidden)


@given(games())
def test_restart_and_redo_retrace_the_game(game):
    again = game.restart()
    assert again.position == game.positions[0]
    while again.undone:
        again = again.redo()
    assert again == game


def test_another_move_ends_redo():
    game = Game.from_deal(1).play("7D-1", "deal").restart()
    assert game.play("7D-1").undone == (DEAL,)
    assert game.play("JS-2").undone == ()
    with pytest.raises(ScorpionError, match="cannot undo"):
        game.undo()
    with pytest.raises(ScorpionError, match="no move to redo"):
        game.play("JS-2").redo()


def test_score():
    assert Position.deal(1).score == 0
    assert Position.deal(1).play("7D-1").score == 1
    assert Position.parse(ONE_FROM_A_WIN).score == 11 + 36 + 3 * 16
    assert Position.parse(ONE_FROM_A_WIN).play("AH-1").score == 100
    assert Position.parse(f"<KH> {HEARTS[3:]} AH / - / - / - / - / - / - | -").score == 11 + 33 + 3 * 16


def test_status():
    assert Position.parse(STUCK).status is Status.STUCK
    assert Position.parse(STUCK, "wasp").status is Status.PLAYING
    assert Position.parse(ONE_FROM_A_WIN).play("AH-1").status is Status.WON
    assert Position.parse(f"{HEARTS[:-6]} / - / - / - / - / - / - | 3H 2H AH").status is Status.PLAYING


def test_shifting_a_column_matters_only_for_the_reserve():
    view = View.parse(f"- / - / - / {HEARTS[:-6]} / - / - / - | ?? ?? ??")
    assert [move.column for move in view.legal_moves() if view.is_pointless(move)] == [5, 6, 7]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("9D-2", "The 9 of diamonds only goes on the 10 of diamonds."),
        ("9D-6", "The 10 of diamonds is covered."),
        ("9D-5", "The 9 of diamonds is already in that column."),
        ("JD-2", "The Jack of diamonds is not face up on the table."),
    ],
)
def test_an_illegal_move_says_which_and_why(move, reason):
    with pytest.raises(IllegalMoveError) as caught:
        Game.from_deal(1).play("5S-7", move.replace("-5", "-7"))
    assert (caught.value.number, caught.value.reason) == (2, reason)


def test_a_malformed_move_is_a_different_error():
    with pytest.raises(NotationError, match="move 2: there is no column 8"):
        Game.from_deal(1).play_all("deal 7D-8")


def test_a_variant_is_data():
    scorpion_two = Variant("scorpion-ii", any_card_fills_gap=False, face_down=(3, 3, 3, 0, 0, 0, 0))
    position = Position.deal(1, scorpion_two)
    assert (position.view.hidden_count, position.score) == (12, 0)


@given(games())
def test_a_view_plays_without_showing_a_card_and_samples_what_fits(game):
    dice = random.Random(1)
    for before, move, after in zip(game.positions, game.moves, game.positions[1:], strict=False):
        ahead = before.view.play(move)
        assert ahead.unseen == before.view.unseen
        assert ahead == after.view or after.view.hidden_count < before.view.hidden_count
        assert set(ahead.legal_moves()) <= set(after.legal_moves()) or after.view.finished_runs > ahead.finished_runs
        piles = [[*down, *before.reserve[i : i + (move == DEAL)]] for i, down in enumerate(before.face_down)]
        assert Position.fitting(ahead, [*(card for pile in piles for card in pile), *after.reserve]) == after
    world = game.view.sample(dice)
    assert world.view == game.view
    assert Position.parse(str(world), game.variant) == world


def test_nothing_goes_on_a_card_that_is_still_unknown():
    view = Position.deal(1).view.play("deal")
    assert view.refusal(Move.parse("7D-1")) == "The last card of column 1 is not known."
    assert view.play("7C-5").covered == (1, 1, 1, 0, 0, 0, 0)


def test_knowledge_names_only_what_is_known():
    known = Knowledge.remembering(Position.deal(1), ["KH", "9C"])
    assert str(known).count("??") == 13
    assert Knowledge.parse(str(known)) == known
    assert Knowledge.remembering(known.sample(random.Random(1)), ["KH", "9C"]) == known
    assert View.parse(str(known)) == Position.deal(1).view


@pytest.mark.parametrize("face_down", [(3,) * 10, (3,) * 6, (7, 0, 0, 0, 0, 0, 0), (-1, 0, 0, 0, 0, 0, 0)])
def test_a_variant_that_cannot_be_dealt_is_refused(face_down):
    with pytest.raises(ScorpionError, match="column"):
        Variant("odd", False, face_down)


def test_the_second_variants_hide_nine_of_the_same_cards():
    start = Position.deal(1, "Wasp II")
    assert (start.variant.title, start.view.face_down) == ("Wasp II", (3, 3, 3, 0, 0, 0, 0))
    assert start.layout.replace("<", "").replace(">", "") == str(Position.deal(1)).replace("<", "").replace(">", "")
    assert Position.parse(ONE_FROM_A_WIN, "scorpion2").play("AH-1").score == 100


def test_a_notebook_draws_a_position_and_a_view_keeps_its_secrets():
    texts = [
        [each.text for each in ElementTree.fromstring(shown._repr_svg_())]
        for shown in (Position.deal(1), Position.deal(1).view)
    ]
    assert [("K♥" in each, "10♥" in each) for each in texts] == [(True, True), (False, True)]
