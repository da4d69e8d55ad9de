// The player's settings. Only those that were changed are stored, each with its own time, so that two tabs or two
// devices cannot undo each other's.

import { Signal } from "../lib/signal.js";
import { canonical, isSettings, RECORD_FORMAT, timeAfter } from "./format.js";
import { changeMeta, readMeta } from "./meta.js";

/**
 * Each setting's name, value and time of change.
 * @param {SavedSettings | undefined} settings
 */
const entriesOf = (settings) =>
  Object.entries(settings?.values ?? {}).map(([name, value]) => ({
    name,
    value: /** @type {unknown} */ (value),
    time: Number(settings?.times && Object.hasOwn(settings.times, name) ? settings.times[name] : settings?.updated),
  }));

/**
 * Keeps the latest change to each setting. A tie goes by the value, so that every device settles it alike.
 * @param {ReturnType<typeof entriesOf>} entries
 * @returns {SavedSettings}
 */
function latestOf(entries) {
  const sorted = [...entries].sort((a, b) => a.time - b.time || (canonical(a.value) < canonical(b.value) ? -1 : 1));
  return {
    format: RECORD_FORMAT,
    updated: sorted.at(-1)?.time ?? 0,
    values: Object.fromEntries(sorted.map(({ name, value }) => [name, value])),
    times: Object.fromEntries(sorted.map(({ name, time }) => [name, time])),
  };
}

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
      statisticsFrom: 0,
    };
    this.#otherTabs.onmessage = () => this.load();
  }

  async load() {
    Object.assign(this.values, (await readMeta(this.database, "settings", isSettings))?.values);
    this.changed.emit();
  }

  /** @param {Partial<Settings>} wanted those that are set already keep their time */
  async change(wanted) {
    const changes = Object.entries(wanted).filter(([name, value]) => Reflect.get(this.values, name) !== value);
    if (!changes.length) return;
    Object.assign(this.values, wanted);
    this.changed.emit();
    await this.#store((stored) => {
      const time = timeAfter(stored?.updated ?? 0);
      return latestOf([...entriesOf(stored), ...changes.map(([name, value]) => ({ name, value, time }))]);
    });
  }

  /**
   * Returns whether the result is in storage.
   * @param {SavedSettings} settings
   */
  async merge(settings) {
    const isStored = await this.#store((stored) => latestOf([...entriesOf(stored), ...entriesOf(settings)]));
    await this.load();
    return isStored;
  }

  /** @param {(stored: SavedSettings | undefined) => SavedSettings} change */
  async #store(change) {
    const isStored = await changeMeta(this.database, "settings", isSettings, change);
    this.#otherTabs.postMessage(null);
    return isStored;
  }
}
