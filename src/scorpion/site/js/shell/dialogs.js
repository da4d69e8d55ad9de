// One dialog at a time. The browser supplies the focus trap and Escape, and its Back button closes a dialog too.

import { find } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";

export class Dialogs {
  changed = new Signal();
  // An open dialog has an entry in the history, for Back to remove. Closing it any other way leaves that entry for
  // the next dialog, since going back by script is slow, and would cancel a link that the player then follows.
  #hasEntry = false;

  constructor() {
    for (const dialog of document.querySelectorAll("dialog")) {
      // Only the backdrop reports the dialog itself as its target, since a sheet fills the rest.
      let pressedOutside = false;
      dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
      dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && this.close());
      dialog.addEventListener("close", () => this.changed.emit());
    }
    addEventListener("submit", (event) => event.preventDefault());
    this.#hasEntry = history.state === "dialog";
    addEventListener("popstate", ({ state }) => {
      const had = this.#hasEntry;
      this.#hasEntry = state === "dialog";
      if (this.isOpen()) this.close();
      else if (had && !this.#hasEntry) history.back();
    });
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
    if (!this.#hasEntry) history.pushState("dialog", "");
    this.#hasEntry = true;
    this.changed.emit();
    return dialog;
  }

  /** What a button in a dialog does: closes it first. @param {() => unknown} deed */
  closing(deed) {
    return () => {
      this.close();
      return deed();
    };
  }
}
