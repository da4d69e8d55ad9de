// One dialog at a time. The browser supplies the focus trap and Escape.

import { find } from "./dom.js";

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} name */
export function openDialog(name) {
  const dialog = find(`${name}-dialog`, HTMLDialogElement);
  if (!dialog.open) {
    closeDialog();
    dialog.showModal();
  }
  return dialog;
}

/** @param {string} name */
export const isOpen = (name) => find(`${name}-dialog`, HTMLDialogElement).open;

/** A choice that closes the dialog first. @param {string} label @param {() => unknown} run @param {boolean} [primary] */
export const closing = (label, run, primary) => ({
  label,
  primary,
  run() {
    closeDialog();
    run();
  },
});

/** @param {HTMLFormElement} form @param {string} name */
export const radios = (form, name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

for (const dialog of document.querySelectorAll("dialog")) {
  // Only the backdrop reports the dialog itself as its target, since a sheet fills the rest.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && dialog.close());
}
addEventListener("submit", (event) => event.preventDefault());
