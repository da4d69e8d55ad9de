// How cards travel. An animation only decorates a table that is already right, so it can be cut off at any time.

import { settings } from "../data/settings.js";

const GLIDE_MS = { slow: 420, normal: 230, fast: 120, off: 0 };
const EASE = "cubic-bezier(.25, .8, .3, 1)";
const IN_FLIGHT = 100; // added to a card's place in the stack
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const glideTime = () => (reduced.matches ? 0 : GLIDE_MS[settings.speed]);

/** The transform that puts an element, whose origin is its top left, at another box. @param {DOMRect} from @param {DOMRect} to */
const shift = (from, to) => `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${to.width / from.width})`;

/** @param {HTMLElement} card */
export function land(card) {
  for (const animation of card.getAnimations()) if (animation.id === "glide") animation.cancel();
}

/** @param {HTMLElement} card @param {DOMRect} from @param {number} [wait] in glides */
export function glide(card, from, wait = 0) {
  const duration = glideTime();
  if (!duration) return;
  const here = card.getBoundingClientRect();
  const zIndex = Number(card.style.zIndex) + (Math.abs(here.x - from.x) > here.width / 3 ? IN_FLIGHT : 0);
  const frames = { transform: [shift(here, from), "none"], zIndex: [zIndex, zIndex] };
  card.animate(frames, { id: "glide", duration, delay: wait * duration, easing: EASE, fill: "backwards" });
}

/** Turns a card that is already face up, by showing its back for the first half. @param {HTMLElement} card */
export function flip(card) {
  const duration = glideTime() * 1.4;
  if (!duration) return;
  card.animate({ transform: ["none", "translateX(50%) scaleX(0)", "none"] }, { duration, easing: "ease-in-out" });
  card.animate({ opacity: [1, 1] }, { duration: duration / 2, pseudoElement: "::before" });
}

/** Sends a card off the table, once any glide has ended. @param {HTMLElement} card @param {DOMRect} to @param {number} order */
export function flyOff(card, to, order) {
  const duration = glideTime();
  const parent = card.offsetParent?.getBoundingClientRect();
  if (!duration || !parent) return card.remove();
  const rest = new DOMRect(parent.x + card.offsetLeft, parent.y + card.offsetTop, card.offsetWidth, card.offsetHeight);
  const ghost = /** @type {HTMLElement} */ (card.cloneNode(true));
  const now = card.getBoundingClientRect();
  card.remove();
  // The table clips what leaves it, so a stand-in flies above the whole page.
  ghost.removeAttribute("data-card");
  ghost.className = "card ghost";
  ghost.inert = true;
  Object.assign(ghost.style, {
    left: `${rest.x}px`,
    top: `${rest.y}px`,
    zIndex: String(IN_FLIGHT + Number(card.style.zIndex)),
  });
  ghost.style.setProperty("--card", `${rest.width}px`);
  document.body.append(ghost);
  ghost.animate({ transform: [shift(rest, now), "none"] }, { duration, easing: EASE });
  const timing = { duration: duration * 1.5, delay: duration * (1.1 + order * 0.13), easing: "ease-in-out" };
  const flight = ghost.animate({ transform: ["none", shift(rest, to)] }, timing);
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/** @param {HTMLElement} element @param {number} glides how long it stays out of sight */
export function appearAfter(element, glides) {
  element.animate({ opacity: [0, 0] }, glides * glideTime());
}

/** @param {HTMLElement} card */
export function shake(card) {
  if (glideTime()) card.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 260);
}
