// Guards against double taps. If the first tap opens or closes something, the second could hit a control that has only
// just appeared under the finger.
//
// So a quick second tap nearby is ignored if the first tap's control is no longer in that place. The whole table counts
// as one control. It is also ignored on the few controls that stay, but that nobody means to use twice at once.

const QUICK_MS = 450;
const NEAR_PX = { mouse: 6, other: 28 };
const CONTROLS = "#table, button, a, label, input, textarea";
/** @type {Set<string>} */
const USED_ONCE = new Set(/** @satisfies {ActionName[]} */ (["puzzle-next", "export", "download", "import"]));

/** @typedef {{x: number, y: number, at: number, control: Element | null}} Tap */

export function shieldTaps() {
  /** @type {Tap | undefined} */
  let last;
  let swallowing = false;
  const controlAt = (/** @type {Element} */ target) =>
    target.closest("#table") ?? target.closest("label") ?? target.closest(CONTROLS) ?? target.closest("dialog");
  /** @param {Event} event */
  const swallow = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const options = { capture: true };
  addEventListener(
    "pointerdown",
    (event) => {
      const { x, y, timeStamp, pointerType } = event;
      const control = controlAt(/** @type {Element} */ (event.target));
      const reach = pointerType === "mouse" ? NEAR_PX.mouse : NEAR_PX.other;
      const isSecond = last && timeStamp - last.at < QUICK_MS && Math.hypot(x - last.x, y - last.y) < reach;
      // If the first control is still in place, a tap on its neighbour was deliberate.
      const hasGone = (/** @type {Tap} */ first) =>
        control !== first.control &&
        controlAt(document.elementFromPoint(first.x, first.y) ?? document.body) !== first.control;
      const isUsedOnce = control === last?.control && USED_ONCE.has(control?.getAttribute("data-action") ?? "");
      swallowing = Boolean(isSecond && last && (isUsedOnce || hasGone(last)));
      if (swallowing) swallow(event);
      else last = { x, y, at: timeStamp, control };
    },
    options,
  );
  addEventListener(
    "pointerup",
    (event) => {
      if (last && !swallowing) last.at = event.timeStamp;
    },
    options,
  );
  addEventListener("click", (event) => swallowing && event.detail > 0 && swallow(event), options);
}
