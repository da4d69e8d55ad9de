// The player's record, worked out afresh from the games. No counter is kept, so none can drift or double.

import { addDays } from "../days.js";
import { isOver } from "./format.js";

/** @param {SavedGame} game */
const isWin = (game) => game.state === "won" && game.counts;

/** The games that count as a win or a loss, oldest first. @param {SavedGame[]} games */
export function results(games) {
  const wonOrigins = new Set(games.filter(isWin).map((game) => game.origin));
  const [origins, wonDeals] = [new Set(), new Set()];
  return games
    .filter(
      (game) => isWin(game) || (isOver(game) && game.counts && game.winnable !== false && !wonOrigins.has(game.origin)),
    )
    .sort((a, b) => Number(a.ended) - Number(b.ended))
    .filter((game) => {
      const deal = `${game.variant} ${game.deal}`;
      if (origins.has(game.origin) || wonDeals.has(deal)) return false;
      origins.add(game.origin);
      if (isWin(game)) wonDeals.add(deal);
      return true;
    });
}

/** @param {SavedGame[]} games @param {(game: SavedGame) => boolean} wanted */
export function statistics(games, wanted) {
  const counted = results(games).filter(wanted);
  const wins = counted.filter(isWin);
  let [streak, bestStreak] = [0, 0];
  for (const game of counted) {
    streak = isWin(game) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const everyWin = games.filter((game) => isWin(game) && wanted(game)); // A replay can better a best.
  /** @param {"elapsed" | "cursor"} field */
  const least = (field) =>
    everyWin.length ? everyWin.reduce((best, game) => Math.min(best, game[field]), Infinity) : null;
  return {
    counted,
    played: counted.length,
    won: wins.length,
    unaided: wins.filter((game) => game.aids.length === 0).length,
    streak,
    bestStreak,
    bestTime: least("elapsed"),
    fewestMoves: least("cursor"),
  };
}

/** @param {SavedGame[]} games @param {Variant} variant @param {string} today */
export function dailyRecord(games, variant, today) {
  /** The win of each day: one on the day itself if there is one. @type {Map<string, SavedGame>} */
  const wins = new Map();
  const onTime = (/** @type {string} */ day) => wins.get(day)?.endedOn === day;
  for (const game of games.filter(isWin).sort((a, b) => Number(a.ended) - Number(b.ended))) {
    if (game.variant === variant && game.daily && !onTime(game.daily)) wins.set(game.daily, game);
  }
  /** @param {string} last */
  const streakTo = (last) => {
    let days = 0;
    while (onTime(addDays(last, -days))) days += 1;
    return days;
  };
  const ends = [...wins.keys()].filter((day) => !onTime(addDays(day, 1)));
  return {
    wins,
    onTime,
    streak: streakTo(today) || streakTo(addDays(today, -1)),
    bestStreak: Math.max(0, ...ends.map(streakTo)),
  };
}
