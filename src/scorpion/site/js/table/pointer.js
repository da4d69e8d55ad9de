// Mouse, pen and finger, through pointer events alone. Two thumbs may tap in quick turns, but one pointer drags.
//
// When the table scrolls, CSS leaves vertical swipes to the browser, which then cancels the pointer. Dragging still
// works, because a move always goes sideways. After a pinch zoom it leaves every swipe to the browser. After a long
// press, a drag can always start in any direction.

import { t } from "../text/translate.js";
import { Drag } from "./drag.js";

const DRAG_PX = 6;
const SHAKE_PX = 20; // a drag that never gets further than this was a tap
const LONG_PRESS_MS = 450;
const SCROLL_START_MS = 250;

/**
 * @typedef {object} Press
 * @property {{x: number, y: number}} start
 * @property {string | null} card the one under it at the start, for as long as it may be dragged
 * @property {number} reach the furthest that it has been from the start
 * @property {number} at when it began
 * @property {string} type its pointer's
 */

export class Pointer {
  /**
   * By pointer id.
   * @type {Map<number, Press>}
   */
  #presses = new Map();
  /** @type {{press: Press, drag: Drag} | null} */
  #dragging = null;

  /** @param {import("./input.js").MoveInput} input */
  constructor(input) {
    this.input = input;
    const { table, topRow } = input.board;
    table.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", (event) => this.#takenByBrowser(event.pointerId));
    addEventListener("blur", () => this.cancel());
    visualViewport?.addEventListener("resize", () =>
      table.classList.toggle("zoomed", Number(visualViewport?.scale) > 1.01),
    );
    table.addEventListener("contextmenu", (event) => event.preventDefault());
    table.addEventListener("touchmove", (event) => this.#keepFromScrolling(event), { passive: false });
    // Only the keyboard and screen readers get here, since shell/taps.js stops the click that follows a press.
    table.addEventListener("click", (event) => {
      const spot = input.board.spotAt(event.target);
      if (spot) input.tap(spot);
    });
    topRow.reserve.addEventListener("click", () => input.dealReserve());
    topRow.reserve.parentElement?.addEventListener(
      "click",
      (event) => event.target === event.currentTarget && input.putDown(),
    );
  }

  /** @param {TouchEvent} event */
  #keepFromScrolling(event) {
    const isHeld = [...this.#presses.values()].some(({ card, at }) => card && event.timeStamp - at > LONG_PRESS_MS);
    if (isHeld && event.cancelable) event.preventDefault();
  }

  /**
   * Forgets a press. Returns its drag, if it has one, which is then still to be released or cancelled.
   * @param {number} id
   */
  #end(id) {
    const press = this.#presses.get(id);
    this.#presses.delete(id);
    const drag = this.#dragging?.press === press ? this.#dragging?.drag : undefined;
    if (drag) this.#dragging = null;
    return drag;
  }

  cancel() {
    for (const id of this.#presses.keys()) this.#end(id)?.cancel();
  }

  /** For when the cards have changed. A finger that is only down may still tap whatever now lies under it. */
  cancelDrag() {
    for (const [id, press] of this.#presses) {
      if (press === this.#dragging?.press) this.#end(id)?.cancel();
      press.card = null;
    }
  }

  /**
   * A swipe that the browser took for a scroll, and that then scrolled nothing, was probably meant as a drag.
   * @param {number} id
   */
  #takenByBrowser(id) {
    const { board, options } = this.input;
    const couldDrag = this.#presses.size === 1 && this.#presses.get(id)?.card && this.input.destinations;
    this.#end(id)?.cancel();
    if (!couldDrag || !board.table.classList.contains("scrolls")) return;
    const { scrollTop } = board.table;
    const advise = () => options.refused(t("To drag a card here, start sideways, or hold it first."));
    setTimeout(() => board.table.scrollTop === scrollTop && advise(), SCROLL_START_MS);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    // The hand that holds a pen rests on the screen.
    if (event.pointerType === "touch" && [...this.#presses.values()].some(({ type }) => type === "pen")) return;
    if (event.isPrimary) this.cancel();
    if (event.button !== 0 || (this.#dragging?.press.reach ?? 0) >= SHAKE_PX) return;
    const start = { x: event.x, y: event.y };
    const card = this.input.board.spotAtPoint(start)?.card ?? null;
    this.#presses.set(event.pointerId, { start, card, reach: 0, at: event.timeStamp, type: event.pointerType });
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { input } = this;
    const press = this.#presses.get(event.pointerId);
    if (!press) {
      if (event.pointerType !== "touch") input.showNeighbours(input.board.spotAt(event.target)?.card ?? null);
      return;
    }
    if (event.pointerType === "mouse" && !event.buttons) return this.cancel(); // released where the page could not see
    press.reach = Math.max(press.reach, Math.hypot(event.x - press.start.x, event.y - press.start.y));
    // A card in a fold cannot be seen, so a drag from there only opens the fold.
    if (input.board.isFolded(press.card)) {
      if (press.reach >= SHAKE_PX && input.board.unfold([press.card])) press.card = null;
    } else if (press.card && press.reach > DRAG_PX && input.destinations)
      this.#dragging ??= { press, drag: new Drag(input, press.card, press.start) };
    if (this.#dragging?.press === press) this.#dragging.drag.moveTo({ x: event.x, y: event.y });
  }

  /**
   * A press of any length that stays put is a tap.
   * @param {PointerEvent} event
   */
  #up({ pointerId }) {
    const press = this.#presses.get(pointerId);
    if (!press) return;
    const drag = this.#end(pointerId);
    if (press.reach >= SHAKE_PX) return drag?.release();
    drag?.cancel();
    const spot = this.input.board.spotAtPoint(press.start);
    if (spot) this.input.tap(spot, spot.onPile);
    else this.input.putDown();
  }
}
