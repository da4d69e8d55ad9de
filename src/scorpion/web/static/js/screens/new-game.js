// The New game and Open a deal dialogs.

import { changeSettings, settings } from "../data/settings.js";
import { session } from "../game/session.js";
import { openText, startNew } from "../game/starting.js";
import { closeDialog, openDialog, radios } from "../ui/dialogs.js";
import { byId, find } from "../ui/dom.js";
import { capital } from "../words.js";

const newForm = find("new-form", HTMLFormElement);
const typed = find("open-text", HTMLTextAreaElement);

export function offerNewGame() {
  const { state, counts, winnable, variant } = session.game;
  byId("new-title").textContent = `New game of ${capital(variant)}`;
  byId("new-warning").hidden = !(state === "playing" && counts && winnable !== false);
  radios(newForm, "grade").value = settings.grade;
  openDialog("new");
}

newForm.addEventListener("submit", () => {
  changeSettings({ grade: /** @type {Settings["grade"]} */ (radios(newForm, "grade").value) });
  closeDialog();
  startNew();
});

export function offerOpening() {
  byId("open-problem").textContent = "";
  openDialog("open");
  typed.select();
}

async function openTyped() {
  const problem = await openText(typed.value);
  byId("open-problem").textContent = capital(problem);
  if (problem) return;
  typed.value = ""; // A position names its hidden cards.
  closeDialog();
}

byId("open-form").addEventListener("submit", openTyped);
typed.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  openTyped();
});
