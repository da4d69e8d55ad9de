// Finding and changing stored games, and hearing when another tab has.

import { groupBy } from "../lib/groups.js";
import { Signal } from "../lib/signal.js";
import { byEnd, canonical, isGame, isOver, progressOf } from "./format.js";
import { merged, movedOn, nearest } from "./merging.js";

const MANY = 50;

/**
 * Works out a merge: the records to write or, where null, to delete, and the games that are new or have moved on.
 * @param {Map<string, unknown>} stored
 * @param {SavedGame[]} incoming
 */
function planMerge(stored, incoming) {
  const here = groupBy([...stored.values()].filter(isGame), ({ origin }) => origin);
  /** @type {Map<string, SavedGame | null>} */
  const writes = new Map();
  /** @type {SavedGame[]} */
  const advanced = [];
  for (const [origin, copies] of groupBy(incoming, (game) => game.origin)) {
    const before = here.get(origin) ?? [];
    const texts = new Set(before.map(canonical));
    const after = merged([...before, ...copies.filter((copy) => !texts.has(canonical(copy)))]).map((game) => {
      let { id } = game;
      // Neither an unreadable record nor another game is ever overwritten.
      while ((stored.has(id) || writes.has(id)) && !before.some((old) => old === stored.get(id))) id += "~";
      return { ...game, id };
    });
    for (const { id } of before) if (!after.some((game) => game.id === id)) writes.set(id, null);
    for (const game of after) if (!texts.has(canonical(game))) writes.set(game.id, game);
    advanced.push(...after.filter((game) => !before.some((old) => progressOf(old) === progressOf(game))));
  }
  return { writes, advanced };
}

/**
 * Of the games that share a copy's origin, the one that is nearest to it. In a tie, the one with its id.
 * @param {SavedGame} copy
 * @param {SavedGame[]} games
 */
function successorOf(copy, games) {
  const kin = games.filter(({ origin }) => origin === copy.origin);
  return kin.length ? nearest(copy, [...kin.filter(({ id }) => id === copy.id), ...kin]) : undefined;
}

export class Games {
  /**
   * Gives the ids of games that another tab, or an import, has changed.
   * @type {Signal<string[]>}
   */
  changedElsewhere = new Signal();
  /**
   * Every game, read once and then kept up to date, so that a long record opens at once.
   * @type {Promise<Map<string, SavedGame>> | null}
   */
  #all = null;
  /**
   * See `finished`.
   * @type {SavedGame[] | null}
   */
  #finished = null;
  #otherTabs = new BroadcastChannel("scorpion-games");

  /** @param {import("./database.js").Database} database */
  constructor(database) {
    this.database = database;
    this.#otherTabs.onmessage = ({ data }) => this.#heard([data].flat());
  }

  /** @param {string[]} ids */
  #heard(ids) {
    if (ids.length > MANY) this.readAgain();
    else this.#keep(ids, Promise.all(ids.map((id) => this.byId(id))));
    this.changedElsewhere.emit(ids);
  }

  /**
   * @param {string[]} ids
   * @param {(SavedGame | null | undefined)[] | Promise<(SavedGame | undefined)[]>} games what each id now holds
   */
  #keep(ids, games) {
    this.#all &&= this.#all.then(async (all) => {
      for (const [i, game] of (await games).entries()) {
        if ([game, all.get(ids[i])].some((each) => each && isOver(each))) this.#finished = null;
        if (game) all.set(ids[i], game);
        else all.delete(ids[i]);
      }
      return all;
    });
  }

  /**
   * Returns the records that are valid games. Any others are reported, and left in storage.
   * @param {unknown[]} records
   */
  #validGames(records) {
    const games = records.filter(isGame);
    if (games.length < records.length) this.database.trouble.emit("unreadable");
    return games;
  }

  /** Reloads every game from storage, for example when a frozen tab may have missed other tabs' messages. */
  readAgain() {
    const reading = this.database.getAll("games").then(({ records, complete }) => {
      if (!complete) this.#all = null;
      this.#finished = null;
      return new Map(this.#validGames([...records.values()]).map((game) => [game.id, game]));
    });
    this.#all = reading;
    return reading;
  }

  async all() {
    return [...(await (this.#all ?? this.readAgain())).values()];
  }

  /**
   * The finished games, oldest first. The same array is returned until one of them changes, so callers can use it as a
   * cache key.
   */
  async finished() {
    const all = await (this.#all ?? this.readAgain());
    this.#finished ??= [...all.values()].filter(isOver).sort(byEnd);
    return this.#finished;
  }

  /**
   * @param {string} id
   * @returns {Promise<SavedGame | undefined>}
   */
  async byId(id) {
    const stored = await this.database.get("games", id);
    return stored === undefined ? undefined : this.#validGames([stored])[0];
  }

  /**
   * What a copy has become in storage. A merge may have folded it into another copy, or given its id to one.
   * @param {SavedGame} copy
   */
  async latestOf(copy) {
    const all = copy.deal ? await this.where("deal", copy.deal) : await this.all();
    return successorOf(copy, all);
  }

  /**
   * The matching games, latest first.
   * @param {"deal" | "state"} field
   * @param {string} value
   */
  async where(field, value) {
    return this.#validGames(await this.database.gamesWhere(field, value)).sort((a, b) => b.updated - a.updated);
  }

  /**
   * Calls `change` with the latest stored copy of a game and the other attempts at its deal, in one transaction. The
   * game that it returns is written, unless it has a different id.
   * @param {SavedGame} game the copy to use if none is stored
   * @param {(latest: SavedGame, others: SavedGame[]) => SavedGame} change
   */
  async change(game, change) {
    let result = game;
    let written = false;
    const write = (/** @type {unknown} */ stored, /** @type {string} */ _, /** @type {unknown[]} */ sameDeal) => {
      const others = sameDeal.filter(isGame).filter(({ id, variant }) => id !== game.id && variant === game.variant);
      result = change(isGame(stored) ? stored : game, others);
      if (result !== stored && result.id === game.id) result = movedOn(result);
      if (stored !== undefined && !isGame(stored)) this.database.trouble.emit("unreadable");
      written = result !== stored && result.id === game.id && (stored === undefined || isGame(stored));
      return written ? result : undefined;
    };
    const isStored = await this.database.update("games", [game.id], write, game.deal);
    this.#keep([result.id], [result]);
    if (written) this.#otherTabs.postMessage(game.id);
    return { game: result, isStored };
  }

  /**
   * Merges games from an import or the journal into storage, all or none. Gives the games that are new or have moved
   * on, or null if storage would not take them.
   * @param {SavedGame[]} games
   */
  async merge(games) {
    let plan = planMerge(new Map(), []);
    const keys = new Set(games.flatMap(({ id, origin }) => [id, origin, origin.slice(0, 100)]));
    const isStored = await this.database.rewriteGames([...keys], (stored) => {
      plan = planMerge(stored, games);
      return plan.writes;
    });
    if (!isStored) return null;
    const ids = [...plan.writes.keys()];
    this.#keep(ids, [...plan.writes.values()]);
    if (ids.length) {
      this.#otherTabs.postMessage(ids);
      this.changedElsewhere.emit(ids);
    }
    return plan.advanced;
  }
}
