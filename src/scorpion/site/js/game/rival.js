// A friend's game, which came by a link.

import { statusOf } from "../rules/position.js";
import { isPlayable, positionOf } from "./replay.js";

const MARK = " rival";

/** @param {SavedGame} game */
export const isRivals = (game) => game.id.endsWith(MARK);

/**
 * A game's rival as a finished game of its own, which is never stored. Whether it was won is worked out by the rules.
 * @param {SavedGame} game
 * @returns {SavedGame | null}
 */
export function rivalGameOf({ rival, ...game }) {
  if (!rival) return null;
  const id = game.origin + MARK;
  const { moves, elapsed, isAided } = rival;
  /** @type {SavedGame} */
  const theirs = {
    ...game,
    id,
    origin: id,
    moves,
    cursor: moves.length,
    elapsed,
    aids: isAided ? ["hint"] : [],
    counts: false,
    known: {},
    hinted: [],
    advised: [],
  };
  if (!isPlayable(theirs)) return null;
  return { ...theirs, state: statusOf(positionOf(theirs)) === "won" ? "won" : "lost" };
}
