// IndexedDB, with a fallback to memory. A record that cannot be written stays in memory until a later write succeeds,
// and is included in an export.
//
// Every key starts with the number of the format, as in "3/settings". So tabs of two releases never write over each
// other's records.

import { canonical, FORMAT } from "../game/game.js";
import { Signal } from "../lib/signal.js";
import { inTime } from "../lib/waiting.js";

/** @typedef {"games" | "meta"} StoreName */

const PREFIX = `${FORMAT}/`;
const AFTER_PREFIX = `${PREFIX}\uffff`;
// How many records are read at a time, so that the page can respond in between.
const PAGE = 1000;
// How long the first and the second try wait for the database to respond.
const PATIENCE_MS = [3000, 20_000];

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Calls `use`, and returns undefined if it throws. This is meant for Web Storage, which throws on any access where it
 * is blocked. It holds only spare copies, so a failure can be ignored.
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

export class Database {
  /** @type {Signal<"blocked" | "full" | "unreadable">} */
  trouble = new Signal();
  /** @type {Record<StoreName, Map<string, any>>} */
  #unsaved = { games: new Map(), meta: new Map() };
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  /** @type {Set<IDBTransaction>} */
  #running = new Set();
  /** @type {Promise<unknown> | undefined} */
  #paused;

  /**
   * Aborts the running transactions, and holds back new ones until the player returns to this page. A browser may keep
   * a page alive for the Back button, and in WebKit its open transactions would lock out every other page. The aborted
   * ones are retried on return. If the player never returns, the journal still has their moves.
   * @param {Promise<unknown>} returned
   */
  pauseUntil(returned) {
    this.#paused = returned;
    for (const transaction of this.#running) ifAllowed(() => transaction.abort());
  }

  async #open() {
    // No version is given, so that a database made by a later release still opens.
    const request = indexedDB.open("scorpion");
    request.onupgradeneeded = () => {
      const games = request.result.createObjectStore("games");
      games.createIndex("deal", "deal");
      games.createIndex("state", "state");
      request.result.createObjectStore("meta");
    };
    const database = await answer(request);
    database.onversionchange = () => database.close();
    return database;
  }

  /**
   * Runs one transaction. A connection can die without raising an error, as happens on iOS, so a failure or a timeout
   * is retried once on a new connection.
   * @template Value
   * @param {StoreName} storeName
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<Value>} work
   * @returns {Promise<Value>}
   */
  async #transact(storeName, mode, work, tries = 0) {
    this.#connection ??= this.#open();
    const connection = this.#connection;
    /** @type {IDBTransaction | undefined} */
    let started;
    try {
      const database = await inTime(connection, PATIENCE_MS[tries]);
      await this.#paused;
      const transaction = database.transaction(storeName, mode);
      started = transaction;
      this.#running.add(transaction);
      const done = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      done.catch(() => {});
      const store = transaction.objectStore(storeName);
      const signOfLife = inTime(answer(store.count("")), PATIENCE_MS[tries]);
      signOfLife.catch(() => {});
      const [result] = await Promise.all([work(store), signOfLife, done]);
      return result;
    } catch (error) {
      // Once a transaction has failed, its other requests say only that they were aborted.
      const cause = started?.error ?? error;
      ifAllowed(() => started?.abort());
      if (this.#connection === connection) this.#connection = undefined;
      connection.then((database) => database.close()).catch(() => {});
      if (tries + 1 < PATIENCE_MS.length) return this.#transact(storeName, mode, work, tries + 1);
      this.trouble.emit(cause instanceof DOMException && cause.name === "QuotaExceededError" ? "full" : "blocked");
      throw error;
    } finally {
      if (started) this.#running.delete(started);
    }
  }

