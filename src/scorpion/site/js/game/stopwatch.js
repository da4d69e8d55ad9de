/** Time played, in milliseconds. Setting the computer's clock does not affect it. */
export class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #since = null;

  read() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /**
   * Sets the time, and stops.
   * @param {number} elapsed
   */
  set(elapsed) {
    this.#banked = elapsed;
    this.#since = null;
  }

  /** @param {boolean} running */
  run(running) {
    this.set(this.read());
    if (running) this.#since = performance.now();
  }
}
