// Calculates where each card lies. If a column is too long, four things are tried in order: its cards overlap more, the
// middles of its built runs are folded away, all the cards shrink, and the table scrolls. Lengths are in card widths,
// except for the results and where pixels are named.

import { targetOf } from "../cards/cards.js";

export const CARD_HEIGHT = 1.4;
// A covered card's strip is the part of it that shows. It is never tighter or looser than these.
const TIGHTEST = { plain: 0.28, large: 0.42 };
const LOOSEST = 0.76;
/** From this loose a strip, even a wide card gets the tallest index. */
const TALL_STRIP = 0.7;
const DOWN_TIGHT = 0.09;
const DOWN_LOOSE = 0.2;
/** The share of the window's height that a column of seven cards fills, where it can. */
const FRESH_SHARE = 0.57;
const READABLE_PX = 50;
/** Narrower cards get the tallest index, and one large suit in place of their pips. */
const SMALL_PX = 80;
const SIZE_STEP_PX = 8; // so that the cards do not change size with every move
const INDEX_STEP = 0.055; // likewise

/** @typedef {View["columns"][number]} Column */

/**
 * Whether the card at this depth is face up and lies on the card that it goes on.
 * @param {Column} column
 * @param {number} depth
 */
function isBuilt({ down, up }, depth) {
  const card = up[depth - down.length];
  return card !== undefined && targetOf(card) === up[depth - down.length - 1];
}

/**
 * Whether the card at this depth is in a built run, and is neither its first card nor its last.
 * @param {Column} column
 * @param {number} depth
 */
const isInner = (column, depth) => isBuilt(column, depth) && isBuilt(column, depth + 1);

/**
 * The cards that can be folded away: for each built run of four or more, the depths of its inner cards. The longest run
 * comes first.
 * @param {Column} column
 */
function foldable(column) {
  /** @type {number[][]} */
  const middles = [[]];
  for (const depth of [...column.down, ...column.up].keys()) {
    if (isInner(column, depth)) middles[0].push(depth);
    else middles.unshift([]);
  }
  return middles.filter((middle) => middle.length > 1).sort((a, b) => b.length - a.length);
}

/**
 * How far below each card the next one lies. The cards of a fold share one strip, as easy to tap as any other.
 * @param {Column} column
 * @param {number[][]} folds
 * @param {{down: number, up: number}} strips
 */
const stepsOf = (column, folds, strips) =>
  [...column.down, ...column.up].slice(0, -1).map((card, depth) => {
    const fold = folds.find((depths) => depths.includes(depth));
    if (fold) return strips.up / fold.length;
    return card ? strips.up : strips.down;
  });

/**
 * The height of the rank and suit on a strip.
 * @param {number} strip
 * @param {number} tallest
 */
const indexFor = (strip, tallest) => Math.min(tallest, INDEX_STEP * Math.floor((0.78 * strip) / INDEX_STEP));

/** @param {number[]} steps */
const lengthOf = (steps) => steps.reduce((sum, step) => sum + step, CARD_HEIGHT);

/**
 * @param {Column[]} columns with null for each face-down card that is drawn plain
 * @param {{lane: number, room: number, screen: number}} space
 *   in pixels: a column's width, and the heights of the table and the window
 * @param {{large: boolean, open: string[]}} options `open` lists the cards whose folds are held open
 */
export function layOut(columns, { lane, room, screen }, { large, open }) {
  const least = large ? TIGHTEST.large : TIGHTEST.plain;
  /** @type {(column: Column, folds: number[][]) => number} */
  const tightest = (column, folds) => lengthOf(stepsOf(column, folds, { down: DOWN_TIGHT, up: least }));
  const byScreen = Math.max(READABLE_PX, screen / 7, Math.min(screen / 6, 68));
  const full = Math.floor(Math.min(lane * (lane < SMALL_PX ? 0.94 : 0.9), byScreen));
  const smallest = Math.min(full, Math.max(READABLE_PX, Math.round(full * 0.6)));
  const longest = Math.max(...columns.map((column) => tightest(column, foldable(column))));
  const sizesDown = Math.max(0, Math.ceil((full - room / longest) / SIZE_STEP_PX));
  const width = Math.max(smallest, full - sizesDown * SIZE_STEP_PX);
  const isBold = large || width < SMALL_PX;
  // The fan goes by the window and not by the room, so that short columns keep still when a bar comes or goes.
  const filling = ((FRESH_SHARE * screen) / width - CARD_HEIGHT) / 6;
  const loose = Math.min(LOOSEST, Math.max(filling, isBold ? 0.63 : 0.47));

  let height = room;
  const placed = columns.map((column) => {
    /** @type {number[][]} */
    const needed = [];
    for (const middle of foldable(column)) if (tightest(column, needed) * width > room) needed.push(middle);
    const folds = needed.filter((fold) => !fold.some((depth) => open.includes(column.up[depth - column.down.length])));
    const tight = tightest(column, folds);
    const easy = lengthOf(stepsOf(column, folds, { down: DOWN_LOOSE, up: loose }));
    const slack = easy > tight ? Math.max(0, Math.min(1, (room / width - tight) / (easy - tight))) : 1;
    /** @type {(from: number, to: number) => number} */
    const eased = (from, to) => from + slack * (to - from);
    const strips = { down: eased(DOWN_TIGHT, DOWN_LOOSE), up: eased(least, loose) };
    const tops = [0];
    for (const step of stepsOf(column, folds, strips)) tops.push(tops[tops.length - 1] + step * width);
    height = Math.max(height, tight * width);
    const index = indexFor(strips.up, isBold || loose > TALL_STRIP ? 0.5 : 0.36);
    return { tops, folded: folds.flat(), sizes: { index, strip: strips.up } };
  });
  return { width, height, placed, isBold, scrolls: height > room + 0.5 };
}
