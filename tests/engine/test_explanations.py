"""checker.py holds every explanation to its claims."""

import random
import re
from dataclasses import replace

import pytest

from benchmarks.chance import badly_played
from scorpion import DEAL, SCORPION, Game, Knowledge, Move, Position, Status, catalogue, engine
from scorpion.catalogue.puzzles import THEMES, read_puzzles
from scorpion.engine import Fact
from scorpion.engine.words import sentences
from scorpion.engine.words.coaching import lock_text
from scorpion.engine.words.review import review_text
from scorpion.rules import VARIANTS
from scorpion.survey.players import PLAYERS, seed_dice
from tests.engine import checker
from tests.support import STUCK

EACH_VARIANT = pytest.mark.parametrize("variant", VARIANTS.values(), ids=str)


def sizes(quick, whole):
    """How much a sweep checks in `make test`, and in `make test-all`."""
    return pytest.mark.parametrize("size", [quick, pytest.param(whole, marks=pytest.mark.exhaustive)])


def reasoned_share(explanations):
    """How many of them rest on a fact or a lock, and not on the odds alone."""
    return sum(bool(found.why or found.lock) for found in explanations) / len(explanations)


def hints_of(variant):
    """Those of whole games, of which every third remembers some of its hidden cards."""
    for number, deal in enumerate(catalogue.deals(variant)):
        game = Game.from_deal(deal, variant)
        remembered = () if number % 3 < 2 else game.view.unseen[:: 1 + number % 4]
        while (advice := engine.hint(known := Knowledge.remembering(game.position, remembered))).moves:
            yield known, advice
            game = game.play_all(advice.moves)


def check_hints(variant, size):
    explained = []
    for (known, advice), _ in zip(hints_of(variant), range(size), strict=False):
        checker.check_chain(known, advice.chain, advice.moves[0])
        assert {move.card for move in advice.chain.moves} <= {move.card for move in advice.moves}
        assert not {"line", "None"} & set(f"{advice.reason} {advice.why}".split())
        if advice.explanation:
            checker.check_explanation(known, advice.explanation, advice.moves[0])
            assert advice.explanation.chain == advice.chain
            explained.append(advice.explanation)
    assert len(explained) >= size / 5


@EACH_VARIANT
@sizes(15, 500)
def test_hints(variant, size):
    check_hints(variant, size)


def played_by(name, deal, variant):
    game = Game.from_deal(deal, variant)
    seed_dice(deal)
    while game.status is Status.PLAYING and len(game.moves) < 40 and (advice := PLAYERS[name](game.view)):
        game = game.play_all([advice] if isinstance(advice, Move) else advice)
    return game


def poor_games(variant):
    """By five kinds of player. In every fourth game the player knows all the hidden cards, and in the next one half."""
    kinds = ["careless", "random", "early-reserve", "hasty-kings", "every-build"]
    for number, deal in enumerate(catalogue.deals(variant)):
        kind = kinds[number % len(kinds)]
        game = badly_played(deal, variant) if kind == "careless" else played_by(kind, deal, variant)
        hidden = game.positions[0].view.unseen
        yield game, [(), hidden, hidden[::2], ()][number % 4]


def check_reviews(variant, size):
    marked = []
    for game, remembered in poor_games(variant):
        found = engine.review(game, 100_000, known=dict.fromkeys(remembered, 0))
        assert "None" not in review_text(game, found)
        for position, step in zip(game.positions, found.steps, strict=False):
            assert (step.explanation is None) == (step.judgement is None)
            if step.judgement:
                drop = step.best - step.chance
                assert drop >= 0.05
                assert step.judgement == ("blunder" if drop >= 0.15 else "mistake" if drop >= 0.1 else "inaccuracy")
                assert checker.after(position, step.better).view.hidden_count <= position.view.hidden_count
                known = Knowledge.remembering(position, remembered)
                checker.check_explanation(known, step.explanation, step.better[0], step.move)
                checker.check_sequel(known, step.explanation)
                marked.append(step.explanation)
        if found.losing_move:
            before = game.positions[found.losing_move - 1]
            checker.check_chain(Knowledge.remembering(before, remembered), found.chain, found.chain.moves[0])
            better = found.steps[found.losing_move - 1].better
            for moves in filter(None, (found.chain.moves[:1], (found.better,), better)):
                assert engine.solve(checker.after(before, moves)).verdict == "won"
            assert found.lock.after.moves[0] == game.moves[found.losing_move - 1]
            at_the_end = Knowledge.remembering(game.position, remembered)
            was_seen = (lock := engine.lock_of(at_the_end)) and not lock.after.moves
            checker.check_lock(before, found.lock, checker.worlds_of(at_the_end)[0][1] if was_seen else set())
            if found.luck:
                checker.check_luck(before, game.moves[found.losing_move - 1], found.luck)
            assert found.luck is None or found.luck.card in set(before.view.unseen) - set(remembered)
        if len(marked) >= size:
            break
    assert reasoned_share(marked) >= 0.2


