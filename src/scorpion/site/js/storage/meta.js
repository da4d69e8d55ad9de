// The records of the "meta" store: settings, the order of deals, solved puzzles, and copies of unreadable records.

import { fingerprint } from "./format.js";

/** @typedef {import("./database.js").Database} Database */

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
 * @template Value
 * @param {Database} database
 * @param {string} key
 * @param {(value: unknown) => value is Value} isValid
 * @param {(stored: Value | undefined) => Value} change
 */
export async function changeMeta(database, key, isValid, change) {
  const before = await database.get("meta", key);
  if (before !== undefined && !isValid(before) && !(await setAside(database, [before]))) return;
  await database.update("meta", [key], (stored) => change(isValid(stored) ? stored : undefined));
}
