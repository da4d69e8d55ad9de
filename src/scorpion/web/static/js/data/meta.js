// The single records (settings, the order of deals), and the keeping of whatever cannot be read.

import { get, trouble, update } from "./database.js";
import { fingerprint } from "./format.js";

export const UNREADABLE = "unreadable-";

/** Keeps copies for export, each once. @param {unknown[]} records */
export async function setAside(records) {
  const copies = new Map(records.map((record) => [UNREADABLE + fingerprint(record), record]));
  return update("meta", [...copies.keys()], (_, key) => copies.get(key));
}

/**
 * @template Value
 * @param {string} key
 * @param {(value: unknown) => value is Value} isSound
 */
export async function readMeta(key, isSound) {
  const stored = await get("meta", key);
  if (isSound(stored)) return stored;
  if (stored !== undefined) trouble.emit("unreadable");
  return undefined;
}

/**
 * An unreadable record is replaced only once a copy of it is safe.
 * @template Value
 * @param {string} key
 * @param {(value: unknown) => value is Value} isSound
 * @param {(stored: Value | undefined) => Value} change
 */
export async function changeMeta(key, isSound, change) {
  const before = await get("meta", key);
  if (before !== undefined && !isSound(before) && !(await setAside([before]))) return;
  await update("meta", [key], (stored) => change(isSound(stored) ? stored : undefined));
}
