// Arrows over the table. The move that was made is dashed, with a cross, and the better one solid, with a tick, so that
// they differ by more than colour. The steps of a chain carry their numbers.
//
// The ranks and suits of a fan fill its whole width. So an arrow runs along the gutters, and crosses a column only
// above it or past its last index.

import { svg } from "../lib/dom.js";

const SIGNS = { cross: "M-2.6-2.6l5.2 5.2m0-5.2-5.2 5.2", tick: "M-3.4 0l2.3 2.7 4.5-5.4" };
const BARB_PX = 6;
const CORNER_PX = 9;

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {column: number, reach: number}} End an arrow stops `reach` short of this middle of a card */

/**
 * The corners of an arrow. The second is in the gutter beside the card that moves, and has the badge.
 * @param {End} from
 * @param {End} to
 * @param {number} lane the width of a column
 * @param {number[]} clearFrom for each column, the height from which it has no more indexes
 * @returns {Point[]}
 */
export function route(from, to, lane, clearFrom) {
  const way = Math.sign(to.column - from.column) || (from.column < clearFrom.length ? 1 : -1);
  const side = to.column === from.column ? way : -way;
  const [near, far] = [from.x + (way * lane) / 2, to.x + (side * lane) / 2];
  const between = clearFrom.slice(Math.min(from.column, to.column), Math.max(from.column, to.column) - 1);
  const below = Math.max(to.y, ...between);
  const across = Math.abs(below - from.y) + below - to.y > from.y + to.y ? 0 : below;
  const corners = [
    { x: from.x + way * from.reach, y: from.y },
    { x: near, y: from.y },
    { x: near, y: across },
    { x: far, y: across },
    { x: far, y: to.y },
    { x: to.x + side * to.reach, y: to.y },
  ];
  return corners.filter(({ x, y }, i) => !i || Math.hypot(x - corners[i - 1].x, y - corners[i - 1].y) > 0.5);
}

/**
 * The point this far from one point towards another, but at most half way.
 * @type {(from: Point, to: Point, far: number) => string}
 */
function towards(from, to, far) {
  const share = Math.min(0.5, far / Math.hypot(to.x - from.x, to.y - from.y));
  return `${from.x + share * (to.x - from.x)} ${from.y + share * (to.y - from.y)}`;
}

/**
 * @param {Point} at
 * @param {keyof typeof SIGNS | number} badge
 * @param {number} radius
 */
function badgeElements({ x, y }, badge, radius) {
  const disc = svg("circle", { cx: x, cy: y, r: radius });
  if (typeof badge !== "number")
    return [disc, svg("path", { class: "badge", transform: `translate(${x} ${y})`, d: SIGNS[badge] })];
  const number = svg("text", { x, y, "font-size": 1.55 * radius });
  number.textContent = String(badge);
  return [disc, number];
}

/**
 * An arrow's line and its badge. They are apart, so that every badge can be put above every line.
 * @param {Point[]} corners
 * @param {"better" | "worse" | "plain"} kind
 * @param {keyof typeof SIGNS | number | null} badge
 * @param {number} radius of the badge
 */
export function arrow(corners, kind, badge, radius) {
  const [from] = corners;
  const [before, to] = corners.slice(-2);
  const turns = corners.slice(1, -1).map((at, i) => {
    const [entry, exit] = [corners[i], corners[i + 2]].map((other) => towards(at, other, CORNER_PX));
    return `L${entry}Q${at.x} ${at.y} ${exit}`;
  });
  const shaft = `M${from.x} ${from.y}${turns.join("")}L${to.x} ${to.y}`;
  const back = to.x - Math.sign(to.x - before.x) * BARB_PX;
  const head = `M${back} ${to.y - BARB_PX}L${to.x} ${to.y}L${back} ${to.y + BARB_PX}`;
  const line = svg("g", { class: kind });
  line.append(
    svg("path", { class: "halo", d: shaft + head }),
    svg("path", { class: "shaft", d: shaft }),
    svg("path", { d: head }),
  );
  const mark = svg("g", { class: kind });
  if (badge) mark.append(...badgeElements(corners[1], badge, radius));
  return { line, mark };
}
