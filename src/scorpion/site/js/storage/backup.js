// Exporting all stored data as one file, and importing such a file.

import { Problem } from "../cards/cards.js";
import {
  FORMAT,
  faultIn,
  fingerprint,
  isGame,
  isObject,
  isOrder,
  isPractice,
  isReview,
  isSettings,
  isTries,
} from "./format.js";
import { mergeOrder, noteSolved, noteTries, setAside } from "./meta.js";
import { upgraded } from "./migrations.js";

/**
 * @typedef {object} Backup
 * @property {"scorpion"} app
 * @property {number} format
 * @property {SavedSettings | null} settings
 * @property {DealOrder | null} order
 * @property {SavedPractice | null} practice
 * @property {SavedTries | null} tries
 * @property {SavedGame[]} games
 * @property {Review[]} reviews
 * @property {unknown[]} unreadable
 * @property {true} [incomplete] if storage could not be read to its end
 */

/** @typedef {import("./database.js").Database} Database */

const SINGLES = { settings: isSettings, order: isOrder, practice: isPractice, tries: isTries };

/**
 * @param {Database} database
 * @returns {Promise<Backup>}
 */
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
  const unreadable = [...games.filter((game) => !isGame(game)), ...others.filter((record) => !isReview(record))];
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
 * Decodes a file as UTF-8, or as UTF-16 in case an editor saved it that way. JSON starts with an ASCII character, so
 * UTF-16 shows as a byte order mark or a zero in the first two bytes.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  return new TextDecoder(bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : "utf-8").decode(bytes);
}

/**
 * Checks a whole file before any of it is used.
 * @param {Uint8Array} bytes
 * @returns {Backup}
 */
export function readBackup(bytes) {
  const text = decode(bytes).trim();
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
  const whole = { settings: null, order: null, practice: null, tries: null, reviews: [], unreadable: [], ...file };
  for (const field of ["games", "reviews", "unreadable"]) if (!Array.isArray(whole[field])) throw damaged(field);
  const backup = upgraded(whole);
  if (!backup) throw damaged("format");
  if (!backup.reviews.every(isReview)) throw damaged("reviews");
  for (const [field, isValid] of Object.entries(SINGLES))
    if (backup[field] !== null && !isValid(backup[field])) throw damaged(field);
  const bad = backup.games.findIndex((/** @type {unknown} */ game) => !isGame(game));
  if (bad >= 0) throw new Problem({ code: "damaged-game", number: bad + 1, text: faultIn(backup.games[bad]) });
  return backup;
}

/**
 * Imports a backup. Returns how many games were added or have moved on, how many were here already, and whether storage
 * took the rest too. Deals with no move played are left out of both counts. If storage does not take the games, it
 * throws, and nothing has changed.
 * @param {Pick<App, "database" | "games" | "reviews" | "preferences">} app
 * @param {Backup} backup
 */
export async function mergeBackup({ database, games, reviews, preferences }, backup) {
  const advanced = await games.merge(backup.games);
  if (!advanced) throw new Problem({ code: "not-stored" });
  const { order, practice, tries, settings } = backup;
  const stored = [
    await reviews.merge(backup.reviews),
    await setAside(database, backup.unreadable),
    !order || (await mergeOrder(database, order)),
    !practice || (await noteSolved(database, practice.solved)),
    !tries || (await noteTries(database, tries.tries)),
    !settings || (await preferences.merge(settings)),
  ];
  const [added, all] = [advanced, backup.games].map((list) => list.filter(({ state }) => state !== "dealt").length);
  return { added, here: Math.max(0, all - added), isWhole: stored.every(Boolean) };
}
