/**
 * One kind of event that modules can listen to.
 * @template [Detail=void]
 */
export class Signal {
  /** @type {((detail: Detail) => unknown)[]} */
  #listeners = [];

  /**
   * @param {(detail: Detail) => unknown} listener
   * @param {AbortSignal} [until]
   */
  on(listener, until) {
    const heard = (/** @type {Detail} */ detail) => until?.aborted || listener(detail);
    this.#listeners = [...this.#listeners, heard];
    until?.addEventListener("abort", () => (this.#listeners = this.#listeners.filter((other) => other !== heard)));
  }

  /** @param {Detail} detail */
  emit(detail) {
    for (const listener of this.#listeners) listener(detail);
  }
}
