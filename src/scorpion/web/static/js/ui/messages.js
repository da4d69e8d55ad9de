// Three ways to tell the player something: a passing note, a bar with choices, and a standing warning.
// Screen readers hear all three, and `announce` besides.

import { button, byId, h } from "./dom.js";

const NOTE_MS = 3500;
let noteTimer = 0;
let standingNote = "";

/** @param {string} text */
export function announce(text) {
  const log = byId("spoken");
  log.append(h("p", {}, text));
  while (log.childElementCount > 4) log.firstElementChild?.remove();
}

/** @param {string} text */
function writeNote(text) {
  const note = byId("note");
  if (note.textContent !== text) note.textContent = text;
}

/** @param {string} text */
export function say(text) {
  clearTimeout(noteTimer);
  writeNote(text);
  noteTimer = setTimeout(() => writeNote(standingNote), NOTE_MS + 30 * text.length);
}

/** A note that stays, such as a hint's. Empty text clears the note. @param {string} text */
export function keepSaying(text) {
  clearTimeout(noteTimer);
  standingNote = text;
  writeNote(text);
}

/** @param {string} title @param {string} text @param {Choice[]} choices */
export function showBar(title, text, choices) {
  byId("bar-text").replaceChildren(h("strong", {}, title), " ", text);
  byId("bar-choices").replaceChildren(...choices.map(button));
  byId("bar").hidden = false;
  announce(`${title} ${text} Choices: ${choices.map(({ label }) => label).join(", ")}.`);
}

export function hideBar() {
  byId("bar").hidden = true;
}

/** @type {Map<string, HTMLElement>} */
const warnings = new Map();

/** @param {string} topic at most one warning a topic shows @param {string} text @param {Choice[]} [choices] */
export function warn(topic, text, choices = []) {
  if (warnings.has(topic)) return;
  const warning = h("div", { class: "warning", role: "alert" }, h("p", {}, text), ...choices.map(button));
  warnings.set(topic, warning);
  byId("warnings").append(warning);
}

/** @param {string} topic */
export function withdraw(topic) {
  warnings.get(topic)?.remove();
  warnings.delete(topic);
}