@EACH_VARIANT
@sizes(3, 80)
def test_marked_moves_and_losing_moves(variant, size):
    check_reviews(variant, size)


def check_puzzles(variant, stride):
    wrong = []
    for *_, answers, position in [each for each in read_puzzles(variant) if each.theme != "openings"][::stride]:
        for move in position.legal_moves():
            changes_nothing = position.view.is_pointless(move) or move.card in checker.built_cards(position)
            if move not in answers and not changes_nothing:
                step = all_known_step(position, move)
                checker.check_explanation(position, step.explanation, step.better[0], move)
                wrong.append(step.explanation)
    assert reasoned_share(wrong) >= 0.5


def all_known_step(position, move):
    game = Game.from_position(position).play(move)
    return engine.review(game, 100_000, known=dict.fromkeys(position.view.unseen, 0)).steps[0]


@EACH_VARIANT
@sizes(60, 1)
def test_every_wrong_answer_to_a_puzzle(variant, size):
    check_puzzles(variant, size)


@EACH_VARIANT
@pytest.mark.native
@pytest.mark.parametrize("each_runner", ["native"], indirect=True)
@pytest.mark.usefixtures("each_runner")
def test_with_the_bounds_checked(variant):
    check_hints(variant, 40)
    check_reviews(variant, 10)
    check_puzzles(variant, 20)


@EACH_VARIANT
def test_lost_deals_have_locks(variant):
    starts = [Position.deal(deal, variant) for deal in range(1, 150)]
    lost = [start for start in starts if engine.solve(start, 5000).verdict == "lost"]
    assert lost
    for start in lost:
        checker.check_lock(start, engine.lock_of(start), set())


@EACH_VARIANT
def test_the_lock_of_a_stuck_game_names_no_unseen_card(variant):
    stuck = [game for deal in range(1, 60) if (game := played_by("random", deal, variant)).status is Status.STUCK]
    assert len(stuck) > 10
    for game in stuck:
        known = Knowledge.of(game.view)
        lock = engine.lock_of(known)
        assert lock.after.moves == ()
        for seed in range(3):
            checker.check_lock(known.sample(random.Random(seed)), lock, set(known.unknown))


def test_a_position_that_can_be_won_shows_no_lock_as_it_stands():
    for variant in VARIANTS.values():
        game = Game.from_deal(catalogue.deals(variant)[0], variant)
        for position in game.play_all(engine.solve(game.position).moves).positions[:-1]:
            for table in (position, Knowledge.of(position.view)):
                lock = engine.lock_of(table)
                assert lock is None or lock.after.moves


def test_the_checker_refuses_what_is_untrue():
    position = Position.deal(617)
    found = engine.hint(position.view).explanation
    known, first = Knowledge.of(position.view), found.chain.steps[0]
    lock = engine.lock_of(Position.parse(STUCK))
    for spoilt in (
        replace(found, why=replace(found.why, fact=Fact.GAP_SPENT)),
        replace(found, why=replace(found.why, fact=Fact.BURIED)),
        replace(found, chain=replace(found.chain, steps=(replace(first, card=first.onto), *found.chain.steps[1:]))),
        replace(found, chain=replace(found.chain, ending="gap")),
        replace(found, lock=replace(lock, after=found.against)),
    ):
        with pytest.raises(AssertionError):
            checker.check_explanation(known, spoilt, first.move)


