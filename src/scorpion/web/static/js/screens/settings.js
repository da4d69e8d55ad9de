// The Settings dialog, and putting settings into effect on the page.

import { changeSettings, settings, settingsChanged } from "../data/settings.js";
import { session } from "../game/session.js";
import { switchVariant } from "../game/starting.js";
import { openDialog } from "../ui/dialogs.js";
import { byId, find } from "../ui/dom.js";
import { sound } from "../ui/sound.js";

const form = find("settings-form", HTMLFormElement);

function fillForm() {
  /** @type {Record<string, unknown>} */
  const values = { ...settings, variant: session.game?.variant };
  for (const input of form.querySelectorAll("input")) {
    input.checked = input.type === "radio" ? values[input.name] === input.value : values[input.name] === true;
  }
}

export function openSettings() {
  fillForm();
  byId("backup-outcome").textContent = "";
  openDialog("settings");
}

export function applySettings() {
  const root = document.documentElement;
  const { theme, table, back, fourColour, leftHanded, hideClock } = settings;
  Object.assign(root.dataset, { theme, table, back });
  root.classList.toggle("four-colour", fourColour);
  root.classList.toggle("left-handed", leftHanded);
  root.classList.toggle("no-clock", hideClock);
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", getComputedStyle(root).backgroundColor);
}

settingsChanged.on(applySettings);

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.name in settings)) return;
  if (target.name === "variant") switchVariant(/** @type {Variant} */ (target.value));
  else changeSettings({ [target.name]: target.type === "radio" ? target.value : target.checked });
  if (target.name === "sound") sound("run");
});
