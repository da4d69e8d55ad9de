// The player's settings. Only those that were changed are stored, each with its own time, so that two tabs or two
// devices cannot undo each other's.

import { FIELDS } from "../game/fields.js";
import { canonical, FORMAT, timeAfter } from "../game/game.js";
import { flag, isObject, mapOf, oneOf, shaped, text, whole } from "../lib/checks.js";
import { Signal } from "../lib/signal.js";
import { changeMeta, readMeta } from "./meta.js";

/**
 * Each setting's value until the player changes it, and its check.
 * @type {{[Name in keyof Settings]: [Settings[Name], import("../lib/checks.js").Check]}}
 */
const SETTINGS = {
  variant: ["scorpion", FIELDS.variant.check],
  grade: ["any", oneOf("any", "easy", "medium", "hard")],
  theme: ["system", oneOf("system", "light", "dark")],
  table: ["green", oneOf("green", "blue", "wine", "slate")],
  back: ["crimson", oneOf("crimson", "navy", "amber", "plum")],
  speed: ["normal", oneOf("slow", "normal", "fast", "off")],
  language: ["", text(/^[\w-]{0,20}$/)],
  fourColour: [false, flag],
  largePrint: [false, flag],
  leftHanded: [false, flag],
  sound: [false, flag],
  hideClock: [false, flag],
  markMovable: [false, flag],
  showKnown: [true, flag],
  seeThrough: [false, flag],
  singleTap: [false, flag],
  warnLost: [false, flag],
  letterKeys: [true, flag],
  welcomed: [false, flag],
  toldOfErasing: [false, flag],
  statisticsFrom: [0, whole],
};

/**
 * @param {any} value
 * @returns {value is SavedSettings}
 */
export const isSettings = (value) =>
  shaped({ format: oneOf(FORMAT), updated: whole, values: isObject, times: mapOf(whole) })(value) &&
  Object.keys(value.values).every((name) => Object.hasOwn(value.times, name)) &&
  Object.entries(SETTINGS).every(([name, [, check]]) => !(name in value.values) || check(value.values[name]));

/**
 * Each setting's name, value and time of change.
 * @param {SavedSettings | undefined} settings
 */
const entriesOf = (settings) =>
  Object.entries(settings?.values ?? {}).map(([name, value]) => ({
    name,
    value: /** @type {unknown} */ (value),
    time: Number(settings?.times[name]),
  }));

/**
 * Keeps the latest change to each setting. A tie goes by the value, so that every device settles it alike.
 * @param {ReturnType<typeof entriesOf>} entries
 * @returns {SavedSettings}
 */
function latestOf(entries) {
  const sorted = [...entries].sort((a, b) => a.time - b.time || (canonical(a.value) < canonical(b.value) ? -1 : 1));
  return {
    format: FORMAT,
    updated: sorted.at(-1)?.time ?? 0,
    values: Object.fromEntries(sorted.map(({ name, value }) => [name, value])),
    times: Object.fromEntries(sorted.map(({ name, time }) => [name, time])),
  };
}

export class Preferences {
  changed = new Signal();
  #otherTabs = new BroadcastChannel(`scorpion-${FORMAT}-settings`);

  /**
   * @param {import("./database.js").Database} database
   * @param {string} variant the host's choice
   */
  constructor(database, variant) {
    this.database = database;
    const usual = Object.fromEntries(Object.entries(SETTINGS).map(([name, [value]]) => [name, value]));
    this.values = /** @type {Settings} */ ({ ...usual, variant });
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
