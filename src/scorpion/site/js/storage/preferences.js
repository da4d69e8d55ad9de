// The player's settings. Only those that were changed are stored, so two tabs cannot undo each other's.

import { Signal } from "../lib/signal.js";
import { FORMAT, isSettings } from "./format.js";
import { changeMeta, readMeta } from "./meta.js";

export class Preferences {
  changed = new Signal();
  #otherTabs = new BroadcastChannel("scorpion-settings");

  /**
   * @param {import("./database.js").Database} database
   * @param {string} variant the host's choice
   */
  constructor(database, variant) {
    this.database = database;
    /** @type {Settings} */
    this.values = {
      variant,
      grade: "any",
      theme: "system",
      table: "green",
      back: "crimson",
      speed: "normal",
      language: "",
      fourColour: false,
      largePrint: false,
      leftHanded: false,
      sound: false,
      hideClock: false,
      markMovable: false,
      showKnown: false,
      seeThrough: false,
      singleTap: false,
      warnLost: false,
      letterKeys: true,
      welcomed: false,
      toldOfErasing: false,
    };
    this.#otherTabs.onmessage = () => this.load();
  }

  async load() {
    Object.assign(this.values, (await readMeta(this.database, "settings", isSettings))?.values);
    this.changed.emit();
  }

  /** @param {Partial<Settings>} changes */
  async change(changes) {
    Object.assign(this.values, changes);
    this.changed.emit();
    await this.#store((stored) => ({ format: FORMAT, updated: Date.now(), values: { ...stored?.values, ...changes } }));
  }

  /**
   * Where settings differ, the later ones win.
   * @param {SavedSettings} settings
   */
  async merge(settings) {
    await this.#store((stored) => {
      const [older, newer] = stored && stored.updated >= settings.updated ? [settings, stored] : [stored, settings];
      return { ...newer, values: { ...older?.values, ...newer.values } };
    });
    await this.load();
  }

  /** @param {(stored: SavedSettings | undefined) => SavedSettings} change */
  async #store(change) {
    await changeMeta(this.database, "settings", isSettings, change);
    this.#otherTabs.postMessage(null);
  }
}
