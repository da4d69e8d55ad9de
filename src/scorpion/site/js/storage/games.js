// Finding and changing stored games, and hearing when another tab has.

import { isGame, merged } from "../game/fields.js";
import { byEnd, canonical, FORMAT, isOver, isOwn } from "../game/game.js";
import { groupBy } from "../lib/groups.js";
import { Signal } from "../lib/signal.js";

const MANY = 50;

/**
 * A player's own cards can be corrected, and stay one game.
 * @param {SavedGame} game
 */
const startOf = (game) => `${game.variant} ${isOwn(game) || (game.deal ?? game.position)}`;

/** @param {SavedGame} game */
const progressOf = ({ state, cursor, moves, tree }) => `${state} ${cursor} ${moves} ${tree}`;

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
  #otherTabs = new BroadcastChannel(`scorpion-${FORMAT}-games`);

  /** @param {import("./database.js").Database} database */
  constructor(database) {
    this.database = database;
    this.#otherTabs.onmessage = ({ data }) => this.#heard(data);
  }

  /** @param {string[]} ids */
  #heard(ids) {
    if (ids.length > MANY) this.readAgain();
    else this.#keep(ids, Promise.all(ids.map((id) => this.byId(id))));
    this.changedElsewhere.emit(ids);
  }

  /**
   * @param {string[]} ids
   * @param {SavedGame[] | Promise<(SavedGame | undefined)[]>} games what each id now holds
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
   * The matching games, latest first.
   * @param {"deal" | "state"} field
   * @param {string} value
   */
  async where(field, value) {
    return (await this.database.gamesWhere(field, value)).filter(isGame).sort((a, b) => b.updated - a.updated);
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
    const isStored = await this.database.update("games", [game.id], write, { deal: game.deal });
    this.#keep([result.id], [result]);
    if (written) this.#otherTabs.postMessage([game.id]);
    return { game: result, isStored };
  }

  /**
   * Merges games into storage, in one transaction. Gives those that are new or have moved on, and whether storage took
   * them. An unreadable record or another game is never overwritten: a game whose id is taken gets a longer one.
   * @param {SavedGame[]} games
   * @param {boolean} [mustStore] see `Database.update`
   * @returns {Promise<{advanced: SavedGame[], isStored: boolean}>}
   */
  async merge(games, mustStore = false) {
    if (!games.length) return { advanced: [], isStored: true };
    const incoming = groupBy(games, ({ id }) => id);
    /** @type {Map<string, {before: SavedGame | undefined, after: SavedGame}>} */
    const changes = new Map();
    /** @type {Set<SavedGame>} */
    const displaced = new Set();
    /** @type {(stored: unknown, id: string) => SavedGame | undefined} */
    const write = (stored, id) => {
      const before = isGame(stored) ? stored : undefined;
      const copies = incoming.get(id) ?? [];
      const holder = stored === undefined ? copies[0] : before;
      const fitting = copies.filter((copy) => holder && startOf(copy) === startOf(holder));
      for (const copy of copies) if (!fitting.includes(copy)) displaced.add(copy);
      const after = holder && fitting.filter((copy) => copy !== holder).reduce(merged, holder);
      if (!after || (before && canonical(after) === canonical(before))) return undefined;
      changes.set(id, { before, after });
      return after;
    };
    const isStored = await this.database.update("games", [...incoming.keys()], write, { mustStore });
    if (mustStore && !isStored) return { advanced: [], isStored };
    const ids = [...changes.keys()];
    this.#keep(
      ids,
      [...changes.values()].map(({ after }) => after),
    );
    if (ids.length) {
      this.#otherTabs.postMessage(ids);
      this.changedElsewhere.emit(ids);
    }
    const advanced = [...changes.values()].filter(
      ({ before, after }) => !before || progressOf(before) !== progressOf(after),
    );
    const rest = await this.merge([...displaced].map((game) => ({ ...game, id: `${game.id}~` })));
    return { advanced: [...advanced.map(({ after }) => after), ...rest.advanced], isStored: isStored && rest.isStored };
  }
}
