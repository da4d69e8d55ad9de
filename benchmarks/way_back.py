"""How Go back serves a careless player of fair deals: `python -m benchmarks.way_back`.

The player follows the rule of thumb, makes a random build at one choice in five, and never repeats a move that has led
only to dead ends. A dead end is a lock among the cards seen or a position with no move left to try, and after the first
one, any move that loses. Each landing is checked by the solver without pruning, where that can decide.
"""

import argparse
import random
import statistics
from collections import Counter
from collections.abc import Iterator

from scorpion import Card, Game, Knowledge, Move, Position, catalogue, engine
from scorpion.engine import Verdict
from scorpion.engine.wire.protocol import PAGE_NODES
from scorpion.rules import VARIANTS

PATIENCE = 30
CARELESS = 0.2
CHECK_NODES = 1_000_000


def _options(game: Game, failed: set[Position]) -> list[Move]:
    useful = (move for move in game.position.legal_moves() if not game.view.is_pointless(move))
    return [move for move in useful if game.position.play(move) not in {*failed, *game.positions}]


def _shows_a_lock(known: Knowledge) -> bool:
    lock = engine.lock_of(known)
    return lock is not None and not lock.after.steps


def dead_ends(deal: int, variant: str) -> Iterator[tuple[Game, engine.Rescue]]:
    """Plays one game, and yields it at each dead end and at its win, with the way back."""
    dice, game = random.Random(deal), Game.from_deal(deal, variant)
    seen: set[Card] = set()
    failed: set[Position] = set()
    plan: list[Move] = []
    while game.score < 100 and len(failed) < PATIENCE:
        seen |= {card for column in game.view.face_up for card in column}
        known, moves = Knowledge.remembering(game.position, seen), _options(game, failed)
        is_told = failed and engine.solve(game.position, PAGE_NODES).verdict is Verdict.LOST
        if is_told or not moves or _shows_a_lock(known):
            found = engine.rescue(game, PAGE_NODES)
            kept = min(found.last_winnable or 0, len(game.moves) - 1)
            if found.verdict is Verdict.LOST:  # Otherwise the player has only run out of new moves.
                yield game, found
            failed.add(game.positions[kept + 1])
            game, plan = game.undo(len(game.moves) - kept), []
            continue
        builds = [move for move in moves if move.card is not None and game.view.face_up[move.column - 1]]
        if builds and dice.random() < CARELESS:
            plan = [dice.choice(builds)]
        elif not plan or plan[0] not in moves:
            plan = list(engine.rule_of_thumb(known).moves)
        if not plan or plan[0] not in moves:
            plan = [dice.choice(builds or moves)]
        game = game.play(plan.pop(0))
    if game.score == 100:
        yield game, engine.rescue(game)


def checked(game: Game, found: engine.Rescue, nodes: int = CHECK_NODES) -> tuple[Verdict, Verdict]:
    """The landing's verdict, from a win that is played out; and the next position's, without pruning."""
    landing = game.undo(len(game.moves) - (found.last_winnable or 0))
    is_won = landing.play_all(engine.solve(landing.position).moves).score == 100
    after = engine.solve(game.positions[len(landing.moves) + 1], nodes, prune=False).verdict
    return Verdict.WON if is_won else Verdict.UNKNOWN, after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="hard fair deals of each variant")
    games = parser.parse_args().games
    for variant in VARIANTS:
        counts, won, verdicts = [], 0, Counter[str]()
        for deal in catalogue.fair_deals(variant, "hard")[:games]:
            ends = list(dead_ends(deal, variant))
            dead = [(game, found) for game, found in ends if found.verdict is Verdict.LOST]
            verdicts.update(f"{' then '.join(checked(*end))}{'' if end[1].certain else ', no claim'}" for end in dead)
            if dead:
                counts.append(len(dead))
                won += len(ends) > len(dead)
        print(
            f"{variant}: {len(counts)} of {games} games met a dead end, median {statistics.median(counts)},"
            f" and {won} of those were won. Landings: {dict(verdicts)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
