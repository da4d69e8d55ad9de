// What Web Storage holds: which game to come back to, which give-ups can be undone, and the journal.

import { ifAllowed } from "./database.js";
import { isGame } from "./format.js";

const CURRENT = "scorpion-current";
const GIVEN_UP = "scorpion-given-up";
const JOURNAL = "scorpion-journal-";

export class Bookmarks {
  /** @type {string[]} */
  #givenUp = [];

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

  givenUp() {
    return ifAllowed(() => this.shared().getItem(GIVEN_UP)?.split(" ").filter(Boolean)) ?? this.#givenUp;
  }

  /** @param {string[]} ids */
  setGivenUp(ids) {
    this.#givenUp = ids;
    ifAllowed(() => this.shared().setItem(GIVEN_UP, ids.join(" ")));
  }

  /**
   * Writes a game to the journal. A closing tab may lose an IndexedDB transaction, but Web Storage is written
   * synchronously, so each save goes here first.
   * @param {SavedGame} game
   */
  journal(game) {
    ifAllowed(() => this.shared().setItem(JOURNAL + game.id, JSON.stringify({ game })));
  }

  /** @param {string} id */
  clearJournal(id) {
    ifAllowed(() => this.shared().removeItem(JOURNAL + id));
  }

  /**
   * The saves that closed tabs left unfinished.
   * @returns {SavedGame[]}
   */
  unfinishedSaves() {
    const keys = ifAllowed(() => Array.from({ length: this.shared().length }, (_, i) => String(this.shared().key(i))));
    return (keys ?? [])
      .filter((key) => key.startsWith(JOURNAL))
      .map((key) => ifAllowed(() => JSON.parse(this.shared().getItem(key) ?? "").game))
      .filter(isGame);
  }
}
