// The one route of a tap. Cards and the buttons around them all act as the finger lifts, and so in that order. The
// browser's own click comes later than that, and not at all while another finger is down, so it is left to dialogs, the
// keyboard and screen readers.
//
// There is one guard against double taps. A quick second tap nearby is ignored if what the first one hit has gone from
// that place, or is one of the few buttons that nobody means to use twice.

const QUICK_MS = 450;
const NEAR_PX = { mouse: 6, other: 28 };
const USED_ONCE = '[data-once], [data-action="puzzle-next"]';

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {at: number, hit: Element | null | undefined}} Tap */

/** @param {import("../table/board.js").Board} board */
export function routeTaps(board) {
  /** @type {Tap | undefined} */
  let last;
  /**
   * The presses on buttons, by pointer id. table/pointer.js follows those on cards.
   * @type {Map<number, Tap>}
   */
  const presses = new Map();
  /** Whether the latest press is dealt with here, so that the browser must not follow it with a click. */
  let isTaken = false;

  /**
   * The card or the control at a point. A card counts as lying where it will come to rest.
   * @param {Point} point
   */
  function hitAt({ x, y }) {
    const element = document.elementFromPoint(x, y);
    if (element?.closest("#table")) return board.elementOf(board.spotAtPoint({ x, y })?.card) ?? board.table;
    return element?.closest("label") ?? element?.closest("button, a, input, textarea, dialog");
  }

  /** @type {(tap: Point, event: PointerEvent) => boolean} */
  const isNear = (tap, { x, y, pointerType }) =>
    Math.hypot(x - tap.x, y - tap.y) < (pointerType === "mouse" ? NEAR_PX.mouse : NEAR_PX.other);

  /** @type {(tap: Tap, event: PointerEvent) => boolean} */
  function isSecondHalf({ at, hit }, event) {
    if (!last || at - last.at >= QUICK_MS || !isNear(last, event)) return false;
    return hit === last.hit ? Boolean(hit?.matches(USED_ONCE)) : hitAt(last) !== last.hit;
  }

  /** @param {Event} event */
  function swallow(event) {
    if (event.cancelable) event.preventDefault();
    event.stopImmediatePropagation();
  }

  /**
   * Hears of an event before the rest of the page does.
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => unknown} listener
   */
  const first = (type, listener) => addEventListener(type, listener, { capture: true, passive: false });

  first("pointerdown", (event) => {
    const tap = { x: event.x, y: event.y, at: event.timeStamp, hit: hitAt(event) };
    isTaken = isSecondHalf(tap, event);
    if (isTaken) return swallow(event);
    last = tap;
    const isOnTable = Boolean(tap.hit?.closest("#table"));
    const isButton = !isOnTable && event.button === 0 && Boolean(tap.hit?.matches("button:not(dialog *)"));
    if (isButton) presses.set(event.pointerId, tap);
    isTaken = isOnTable || isButton;
  });
  first("pointerup", (event) => {
    if (last && isNear(last, event)) last.at = event.timeStamp;
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (press && (isNear(press, event) || hitAt(event) === press.hit))
      press.hit?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  });
  first("pointercancel", ({ pointerId }) => presses.delete(pointerId));
  first("touchend", (event) => {
    if (isTaken) swallow(event);
    isTaken &&= event.touches.length > 0;
  });
  first("click", (event) => {
    if (!event.isTrusted) return;
    if (isTaken) swallow(event);
    isTaken = false;
  });
  first("keydown", () => (isTaken = false));
}
