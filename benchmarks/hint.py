"""The hint over whole games of New game's list: `python -m benchmarks.hint MEASURE VARIANT`.

strength  Follows every hint with memory, and restarts after a loss. Gives the first tries' wins, the restarts and the
          time of a hint. `--keep` writes the wins into the site's figures, and `--out F` each deal's restarts.
budget    Plays each deal with the usual budget and with five times that, and gives the paired difference in wins.
afresh    Asks again after every move, and looks for a position that comes twice.
shown     The lengths of Show me a win from the start, and of Finish from where that win has turned the last card.
endings   With up to four cards unknown, sets the hint's exact chance beside that of the best play among its lines.
"""

import argparse
import os
import time
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from pathlib import Path
from statistics import fmean, median, quantiles, stdev

from scorpion import Card, Game, Knowledge, Move, Position, Status, Variant, View, catalogue, engine
from scorpion.engine.hints import hint_moves
from scorpion.engine.wire.protocol import FOR_SCORPION, FOR_WASP, PAGE_NODES, Method
from scorpion.survey.statistics import wilson_interval

from .figures import keep

MOST_RESTARTS = 15
SMALL = 4


def restarts_needed(start: Position, times: list[float]) -> int:
    seen: set[Card] = set()
    for restarts in range(MOST_RESTARTS + 1):
        position = start
        while position.status is Status.PLAYING:
            began = time.process_time()
            moves = engine.hint(Knowledge.remembering(position, seen)).moves
            times += [1000 * (time.process_time() - began)] * (restarts == 0)
            if not moves:
                break
            position = Game.from_position(position).play_all(moves).position
        if position.status is Status.WON:
            return restarts
        seen |= set(start.view.unseen) - set(position.view.unseen)
    return MOST_RESTARTS + 1


def strength(variant: Variant, deals: Sequence[int], options: argparse.Namespace) -> None:
    times: list[float] = []
    restarts = {}
    with Path(options.out).open("w", buffering=1) as out:
        for deal in deals:
            restarts[deal] = restarts_needed(Position.deal(deal, variant), times)
            print(deal, restarts[deal], file=out)
    wins = {}
    for grade in ("all", *catalogue.Grade):
        its = [n == 0 for deal, n in restarts.items() if grade in ("all", catalogue.grade_of(deal, variant))]
        wins[grade] = round(fmean(its), 4)
        print(
            f"{grade}: {sum(its)} of {len(its)}, {fmean(its):.1%}",
            *(f"{end:.1%}" for end in wilson_interval(sum(its), len(its))),
        )
    counts = list(restarts.values())
    print(f"restarts: mean {fmean(counts):.3f}, most {max(counts)}, within 3 {fmean(n <= 3 for n in counts):.2%}")
    print(f"never won: {[deal for deal, n in restarts.items() if n > MOST_RESTARTS]}")
    print(f"a hint: mean {fmean(times):.0f} ms, 99th percentile {quantiles(times, n=100)[-1]:.0f} ms")
    if options.keep:
        keep("hint", variant.name, {"games": len(deals), "wins": wins})


def wins_with(start: Position, method: Method) -> bool:
    """Stops as soon as the solver can tell how the game will end."""
    position = start
    while position.view.hidden_count > 1 and engine.solve(position, 20_000).verdict != "lost":
        if not (moves := engine.hint(position.view, method).moves):
            return False
        position = Game.from_position(position).play_all(moves).position
    return position.view.hidden_count <= 1 and engine.solve(position, PAGE_NODES).verdict == "won"


def budget(variant: Variant, deals: Sequence[int], _options: argparse.Namespace) -> None:
    usual = FOR_WASP if variant.any_card_fills_gap else FOR_SCORPION
    limits = ("line_nodes", "worlds", "work", "lookahead_nodes")
    larger = usual._replace(**{name: 5 * getattr(usual, name) for name in limits})
    starts = (Position.deal(deal, variant) for deal in deals)
    gains = [wins_with(start, larger) - wins_with(start, usual) for start in starts]
    print(f"five times the budget: {fmean(gains):+.1%}, standard error {stdev(gains) / len(gains) ** 0.5:.1%}")


