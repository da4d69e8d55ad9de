// Mouse, pen and finger, through pointer events alone. One pointer acts at a time.
//
// When the table scrolls, CSS leaves vertical swipes to the browser, which then cancels the pointer. Dragging still
// works, because a move always goes sideways. After a long press, a drag can start in any direction.

import { Drag } from "./drag.js";

const DRAG_PX = 6;
const SHAKE_PX = 20; // a drag that never gets further than this was a tap
const LONG_PRESS_MS = 450;

/**
 * @typedef {object} Press
 * @property {number} id
 * @property {Spot | null} spot
 * @property {{x: number, y: number}} start
 * @property {number} reach the furthest that it has been from the start
 * @property {number} timer
 * @property {boolean} long
 * @property {Drag | null} drag
 */

export class Pointer {
  /** @type {Press | null} */
  #press = null;

  /** @param {import("./input.js").MoveInput} input */
  constructor(input) {
    this.input = input;
    const { table, topRow } = input.board;
    table.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => {
      if (event.pointerId !== this.#press?.id) return;
      this.#up();
      input.lift();
    });
    addEventListener("pointercancel", (event) => event.pointerId === this.#press?.id && this.cancel());
    addEventListener("blur", () => this.cancel());
    table.addEventListener("contextmenu", (event) => event.preventDefault());
    table.addEventListener("touchmove", (event) => this.#press?.long && event.cancelable && event.preventDefault(), {
      passive: false,
    });
    // The keyboard and screen readers send a click with no pointerdown. Only those clicks are handled as taps.
    let pressed = false;
    table.addEventListener("pointerdown", () => (pressed = true));
    table.addEventListener("keydown", () => (pressed = false));
    // Stop the browser from following a touch with mouse events, a change of focus and a click.
    table.addEventListener("touchend", (event) => {
      if (event.cancelable) event.preventDefault();
      pressed = false;
    });
    table.addEventListener("click", (event) => {
      const spot = input.board.spotAt(event.target);
      if (spot && !pressed) input.tap(spot);
      pressed = false;
    });
    topRow.reserve.addEventListener("click", () => input.dealReserve());
    topRow.reserve.parentElement?.addEventListener(
      "click",
      (event) => event.target === event.currentTarget && input.putDown(),
    );
  }

  #finish() {
    const ended = this.#press;
    this.#press = null;
    clearTimeout(ended?.timer);
    if (ended?.long) this.input.showNeighbours(null);
    return ended;
  }

  cancel() {
    this.#finish()?.drag?.cancel();
    this.input.lift();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.cancel();
    const spot = this.input.board.spotAt(event.target);
    const start = { x: event.x, y: event.y };
    const press = { id: event.pointerId, spot, start, reach: 0, timer: 0, long: false, drag: null };
    this.#press = press;
    if (spot) this.input.press(spot);
    if (!spot?.card || event.pointerType === "mouse") return;
    press.timer = setTimeout(() => {
      press.long = press.reach < SHAKE_PX;
      if (press.long) this.input.showNeighbours(spot.card);
    }, LONG_PRESS_MS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    const { input } = this;
    if (!press) {
      if (event.pointerType !== "touch") input.showNeighbours(input.board.spotAt(event.target)?.card ?? null);
      return;
    }
    if (event.pointerId !== press.id) return;
    if (event.pointerType === "mouse" && !event.buttons) return this.cancel(); // released where the page could not see
    press.reach = Math.max(press.reach, Math.hypot(event.x - press.start.x, event.y - press.start.y));
    const card = press.spot?.card;
    if (card && press.reach > DRAG_PX && input.play) press.drag ??= new Drag(input, card, press.start);
    press.drag?.moveTo({ x: event.x, y: event.y });
  }

  /** A press of any length that stays put is a tap. */
  #up() {
    const { spot, start, reach, drag } = /** @type {Press} */ (this.#finish());
    if (reach >= SHAKE_PX) return drag?.release();
    drag?.cancel();
    if (spot) {
      const onPile =
        Boolean(spot.card) || start.y <= this.input.board.endOf(spot.column).getBoundingClientRect().bottom;
      this.input.tap(spot, onPile);
    } else this.input.putDown();
  }
}
