// The page is always in one mode, such as playing or reviewing. The mode supplies a scene, which says what to draw and
// what each control does. A control with no action is disabled.

import { Signal } from "../lib/signal.js";

export class Stage {
  /** @type {Signal<Scene>} */
  drawn = new Signal();
  /**
   * The actions that mean the same in every mode.
   * @type {Actions}
   */
  everywhere = {};
  /** @type {Mode | undefined} */
  #home;
  #leaving = new AbortController();
  /** Both are set by `start`. */
  mode = /** @type {Mode} */ (/** @type {unknown} */ (undefined));
  scene = /** @type {Scene} */ (/** @type {unknown} */ (undefined));

  /** @param {Mode} home the player's own game, to which every other mode returns */
  start(home) {
    this.#home = home;
    this.enter(home);
  }

  /** @param {Mode} mode */
  enter(mode) {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    this.mode = mode;
    mode.enter?.(this.#leaving.signal);
    this.redraw();
  }

  goHome() {
    if (this.#home && this.mode !== this.#home) this.enter(this.#home);
  }

  redraw() {
    if (!this.mode) return;
    this.scene = this.mode.scene();
    this.drawn.emit(this.scene);
  }

  /**
   * What a control does now, if it can be used.
   * @param {string} name
   */
  action(name) {
    return (name in this.scene.actions ? this.scene.actions[name] : this.everywhere[name]) || null;
  }
}
