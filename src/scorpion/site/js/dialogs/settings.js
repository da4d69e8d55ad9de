// The Settings dialog.

import { byId, find } from "../lib/dom.js";
import { sound } from "../shell/sound.js";

/** @param {App} app */
export function wireSettings({ preferences, owner, dealer, dialogs, attempt }) {
  const form = find("settings-form", HTMLFormElement);

  function fill() {
    /** @type {Record<string, unknown>} */
    const values = { ...preferences.values, variant: owner.game.variant };
    for (const input of form.querySelectorAll("input"))
      input.checked = input.type === "radio" ? values[input.name] === input.value : values[input.name] === true;
    find("settings-language", HTMLSelectElement).value = preferences.values.language;
  }

  form.addEventListener("change", ({ target }) => {
    const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
    if (name === "variant") attempt(() => dealer.switchTo(value));
    preferences.change({ [name]: type === "checkbox" ? checked : value });
    if (name === "sound" && checked) sound("run");
  });
  const refresh = () => dialogs.isOpen("settings") && owner.settled().then(fill);
  preferences.changed.on(refresh);
  owner.changed.on(refresh);

  return () => {
    fill();
    byId("backup-outcome").textContent = "";
    dialogs.open("settings");
  };
}
