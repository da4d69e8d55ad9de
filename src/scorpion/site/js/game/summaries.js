// What Statistics and Your games show about the finished games. Summaries are cached until the list of games changes,
// so a long record can be summed up before its dialog opens.

import { GRADES } from "../rules/catalogue.js";
import { results, statistics } from "./record.js";

/** @type {WeakMap<SavedGame[], Map<string, any>>} */
const kept = new WeakMap();

/**
 * @template Summary
 * @param {SavedGame[]} finished
 * @param {string} name
 * @param {() => Summary} work
 * @returns {Summary}
 */
function once(finished, name, work) {
  const summaries = kept.get(finished) ?? new Map();
  kept.set(finished, summaries);
  if (!summaries.has(name)) summaries.set(name, work());
  return summaries.get(name);
}

/**
 * The games that count as a win or a loss, oldest first.
 * @param {SavedGame[]} finished
 */
export const countedIn = (finished) => once(finished, "counted", () => new Set(results(finished)));

/**
 * @param {SavedGame[]} finished
 * @param {string} variant
 * @param {string} grade or "any"
 * @param {number} from the time at which the statistics were started afresh
 */
export const summaryOf = (finished, variant, grade, from) =>
  once(finished, `${variant} ${grade} ${from}`, () => {
    const isRecent = (/** @type {SavedGame} */ game) => Number(game.ended) >= from;
    const wanted = (/** @type {SavedGame} */ game) =>
      game.variant === variant && (grade === "any" || game.grade === grade) && isRecent(game);
    const counted = [...countedIn(finished)].filter(isRecent);
    const byGrade = new Map([...GRADES, null].map((each) => [each, { played: 0, won: 0 }]));
    for (const game of counted) {
      const tally = game.variant === variant && byGrade.get(game.grade);
      if (!tally) continue;
      tally.played += 1;
      tally.won += Number(game.state === "won");
    }
    return { totals: statistics(finished, wanted, counted), byGrade };
  });
