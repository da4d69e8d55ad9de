import random
from itertools import permutations
from statistics import fmean

import pytest
from hypothesis import given, settings

from scorpion import (
    DEAL,
    Game,
    Knowledge,
    Move,
    Position,
    ScorpionError,
    Status,
    Variant,
    View,
    catalogue,
)
from scorpion.engine import Outlook, Verdict, chance, hint, ranked_lines, rescue, review, rule_of_thumb, solve
from scorpion.engine.hints import QUICK, hint_moves
from scorpion.survey import Plan, run
from scorpion.survey.games import play_game
from scorpion.web import answers, messages
from tests.support import HEARTS, ONE_FROM_A_WIN, STUCK, games, search_for_winning_line, small_position, wander

pytestmark = pytest.mark.usefixtures("each_runner")
BOTH = pytest.mark.parametrize("variant", ["scorpion", "wasp"])


def progress(view):
    return view.hidden_count, view.finished_runs


def check_line(position, advice):
    if advice.moves:
        seen = Game.from_position(position).play_all(advice.moves).positions
        assert [progress(each.view) != progress(position.view) for each in seen] == [False] * len(advice.moves) + [True]
    else:
        assert not position.reserve


@settings(max_examples=25)
@given(games())
def test_no_entry_point_depends_on_where_the_unknown_cards_lie(game):
    dice = random.Random(game.deal)
    known = dice.sample(game.view.unseen, dice.randint(0, game.view.hidden_count // 2))
    real, other = game.position, Knowledge.remembering(game.position, known).sample(dice)

    def answered(position):
        knowledge = Knowledge.remembering(position, known)
        request = messages.GameRequest(
            variant=position.variant.name, position=str(position), known=list(map(str, known))
        )
        check_line(position, hint(knowledge))
        odds = chance(knowledge)
        by_api = answers.hint(answers.knowledge_for_hint(request))
        return (
            hint(position.view),
            ranked_lines(knowledge),
            odds,
            odds.winnable,
            rule_of_thumb(knowledge),
            by_api,
        )

    assert answered(real) == answered(other)


@BOTH
def test_a_judgement_does_not_depend_on_where_the_unknown_cards_lie(variant):
    dice, start = random.Random(1), Position.deal(catalogue.deals(variant)[0], variant)
    worlds = (start.view.sample(dice) for _ in range(1000))
    other = next(world for world in worlds if solve(world).verdict is Verdict.WON)
    assert other != start
    for move in start.legal_moves()[-3:]:
        assert review(Game.from_position(start).play(move)).steps == review(Game.from_position(other).play(move)).steps


@BOTH
def test_endgame_hints_are_legal_and_none_exists_is_true(variant):
    dice, hopeless = random.Random(2), 0
    positions = [
        wander(Game.from_position(small_position(variant, dice)), dice.randint(0, 12), dice).position
        for _ in range(200)
    ]
    positions += [Position.deal(deal, variant).play("deal") for deal in range(1, 150)]
    for position in positions:
        advice = hint(position.view, QUICK)
        check_line(position, advice)
        if advice.outlook is Outlook.NONE_EXISTS:
            hopeless += 1
            assert solve(position).verdict is Verdict.LOST
    assert hopeless


def test_the_hint_refuses_a_position_and_the_solver_a_view():
    with pytest.raises(TypeError, match="View"):
        hint(Position.deal(1))
    with pytest.raises(TypeError, match=r"hint\(view\) or chance\(view\)"):
        solve(Position.deal(1).view)
    with pytest.raises(ScorpionError, match="sample"):
        hint(Position.deal(1).view.play("deal"))


def test_reasons():
    view = View.parse("KH QH JH TH 9H 8H 7H 6H / 5H 4H / ?? ?? 3H / - / - / - / - | -")
    assert hint(view).reason == "3♥ onto 4♥ turns a card in column 3"
    assert hint(View.parse(ONE_FROM_A_WIN)).reason == "A♥ onto 2♥ finishes the hearts. This leads to a win"
    assert hint(View.parse(f"- / - / - / {HEARTS[:-6]} / - / - / - | ?? ?? ??")).moves == (DEAL,)
    both = f"{HEARTS.replace('H', 'C')} AC AS / {HEARTS.replace('H', 'S')} / - / - / - / - / - | -"
    assert hint(View.parse(both)).reason.startswith("A♠ onto 2♠ finishes the clubs and spades")


def test_none_exists_and_none_found_are_kept_apart():
    assert hint(View.parse(STUCK)).outlook is Outlook.NONE_EXISTS
    far = View.parse("?? ?? JH / TH 9H / 8H 7H 6H / 5H 4H 3H 2H AH / - / - / - | -")
    starved = rule_of_thumb(far, method=QUICK._replace(line_nodes=1))
    assert (starved.moves, starved.outlook) == ((), Outlook.NONE_FOUND)


def followed_afresh(position, known=()):
    positions = [position]
    while (moves := hint_moves(Knowledge.remembering(positions[-1], known))) and len(positions) < 200:
        positions.append(positions[-1].play(moves[0]))
    return positions


@pytest.mark.parametrize(("variant", "deal"), [("wasp", 54), ("wasp", 13348), ("wasp2", 3), ("scorpion", 617)])
def test_asked_afresh_the_hint_never_brings_a_position_back(variant, deal):
    positions = followed_afresh(Position.deal(deal, variant))
    assert len(set(positions)) == len(positions) <= 96


@pytest.mark.parametrize("variant", ["scorpion", "wasp", "wasp2"])
def test_with_every_card_known_hints_asked_afresh_win_without_circling(variant):
    for deal in catalogue.deals(variant)[:25]:
        start = Position.deal(deal, variant)
        positions = followed_afresh(start, start.view.unseen)
        assert (positions[-1].status, len(set(positions))) == (Status.WON, len(positions))
        assert len(positions) <= 96


def shape(position):
    """A position with its interchangeable columns sorted."""
    columns, fixed = list(zip(position.face_down, position.view.face_up, strict=True)), 3 * bool(position.reserve)
    return sorted(columns[:fixed]), sorted(columns[fixed:])


def end_without(position, line, skipped):
    """Where a line ends with one move left out, each later build following its target; None if it cannot be played."""
    builds = [
        bool(each.view.face_up[move.column - 1])
        for each, move in zip(Game.from_position(position).play_all(line).positions, line, strict=False)
    ]
    for index, move in enumerate(line):
        if move.card and builds[index]:
            move = Move(move.card, position.view.column_of(move.card.builds_on) or move.column)
        if index != skipped:
            if position.view.refusal(move):
                return None
            position = position.play(move)
    return shape(position)


def check_nothing_is_idle(position, line):
    end = end_without(position, line, None)
    assert [move for index, move in enumerate(line) if end_without(position, line, index) == end] == []
    for before, move, following in zip(
        Game.from_position(position).play_all(line).positions, line, line[1:], strict=False
    ):
        view = before.view
        if (
            move.card
            and not view.face_up[move.column - 1]
            and (0, move.card) in [(down, up[0]) for down, up in zip(view.face_down, view.face_up, strict=True) if up]
        ):
            assert view.reserve
            assert following == DEAL or not before.play(move).view.face_up[following.column - 1]


@BOTH
@pytest.mark.exhaustive
def test_no_hint_and_no_shown_win_has_a_move_to_spare(variant):
    for deal in [54, 13348][: 2 * (variant == "wasp")] + list(catalogue.deals(variant)[:6]):
        game = Game.from_deal(deal, variant)
        while line := hint_moves(game.view):
            check_nothing_is_idle(game.position, line)
            game = game.play_all(line)
    for deal in catalogue.deals(variant)[:30]:
        game = Game.from_deal(deal, variant)
        assert game.play_all(rescue(game).moves).status is Status.WON
        check_nothing_is_idle(game.position, rescue(game).moves)


@BOTH
@pytest.mark.exhaustive
def test_hint_and_restart_win_hard_deals(variant):
    restarts = 0
    for deal in catalogue.deals(variant, "hard")[:8]:
        start, seen = Position.deal(deal, variant), set()
        while True:
            game = Game.from_position(start)
            while line := hint_moves(Knowledge.remembering(game.position, seen)):
                game = game.play_all(line)
            if game.status is Status.WON:
                break
            learnt = set(start.view.unseen) - set(game.view.unseen) - seen
            assert learnt
            seen, restarts = seen | learnt, restarts + 1
    assert restarts


def test_a_win_that_needs_slides_before_a_remembered_reserve_is_found():
    start = Position.deal(7261)
    seen = set(start.view.unseen) - {*start.face_down[0], *start.face_down[2][:2]}
    game = Game.from_position(start)
    while set(game.view.unseen) >= set(start.view.unseen) - seen:
        advice = hint(Knowledge.remembering(game.position, seen))
        assert advice.chance > 0
        game = game.play_all(advice.moves)
    assert DEAL in game.moves


@BOTH
@pytest.mark.exhaustive
def test_with_few_unknown_cards_the_chance_is_exact(variant):
    uncertain = 0
    for deal in catalogue.deals(variant, "hard")[:12]:
        start = Position.deal(deal, variant)
        unknown = [pile[0] for pile in start.face_down[:3]]
        known = Knowledge.remembering(start, set(start.view.unseen) - set(unknown))
        worlds = [known.filled(order) for order in permutations(unknown)]
        wins = []
        for world in worlds:
            while line := hint_moves(Knowledge.remembering(world, set(start.view.unseen) - set(unknown))):
                world = Game.from_position(world).play_all(line).position
            wins.append(world.status is Status.WON)
        odds = chance(known)
        assert (odds, hint(known).chance) == (pytest.approx(fmean(wins)), odds)
        assert (odds.winnable, odds.margin) == (
            pytest.approx(fmean(solve(world).verdict == "won" for world in worlds)),
            0,
        )
        uncertain += 0 < odds < 1
        if uncertain == 2:
            break
    assert uncertain


def test_the_winnable_share_is_true_where_many_worlds_are_hard_to_decide():
    views, dice = [Position.deal(deal, "wasp2").view for deal in range(1, 13)], random.Random(1)
    wins = [solve(view.sample(dice), 100_000).verdict is Verdict.WON for view in views for _ in range(50)]
    assert fmean(chance(view).winnable for view in views) == pytest.approx(fmean(wins), abs=0.02)


def test_lines_are_ranked_and_the_hint_gives_the_next_best():
    view = Position.deal(617).view
    lines = ranked_lines(view)
    assert [each.chance for each in lines] == sorted((each.chance for each in lines), reverse=True)
    assert (hint(view), hint(view, rank=1), hint(view, rank=99)) == (lines[0], lines[1], lines[-1])
    assert len({each.moves for each in lines}) == len(lines) > 2
    odds = chance(view)
    assert 0 < odds <= odds.winnable
    assert 0 < odds.margin < 0.1


@BOTH
@pytest.mark.exhaustive
def test_the_trained_network_beats_the_rule_of_thumb_on_the_same_budget(variant):
    deals = [Position.deal(deal, variant) for deal in catalogue.deals(variant)[:400]]

    def wins(advise):
        return sum(play_game(deal, lambda view: advise(view, method=QUICK).moves)[0] == "won" for deal in deals)

    assert wins(hint) > wins(rule_of_thumb)


@pytest.mark.parametrize("face_down", [(0,) * 7, (1, 1, 2, 2, 3, 3, 0), (6,) * 7])
def test_a_house_rule_works_in_the_solver_the_hint_and_a_survey(face_down):
    house = Variant("house", True, face_down)
    for result in run(Plan(house, nodes=20_000), range(1, 9), jobs=1):
        start = Position.deal(result.deal, house)
        assert result.outcome == solve(start, 20_000).verdict
        check_line(start, hint(start.view))
        if result.outcome == "won":
            assert Game.from_position(start).play_all(search_for_winning_line(result.deal, house)).score == 100
