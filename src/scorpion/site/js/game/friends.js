// A friend's game, which came by a link.

import { isWinning } from "../rules/starts.js";
import { newGame } from "../storage/format.js";
import { isPlayable } from "./replay.js";

const MARK = " friend";

/** @param {SavedGame} game */
export const isFriends = (game) => game.id.endsWith(MARK);

/**
 * The friend's game that was opened last, as a finished game of its own, which is never stored. Whether it was won is
 * worked out by the rules.
 * @param {SavedGame} game
 * @returns {SavedGame | null}
 */
export function friendsGame(game) {
  const friend = game.friends.at(-1);
  if (!friend) return null;
  /** @type {SavedGame} */
  const theirs = {
    ...newGame(game, friend.moves),
    id: game.id + MARK,
    winnable: game.winnable,
    state: isWinning(game, friend.moves) ? "won" : "lost",
    elapsed: friend.elapsed,
    aids: friend.isAided ? ["hint"] : [],
  };
  return isPlayable(theirs) ? theirs : null;
}
