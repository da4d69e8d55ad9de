// How to play: its pictures and its list of keys, and the pointer that a first visit gets.

import { face } from "../art/faces.js";
import { changeSettings, settings } from "../data/settings.js";
import { changed } from "../game/session.js";
import { openDialog } from "../ui/dialogs.js";
import { byId, h } from "../ui/dom.js";
import { hideBar, showBar } from "../ui/messages.js";

/** Columns of cards: `#` lies face down, a card with `*` is lit, `-` is an empty column and `>` an arrow. */
/** @type {Record<string, string[]>} */
const PICTURES = {
  build: ["# 7H* 2S* QD*", "4C 8H", ">", "JS", "4C 8H 7H* 2S* QD*"],
  gap: ["9D KS* 5H*", "-", ">", "9D", "KS* 5H*"],
  run: ["KC QC JC", "TC 9C 8C", "7C 6C 5C", "4C 3C 2C AC"],
  wasp: ["# 6D* JC*", "-", ">", "3S", "6D* JC*"],
};

/** @param {string} column */
function pictured(column) {
  if (column === ">") return h("span", { class: "arrow" });
  const cards = column.split(" ").map((word) => {
    if (word === "-") return h("div", { class: "slot" });
    if (word === "#") return h("div", { class: "card back" });
    return h("div", { class: word.endsWith("*") ? "card selected" : "card" }, face(word));
  });
  return h("div", { class: "pile" }, ...cards);
}

/** @param {[string, string][]} shortcuts each key and what it does */
export function openHelp(shortcuts) {
  const dialog = openDialog("help");
  const frames = [...dialog.querySelectorAll("[data-picture]")];
  for (const frame of frames)
    frame.replaceChildren(...PICTURES[frame.getAttribute("data-picture") ?? ""].map(pictured));
  dialog.onclose = () => {
    if (!dialog.open) for (const frame of frames) frame.replaceChildren();
  };
  byId("help-keys").replaceChildren(
    ...shortcuts.map(([keys, deed]) => h("div", {}, h("dt", {}, h("kbd", {}, keys)), h("dd", {}, deed))),
  );
}

/** It stays out of the way, and goes for good at the first move. @param {() => void} showHelp */
export function welcome(showHelp) {
  if (settings.welcomed || !byId("bar").hidden) return;
  const done = () => settings.welcomed || changeSettings({ welcomed: true });
  const skip = () => {
    hideBar();
    done();
  };
  const text =
    "Any face-up card moves onto the next higher card of its suit. Tap it twice, or drag it. Stuck? Try Hint.";
  showBar("Welcome.", text, [
    { label: "Got it", run: skip, primary: true },
    { label: "How to play", run: showHelp },
  ]);
  changed.on(({ kind }) => kind === "moved" && done());
}
