// Mouse, pen and finger, through pointer events alone. One pointer acts at a time.
//
// On a table that scrolls, CSS leaves upward and downward swipes to the browser, which then cancels the
// pointer. A move always goes sideways, so that loses nothing; after a long press any direction drags.

import { isAway } from "../game/session.js";
import { Drag } from "./drag.js";
import { showKin } from "./finder.js";
import { elementOf, endOf, reserve, spotAt, table } from "./render.js";
import { dealReserve, putDown, tap } from "./selection.js";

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

/** @type {Press | null} */
let press = null;

function finish() {
  const ended = press;
  press = null;
  clearTimeout(ended?.timer);
  if (ended?.long) showKin(null);
  return ended;
}

export function cancelPress() {
  finish()?.drag?.cancel();
}

/** @param {PointerEvent} event */
function down(event) {
  if (event.button !== 0 || !event.isPrimary) return;
  cancelPress();
  const [spot, start] = [spotAt(event.target), { x: event.x, y: event.y }];
  const current = { id: event.pointerId, spot, start, reach: 0, timer: 0, long: false, drag: null };
  press = current;
  if (!spot?.card || event.pointerType === "mouse") return;
  current.timer = setTimeout(() => {
    if (current.reach >= SHAKE_PX) return;
    current.long = true;
    showKin(spot.card);
  }, LONG_PRESS_MS);
}

/** @param {PointerEvent} event */
function move(event) {
  if (!press) return event.pointerType === "touch" ? undefined : showKin(spotAt(event.target)?.card ?? null);
  if (event.pointerId !== press.id) return;
  if (event.pointerType === "mouse" && !event.buttons) return cancelPress(); // released where the page could not see
  press.reach = Math.max(press.reach, Math.hypot(event.x - press.start.x, event.y - press.start.y));
  const card = press.spot?.card;
  if (card && press.reach > DRAG_PX && elementOf(card) && !isAway()) press.drag ??= new Drag(card, press.start);
  press.drag?.moveTo({ x: event.x, y: event.y });
}

/** @param {PointerEvent} event */
function up(event) {
  if (event.pointerId !== press?.id) return;
  const { spot, start, reach, long, drag } = /** @type {Press} */ (finish());
  if (reach >= SHAKE_PX) return drag?.release();
  drag?.cancel();
  if (long) return;
  if (!spot) return putDown();
  tap(spot, Boolean(spot.card) || start.y <= endOf(spot.column).getBoundingClientRect().bottom);
}

export function listenToPointers() {
  table.addEventListener("pointerdown", down);
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", (event) => event.pointerId === press?.id && cancelPress());
  addEventListener("blur", cancelPress);
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  table.addEventListener("touchmove", (event) => press?.long && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  // Keys and screen readers click without pressing.
  let pressed = false;
  table.addEventListener("pointerdown", () => (pressed = true));
  table.addEventListener("keydown", () => (pressed = false));
  table.addEventListener("click", (event) => {
    const spot = spotAt(event.target);
    if (spot && !pressed) tap(spot);
    pressed = false;
  });
  reserve.addEventListener("click", dealReserve);
  reserve.parentElement?.addEventListener("click", (event) => event.target === event.currentTarget && putDown());
}
