// Bringing what earlier releases exported or stored up to the current format.
//
// To make a new format, raise `FORMAT`, add the step to it here, and keep samples of the old one in tests/fixtures.

import { groupBy } from "../lib/groups.js";
import { FORMAT, isGame, isReview, isTries } from "./format.js";
import { blankReview, reviewKey } from "./reviews.js";

/**
 * Format 1 kept a review inside its game, where the next move erased it.
 * @param {SavedGame[]} games
 */
const reviewsInside = (games) =>
  games.flatMap((game) => (game.review ? { ...blankReview(game), ...game.review, isDone: true } : [])).filter(isReview);

/**
 * The step from each released format of an export to the next. A step may meet damaged records, and passes them on.
 * @type {Record<number, (file: any) => object>}
 */
const STEPS = {
  // A format 1 tab that shares its database with a later release exports that one's reviews and tries as unreadable.
  1: (file) => ({
    ...file,
    format: 2,
    reviews: [...reviewsInside(file.games.filter(isGame)), ...file.unreadable.filter(isReview)],
    tries: file.unreadable.find(isTries) ?? null,
    unreadable: file.unreadable.filter((/** @type {unknown} */ record) => !isReview(record) && !isTries(record)),
  }),
};

/**
 * An export in the current format, or null if no release wrote the format that it has.
 * @param {any} file
 * @returns {any}
 */
export function upgraded(file) {
  if (file.format === FORMAT) return file;
  return Number.isInteger(file.format) && file.format in STEPS ? upgraded(STEPS[file.format](file)) : null;
}

/**
 * Upgrades the database: reviews move out of their games, and copies that stand twice become one. It runs at every
 * start, since a tab of an older release may still be writing, and changes nothing if there is nothing to do.
 * @param {Pick<App, "games" | "reviews" | "owner">} app
 */
export async function upgradeStored({ games, reviews, owner }) {
  const all = [owner.game, ...(await games.all())];
  const done = new Set((await reviews.all()).filter(({ isDone }) => isDone).map(reviewKey));
  await reviews.merge(reviewsInside(all).filter((review) => !done.has(reviewKey(review))));
  const doubled = [...groupBy(all.slice(1), ({ origin }) => origin).values()].filter((kin) => kin.length > 1);
  if (doubled.length) await owner.inTurn(() => games.merge(doubled.flat()));
}
