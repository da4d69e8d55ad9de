// The page is always in one mode, such as playing or reviewing. The mode supplies a scene, which says what to draw and
// what each control does. A control with no action is disabled.
//
// Nobody asks for a redraw. Whatever a scene depends on is kept in a `state` or is heard of through `follow`, and the
// stage draws once after the event that changed it.

import { Signal } from "../lib/signal.js";

export class Stage {
  /** @type {Signal<Scene>} */
  drawn = new Signal();
  /** @type {Mode | undefined} */
  #home;
  #leaving = new AbortController();
  /** @type {Scene | null} */
  #scene = null;
  #isDrawOwed = false;
  /**
   * The actions that mean the same in every mode.
   * @type {Actions}
   */
  everywhere = this.state({});
  /** Set by `start`. */
  mode = /** @type {Mode} */ (/** @type {unknown} */ (undefined));

  /**
   * Makes an object of which every change of a field draws the scene again. A field is replaced, not changed in place.
   * @template {object} Fields
   * @param {Fields} fields
   * @returns {Fields}
   */
  state(fields) {
    return new Proxy(fields, {
      set: (target, field, value) => {
        if (Reflect.get(target, field) !== value) this.#outdate();
        return Reflect.set(target, field, value);
      },
    });
  }

  /** @param {Signal<any>[]} signals after each of which the scene may differ */
  follow(...signals) {
    for (const signal of signals) signal.on(() => this.#outdate());
  }

  #outdate() {
    this.#scene = null;
    this.#isDrawOwed = true;
    queueMicrotask(() => this.catchUp());
  }

  /** Draws now what would be drawn at the end of this event. */
  catchUp() {
    if (!this.#isDrawOwed || !this.mode) return;
    this.#isDrawOwed = false;
    this.drawn.emit(this.scene);
  }

  get scene() {
    this.#scene ??= this.mode.scene();
    return this.#scene;
  }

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
    this.#outdate();
    mode.enter?.(this.#leaving.signal);
  }

  goHome() {
    if (this.#home && this.mode !== this.#home) this.enter(this.#home);
  }

  /**
   * What a control does now, if it can be used.
   * @param {ActionName} name
   */
  action(name) {
    return (name in this.scene.actions ? this.scene.actions[name] : this.everywhere[name]) || null;
  }
}
