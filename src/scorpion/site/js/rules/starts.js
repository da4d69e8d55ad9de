// From how a game began and its written moves, to its positions.

import { Problem } from "../cards/cards.js";
import { deal } from "./deals.js";
import { readView } from "./notation.js";
import { playTold } from "./own.js";
import { playAll, statusOf } from "./position.js";

/** @typedef {Pick<Start, "variant" | "deal" | "position">} Beginning */

/**
 * How a game began, as it was written.
 * @param {Beginning} start
 */
export const writtenStart = ({ variant, deal: number, position }) =>
  number ? deal(number, variant) : readView(position ?? "", variant);

/**
 * The start with every card in its place. Throws a `Problem` if it cannot be read, or the cards told do not fit.
 * @param {Beginning} start
 * @param {string[]} moves which, with a player's own cards, name the cards that they show
 */
export const fullStart = (start, moves) =>
  start.deal ? deal(start.deal, start.variant) : playTold(writtenStart(start), moves).start;

/**
 * What the rules object to in a task, or null if they let it run to its end.
 * @param {() => unknown} task
 */
export function objectionTo(task) {
  try {
    task();
    return null;
  } catch (error) {
    if (error instanceof Problem) return error.remark;
    throw error;
  }
}

/**
 * Whether the moves are legal, and win.
 * @param {Beginning} start
 * @param {string[]} moves
 */
export function isWinning(start, moves) {
  let isWon = false;
  objectionTo(() => {
    const plain = moves.map((move) => move.slice(0, 4));
    isWon = statusOf(playAll(fullStart(start, moves), plain)[moves.length]) === "won";
  });
  return isWon;
}
