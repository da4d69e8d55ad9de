// One dialog at a time. The browser supplies the focus trap and Escape.

import { find } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";

export class Dialogs {
  changed = new Signal();

  constructor() {
    for (const dialog of document.querySelectorAll("dialog")) {
      // The dialog's content fills it, so an event whose target is the dialog itself is on the backdrop.
      let pressedOutside = false;
      dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
      dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && this.close());
      dialog.addEventListener("close", () => this.changed.emit());
    }
    addEventListener("submit", (event) => event.preventDefault());
  }

  /** @param {string} [name] any, if none is given */
  isOpen(name) {
    return document.querySelector(name ? `#${name}-dialog[open]` : "dialog[open]") !== null;
  }

  close() {
    if (!this.isOpen()) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.changed.emit();
  }

  /** @param {string} name */
  open(name) {
    const dialog = find(`${name}-dialog`, HTMLDialogElement);
    if (dialog.open) return dialog;
    for (const other of document.querySelectorAll("dialog")) other.close();
    dialog.showModal();
    dialog.querySelector(".sheet")?.scrollTo(0, 0);
    this.changed.emit();
    return dialog;
  }

  /**
   * Wraps a button's handler so that it closes the dialog first.
   * @param {() => unknown} callback
   */
  closing(callback) {
    return () => {
      this.close();
      return callback();
    };
  }
}
