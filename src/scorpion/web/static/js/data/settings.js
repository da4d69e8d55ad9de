// The player's settings. Only those that were changed are stored, so two tabs cannot undo each other's.

import { Signal } from "../signal.js";
import { hostSetting } from "../ui/dom.js";
import { FORMAT, isSettings } from "./format.js";
import { changeMeta, readMeta } from "./meta.js";

/** @type {Settings} */
export const settings = {
  variant: /** @type {Variant} */ (hostSetting("variant")),
  grade: "any",
  theme: "system",
  table: "green",
  back: "crimson",
  speed: "normal",
  fourColour: false,
  leftHanded: false,
  sound: false,
  hideClock: false,
  markMovable: false,
  singleTap: false,
  warnLost: false,
  letterKeys: true,
  welcomed: false,
};

export const settingsChanged = new Signal();

const otherTabs = new BroadcastChannel("scorpion-settings");
otherTabs.onmessage = () => loadSettings();

export async function loadSettings() {
  Object.assign(settings, (await readMeta("settings", isSettings))?.values);
  settingsChanged.emit();
}

/** @param {Partial<Settings>} changes */
export async function changeSettings(changes) {
  Object.assign(settings, changes);
  settingsChanged.emit();
  await changeMeta("settings", isSettings, (stored) => ({
    format: FORMAT,
    updated: Date.now(),
    values: { ...stored?.values, ...changes },
  }));
  otherTabs.postMessage(null);
}