def test_a_gap_that_one_king_wins_back_and_another_does_not():
    found = all_known_step(read_puzzles(VARIANTS["scorpion"])[1].position, "KC-1").explanation
    assert (str(found.chain.moves[0]), found.chain.ending, found.why.fact) == ("KD-1", "gap-back", Fact.GAP_SPENT)
    assert found.lock


def test_two_orders_of_the_same_moves_have_no_fact_between_them():
    advice = engine.hint(Position.deal(3378, "wasp").view)
    assert advice.explanation.why is None


def test_only_a_hint_that_the_player_could_have_had_excuses_a_move():
    moves = "3C-7,9C-2,JH-7,5C-6,7S-3,9S-2,TH-7,8S-6,9D-3,6S-6,8S-2,TD-6,TC-5,deal,AC-7,TD-4,2H-6"
    game = Game.from_deal(18604, "wasp2").play_all(moves)
    found = engine.review(game, known=dict.fromkeys(game.positions[0].view.unseen, 0))
    assert (found.blame, found.worst_move, found.luck) == ("mistake", found.losing_move, None)


def test_dealing_too_soon_is_shown_by_the_card_that_it_covers():
    advice = engine.hint(Position.deal(617).view)
    assert advice.explanation.against.moves == (DEAL,)
    assert advice.reason == "4♦ onto 5♦ uncovers 10♣. 10♣ onto J♣ turns a card in column 3"
    assert advice.why == "Why not deal now? The reserve covers J♣ before 10♣ can go there"


def verdicts(deal, variant, moves):
    game = Game.from_deal(deal, variant).play_all(moves)
    return review_text(game, engine.review(game))


def test_two_cards_that_shared_a_column_already_are_not_said_to_end_up_in_one():
    moves = "9D-1,5D-2,5H-7,4D-7,TS-4,9H-4,6S-1,7C-5,9S-4,QC-2,KC-6,JH-5,7D-6,2D-5"
    assert "8♦ its move onto 9♦" not in verdicts(37, "scorpion", moves)


def test_a_move_is_not_told_to_wait_for_a_reserve_that_covers_its_target():
    assert "until the reserve" not in verdicts(33, "scorpion", "6D-3")


def test_a_better_move_that_is_not_the_awaited_one_is_only_better_for_now():
    assert re.search(
        "wait until the reserve.*Better for now: 6♠ onto 7♠", verdicts(259, "scorpion", "8H-1,6D-1,8S-3,2D-4,TC-6")
    )


def test_a_knot_with_no_king_in_it_is_not_said_to_need_a_gap():
    assert "Nothing can part them." in verdicts(11535, "scorpion2", "5D-3")


def test_a_locked_card_that_another_can_carry_is_not_said_to_stay_put():
    assert lock_text(engine.lock_of(Position.deal(1)), SCORPION).endswith("none of them can ever be built.")


@pytest.mark.parametrize("fact", Fact)
def test_every_fact_has_a_sentence_a_habit_and_a_theme(fact):
    assert sentences.say(sentences.HABIT, fact=fact)
    assert any(rule.conditions == {"fact": fact} for rule in sentences.FACT)
    assert fact in THEMES


def test_a_build_that_was_too_early_names_the_card_that_the_reserve_would_cover():
    why = engine.review(Game.from_deal(87).play_all("JH-1,TH-1,2C-2,3S-3,TC-5")).steps[-1].why
    assert (why.fact, why.detail, str(why.card)) == ("too-early", "bares", "TC")


def test_no_card_is_said_to_move_before_a_build():
    assert "has to move first" not in verdicts(40573, "scorpion", "2C-2")


@pytest.mark.parametrize(
    ("deal", "moves"),
    [
        (2905, "9S-4,7H-3,TH-7,5C-2,8S-4,9C-3,KH-6,6S-4,deal,JS-1,8H-2,2C-4,TC-1,2H-3,6C-4"),
        (2650, "9H-4,AH-7,2D-2,AC-3,AD-2,9D-2,4C-3,KC-6,QH-1,3H-4,2H-4,2S-4,deal"),
    ],
)
def test_what_is_offered_for_a_losing_move_wins(deal, moves):
    game = Game.from_deal(deal).play_all(moves)
    found = engine.review(game)
    before, step = game.positions[found.losing_move - 1], found.steps[found.losing_move - 1]
    for better in ((found.better,), step.better):
        assert engine.solve(checker.after(before, better)).verdict == "won"
