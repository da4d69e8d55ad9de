"""Whether accuracy measures choices and not cards: `python -m benchmarks.accuracy [--games N]`.

Three players play the same deals from New game's list, and each game gets its report card.
"""

import argparse
import time
from statistics import fmean, median, stdev

from scorpion import SCORPION, WASP, Game, Move, Status, Variant, catalogue, engine
from scorpion.survey.players import PLAYERS, seed_dice

LONGEST = 120  # moves. Random play in Wasp can go on for ever.


def played(player: str, deal: int, variant: Variant) -> Game:
    game = Game.from_deal(deal, variant)
    seed_dice(deal)
    while game.status is Status.PLAYING and len(game.moves) < LONGEST and (advice := PLAYERS[player](game.view)):
        game = game.play(advice) if isinstance(advice, Move | str) else game.play_all(advice)
    return game


def summary(values: list[float]) -> str:
    error = stdev(values) / len(values) ** 0.5 if len(values) > 1 else 0
    return f"{fmean(values):.0%} ± {100 * error:.0f} in {len(values)}" if values else "none"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="for each player, in each variant")
    count = parser.parse_args().games
    for variant in (SCORPION, WASP):
        for player in ("hint", "thumb", "random"):
            games = [played(player, deal, variant) for deal in catalogue.deals(variant)[:count]]
            start = time.process_time()
            cards = [engine.report_card(game) for game in games]
            seconds = (time.process_time() - start) / count
            won, lost = (
                [
                    card.accuracy
                    for card, game in zip(cards, games, strict=True)
                    if (game.status is Status.WON) == wanted and card.accuracy is not None
                ]
                for wanted in (True, False)
            )
            right = [decision.right for card in cards for decision in card.decisions]
            print(
                f"{variant}, {player}: accuracy {summary(won + lost)}; won {summary(won)}; lost {summary(lost)};",
                f"{sum(right)} of {len(right)} decisions right, a median of",
                f"{median(len(card.decisions) for card in cards)} a game; {seconds:.1f} s a card",
                flush=True,
            )


if __name__ == "__main__":
    main()
