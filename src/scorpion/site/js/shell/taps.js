// The one route of a tap. Cards and the buttons around them all act as the finger lifts, and so in that order. The
// browser's own click comes later than that, and not at all while another finger is down, so it is left to dialogs, the
// keyboard and screen readers.
//
// A double tap acts once. So if a tap has acted, and a quick one in the same place would act on something else, that
// one is dropped. Picking a card up is no act, and a dropped tap drops no other.

const QUICK_MS = 450;
const NEAR_PX = { mouse: 6, other: 28 };
/** The few buttons that nobody means to use twice. */
const USED_ONCE = '[data-once], [data-action="puzzle-next"]';

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Hit
 * @property {Element | null | undefined} element a card, the bare table or a control
 * @property {boolean} acts
 * @property {number} top a tap above this is in another place, however near: the cards of a fan lie close together
 */
/** @typedef {Point & Hit & {at: number}} Tap */

/**
 * A screen reader activates an element with a made-up press, whose point may lie on another element. A finger's press
 * can miss its element too, when the browser helps its aim, but a finger has a size.
 * @param {PointerEvent} event
 */
const isMadeUp = ({ target, x, y, pointerType, width }) =>
  !(pointerType === "touch" && width >= 1) &&
  !(target instanceof Element && target.contains(document.elementFromPoint(x, y)));

/** @param {import("../table/input.js").MoveInput} input */
export function routeTaps(input) {
  const { board } = input;
  /**
   * The latest tap, if it acted.
   * @type {Tap | undefined}
   */
  let last;
  /**
   * The presses on buttons, by pointer id. table/pointer.js follows those on cards.
   * @type {Map<number, Tap>}
   */
  const presses = new Map();
  /** Whether the latest press is dealt with here, so that the browser must not follow it with a click. */
  let isTaken = false;

  /**
   * A card counts as lying where it will come to rest.
   * @param {Point} point
   * @returns {Hit}
   */
  function hitAt({ x, y }) {
    const under = document.elementFromPoint(x, y);
    if (!under?.closest("#table"))
      return {
        element: under?.closest("label") ?? under?.closest("button, a, input, textarea, dialog"),
        acts: true,
        top: 0,
      };
    const spot = board.spotAtPoint({ x, y });
    const top = spot?.card ? board.fromScreen(board.boxOf(spot.card), 1).y : 0;
    return { element: board.elementOf(spot?.card) ?? board.table, acts: Boolean(spot && input.wouldMove(spot)), top };
  }

  /** @type {(tap: Point, event: PointerEvent) => boolean} */
  const isNear = (tap, { x, y, pointerType }) =>
    Math.hypot(x - tap.x, y - tap.y) < (pointerType === "mouse" ? NEAR_PX.mouse : NEAR_PX.other);

  /** @type {(tap: Tap, event: PointerEvent) => boolean} */
  function isSecondHalf({ at, y, element, acts }, event) {
    if (!last || !acts || at - last.at >= QUICK_MS || !isNear(last, event) || y < last.top) return false;
    return element === last.element ? Boolean(element?.matches(USED_ONCE)) : hitAt(last).element !== last.element;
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
    isTaken = false;
    // The click that follows is well aimed, so that is left to act.
    if (isMadeUp(event)) return event.stopImmediatePropagation();
    const tap = { x: event.x, y: event.y, at: event.timeStamp, ...hitAt(event) };
    isTaken = isSecondHalf(tap, event);
    last = tap.acts && !isTaken ? tap : undefined;
    if (isTaken) return swallow(event);
    const isOnTable = Boolean(tap.element?.closest("#table"));
    const isButton = !isOnTable && event.button === 0 && Boolean(tap.element?.matches("button:not(dialog *)"));
    if (isButton) presses.set(event.pointerId, tap);
    isTaken = isOnTable || isButton;
  });
  first("pointerup", (event) => {
    if (last && isNear(last, event)) last.at = event.timeStamp;
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (press && (isNear(press, event) || hitAt(event).element === press.element))
      press.element?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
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