def afresh(variant: Variant, deals: Sequence[int], _options: argparse.Namespace) -> None:
    games, lines, circling, wins = [], [], [], 0
    for deal in deals:
        position = Position.deal(deal, variant)
        seen = {position}
        while moves := hint_moves(position.view):
            lines.append(len(moves))
            position = position.play(moves[0])
            if position in seen:
                circling.append(deal)
                break
            seen.add(position)
        games.append(len(seen) - 1)
        wins += position.status is Status.WON
        if len(games) % 250 == 0 or len(games) == len(deals):
            print(
                f"{len(games)} games, {wins} won; a position twice in {circling}; median {median(games)} moves,",
                end=" ",
            )
            print(f"longest {max(games)}; lines: median {median(lines)}, longest {max(lines)}", flush=True)


def shown(variant: Variant, deals: Sequence[int], _options: argparse.Namespace) -> None:
    def won_from(start: Position) -> Game:
        game = Game.from_position(start)
        return game.play_all(engine.rescue(game, PAGE_NODES).moves)

    shows = [won_from(Position.deal(deal, variant)) for deal in deals]
    finishes = [won_from(each) for game in shows for each in [p for p in game.positions if not p.view.hidden_count][:1]]
    for name, games in (("Show me a win", shows), ("Finish", finishes)):
        lengths = [len(game.moves) for game in games]
        print(f"{name}: {sum(game.status is Status.WON for game in games)} of {len(games)} won,", end=" ")
        print(
            f"{sum(len(set(game.positions)) < len(game.positions) for game in games)} with a position twice;", end=" "
        )
        print(f"median {median(lengths)} moves, longest {max(lengths)}")


@cache
def _is_winnable(position: Position) -> bool:
    return engine.solve(position).verdict == "won"


def _after(view: View, line: tuple[Move, ...]) -> list[Position]:
    """One for each way in which the hidden cards may lie."""
    known = Knowledge.of(view)
    orders = permutations(known.unknown)
    return [Game.from_position(known.filled(order)).play_all(line).position for order in orders]


@cache
def exact_chance(view: View, is_best: bool) -> float:
    """A line is played out only if a solver, who could do no worse, would beat the best so far with it."""
    most = fmean(map(_is_winnable, _after(view, ())))
    if view.hidden_count < 2 or most == 0:
        return most

    def after_line(line: tuple[Move, ...], best: float) -> float:
        positions = _after(view, line)
        if not line or fmean(map(_is_winnable, positions)) <= best:
            return best
        return max(best, fmean(exact_chance(position.view, is_best) for position in positions))

    best = after_line(hint_moves(view), 0)
    if is_best and best < most:
        for other in engine.ranked_lines(view, FOR_SCORPION._replace(lines=24, line_nodes=20_000)):
            best = after_line(other.moves, best)
    return best


def endings(variant: Variant, deals: Sequence[int], _options: argparse.Namespace) -> None:
    rows = []
    for deal in deals:
        game = Game.from_deal(deal, variant)
        while game.view.hidden_count > SMALL and (moves := hint_moves(game.view)):
            game = game.play_all(moves)
        if 2 <= game.view.hidden_count <= SMALL:
            rows.append(
                (exact_chance(game.view, False), exact_chance(game.view, True), engine.chance(game.view).winnable)
            )
    hint, best, solver = (fmean(column) for column in zip(*rows, strict=True))
    print(f"{len(rows)} endings: the hint wins {hint:.2%}, the best fair play {best:.2%}, a solver {solver:.2%}")


def main() -> None:
    measures = {measure.__name__: measure for measure in (strength, budget, afresh, shown, endings)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("variant", type=Variant.of)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--skip", type=int, default=0, help="deals of the list to pass over; tuning uses its last")
    parser.add_argument("--keep", action="store_true")
    parser.add_argument("--out", default=os.devnull)
    options = parser.parse_args()
    engine.warm_solver()
    measures[options.measure](
        options.variant, catalogue.deals(options.variant)[options.skip :][: options.games], options
    )


if __name__ == "__main__":
    main()
