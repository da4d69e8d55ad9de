// No control takes a tap that was meant for what was just in its place.
//
// The second tap of a double tap counts only if it lands on what the first did, or if both are on the table.

const QUICK_MS = 450;
const NEAR_PX = { mouse: 6, other: 28 };
const CONTROLS = "#table, button, a, label, input, textarea";

export function shieldTaps() {
  /** @type {{x: number, y: number, at: number, control: Element | null} | undefined} */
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
      const [{ x, y, timeStamp, pointerType }, control] = [event, controlAt(/** @type {Element} */ (event.target))];
      const reach = pointerType === "mouse" ? NEAR_PX.mouse : NEAR_PX.other;
      const isSecond = last && timeStamp - last.at < QUICK_MS && Math.hypot(x - last.x, y - last.y) < reach;
      // A neighbour that was there all along was aimed at.
      swallowing = Boolean(
        isSecond &&
          last &&
          control !== last.control &&
          controlAt(document.elementFromPoint(last.x, last.y) ?? document.body) !== last.control,
      );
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
