// Card animations. The DOM already shows the final position when one starts, so it can be cancelled at any time.

const EASE = "cubic-bezier(.25, .8, .3, 1)";
const GHOST_LAYER = 200;
// How long a finished run takes to leave, as a multiple of the time of one move.
const RUN_FLIGHT = 3.4;

/** @typedef {{x: number, y: number, width: number}} Box */

/**
 * The transform that puts an element, whose origin is its top left, at another box.
 * @param {Box} from
 * @param {Box} to
 */
const shift = (from, to) => `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${to.width / from.width})`;

/**
 * The animation of each card that is on its way.
 * @type {WeakMap<HTMLElement, Animation>}
 */
const glides = new WeakMap();

/** @param {HTMLElement} card */
export const isGliding = (card) => glides.has(card);

/** @param {HTMLElement} card */
export function land(card) {
  glides.get(card)?.cancel();
  if (glides.delete(card)) card.classList.remove("flying");
}

/**
 * Only the transform is animated, which keeps the work off the page's thread.
 * @param {HTMLElement} card
 * @param {Box} from
 * @param {Box} here
 * @param {number} duration
 * @param {number} [wait] in durations
 */
export function glide(card, from, here, duration, wait = 0) {
  land(card);
  if (!duration) return;
  card.classList.toggle("flying", Math.abs(here.x - from.x) > here.width / 3);
  const frames = { transform: [shift(here, from), "none"] };
  const animation = card.animate(frames, { duration, delay: wait * duration, easing: EASE, fill: "backwards" });
  animation.onfinish = () => glides.get(card) === animation && land(card);
  glides.set(card, animation);
}

/**
 * Animates turning over a card that is already face up in the DOM, by showing its back for the first half.
 * @param {HTMLElement} card
 * @param {number} duration
 */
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

/**
 * Animates a card of a finished run off the table, and removes it. The card is first moved to the body, so that the
 * table does not clip it.
 * @param {HTMLElement} card
 * @param {Box} from
 * @param {Box} to
 * @param {number} duration
 * @param {number} order
 */
export function flyOff(card, from, to, duration, order) {
  land(card);
  if (!duration) return card.remove();
  card.className = `card ghost suit-${card.dataset.card?.[1]}`;
  card.removeAttribute("data-card");
  card.inert = true;
  card.style.cssText = `left: ${from.x}px; top: ${from.y}px; z-index: ${GHOST_LAYER - order}; --card: ${from.width}px`;
  document.body.append(card);
  // All the cards of a run have animations of the same length, with their delays in the keyframes. Separate starts and
  // ends would each cost the page a frame.
  const [start, end] = [0.3 + order * 0.13, 1.8 + order * 0.13].map((time) => time / RUN_FLIGHT);
  const there = shift(from, to);
  const gone = shift(from, { x: to.x, y: to.y, width: 0 });
  const frames = {
    offset: [0, start, end, end, 1],
    transform: ["none", "none", there, gone, gone],
    easing: "ease-in-out",
  };
  const flight = card.animate(frames, duration * RUN_FLIGHT);
  flight.onfinish = flight.oncancel = () => card.remove();
}

/**
 * Sends a ghost of some cards to their place, twice. It rests there for a moment, and fades.
 * @param {HTMLElement} ghost
 * @param {Box} from
 * @param {Box} to
 * @param {number} duration of one move
 */
export function travel(ghost, from, to, duration) {
  const there = shift(from, to);
  const frames = {
    offset: [0, 0.1, 0.5, 0.8, 1],
    transform: ["none", "none", there, there, there],
    opacity: [0, 0.85, 0.85, 0.85, 0],
    easing: "ease-in-out",
  };
  for (const earlier of ghost.getAnimations()) earlier.cancel();
  ghost.animate(frames, { duration: 800 + 3 * duration, delay: duration, iterations: 2 });
}

/** @param {HTMLElement} card */
export const shake = (card) => card.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 260);
