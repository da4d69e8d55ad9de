// One dialog at a time. The browser supplies the focus trap and Escape.

import { find } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";

export class Dialogs {
  changed = new Signal();
  /**
   * The dialogs that wait under the open one, each with how far it was scrolled.
   * @type {{name: string, top: number}[]}
   */
  #waiting = [];

  constructor() {
    for (const dialog of document.querySelectorAll("dialog")) {
      // The dialog's content fills it, so an event whose target is the dialog itself is on the backdrop.
      let pressedOutside = false;
      dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
      dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && this.goBack());
      dialog.addEventListener("close", () => (this.isOpen() ? this.changed.emit() : this.goBack()));
    }
    addEventListener("submit", (event) => event.preventDefault());
  }

  /** @param {string} [name] any, if none is given */
  isOpen(name) {
    return document.querySelector(name ? `#${name}-dialog[open]` : "dialog[open]") !== null;
  }

  /**
   * Whether a dialog is open, or waits to be returned to.
   * @param {string} name
   */
  isInUse(name) {
    return this.isOpen(name) || this.#waiting.some((each) => each.name === name);
  }

  /** Returns to the table. */
  close() {
    this.#waiting = [];
    if (this.isOpen()) this.goBack();
  }

  /** Closes the open dialog, and returns to the one that it was opened over, if any. */
  goBack() {
    const under = this.#waiting.pop();
    this.#show(under?.name, under?.top);
  }

  /** @param {string} name */
  open(name) {
    this.#waiting = [];
    if (!this.isOpen(name)) this.#show(name);
    return find(`${name}-dialog`, HTMLDialogElement);
  }

  /**
   * Like `open`, but closing it returns to the dialog that is open now.
   * @param {string} name
   */
  openOver(name) {
    const under = document.querySelector("dialog[open]");
    if (this.isOpen(name)) return;
    const top = under?.querySelector(".sheet")?.scrollTop ?? 0;
    if (under) this.#waiting.push({ name: under.id.replace("-dialog", ""), top });
    this.#show(name);
  }

  /** @param {string} [name] none, to show the table */
  #show(name, top = 0) {
    for (const other of document.querySelectorAll("dialog")) other.close();
    const dialog = name ? find(`${name}-dialog`, HTMLDialogElement) : null;
    dialog?.showModal();
    dialog?.querySelector(".sheet")?.scrollTo(0, top);
    this.changed.emit();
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
