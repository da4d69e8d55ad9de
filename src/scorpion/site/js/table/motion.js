// How cards travel. An animation only decorates a table that is already right, so it can be cut off at any time.

const EASE = "cubic-bezier(.25, .8, .3, 1)";
const GHOST_LAYER = 200;
const RUN_FLIGHT = 3.4; // in glides

/** @typedef {{x: number, y: number, width: number}} Box */

/** The transform that puts an element, whose origin is its top left, at another box. @param {Box} from @param {Box} to */
const shift = (from, to) => `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${to.width / from.width})`;

/** Each card's glide. One that was launched has not yet been put where it is going. @type {WeakMap<HTMLElement, {animation: Animation, launched?: {from: Box, to: Box}}>} */
const glides = new WeakMap();

/** @param {HTMLElement} card */
export const isGliding = (card) => glides.has(card);

/** @param {HTMLElement} card */
export const launchOf = (card) => glides.get(card)?.launched;

/** @param {HTMLElement} card */
export function land(card) {
  glides.get(card)?.animation.cancel();
  if (glides.delete(card)) card.classList.remove("flying");
}

/**
 * Sets up a card's flight, without touching the layout. It stays at `from` until the animation that this gives is played.
 * @param {HTMLElement} card @param {Box} from @param {Box} here @param {Box} to @param {number} duration
 */
export function launch(card, from, here, to, duration) {
  glides.get(card)?.animation.cancel();
  if (!card.classList.contains("selected")) card.classList.add("flying");
  const frames = { transform: [shift(here, from), shift(here, to)] };
  const animation = card.animate(frames, { duration, easing: EASE, fill: "forwards" });
  animation.pause();
  glides.set(card, { animation, launched: { from, to } });
  return animation;
}

/**
 * A launched card carries on by the same clock. Only the transform is animated, which keeps it off the page's thread.
 * @param {HTMLElement} card @param {Box} from @param {Box} here @param {number} duration @param {number} [wait] in durations
 */
export function glide(card, from, here, duration, wait = 0) {
  const began = launchOf(card) ? glides.get(card)?.animation.startTime : null;
  land(card);
  if (!duration) return;
  card.classList.toggle("flying", Math.abs(here.x - from.x) > here.width / 3);
  const frames = { transform: [shift(here, from), "none"] };
  const animation = card.animate(frames, { duration, delay: wait * duration, easing: EASE, fill: "backwards" });
  if (began) animation.startTime = began;
  animation.onfinish = () => glides.get(card)?.animation === animation && land(card);
  glides.set(card, { animation });
}

/** Turns a card that is already face up, by showing its back for the first half. @param {HTMLElement} card @param {number} duration */
export function flip(card, duration) {
  if (!duration) return;
  card.classList.add("turning");
  const turn = card.animate(
    { transform: ["none", "translateX(50%) scaleX(0)", "none"] },
    { duration: duration * 1.4, easing: "ease-in-out" },
  );
  setTimeout(() => card.classList.remove("turning"), duration * 0.7);
  turn.oncancel = () => card.classList.remove("turning");
}

/** Sends a card off the table, above the whole page, which clips nothing. @param {HTMLElement} card @param {Box} from @param {Box} to @param {number} duration @param {number} order */
export function flyOff(card, from, to, duration, order) {
  land(card);
  if (!duration) return card.remove();
  card.removeAttribute("data-card");
  card.className = "card ghost";
  card.inert = true;
  card.style.cssText = `left: ${from.x}px; top: ${from.y}px; z-index: ${GHOST_LAYER - order}; --card: ${from.width}px`;
  document.body.append(card);
  // A run's cards share one clock, or each one's start and end would cost the page a frame.
  const [start, end] = [0.3 + order * 0.13, 1.8 + order * 0.13].map((time) => time / RUN_FLIGHT);
  const [there, gone] = [shift(from, to), shift(from, { x: to.x, y: to.y, width: 0 })];
  const frames = {
    offset: [0, start, end, end, 1],
    transform: ["none", "none", there, gone, gone],
    easing: "ease-in-out",
  };
  const flight = card.animate(frames, duration * RUN_FLIGHT);
  flight.onfinish = flight.oncancel = () => card.remove();
}

/** @param {HTMLElement} card */
export const shake = (card) => card.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 260);
