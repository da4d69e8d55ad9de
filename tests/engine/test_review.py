from functools import cache

import pytest

from benchmarks.chance import badly_played
from scorpion import DEAL, Game, Move, Position, Status, catalogue
from scorpion.engine import Blame, Fact, Verdict, hint, rescue, review, solve
from scorpion.engine.reporting import review_text
from scorpion.engine.runners import is_native
from scorpion.rules import VARIANTS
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


@cache
def marked_moves(runner):
    """Each with the position before it, from games played badly with cards hidden and with all of them known."""
    found = []
    for variant in (VARIANTS["scorpion"], VARIANTS["wasp"]):
        for index, deal in enumerate(catalogue.deals(variant)[:120]):
            game = badly_played(deal, variant)
            reviewed = review(
                game, 100_000, known=dict.fromkeys(game.positions[0].view.unseen, 0) if index >= 8 else {}
            )
            assert "None" not in review_text(game, reviewed)
            found += [(game.positions[i], step) for i, step in enumerate(reviewed.steps) if step.judgement]
    return found


@pytest.mark.exhaustive
def test_a_judgement_fits_its_drop_and_its_better_line_can_be_played():
    for before, step in marked_moves(is_native()):
        drop = step.best - step.chance
        assert step.judgement == ("blunder" if drop >= 0.15 else "mistake" if drop >= 0.1 else "inaccuracy")
        assert drop >= 0.05
        assert step.better[0] != step.move
        assert Game.from_position(before).play_all(step.better).view.hidden_count <= before.view.hidden_count


def piles(position):
    return [[*down, *up] for down, up in zip(position.face_down, position.view.face_up, strict=True)]


def support_of(position, card):
    return next((pile[pile.index(card) - 1] for pile in piles(position) if card in pile[1:]), None)


def stretch(position, card):
    """The card and those on it up to its target; empty if the target is not on top of it."""
    pile = next((pile for pile in piles(position) if card in pile), [])
    return pile[pile.index(card) : pile.index(card.builds_on) + 1] if card.builds_on in pile else []


def can_follow(start, after, line):
    """Whether the builds of a line from `start` can still be made in their order."""
    for position, move in zip(Game.from_position(start).play_all(line).positions, line, strict=False):
        if move.card and after.view.column_of(move.card) is not None:
            builds = bool(position.view.face_up[move.column - 1])
            if support_of(after, move.card) != (move.card.builds_on if builds else None):
                gaps = [n for n, cards in enumerate(after.view.face_up, 1) if not cards]
                column = after.view.column_of(move.card.builds_on) if builds else next(iter(gaps), None)
                if column is None or after.view.refusal(Move(move.card, column)):
                    return False
                after = after.play(Move(move.card, column))
    return True


def holds(why, before, move, line):
    after, better = before.play(move), Game.from_position(before).play_all(line).position
    gaps = [position.view.face_up.count(()) for position in (before, after, better)]
    turned = [i for i in range(7) if better.view.face_down[i] < before.view.face_down[i]]
    match why.fact:
        case Fact.RESERVE_EARLY:
            covered = (
                why.card is not None
                and why.card in [each.card for each in line]
                and why.card.builds_on in [pile[-1] for pile in piles(before)[:3] if pile]
            )
            return move == DEAL != line[0] and (why.number in turned if why.number >= 0 else covered)
        case Fact.GAP_SPENT:
            rival = why.other is None or (
                support_of(better, why.other) is None
                and why.number == before.view.face_down[before.view.column_of(why.other) - 1]
            )
            return why.card == move.card and gaps[1] < gaps[0] and rival
        case Fact.OWN_TARGET | Fact.RING:
            card, seen = why.card, []
            while card not in seen:
                seen.append(card)
                card = type(card)(support_of(after, card) - 1)
            return (
                card == why.card and (len(seen) == 1) == (why.fact is Fact.OWN_TARGET) and set(seen) <= set(why.cards)
            )
        case Fact.KNOT | Fact.BURIED:
            cards = stretch(after, why.card)
            is_knot = all(
                card.builds_on in (None, *cards, support_of(after, why.card)) or card.builds_on is None
                for card in cards
            )
            return bool(cards) and not stretch(before, why.card) and is_knot == (why.fact is Fact.KNOT)
        case Fact.BUILD_LOST:
            return why.card in [each.card for each in line] and not can_follow(before, after, line)
        case Fact.TURN_PASSED:
            return after.view.hidden_count == before.view.hidden_count and why.number in turned
        case Fact.GAP_PASSED:
            return gaps[2] > max(gaps[:2]) or (
                line[-1] == DEAL
                and Game.from_position(before).play_all(line[:-1]).view.face_up.count(()) > max(gaps[:2])
            )