  /**
   * Chooses between a stored record and its unsaved copy in memory. The copy wins, unless another tab has since stored
   * a later one.
   * @param {StoreName} storeName
   * @param {string} key
   * @param {any} stored
   */
  #latest(storeName, key, stored) {
    const kept = this.#unsaved[storeName].get(key);
    return kept === undefined || stored?.updated > kept.updated ? stored : kept;
  }

  /**
   * @param {StoreName} storeName
   * @param {string} key
   * @returns {Promise<unknown>}
   */
  async get(storeName, key) {
    const reading = this.#transact(storeName, "readonly", (store) => answer(store.get(PREFIX + key)));
    const stored = await reading.catch(() => undefined);
    return this.#latest(storeName, key, stored);
  }

  /**
   * The records between two keys, and whether storage could be read to the end.
   * @param {StoreName} storeName
   * @param {IDBValidKey} after
   * @param {IDBValidKey} before
   */
  async #readBetween(storeName, after, before) {
    /** @type {Map<string, unknown>} */
    const records = new Map();
    try {
      for (let from = after; from !== undefined; ) {
        const [keys, values] = await this.#transact(storeName, "readonly", (store) => {
          const range = IDBKeyRange.bound(from, before, true, true);
          return Promise.all([answer(store.getAllKeys(range, PAGE)), answer(store.getAll(range, PAGE))]);
        });
        for (const [i, key] of keys.entries()) records.set(String(key), values[i]);
        from = keys[PAGE - 1];
      }
      return { records, complete: true };
    } catch {
      return { records, complete: false };
    }
  }

  /**
   * Returns every record of this format by its key, and whether storage could be read to the end.
   * @param {StoreName} storeName
   */
  async getAll(storeName) {
    const stored = await this.#readBetween(storeName, PREFIX, AFTER_PREFIX);
    const records = new Map([...stored.records].map(([key, record]) => [key.slice(PREFIX.length), record]));
    for (const key of this.#unsaved[storeName].keys()) records.set(key, this.#latest(storeName, key, records.get(key)));
    return { records, complete: stored.complete };
  }

  /**
   * The records that other releases stored, by their whole keys.
   * @param {StoreName} storeName
   */
  async getForeign(storeName) {
    const parts = [this.#readBetween(storeName, "", PREFIX), this.#readBetween(storeName, AFTER_PREFIX, "\uffff")];
    return new Map((await Promise.all(parts)).flatMap(({ records }) => [...records]));
  }

  /**
   * Deletes records that `getForeign` gave, except any that have changed since.
   * @param {StoreName} storeName
   * @param {[string, unknown][]} records
   */
  async removeForeign(storeName, records) {
    /** @type {(store: IDBObjectStore, entry: [string, unknown]) => Promise<unknown>} */
    const remove = async (store, [key, record]) =>
      canonical(await answer(store.get(key))) === canonical(record) && store.delete(key);
    await this.#transact(storeName, "readwrite", (store) =>
      Promise.all(records.map((entry) => remove(store, entry))),
    ).catch(() => {});
  }

  /**
   * @param {any[]} stored
   * @param {"deal" | "state"} field
   * @param {string} value
   */
  #withUnsaved(stored, field, value) {
    const unsaved = this.#unsaved.games;
    return [
      ...stored.filter((game) => !unsaved.has(game.id)),
      ...[...unsaved.values()].filter((game) => game[field] === value),
    ];
  }

  /**
   * @param {"deal" | "state"} field
   * @param {string} value
   * @returns {Promise<unknown[]>}
   */
  async gamesWhere(field, value) {
    const reading = this.#transact("games", "readonly", (store) => answer(store.index(field).getAll(value)));
    return this.#withUnsaved(await reading.catch(() => []), field, value);
  }

  /**
   * Changes records in one transaction, so that no other tab can come between reading and writing.
   * `change` returns the new record, or undefined to leave it, and may be called more than once.
   * @param {StoreName} storeName
   * @param {string[]} keys
   * @param {(stored: unknown, key: string, sameDeal: unknown[]) => unknown} change
   * @param {object} [options]
   * @param {string | null} [options.deal] whose games `change` is to be shown
   * @param {boolean} [options.mustStore] if storage fails, change nothing, not even in memory
   * @returns {Promise<boolean>} whether the changes are in storage, and not just in memory
   */
  async update(storeName, keys, change, { deal, mustStore } = {}) {
    const memory = this.#unsaved[storeName];
    const asked = new Set(keys);
    const owed = new Map(memory);
    try {
      await this.#transact(storeName, "readwrite", async (store) => {
        const sameDeal = deal ? this.#withUnsaved(await answer(store.index("deal").getAll(deal)), "deal", deal) : [];
        const writes = [...new Set([...keys, ...owed.keys()])].map(async (key) => {
          const latest = this.#latest(storeName, key, await answer(store.get(PREFIX + key)));
          const changed = asked.has(key) ? change(latest, key, sameDeal) : undefined;
          // A record that an earlier failure left in memory is written now, even if it has not changed.
          const record = changed ?? (owed.has(key) ? latest : undefined);
          if (record !== undefined) store.put(record, PREFIX + key);
        });
        await Promise.all(writes);
      });
      for (const [key, record] of owed) if (memory.get(key) === record) memory.delete(key);
      return true;
    } catch {
      if (mustStore || !keys.length) return false;
      const sameDeal = deal ? await this.gamesWhere("deal", deal) : [];
      const stored =
        keys.length > 1
          ? (await this.getAll(storeName)).records
          : new Map([[keys[0], await this.get(storeName, keys[0])]]);
      for (const key of keys) {
        const record = change(stored.get(key), key, sameDeal);
        if (record !== undefined) memory.set(key, record);
      }
      return false;
    }
  }
}
