"""Holds an explanation to what it claims, by the rules library alone. Every check is an assertion.

A table here is a `Position` if nothing is unknown. Otherwise it is a `Knowledge`, and each claim must then be true in
worlds that are sampled from it.
"""

import random
from itertools import pairwise

from scorpion import DEAL, Card, Game, Knowledge, Move
from scorpion.rules.cards import ACE, KING, PACK, suit_cards


def piles(position):
    return [[*down, *up] for down, up in zip(position.face_down, position.view.face_up, strict=True)]


def pile_of(position, card):
    return next((pile for pile in piles(position) if card in pile), [])


def support_of(position, card):
    pile = pile_of(position, card)
    return pile[pile.index(card) - 1] if card in pile[1:] else None


def on_top_of(position, card):
    pile = pile_of(position, card)
    return pile[pile.index(card) + 1 :] if pile else []


def built_cards(position):
    """Those on their face-up targets, and those of finished runs."""
    built = {card for pile in position.view.face_up for under, card in pairwise(pile) if card.builds_on == under}
    return built | {card for suit in position.view.finished_suits for card in suit_cards(suit)}


def gaps(position):
    return position.view.face_up.count(())


def after(position, moves):
    return Game.from_position(position).play_all(moves).position


def foreseen(position, moves, unknown):
    """Where moves lead and how many gaps they leave, without the accidents of dealing unknown cards."""
    if moves[-1:] == (DEAL,) and unknown & set(position.reserve):
        end = after(position, moves[:-1])
        return end, end.view.face_up[3:].count(())
    return after(position, moves), gaps(after(position, moves))


def what_opens(position, move):
    if move == DEAL:
        return "reserve"
    if position.play(move).view.finished_runs > position.view.finished_runs:
        return "run"
    support = support_of(position, move.card)
    return "gap" if support is None else "card" if position.view.column_of(support) else "turn"


def check_steps(position, chain, unknown):
    start, has_filled = position, False
    for index, step in enumerate(chain.steps):
        move, following = step.move, position.play(step.move)
        assert move.card not in unknown
        assert step.opens == what_opens(position, move)
        if move != DEAL:
            support, target = support_of(position, move.card), position.view.face_up[move.column - 1]
            assert (step.onto, step.column) == (target[-1] if target else None, position.view.column_of(move.card) - 1)
            has_filled |= not target and support is not None
            if step.opens == "run":
                left = set(following.view.finished_suits) - set(position.view.finished_suits)
                assert {king.suit for king in step.runs} == left
            else:
                assert step.card == (None if support in unknown else support)
        shows_unknown = unknown & (set(position.view.unseen) - set(following.view.unseen))
        assert not shows_unknown or index == len(chain.steps) - 1
        position = following
    if chain.steps:
        check_ending(start, position, chain, has_filled)


def check_ending(start, end, chain, has_filled):
    last = chain.steps[-1]
    match chain.ending:
        case "turn" | "run" | "reserve":
            assert last.opens == chain.ending
        case "gap":
            assert (last.opens, gaps(end) > gaps(start)) == ("gap", True)
        case "gap-back":
            assert (last.opens, gaps(end), has_filled) == ("gap", gaps(start), True)
        case "ace":
            assert (last.opens, last.card.rank) == ("card", ACE)
        case "hidden":
            assert (last.opens, last.card - 1 in end.view.unseen) == ("card", True)
        case "own-column":
            assert (last.opens, last.card - 1 in pile_of(end, last.card)) == ("card", True)


def adapted(position, step):
    """The move that does in this position what a step did in its own, or None."""
    if step.move == DEAL:
        return DEAL if position.reserve else None
    if step.onto is not None:
        columns = [position.view.column_of(step.onto)]
    else:
        columns = [n for n in (step.move.column, *range(1, 8)) if not position.view.face_up[n - 1]]
        if position.reserve:  # The reserve will land on the first three.
            columns = [n for n in columns if (n <= 3) == (step.move.column <= 3)]
    moves = (Move(step.move.card, column) for column in columns if column)
    return next((move for move in moves if not position.view.refusal(move)), None)


def check_nothing_is_spare(position, chain):
    """Without any one of its moves, the chain's last move is illegal or opens something else."""
    for dropped in range(len(chain.steps) - 1):
        table = position
        for index, step in enumerate(chain.steps[:-1]):
            if index != dropped and (move := adapted(table, step)):
                table = table.play(move)
        last = adapted(table, chain.steps[-1])
        assert last is None or what_opens(table, last) != chain.steps[-1].opens


def blocked_step(position, chain):
    """The first step of a chain that can no longer be made here, with the position in which it fails; or None."""
    for step in chain.steps:
        card = step.move.card
        if card is None:
            return None
        is_done = card in built_cards(position) if step.onto is not None else support_of(position, card) is None
        if not is_done:
            if not (move := adapted(position, step)):
                return step, position
            position = position.play(move)
    return None


def is_under_target(position, card):
    return card.builds_on in on_top_of(position, card)


