// One dialog at a time. The browser supplies the focus trap.
//
// The stack says which dialog is open, and the page is made to match it. The browser tells of a closed dialog only some
// time later, when others may have opened and closed, so its events are never counted.

import { find } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";

export class Dialogs {
  changed = new Signal();
  /**
   * The open dialog comes last. Those that wait under it keep how far they were scrolled.
   * @type {{name: string, top: number}[]}
   */
  #stack = [];
  /**
   * Stands for a dialog that has been asked for, and is still being filled.
   * @type {symbol | null}
   */
  #coming = null;

  constructor() {
    for (const dialog of document.querySelectorAll("dialog")) {
      // The dialog's content fills it, so an event whose target is the dialog itself is on the backdrop.
      let pressedOutside = false;
      dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
      dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && this.goBack());
      dialog.addEventListener("cancel", (event) => {
        if (event.target !== dialog) return; // A file picker inside it was closed.
        event.preventDefault();
        this.goBack();
      });
      // The browser may close a dialog without asking, as at a second Escape.
      dialog.addEventListener("close", () => dialog === this.#top && !dialog.open && this.goBack());
    }
    addEventListener("submit", (event) => event.preventDefault());
  }

  get #top() {
    const name = this.#stack.at(-1)?.name;
    return name ? find(`${name}-dialog`, HTMLDialogElement) : null;
  }

  /** How many dialogs are open or waiting. */
  get depth() {
    return this.#stack.length;
  }

  /** @param {string} [name] any, if none is given */
  isOpen(name) {
    return name ? this.#stack.at(-1)?.name === name : this.#stack.length > 0;
  }

  /**
   * Whether a dialog is open, or waits to be returned to.
   * @param {string} name
   */
  isInUse(name) {
    return this.#stack.some((each) => each.name === name);
  }

  /** Returns to the table. */
  close() {
    this.#coming = null;
    if (this.isOpen()) this.#show([]);
  }

  /** Closes the dialog that was last asked for, and returns to the one that it was opened over, if any. */
  goBack() {
    this.#show(this.#coming ? this.#stack : this.#stack.slice(0, -1));
  }

  /** @param {string} name */
  open(name) {
    this.#show([{ name, top: 0 }]);
    return find(`${name}-dialog`, HTMLDialogElement);
  }

  /**
   * Like `open`, but closing it returns to the dialog that is open now. Resolves to whether it opened: it does not if
   * the player closes it, or asks for another, while it is being filled.
   * @param {string} name
   * @param {() => unknown} fill
   */
  async openOver(name, fill) {
    const ticket = Symbol(name);
    this.#coming = ticket;
    let isWanted = false;
    try {
      await fill();
    } finally {
      isWanted = this.#coming === ticket;
      if (isWanted) this.#coming = null;
    }
    if (!isWanted) return false;
    const under = this.#stack.at(-1);
    if (under) under.top = this.#top?.querySelector(".sheet")?.scrollTop ?? 0;
    this.#show([...this.#stack.filter((each) => each.name !== name), { name, top: 0 }]);
    return true;
  }

  /** @param {{name: string, top: number}[]} stack */
  #show(stack) {
    this.#stack = stack;
    this.#coming = null;
    const dialog = this.#top;
    for (const other of document.querySelectorAll("dialog")) if (other !== dialog) other.close();
    if (dialog && !dialog.open) {
      dialog.showModal();
      dialog.querySelector(".sheet")?.scrollTo(0, stack[stack.length - 1].top);
    }
    this.changed.emit();
  }
}
