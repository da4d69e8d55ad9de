/**
 * One kind of event that modules can listen to.
 * @template [Detail=void]
 */
export class Signal {
  /** @type {((detail: Detail) => unknown)[]} */
  #listeners = [];

  /** @param {(detail: Detail) => unknown} listener */
  on(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Detail} detail */
  emit(detail) {
    for (const listener of this.#listeners) listener(detail);
  }
}
