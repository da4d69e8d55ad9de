// A button dims under a finger, and fades back as it lifts. The fade needs one frame to start and then runs by itself,
// so a button round the table acts just after that frame, without the mouse events that a browser makes of a touch.
// One inside a dialog keeps the browser's own click, which knows a tap from a touch that only stops a scroll, and
// which copying and choosing a file need.

import { afterFrame } from "../lib/waiting.js";

const FADE_MS = 180;

export function showPresses() {
  /** @type {{button: HTMLButtonElement, fade: Animation} | null} */
  let pressed = null;
  const lift = () => {
    const button = pressed?.button;
    pressed?.fade.play();
    pressed = null;
    return button;
  };
  addEventListener("pointerdown", ({ target, pointerType, isPrimary }) => {
    lift();
    const button = pointerType === "touch" && isPrimary && target instanceof Element && target.closest("button");
    if (!button || button.matches('#table *, :disabled, [aria-disabled="true"]')) return;
    pressed = { button, fade: button.animate({ opacity: [0.55, 1] }, FADE_MS) };
    pressed.fade.pause();
  });
  addEventListener("pointercancel", lift);
  addEventListener("pointerup", () => pressed?.fade.play()); // Not every touch screen sends touch events.
  addEventListener("touchend", (event) => {
    const button = lift();
    const { clientX: x, clientY: y } = event.changedTouches[0];
    if (!button || !event.cancelable || button.closest(".sheet")) return;
    const { left, right, top, bottom } = button.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) return;
    event.preventDefault();
    afterFrame(() => button.getClientRects().length && button.click());
  });
}