def is_ring(position, cards):
    covers_the_targets = {support_of(position, card) for card in cards} == {card.builds_on for card in cards}
    return covers_the_targets and not set(cards) & built_cards(position)


def covered_by_reserve(position, moves):
    """The last card, or None, of each column that the reserve lands on in these moves."""
    if DEAL not in moves:
        return []
    return [pile[-1] if pile else None for pile in piles(after(position, moves[: moves.index(DEAL)]))[:3]]


def check_fact(start, found, unknown):
    why, chain, against = found.why, found.chain.moves, found.against.moves
    (better, better_gaps), (worse, worse_gaps) = foreseen(start, chain, unknown), foreseen(start, against, unknown)
    assert not unknown & {why.card, why.other, *why.cards}
    match why.fact:
        case "gap-spent":
            assert why.card in [step.move.card for step in found.against.steps if step.onto is None]
            assert [why.card] == pile_of(worse, why.card)[:1] != pile_of(better, why.card)[:1]
            assert worse_gaps < better_gaps
            if why.detail == "wins-back":
                first = found.chain.steps[0]
                assert (first.move.card, first.onto, better_gaps) == (why.detail_card, None, gaps(start))
            else:
                assert (why.detail, why.detail_card.rank) == ("needs-gap", KING)
                assert support_of(start, why.detail_card) is not None
        case "buried" | "knot":
            assert why.other == why.card.builds_on
            assert [is_under_target(each, why.card) for each in (start, better, worse)] == [False, False, True]
            stretch = [why.card, *on_top_of(worse, why.card)[: on_top_of(worse, why.card).index(why.other) + 1]]
            out_of_reach = {None, *stretch, support_of(worse, why.card)} - unknown
            is_knot = all(card.builds_on in out_of_reach for card in stretch)
            assert is_knot == (why.fact == "knot")
            a_gap_parts = start.variant.any_card_fills_gap or any(card.rank == KING for card in stretch)
            assert (why.detail == "gap-parts") == (is_knot and a_gap_parts)
        case "ring" | "own-target":
            assert [is_ring(each, why.cards) for each in (start, better, worse)] == [False, False, True]
            assert (len(why.cards) == 1) == (why.fact == "own-target")
        case "reserve-early" | "reserve-covers":
            assert (DEAL in against, DEAL in chain) == (True, why.fact == "reserve-covers")
            if why.card is None:
                assert (covered_by_reserve(start, against)[why.number], worse_gaps < better_gaps) == (None, True)
            else:
                assert why.other == why.card.builds_on
                assert why.other in set(covered_by_reserve(start, against)) - set(covered_by_reserve(start, chain))
                assert why.card not in built_cards(worse)
                assert why.fact == "reserve-covers" or why.card in built_cards(better)
        case "build-lost":
            step, _ = blocked_step(worse, found.chain)
            assert (step.move.card, step.onto) == (why.card, why.other)
            assert why.other in pile_of(worse, why.card)
            assert why.other not in pile_of(start, why.card)
        case "turn-passed":
            assert blocked_step(worse, found.chain)
            assert worse.view.hidden_count == start.view.hidden_count
            assert why.card == start.view.face_up[why.number][0]
            assert worse.view.face_up[why.number][0] == why.card
            assert better.view.face_down[why.number] < start.view.face_down[why.number]
        case "gap-passed":
            assert blocked_step(worse, found.chain)
            assert better_gaps > max(worse_gaps, gaps(start))
        case "too-early":
            [move] = against
            assert (move.card, why.other) == (why.card, None)
            assert why.detail in ("bares", "turns", "empties")
            assert move.column > 3, "the reserve would cover its target"
        case "gap-needed":
            [step] = found.against.steps
            assert (step.move.card, step.onto) == (why.other, None)
            assert why.card != why.other
        case "deal-too-early":
            assert against == (DEAL,)
        case _:
            raise AssertionError(f"no check for {why.fact}")
    check_detail(start, why, against[0])


def check_detail(start, why, move):
    pile = piles(start)[why.number]
    if why.detail in ("bares", "turns", "empties", "target-lands", "card-lands"):
        assert start.reserve
        assert why.number < 3
    match why.detail:
        case "bares" | "turns" | "empties":
            support = support_of(start, move.card)
            kind = "empties" if support is None else "turns" if support in start.view.unseen else "bares"
            assert (move.card in pile, why.detail, why.detail_card) == (
                True,
                kind,
                support if kind == "bares" else None,
            )
        case "covers":
            assert support_of(start, why.card) == why.detail_card != why.card.builds_on
            assert why.detail_card.rank != ACE
            assert why.detail_card not in start.view.unseen
        case "on-hidden":
            assert start.view.face_down[why.number]
            assert start.view.face_up[why.number][0] == why.card
        case "target-lands":
            assert why.detail_card == why.card.builds_on
            assert why.detail_card in start.view.face_up[why.number]
        case "card-lands":
            assert why.card in start.view.face_up[why.number]


