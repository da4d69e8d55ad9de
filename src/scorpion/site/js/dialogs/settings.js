// The Settings dialog.

import { byId, find } from "../lib/dom.js";
import { sound } from "../shell/sound.js";

/** @param {App} app */
export function wireSettings({ preferences, dialogs }) {
  const form = find("settings-form", HTMLFormElement);

  function fill() {
    /** @type {Record<string, unknown>} */
    const values = { ...preferences.values };
    for (const input of form.querySelectorAll("input"))
      input.checked = input.type === "radio" ? values[input.name] === input.value : values[input.name] === true;
    find("settings-language", HTMLSelectElement).value = preferences.values.language;
  }

  form.addEventListener("change", ({ target }) => {
    const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
    preferences.change({ [name]: type === "checkbox" ? checked : value });
    if (name === "sound" && checked) sound("run");
  });
  preferences.changed.on(() => dialogs.isOpen("settings") && fill());

  return () => {
    fill();
    byId("backup-outcome").textContent = "";
    dialogs.open("settings");
  };
}
