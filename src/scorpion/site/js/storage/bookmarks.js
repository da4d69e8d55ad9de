// What Web Storage holds: which game to come back to, which give-ups can be undone, and the journal.

import { isGame } from "../game/fields.js";
import { FORMAT } from "../game/game.js";
import { ifAllowed } from "./database.js";

const CURRENT = "scorpion-current";
const GIVEN_UP = "scorpion-given-up";
const GIVEN_UP_AT = "scorpion-given-up-at";
const REPLACEMENT = "scorpion-replacement";
const JOURNAL = `scorpion-${FORMAT}-journal-`;
/** How long a give-up can be undone. */
const SECOND_THOUGHTS_MS = 3_600_000;

export class Bookmarks {
  /** A stand-in for blocked storage. */
  #spare = new Map([[GIVEN_UP, ""]]);

  /**
   * Takes functions that return the two storages, because even reading `localStorage` throws where it is blocked.
   * @param {() => Storage} shared between tabs
   * @param {() => Storage} own to this tab
   */
  constructor(shared, own) {
    this.shared = shared;
    this.own = own;
  }

  /** A reload returns to this tab's game, and a new tab to the one last played. */
  current() {
    return ifAllowed(() => this.own().getItem(CURRENT) ?? this.shared().getItem(CURRENT));
  }

  /**
   * @param {string} id
   * @param {boolean} isChosen whether the player picked it or played it, and did not just follow a link
   */
  setCurrent(id, isChosen) {
    ifAllowed(() => {
      const isForAllTabs = isChosen || !this.shared().getItem(CURRENT);
      const storages = isForAllTabs ? [this.own(), this.shared()] : [this.own()];
      for (const storage of storages) if (storage.getItem(CURRENT) !== id) storage.setItem(CURRENT, id);
    });
  }

  /** @param {string} key */
  #read(key) {
    return ifAllowed(() => this.shared().getItem(key)) ?? this.#spare.get(key);
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  #write(key, value) {
    this.#spare.set(key, value);
    ifAllowed(() => this.shared().setItem(key, value));
  }

  /** The ids of the games whose give-up can be undone. */
  givenUp() {
    const isRecent = Math.abs(Date.now() - Number(this.#read(GIVEN_UP_AT))) < SECOND_THOUGHTS_MS;
    return isRecent ? String(this.#read(GIVEN_UP)).split(" ").filter(Boolean) : [];
  }

  /** @param {string[]} ids */
  setGivenUp(ids) {
    this.#write(GIVEN_UP, ids.join(" "));
    this.#write(GIVEN_UP_AT, String(Date.now()));
  }

  /** The id of the game that was last dealt in place of one that was given up. */
  replacement() {
    return this.#read(REPLACEMENT);
  }

  /** @param {string} id */
  setReplacement(id) {
    this.#write(REPLACEMENT, id);
  }

  /**
   * Writes a game to the journal. A closing tab may lose an IndexedDB transaction, but Web Storage is written
   * synchronously, so each save goes here first.
   * @param {SavedGame} game
   * @param {boolean} [isOnlyTime] such a save has its own entry, so an idle tab cannot replace another tab's move
   */
  journal(game, isOnlyTime) {
    ifAllowed(() => this.shared().setItem(JOURNAL + game.id + (isOnlyTime ? " time" : ""), JSON.stringify({ game })));
  }

  /** @param {string} id */
  clearJournal(id) {
    for (const key of [id, `${id} time`]) ifAllowed(() => this.shared().removeItem(JOURNAL + key));
  }

  /**
   * What the journal holds, by key. A value is whatever was written there.
   * @param {string} prefix of the keys
   * @returns {[string, unknown][]}
   */
  entries(prefix) {
    const keys = ifAllowed(() => Array.from({ length: this.shared().length }, (_, i) => String(this.shared().key(i))));
    return (keys ?? [])
      .filter((key) => key.startsWith(prefix))
      .map((key) => [key, ifAllowed(() => JSON.parse(this.shared().getItem(key) ?? "").game)]);
  }

  /** The saves that closed tabs left unfinished. */
  unfinishedSaves() {
    return this.entries(JOURNAL)
      .map(([, game]) => game)
      .filter(isGame);
  }
}
