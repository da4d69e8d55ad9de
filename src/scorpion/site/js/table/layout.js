// Calculates where each card lies. If a column is too long, four things are tried in order: its cards overlap more, the
// middles of its built runs are folded away, all the cards shrink, and the table scrolls. Lengths are in card widths,
// except for the results and where pixels are named.

import { targetOf } from "../cards/cards.js";

export const CARD_HEIGHT = 1.4;
// How much of a covered card must be visible to show its whole rank and suit.
const STRIPS = { plain: 0.28, large: 0.4 };
const DOWN_TIGHT = 0.09;
const DOWN_LOOSE = 0.17;
const READABLE_PX = 50;
const SIZE_STEP_PX = 8; // so that the cards do not change size with every move

/** @typedef {View["columns"][number]} Column */

/**
 * The cards that can be folded away: for each built run of four or more, the depths of all but its first and last card.
 * The longest run comes first.
 * @param {Column} column
 */
function foldable({ down, up }) {
  /** @type {number[][]} */
  const middles = [[]];
  for (const [i, card] of up.entries()) {
    if (targetOf(card) === up[i - 1] && up[i + 1] && targetOf(up[i + 1]) === card) middles[0].push(down.length + i);
    else middles.unshift([]);
  }
  return middles.filter((middle) => middle.length > 1).sort((a, b) => b.length - a.length);
}

/**
 * How far below each card the next one lies. The cards of a fold share one strip, as easy to tap as any other.
 * @param {Column} column
 * @param {number[][]} folds
 * @param {number} downStep
 * @param {number} upStep
 */
const stepsOf = ({ down, up }, folds, downStep, upStep) =>
  [...down, ...up].slice(0, -1).map((card, depth) => {
    const fold = folds.find((depths) => depths.includes(depth));
    if (fold) return upStep / fold.length;
    return card ? upStep : downStep;
  });

/** @param {number[]} steps */
const lengthOf = (steps) => steps.reduce((sum, step) => sum + step, CARD_HEIGHT);

/**
 * @param {Column[]} columns with null for each face-down card that is drawn plain
 * @param {{lane: number, room: number, screen: number}} space
 *   in pixels: a column's width, and the heights of the table and the window
 * @param {{large: boolean, open: number[]}} options `open` lists the columns, from 1, that are not to fold
 */
export function layOut(columns, { lane, room, screen }, { large, open }) {
  const strip = large ? STRIPS.large : STRIPS.plain;
  /** @type {(column: Column, folds: number[][]) => number} */
  const tightest = (column, folds) => lengthOf(stepsOf(column, folds, DOWN_TIGHT, strip));
  const byScreen = Math.max(READABLE_PX, screen / 7, Math.min(screen / 6, 68));
  const full = Math.floor(Math.min(lane * 0.94, byScreen, 136));
  const smallest = Math.min(full, Math.max(READABLE_PX, Math.round(full * 0.6)));
  const longest = Math.max(...columns.map((column) => tightest(column, foldable(column))));
  const sizesDown = Math.max(0, Math.ceil((full - room / longest) / SIZE_STEP_PX));
  const width = Math.max(smallest, full - sizesDown * SIZE_STEP_PX);
  // On a small screen the cards are spread further, to make them easier to tap.
  const loose = Math.max(strip, width < 70 ? 0.58 : 0.36);

  let height = room;
  const placed = columns.map((column, i) => {
    /** @type {number[][]} */
    const folds = [];
    for (const middle of open.includes(i + 1) ? [] : foldable(column))
      if (tightest(column, folds) * width > room) folds.push(middle);
    const tight = tightest(column, folds);
    const easy = lengthOf(stepsOf(column, folds, DOWN_LOOSE, loose));
    const slack = easy > tight ? Math.max(0, Math.min(1, (room / width - tight) / (easy - tight))) : 1;
    const downStep = DOWN_TIGHT + slack * (DOWN_LOOSE - DOWN_TIGHT);
    const upStep = strip + slack * (loose - strip);
    const tops = [0];
    for (const step of stepsOf(column, folds, downStep, upStep)) tops.push(tops[tops.length - 1] + step * width);
    height = Math.max(height, tight * width);
    return { tops, folded: folds.flat() };
  });
  return { width, height, placed, scrolls: height > room + 0.5 };
}
