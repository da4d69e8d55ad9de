// The single records (settings, the order of deals, solved puzzles), and the keeping of whatever cannot be read.

import { fingerprint } from "./format.js";

/** @typedef {import("./database.js").Database} Database */

/** Keeps copies for export, each once. @param {Database} database @param {unknown[]} records */
export async function setAside(database, records) {
  const copies = new Map(records.map((record) => [`unreadable-${fingerprint(record)}`, record]));
  return !copies.size || database.update("meta", [...copies.keys()], (_, key) => copies.get(key));
}

/**
 * @template Value
 * @param {Database} database
 * @param {string} key
 * @param {(value: unknown) => value is Value} isSound
 */
export async function readMeta(database, key, isSound) {
  const stored = await database.get("meta", key);
  if (isSound(stored)) return stored;
  if (stored !== undefined) database.trouble.emit("unreadable");
  return undefined;
}

/**
 * An unreadable record is replaced only once a copy of it is safe.
 * @template Value
 * @param {Database} database
 * @param {string} key
 * @param {(value: unknown) => value is Value} isSound
 * @param {(stored: Value | undefined) => Value} change
 */
export async function changeMeta(database, key, isSound, change) {
  const before = await database.get("meta", key);
  if (before !== undefined && !isSound(before) && !(await setAside(database, [before]))) return;
  await database.update("meta", [key], (stored) => change(isSound(stored) ? stored : undefined));
}