@pytest.mark.exhaustive
def test_every_reason_is_true_by_the_rules_library_and_most_marked_moves_have_one():
    reasoned = [(before, step) for before, step in marked_moves(is_native()) if step.why]
    assert [(before, step) for before, step in reasoned if not holds(step.why, before, step.move, step.better)] == []
    assert len(reasoned) >= 0.8 * len(marked_moves(is_native()))
    assert {step.why.fact for _, step in reasoned} >= {
        Fact.GAP_SPENT,
        Fact.RESERVE_EARLY,
        Fact.BURIED,
        Fact.KNOT,
    }


RARER_REASONS = {
    Fact.RING: (
        "wasp",
        "<JH> <8S> 3D 2D AD QS 4S JC 7C 7S 6S 5S / TD 9D KH QH / - / <8D> AC / KD QD JD JS TS 9S"
        " / 9C 8C 6C 6H 3C 2C 5H 4H 3H 2H AH / 8H 7H 4C TC 3S 2S AS 5C TH 9H KS KC QC 4D 7D 6D 5D | -",
        "QS-3",
    ),
    Fact.OWN_TARGET: (
        "wasp",
        "<KS> <3S> <6C> 2S 8D 3H KC / <QC> <2C> <5C> QH 4C 7H 2D / <3D> AC"
        " / <JS> <KH> <TS> 9S 3C JH 6H 5H 2H 8S 7S 6S 9D 4H 8H 7C QD 9C 8C QS 5S TC TD 9H"
        " / - / KD AH 4D AS TH JC JD / 6D 5D | <7D> <4S> <AD>",
        "AC-5",
    ),
    Fact.GAP_PASSED: (
        "scorpion",
        "<7C> <JH> <2D> 9C AS 8H 4D / <JD> <8S> <TH> TC 3S 7D KH QH / KS QS JS TS"
        " / <KC> <7H> <AD> 5S 6S TD 6H 5H 4H 5C QC 9D / JC 8C 2C AC 9H 7S / 3D 9S QD 3C 5D 3H 2H AH"
        " / KD 6C 8D 6D | <4C> <2S> <4S>",
        "9S-3",
    ),
    Fact.BUILD_LOST: (
        "wasp",
        "AS / <4D> QS / <4S> <5C> <JD> 2S 3S 6D 5D 2H AH 9D 8D 7D QC JS JC 6S 3C 2C AC 4H 3H 2D 8H 3D 7C 8C"
        " / <5S> <JH> <KC> 7H 4C / 6C TH 9H TS 9S TC 9C KH QH KS / 6H 5H 8S 7S KD QD TD / AD | -",
        "QS-5",
    ),
    Fact.TURN_PASSED: (
        "scorpion",
        "QC JC TC 2H AH 4H / <5C> <TS> 8D 7D 5H 9D 6H 3S / 9S 8S 2S 3D 2D AD / <TD> 9H 8H KH QH JH TH KS QS JS"
        " / 7H 6D 5D 9C 3H 8C 7C 6C AS KC KD QD JD 4C 3C 2C AC / - / 4D 7S 6S 5S 4S | -",
        "KS-6",
    ),
}


@pytest.mark.parametrize("fact", RARER_REASONS)
def test_the_rarer_reasons_are_given_and_true(fact):
    variant, text, move = RARER_REASONS[fact]
    before = Position.parse(text, variant)
    [step] = review(Game.from_position(before).play(move), known=dict.fromkeys(before.view.unseen, 0)).steps
    assert step.why.fact is fact
    assert holds(step.why, before, step.move, step.better)
