// Arrows over the table. The move that was made is dashed, with a cross, and the better one solid, with a tick, so that
// they differ by more than colour. The steps of a chain carry their numbers.

import { svg } from "../lib/dom.js";

const SIGNS = { cross: "M-3.5-3.5l7 7m0-7-7 7", tick: "M-4.5 0l3 3.5 6-7" };
const BADGE_PX = 9;
const BARB_PX = 10;
/** How far an arrow bows, as a share of its length. Two between the same columns then do not lie on each other. */
const BOW = 0.14;

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {Point} at
 * @param {keyof typeof SIGNS | number} badge
 */
function badgeElements({ x, y }, badge) {
  const disc = svg("circle", { cx: x, cy: y, r: BADGE_PX });
  if (typeof badge !== "number")
    return [disc, svg("path", { class: "badge", transform: `translate(${x} ${y})`, d: SIGNS[badge] })];
  const number = svg("text", { x, y });
  number.textContent = String(badge);
  return [disc, number];
}

/**
 * An arrow's line and its badge. They are apart, so that every badge can be put above every line.
 * @param {Point} from
 * @param {Point} to
 * @param {"better" | "worse" | "plain"} kind
 * @param {keyof typeof SIGNS | number | null} badge
 */
export function arrow(from, to, kind, badge) {
  const bend = {
    x: (from.x + to.x) / 2 + BOW * (to.y - from.y),
    y: Math.max(0, (from.y + to.y) / 2 - BOW * (to.x - from.x)),
  };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (/** @type {number} */ turn) =>
    `${to.x - BARB_PX * Math.cos(angle + turn)} ${to.y - BARB_PX * Math.sin(angle + turn)}`;
  const shaft = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
  const head = `M${barb(0.5)}L${to.x} ${to.y}L${barb(-0.5)}`;
  const line = svg("g", { class: kind });
  line.append(
    svg("path", { class: "halo", d: shaft + head }),
    svg("path", { class: "shaft", d: shaft }),
    svg("path", { d: head }),
  );
  const mark = svg("g", { class: kind });
  if (badge) mark.append(...badgeElements(from, badge));
  return { line, mark };
}
