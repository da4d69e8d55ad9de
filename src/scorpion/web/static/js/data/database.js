// IndexedDB, with memory behind it: what cannot be written is kept until the tab closes, and can be exported.

import { Signal } from "../signal.js";

/** @typedef {"games" | "meta"} Shelf */

const OPEN_MS = 10_000;
const PAGE = 500; // records read between chances for the page to respond

/** @type {Signal<"blocked" | "full" | "unreadable">} */
export const trouble = new Signal();

/** @type {Record<Shelf, Map<string, any>>} */
const unsaved = { games: new Map(), meta: new Map() };

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("scorpion"); // No version: a later release's database opens as it is.
  request.onupgradeneeded = () => {
    const games = request.result.createObjectStore("games");
    games.createIndex("deal", "deal");
    games.createIndex("state", "state");
    request.result.createObjectStore("meta");
  };
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) => setTimeout(reject, OPEN_MS));
  const database = await Promise.race([answer(request), late]);
  database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  database.onclose = () => (connection = undefined); // Safari drops the connections of background tabs.
  return database;
}

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @param {Shelf} shelf @param {IDBTransactionMode} [mode] */
async function store(shelf, mode = "readonly") {
  connection ??= open();
  return (await connection).transaction(shelf, mode).objectStore(shelf);
}

/**
 * @template Value
 * @param {Shelf} shelf
 * @param {(store: IDBObjectStore) => Promise<Value>} reading
 * @param {Value} fallback
 */
async function read(shelf, reading, fallback) {
  try {
    return await reading(await store(shelf));
  } catch {
    trouble.emit("blocked");
    return fallback;
  }
}

/** @param {Shelf} shelf @param {string} key @returns {Promise<unknown>} */
export async function get(shelf, key) {
  return unsaved[shelf].get(key) ?? read(shelf, (from) => answer(from.get(key)), undefined);
}

/** Every record by its key. @param {Shelf} shelf @returns {Promise<Map<string, unknown>>} */
export async function getAll(shelf) {
  const found = new Map();
  /** @type {IDBKeyRange | null} */
  let rest = null;
  for (;;) {
    /** @type {[IDBValidKey[], unknown[]]} */
    const [keys, values] = await read(
      shelf,
      (from) => Promise.all([answer(from.getAllKeys(rest, PAGE)), answer(from.getAll(rest, PAGE))]),
      [[], []],
    );
    for (const [i, key] of keys.entries()) found.set(key, values[i]);
    if (keys.length < PAGE) return new Map([...found, ...unsaved[shelf]]);
    rest = IDBKeyRange.lowerBound(keys[PAGE - 1], true);
  }
}

/** @param {"deal" | "state"} field @param {string} value @returns {Promise<unknown[]>} */
export async function gamesWhere(field, value) {
  const stored = await read("games", (from) => answer(from.index(field).getAll(value)), []);
  const newer = [...unsaved.games.values()].filter((game) => game?.[field] === value);
  return [...stored.filter((game) => !unsaved.games.has(game.id)), ...newer];
}

/**
 * Changes records in one transaction, so that no other tab can come between reading and writing.
 * `change` returns the new record, or undefined to leave it, and may be called more than once.
 * @param {Shelf} shelf
 * @param {string[]} keys
 * @param {(stored: unknown, key: string) => unknown} change
 * @returns {Promise<boolean>} whether the changes are in storage, and not just in memory
 */
export async function update(shelf, keys, change) {
  const memory = unsaved[shelf];
  try {
    const into = await store(shelf, "readwrite");
    const done = new Promise((resolve, reject) => {
      into.transaction.oncomplete = resolve;
      into.transaction.onabort = () => reject(into.transaction.error);
    });
    const writes = keys.map(async (key) => {
      const stored = await answer(into.get(key));
      const record = change(memory.get(key) ?? stored, key) ?? memory.get(key);
      if (record !== undefined) into.put(record, key);
    });
    await Promise.all([done, ...writes]);
    for (const key of keys) memory.delete(key);
    return true;
  } catch (error) {
    trouble.emit(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
    for (const key of keys) {
      const record = change(await get(shelf, key), key);
      if (record !== undefined) memory.set(key, record);
    }
    return false;
  }
}

/**
 * Web Storage, whose mere mention throws where it is blocked. It only ever holds spare copies.
 * @template Value
 * @param {() => Value} use
 */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
