// The player's record, worked out afresh from the games. No counter is kept, so none can drift or double.

import { addDays } from "../lib/days.js";
import { momentOf } from "../storage/reviews.js";
import { byEnd, isOver } from "./game.js";

/** @param {SavedGame} game */
const isWin = (game) => game.state === "won" && game.counts;

/** @param {SavedGame} game */
const couldLose = (game) => game.counts && game.winnable !== false;

/**
 * The games that count as a win or a loss, oldest first. Nothing else decides that. Once a deal is won it gives no
 * further result, until the statistics are started afresh.
 * @param {SavedGame[]} games
 * @param {number} from the time at which they were, or 0
 */
export function results(games, from) {
  const wonDeals = new Set();
  return games
    .filter((game) => isWin(game) || (isOver(game) && couldLose(game)))
    .sort(byEnd)
    .filter((game) => {
      const deal = `${game.variant} ${game.deal} ${Number(game.ended) >= from}`;
      if (wonDeals.has(deal)) return false;
      if (isWin(game)) wonDeals.add(deal);
      return true;
    });
}

/**
 * Whether giving a game up now would add a loss.
 * @param {SavedGame} game
 * @param {SavedGame[]} sameDeal
 * @param {number} from see `results`
 */
export function wouldLose(game, sameDeal, from) {
  const others = sameDeal.filter(({ id }) => id !== game.id);
  /** @type {SavedGame} */
  const lost = { ...game, state: "lost", ended: Infinity };
  return game.state === "playing" && results([...others, lost], from).includes(lost);
}

/**
 * The outcome that Your games shows for a finished game.
 * @param {SavedGame} game
 * @param {Set<SavedGame>} counted
 */
export function outcomeOf(game, counted) {
  if (counted.has(game)) {
    if (game.state === "lost") return "lost";
    return game.aids.length ? "won" : "unaided";
  }
  if (isWin(game)) return "won-again";
  return game.counts && game.winnable === false ? "unwinnable" : "no-result";
}

/**
 * @param {SavedGame[]} games
 * @param {(game: SavedGame) => boolean} wanted
 * @param {SavedGame[]} [all] the results of all the games
 */
export function statistics(games, wanted, all = results(games, 0)) {
  const counted = all.filter(wanted);
  const wins = counted.filter(isWin);
  let streak = 0;
  let bestStreak = 0;
  for (const game of counted) {
    streak = isWin(game) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  // A second win of a deal is no new result, but it can set a best time.
  const everyWin = games.filter((game) => isWin(game) && wanted(game));
  return {
    counted,
    played: counted.length,
    won: wins.length,
    unaided: wins.filter((game) => game.aids.length === 0).length,
    streak,
    bestStreak,
    bestTime: everyWin.length ? everyWin.reduce((best, { elapsed }) => Math.min(best, elapsed), Infinity) : null,
    averageTime: wins.length ? wins.reduce((sum, { elapsed }) => sum + elapsed, 0) / wins.length : null,
  };
}

/**
 * The reviews of some finished games. A line that was lost and left is no loss, so only a game's last line keeps its
 * losing move.
 * @param {Review[]} reviews
 * @param {SavedGame[]} results
 * @returns {Review[]}
 */
export function reviewsOfResults(reviews, results) {
  const games = new Map(results.map((game) => [game.id, game]));
  return reviews.flatMap((review) => {
    const game = games.get(review.id);
    if (!game) return [];
    return review.moves.join() === game.moves.slice(0, game.cursor).join() ? review : { ...review, losing: null };
  });
}

/**
 * What reviews found. A game counts once, though it may have been reviewed along several lines, and so does each move.
 * @param {Review[]} reviews
 */
export function lessons(reviews) {
  const count = (/** @type {Review[]} */ some) => new Set(some.map(({ id }) => id)).size;
  const lost = reviews.filter(({ losing }) => losing !== null);
  const byMistake = count(lost.filter(({ losing, marks }) => marks.some(({ index }) => index === losing)));
  const marks = new Map(reviews.flatMap((review) => review.marks.map((mark) => [momentOf(review, mark.index), mark])));
  return { reviewed: count(reviews), byMistake, byLuck: count(lost) - byMistake, marks: [...marks.values()] };
}

/**
 * @param {SavedGame[]} games finished or not
 * @param {string} variant
 * @param {string} today
 */
export function dailyRecord(games, variant, today) {
  const attempts = games.filter((game) => game.daily && game.variant === variant);
  /** The dates whose deals were begun by then, in any attempt. They can be won until the end of the next day. */
  const begun = new Set(attempts.flatMap(({ daily, begunOn }) => (begunOn && begunOn <= String(daily) ? daily : [])));
  const isOnTime = (/** @type {SavedGame} */ { daily, endedOn }) =>
    String(endedOn) <= addDays(String(daily), Number(begun.has(daily)));
  /**
   * The win of each daily deal, by date. A win on time is preferred to a late one.
   * @type {Map<string, SavedGame>}
   */
  const wins = new Map();
  const onTime = (/** @type {string} */ day) => wins.has(day) && isOnTime(/** @type {SavedGame} */ (wins.get(day)));
  for (const game of attempts.filter(isWin).sort(byEnd))
    if (!onTime(String(game.daily))) wins.set(String(game.daily), game);
  const yesterday = addDays(today, -1);
  /** Whether yesterday's deal can still be won for the streak. */
  const isYesterdayOpen = begun.has(yesterday) && !onTime(yesterday);
  /** @param {string} last */
  const streakTo = (last) => {
    let days = 0;
    while (onTime(addDays(last, -days))) days += 1;
    return days;
  };
  const ends = [...wins.keys()].filter((day) => !onTime(addDays(day, 1)));
  // The streak stands while the next day can still be won. It never reaches across a day that is not won yet.
  const streak = streakTo(today) || streakTo(addDays(today, isYesterdayOpen ? -2 : -1));
  return { wins, onTime, isOnTime, isYesterdayOpen, streak, bestStreak: Math.max(0, ...ends.map(streakTo)) };
}

/**
 * @param {App["games"]} games
 * @param {string} variant
 * @param {string} today
 */
export const readDailyRecord = async (games, variant, today) =>
  dailyRecord([...(await games.finished()), ...(await games.where("state", "playing"))], variant, today);