def check_sequel(table, found):
    """A move is not blamed for turning nothing while a move that it has just allowed would turn a card."""
    if not (found.why and found.why.fact == "turn-passed"):
        return
    for start, _ in worlds_of(table):
        moved = start.play(found.against.moves[0])
        allowed = set(moved.legal_moves()) - set(start.legal_moves())
        assert not [move for move in allowed if what_opens(moved, move) == "turn"]


def check_luck(before, move, luck):
    assert luck.card in before.view.unseen
    if luck.place == "face-down":
        assert (luck.card in before.face_down[luck.column], before.view.face_up[luck.column][0]) == (True, luck.other)
    else:
        assert (before.reserve[luck.column], luck.place == "dealt") == (luck.card, move == DEAL)
        assert move != DEAL or covered_by_reserve(before, (DEAL,))[luck.column] == luck.other


def movable_cards(position):
    """The cards that might ever leave what they lie on, and whether a gap might ever open. It errs towards yes."""
    built, moved = built_cards(position), set()

    def is_uncovered(card):
        return not (above := on_top_of(position, card)) or above[0] in moved

    def might_move(card, has_gap):
        if card in position.view.unseen and not is_uncovered(card):
            return False
        if card.rank == KING:
            run = suit_cards(card.suit)
            can_finish = all(each in built | moved for each in run[:-1]) and is_uncovered(run[0])
            return can_finish or (has_gap and support_of(position, card) is not None)
        above = on_top_of(position, card)
        is_tied = card.builds_on in above and not moved & set(above[: above.index(card.builds_on) + 1])
        return is_uncovered(card.builds_on) and not is_tied

    while True:
        has_gap = any(not pile or pile[0] in moved for pile in piles(position))
        if has_gap and position.variant.any_card_fills_gap:
            return set(PACK), True
        if not (more := {card for card in set(PACK) - built - moved if might_move(card, has_gap)}):
            return moved, has_gap
        moved |= more


def check_story(position, lock, unknown, has_gap):
    """Each link follows from an earlier one, and none is left open. What is taken on trust is shown for each column."""
    named = {lock.links[0].card}
    for link in lock.links:
        assert link.card in named
        named |= set(link.blockers)
    assert named == set(lock.cards)
    waits, shown = {link.wait for link in lock.links}, {column: link.card for column, link in lock.columns}
    if "hidden" in waits:
        assert support_of(position, lock.cards[0]) in unknown, "the story starts at a card that does the blocking"
    if "gap" in waits or position.variant.any_card_fills_gap:
        assert not has_gap
        assert list(shown.values()) == [next(card for card in pile if card not in unknown) for pile in piles(position)]


def check_lock(start, lock, unknown):
    check_steps(start, lock.after, unknown)
    position, _ = foreseen(start, lock.after.moves, unknown)
    movable, has_gap = movable_cards(position)
    assert lock.cards
    assert not set(lock.cards) & (movable | unknown | built_cards(position))
    check_story(position, lock, unknown, has_gap)
    assert {blocker for link in lock.links for blocker in link.blockers} <= set(lock.cards)
    for link in (*lock.links, *(link for _, link in lock.columns)):
        card, target, blockers = link.card, link.card.builds_on, list(link.blockers)
        assert card not in movable
        known_above = [each for each in on_top_of(position, card) if each not in unknown]
        match link.wait:
            case "covered":
                assert target not in unknown
                assert blockers == [each for each in on_top_of(position, target) if each not in unknown][:1] != []
            case "tied":
                assert set(blockers) == set(known_above[: known_above.index(target) + 1]) - built_cards(position)
            case "face-down":
                assert (card in position.view.unseen, blockers) == (True, known_above[:1])
            case "hidden":
                assert target in unknown
                assert set(blockers) == {each for each in set(PACK) - unknown if support_of(position, each) in unknown}
            case "gap":
                assert (card.rank, has_gap) == (KING, False)
            case "home":
                assert (card.rank, support_of(position, card)) == (KING, None)


def worlds_of(table):
    """Positions to check a claim in, each with the cards that the player does not know."""
    if not isinstance(table, Knowledge):
        return [(table, set())]
    unknown = set(map(Card, table.unknown)) if len(table.unknown) > 1 else set()
    return [(table.sample(random.Random(seed)), unknown) for seed in range(2)]


def check_chain(table, chain, advised):
    assert chain.moves[0] == advised
    for position, unknown in worlds_of(table):
        check_steps(position, chain, unknown)
        check_nothing_is_spare(position, chain)


def check_explanation(table, found, advised, played=None):
    check_chain(table, found.chain, advised)
    assert found.against.moves[0] == (played or found.against.moves[0]) != advised
    assert 0 <= found.worse_odds <= found.odds <= 1
    for position, unknown in worlds_of(table):
        check_steps(position, found.against, unknown)
        if found.why:
            check_fact(position, found, unknown)
        if found.lock:
            assert found.lock.after.moves[0] == found.against.moves[0]
            check_lock(position, found.lock, unknown)
