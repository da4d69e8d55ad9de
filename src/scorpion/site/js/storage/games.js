// Finding and changing stored games, and hearing when another tab has.

import { Signal } from "../lib/signal.js";
import { byEnd, isGame, isOver } from "./format.js";
import { forkOf, merged } from "./merging.js";

const MANY = 50;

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
    else this.#keep(Promise.all(ids.map((id) => this.byId(id))));
    this.changedElsewhere.emit(ids);
  }

  /** @param {(SavedGame | undefined)[] | Promise<(SavedGame | undefined)[]>} games */
  #keep(games) {
    this.#all &&= this.#all.then(async (all) => {
      for (const game of await games) {
        if (!game) continue;
        if (isOver(game) || isOver(all.get(game.id) ?? game)) this.#finished = null;
        all.set(game.id, game);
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
      if (stored !== undefined && !isGame(stored)) this.database.trouble.emit("unreadable");
      written = result !== stored && result.id === game.id && (stored === undefined || isGame(stored));
      return written ? result : undefined;
    };
    const isStored = await this.database.update("games", [game.id], write, game.deal);
    this.#keep([result]);
    if (written) this.#otherTabs.postMessage(game.id);
    return { game: result, isStored };
  }

  /**
   * Merges games from an import or the journal into storage. A copy whose moves have diverged from the stored one's is
   * kept as a separate game.
   * @param {SavedGame[]} games
   * @returns {Promise<{changed: SavedGame[], isStored: boolean}>}
   */
  async merge(games) {
    const incoming = new Map(games.map((game) => [game.id, game]));
    /** @type {Map<string, SavedGame>} */
    const changed = new Map();
    /** @type {Map<string, SavedGame>} */
    const apart = new Map();
    const isStored = await this.database.update("games", [...incoming.keys()], (stored, id) => {
      const game = /** @type {SavedGame} */ (incoming.get(id));
      let both = null;
      if (stored === undefined) both = game;
      else if (isGame(stored)) both = merged(stored, game);
      if (!both) apart.set(id, forkOf(game));
      else if (both !== stored) {
        changed.set(id, both);
        return both;
      }
    });
    this.#keep([...changed.values()]);
    if (changed.size) {
      this.#otherTabs.postMessage([...changed.keys()]);
      this.changedElsewhere.emit([...changed.keys()]);
    }
    const forks = apart.size ? await this.merge([...apart.values()]) : { changed: [], isStored };
    return { changed: [...changed.values(), ...forks.changed], isStored: isStored && forks.isStored };
  }
}
