// The lines that a player has tried in a game, and the choices that matter along them.

import { DEAL, partsOf } from "../cards/cards.js";
import { oncePerObject } from "../lib/once.js";
import { hiddenCards } from "../rules/position.js";
import { isOwn, played } from "../storage/format.js";
import { inOrder, nodesAlong, nodesOf, pathTo } from "../storage/tree.js";
import { isLegal, lineAlong, positionsOf } from "./replay.js";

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
const movesOf = (path) => path.map(({ move }) => move);

/**
 * The nodes of each line to its end, in the order in which the ends were reached. With the player's own cards there is
 * only the line that they are on, since what was told in another may have been wrong.
 */
const pathsOf = oncePerObject((/** @type {SavedGame} */ game) => {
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

/**
 * Every move of a game, in the order in which they were first tried. Each is given in the line on the table, or else
 * in the first line that has it. engine/judging.py does the same.
 */
export const triedMoves = oncePerObject((/** @type {SavedGame} */ game) => {
  const paths = pathsOf(game);
  const own = paths.find((path) => startsWith(movesOf(path), played(game)))?.slice(0, game.cursor) ?? [];
  /** @type {Map<TreeNode, TriedMove>} */
  const tried = new Map();
  for (const path of [own, ...paths]) {
    const line = lineAlong(game, movesOf(path));
    for (const [index, node] of path.entries())
      if (!tried.has(node)) tried.set(node, { node, line, index, isKept: path === own });
  }
  return [...tried.values()].sort((a, b) => inOrder(a.node, b.node));
});

/**
 * Those of `triedMoves` that lie along one line.
 * @param {SavedGame} game
 * @param {string[]} moves
 */
export function triedAlong(game, moves) {
  /** @type {TriedMove[]} */
  const path = [];
  for (const tried of triedMoves(game))
    if (tried.node.parent === (path.at(-1)?.node ?? null) && tried.node.move === moves[path.length]) path.push(tried);
  return path;
}
