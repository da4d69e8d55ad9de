// The records of the "meta" store: settings, the order of deals, puzzles, and copies of unreadable records.

import { FORMAT, fingerprint } from "../game/game.js";
import { flag, listOf, mapOf, name, oneOf, shaped, text, whole } from "../lib/checks.js";

/** @typedef {import("./database.js").Database} Database */

const format = oneOf(FORMAT);
const puzzle = text(/./);
const oneTry = (/** @type {unknown} */ one) => Array.isArray(one) && puzzle(one[0]) && whole(one[1]) && flag(one[2]);

/**
 * @param {unknown} value
 * @returns {value is DealOrder}
 */
export const isOrder = (value) => shaped({ format, seed: name, next: mapOf(whole) })(value);

/**
 * @param {unknown} value
 * @returns {value is SavedPractice}
 */
export const isPractice = (value) => shaped({ format, solved: listOf(puzzle) })(value);

/**
 * @param {unknown} value
 * @returns {value is SavedTries}
 */
export const isTries = (value) => shaped({ format, tries: listOf(oneTry) })(value);

/**
 * Stores copies of unreadable records, without duplicates, so that an export includes them.
 * @param {Database} database
 * @param {unknown[]} records
 */
export async function setAside(database, records) {
  const copies = new Map(records.map((record) => [`unreadable-${fingerprint(record)}`, record]));
  return !copies.size || database.update("meta", [...copies.keys()], (_, key) => copies.get(key));
}

/**
 * @template Value
 * @param {Database} database
 * @param {string} key
 * @param {(value: unknown) => value is Value} isValid
 */
export async function readMeta(database, key, isValid) {
  const stored = await database.get("meta", key);
  if (isValid(stored)) return stored;
  if (stored !== undefined) database.trouble.emit("unreadable");
  return undefined;
}

/**
 * Changes a record. If the stored one is unreadable, it is replaced only after a copy of it has been saved.
 * Returns whether the change is in storage.
 * @template Value
 * @param {Database} database
 * @param {string} key
 * @param {(value: unknown) => value is Value} isValid
 * @param {(stored: Value | undefined) => Value} change
 */
export async function changeMeta(database, key, isValid, change) {
  const before = await database.get("meta", key);
  if (before !== undefined && !isValid(before) && !(await setAside(database, [before]))) return false;
  return database.update("meta", [key], (stored) => change(isValid(stored) ? stored : undefined));
}

/**
 * @param {Database} database
 * @param {string[]} ids of puzzles
 */
export const noteSolved = (database, ids) =>
  changeMeta(database, "practice", isPractice, (stored) => ({
    format: FORMAT,
    solved: [...new Set([...(stored?.solved ?? []), ...ids])].sort(),
  }));

/**
 * Every device comes to use the order with the first seed, at the furthest place that any has reached in it. No deal is
 * repeated by the change, since New game skips those that the player has had.
 * @param {Database} database
 * @param {DealOrder} order
 */
export const mergeOrder = (database, order) =>
  changeMeta(database, "order", isOrder, (stored = order) => {
    if (stored.seed !== order.seed) return stored.seed < order.seed ? stored : order;
    const places = [...Object.entries(stored.next), ...Object.entries(order.next)].sort(([, a], [, b]) => a - b);
    return { ...stored, next: Object.fromEntries(places) };
  });

/**
 * Tries are only ever added, so devices agree once they have each other's.
 * @param {Database} database
 * @param {Try[]} tries
 */
export const noteTries = (database, tries) =>
  changeMeta(database, "tries", isTries, (stored) => {
    const all = new Map([...(stored?.tries ?? []), ...tries].map((one) => [String(one), one]));
    return { format: FORMAT, tries: [...all].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, one]) => one) };
  });
