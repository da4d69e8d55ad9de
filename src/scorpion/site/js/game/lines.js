// The lines that a player has tried in a game, and the choices that matter along them.

import { DEAL, partsOf } from "../cards/cards.js";
import { oncePerObject } from "../lib/once.js";
import { hiddenCards } from "../rules/position.js";
import { isOwn } from "./game.js";
import { isLegal, lineAlong, positionsOf } from "./replay.js";
import { nodesAlong, nodesOf, pathTo } from "./tree.js";

/**
 * @param {string[]} moves
 * @param {string[]} start
 */
export const startsWith = (moves, start) => start.every((move, i) => move === moves[i]);

/**
 * The next move of the line that the player is on; or at its end, the last that was tried from there, if any.
 * @param {SavedGame} game
 */
export function moveToRedo({ tree, moves, cursor }) {
  if (cursor < moves.length) return moves[cursor];
  const here = nodesAlong(tree, moves).at(-1) ?? null;
  return nodesOf(tree).findLast(({ parent }) => parent === here)?.move;
}

/** @param {TreeNode[]} path */
export const movesOf = (path) => path.map(({ move }) => move);

/**
 * The nodes of each line to its end, in the order in which the ends were reached. With the player's own cards there is
 * only the line that they are on, since what was told in another may have been wrong.
 */
export const pathsOf = oncePerObject((/** @type {SavedGame} */ game) => {
  if (isOwn(game)) return [nodesAlong(game.tree, game.moves)];
  const nodes = nodesOf(game.tree);
  const parents = new Set(nodes.map(({ parent }) => parent));
  const paths = nodes.filter((node) => !parents.has(node)).map(pathTo);
  return paths.filter((path) => isLegal({ ...game, moves: movesOf(path) }));
});

/**
 * @param {SavedGame} game
 * @param {string[]} moves
 */
export const positionsAlong = (game, moves) => positionsOf(isOwn(game) ? lineAlong(game, moves) : { ...game, moves });

/**
 * What makes a move a choice that matters, if anything does.
 * @param {View} before
 * @param {string} move
 * @param {View} after
 * @returns {Stop | null}
 */
export function stopAt(before, move, after) {
  if (move === DEAL) return "reserve";
  if (!before.columns[Number(partsOf(move)?.column) - 1].up.length) return "gap";
  return hiddenCards(after).length < hiddenCards(before).length ? "turn" : null;
}

/**
 * The lines to offer the player, in order. A single move that was taken back before it showed a card is a slip, and
 * no line.
 * @param {SavedGame} game
 * @param {string[]} current moves that one of the lines must begin with
 */
export function linesOf(game, current) {
  const paths = pathsOf(game);
  /** @type {Map<TreeNode, number>} */
  const uses = new Map();
  for (const node of paths.flat()) uses.set(node, (uses.get(node) ?? 0) + 1);
  /** @param {TreeNode[]} path */
  const isSlip = (path) => {
    const isOneMove = path.length === 1 || Number(uses.get(path[path.length - 2])) > 1;
    const [before, after] = isOneMove ? positionsAlong(game, movesOf(path)).slice(-2) : [];
    return isOneMove && hiddenCards(before).length === hiddenCards(after).length;
  };
  const own = paths.findLast((path) => startsWith(movesOf(path), current));
  return paths.filter((path) => path === own || (path.length && !isSlip(path))).map(movesOf);
}
