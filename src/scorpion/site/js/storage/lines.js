// What a copy of a game knows of its history, with no use of clocks.
//
// A game's lines of play form a tree, in which a node is named by the hash of the moves that lead to it. A copy stands
// on one line. It lists in `left` each node that it has backed out of, once for every time. So a copy can count its
// *crossings* of any node, in and out, and that count only ever grows: it is odd while the node is on the copy's line.
// The end of a game is a last node, so that taking back a give-up is like leaving any other move.

import { isOver } from "./format.js";

const MOST_LEFT = 2000;

/**
 * The nodes of a copy's line, from its first move on (32-bit FNV-1a).
 * @param {SavedGame} game
 */
export function nodesOf(game) {
  let hash = 0x811c9dc5;
  return [...game.moves, ...(isOver(game) ? [`${game.state} ${game.ended}`] : [])].map((move) => {
    for (const letter of move) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193) >>> 0;
    return hash;
  });
}

/**
 * A copy's `left` after it has backed out of all but the first `kept` nodes of its line.
 * @param {SavedGame} game
 * @param {number} kept
 */
export const leaving = (game, kept) => [...(game.left ?? []), ...nodesOf(game).slice(kept)].slice(-MOST_LEFT);

/**
 * For each node, the most crossings that any of the copies has made.
 * @param {SavedGame[]} copies
 */
export function crossingsOf(...copies) {
  /** @type {Map<number, number>} */
  const most = new Map();
  for (const copy of copies) {
    const own = new Map(nodesOf(copy).map((node) => [node, 1]));
    for (const node of copy.left ?? []) own.set(node, (own.get(node) ?? 0) + 2);
    for (const [node, count] of own) most.set(node, Math.max(count, most.get(node) ?? 0));
  }
  return most;
}

/**
 * The `left` that gives a copy at least as many crossings of every node as each of the others has.
 * @param {SavedGame} game
 * @param {SavedGame[]} others
 */
export function leftToInclude(game, others) {
  const line = new Set(nodesOf(game));
  return [...crossingsOf(game, ...others)]
    .flatMap(([node, count]) => Array(Math.ceil((count - Number(line.has(node))) / 2)).fill(node))
    .sort((a, b) => a - b);
}
