// Browsers and their tabs, with the page's storage and game modules but no screen.

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { Dealer } from "../../src/scorpion/site/js/game/dealer.js";
import { Owner } from "../../src/scorpion/site/js/game/owner.js";
import { Catalogue } from "../../src/scorpion/site/js/rules/catalogue.js";
import { adoptStored, makeBackup, mergeBackup, readBackup } from "../../src/scorpion/site/js/storage/backup.js";
import { Bookmarks } from "../../src/scorpion/site/js/storage/bookmarks.js";
import { Database } from "../../src/scorpion/site/js/storage/database.js";
import { Games } from "../../src/scorpion/site/js/storage/games.js";
import { Preferences } from "../../src/scorpion/site/js/storage/preferences.js";
import { Reviews } from "../../src/scorpion/site/js/storage/reviews.js";
import { fetchData } from "./support.js";

const catalogue = new Catalogue(fetchData);

function webStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    key: (i) => [...items.keys()][i],
    get length() {
      return items.size;
    },
  };
}

export class Browser {
  tabs = [];
  /** Whether tabs miss each other's messages, as when they sleep. Otherwise messages arrive at once. */
  isDeaf = false;
  #channels = [];
  #indexedDB = new IDBFactory();
  shared = webStorage();

  #makeTab(own) {
    const [browser, channels] = [this, []];
    globalThis.indexedDB = this.#indexedDB;
    globalThis.BroadcastChannel = class {
      constructor(name) {
        this.name = name;
        channels.push(this);
        browser.#channels.push(this);
      }
      postMessage(data) {
        for (const other of browser.isDeaf ? [] : browser.#channels)
          if (other !== this && other.name === this.name) other.onmessage({ data });
      }
    };
    const database = new Database();
    const games = new Games(database);
    const tab = {
      database,
      games,
      reviews: new Reviews(database),
      preferences: new Preferences(database, "scorpion"),
      owner: new Owner(
        games,
        new Bookmarks(
          () => this.shared,
          () => own,
        ),
      ),
      catalogue,
      own,
      channels,
      export: async () => JSON.parse(JSON.stringify(await makeBackup(database))),
      import: async (file) => {
        const backup = readBackup(new TextEncoder().encode(JSON.stringify(file)));
        const outcome = await tab.owner.inTurn(() => mergeBackup(tab, backup));
        await this.quiet();
        return outcome;
      },
      play: (moves) => {
        for (const move of moves) tab.owner.act({ type: "move", move });
        return this.quiet();
      },
    };
    return Object.assign(tab, { dealer: new Dealer(tab) });
  }

  /** Starts a tab as main.js does, on a Scorpion deal or else on the last game. */
  async open(deal, own = webStorage()) {
    const tab = this.#makeTab(own);
    this.tabs.push(tab);
    await Promise.all([tab.preferences.load(), tab.owner.recover(), adoptStored(tab)]);
    await (deal ? tab.dealer.open({ variant: "scorpion", deal, moves: [] }, false) : tab.dealer.openLast());
    await tab.owner.catchUp();
    return tab;
  }

  /** Stores records as an older release did, under their plain keys. */
  async storeAsOfOld(storeName, records) {
    const request = this.#indexedDB.open("scorpion");
    await new Promise((opened) => (request.onsuccess = opened));
    const transaction = request.result.transaction(storeName, "readwrite");
    for (const [key, record] of records) transaction.objectStore(storeName).put(record, key);
    await new Promise((done) => (transaction.oncomplete = done));
    await this.quiet();
  }

  close(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.#channels = this.#channels.filter((channel) => !tab.channels.includes(channel));
  }

  async quiet() {
    for (const tab of [...this.tabs, ...this.tabs]) await tab.owner.settled();
  }
}
