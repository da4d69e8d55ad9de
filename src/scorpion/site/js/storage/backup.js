// Exporting all stored data as one file, and importing such a file.

import { Problem } from "../cards/cards.js";
import { isGame } from "../game/fields.js";
import { FORMAT, fingerprint, toldMoves } from "../game/game.js";
import { isObject } from "../lib/checks.js";
import { isWinning } from "../rules/starts.js";
import { isOrder, isPractice, isTries, mergeOrder, noteSolved, noteTries, setAside } from "./meta.js";
import { faultInAnyGame, moveOldRecords, upgraded, upgradedRecord } from "./migrations.js";
import { isSettings } from "./preferences.js";
import { isReview } from "./reviews.js";

/** @typedef {Pick<App, "database" | "games" | "reviews" | "preferences">} Stores */
/** @typedef {ReturnType<typeof upgraded<keyof typeof KINDS>>} Records a list of each kind */

const SINGLES = { settings: isSettings, order: isOrder, practice: isPractice, tries: isTries };
const KINDS = { ...SINGLES, reviews: isReview };

/** @param {App["database"]} database */
export async function makeBackup(database) {
  const stored = await database.getAll("games");
  const meta = await database.getAll("meta");
  const games = [...stored.records.values()];
  const singles = Object.entries(SINGLES).map(([key, isValid]) => {
    const record = meta.records.get(key);
    if (!isValid(record)) return [key, null];
    meta.records.delete(key); // Whatever remains in `meta` is a review, or is exported as unreadable.
    return [key, record];
  });
  const others = [...meta.records.values()];
  const unreadable = [
    ...games.filter((game) => !isGame(game)),
    ...others.filter((record) => !isReview(record)),
    ...(await database.getForeign("games")).values(),
    ...(await database.getForeign("meta")).values(),
  ];
  return {
    app: "scorpion",
    format: FORMAT,
    ...Object.fromEntries(singles),
    games: games.filter(isGame),
    reviews: others.filter(isReview),
    unreadable: [...new Map(unreadable.map((record) => [fingerprint(record), record])).values()],
    ...(!(stored.complete && meta.complete) && { incomplete: true }),
  };
}

/**
 * Checks a whole file before any of it is used. A "won" game whose moves do not win joins the unreadable records.
 * @param {Uint8Array} bytes
 */
export function readBackup(bytes) {
  const text = new TextDecoder().decode(bytes).trim();
  const foreign = new Problem({ code: text ? "not-an-export" : "empty-file" });
  const damaged = (/** @type {string} */ field) => new Problem({ code: "damaged-field", text: field });
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw /"app"\s*:\s*"scorpion"/.test(text) ? new Problem({ code: "cut-short" }) : foreign;
  }
  if (!isObject(file) || file.app !== "scorpion") throw foreign;
  if (file.format > FORMAT) throw new Problem({ code: "newer-export" });
  if (!Number.isInteger(file.format) || file.format < 1) throw damaged("format");
  const { games, reviews = [], unreadable = [] } = file;
  for (const [field, list] of Object.entries({ games, reviews, unreadable }))
    if (!Array.isArray(list)) throw damaged(field);
  if (!reviews.map(upgradedRecord).every(isReview)) throw damaged("reviews");
  const singles = Object.entries(SINGLES).filter(([field]) => (file[field] ?? null) !== null);
  for (const [field, isValid] of singles) if (!isValid(upgradedRecord(file[field]))) throw damaged(field);
  const bad = games.findIndex(faultInAnyGame);
  if (bad >= 0) throw new Problem({ code: "damaged-game", number: bad + 1, text: faultInAnyGame(games[bad]) });
  // What one release could not read, this one may.
  const records = upgraded([...games, ...reviews, ...singles.map(([field]) => file[field]), ...unreadable], KINDS);
  const falseWins = new Set(
    records.games.filter((game) => game.state === "won" && !isWinning(game, toldMoves(game).slice(0, game.cursor))),
  );
  return {
    ...records,
    games: records.games.filter((game) => !falseWins.has(game)),
    unreadable: [...records.unreadable, ...falseWins],
    falseWins: falseWins.size,
    incomplete: Boolean(file.incomplete),
  };
}

/**
 * Merges all the records but games, and returns whether storage took them.
 * @param {Stores} stores
 * @param {Records} records
 */
async function mergeOthers({ database, reviews, preferences }, records) {
  const stored = [await reviews.merge(records.reviews)];
  for (const order of records.order) stored.push(await mergeOrder(database, order));
  for (const { solved } of records.practice) stored.push(await noteSolved(database, solved));
  for (const { tries } of records.tries) stored.push(await noteTries(database, tries));
  for (const settings of records.settings) stored.push(await preferences.merge(settings));
  return stored.every(Boolean);
}

/**
 * Imports a backup. Returns how many games were added or have moved on, how many were here already, and whether storage
 * took the rest too. Deals with no move played are left out of both counts. If storage does not take the games, it
 * throws, and nothing has changed.
 * @param {Stores} stores
 * @param {Records} backup
 */
export async function mergeBackup(stores, backup) {
  const { advanced, isStored } = await stores.games.merge(backup.games, true);
  if (!isStored) throw new Problem({ code: "not-stored" });
  const stored = [await mergeOthers(stores, backup), await setAside(stores.database, backup.unreadable)];
  const [added, all] = [advanced, backup.games].map((list) => list.filter(({ state }) => state !== "dealt").length);
  return { added, here: Math.max(0, all - added), isWhole: stored.every(Boolean) };
}

/**
 * Imports what other releases have left in this browser. If storage is full, play goes on from it in memory.
 * @param {Stores & Pick<App, "owner">} app
 */
export const adoptStored = (app) =>
  app.owner.inTurn(() =>
    moveOldRecords(app, async (found) => {
      const records = upgraded(found, KINDS);
      const stored = [(await app.games.merge(records.games)).isStored, await mergeOthers(app, records)];
      return { unreadable: records.unreadable, isWhole: stored.every(Boolean) };
    }),
  );
