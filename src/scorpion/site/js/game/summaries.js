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
 * @param {number} from the time at which the statistics were started afresh
 */
export const countedIn = (finished, from) => once(finished, `counted ${from}`, () => new Set(results(finished, from)));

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
    const counted = [...countedIn(finished, from)].filter(isRecent);
    const ofVariant = counted.filter((game) => game.variant === variant);
    const byGrade = new Map([...GRADES, null].map((each) => [each, ofVariant.filter((game) => game.grade === each)]));
    return { totals: statistics(finished, wanted, counted), byGrade };
  });
