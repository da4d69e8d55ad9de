// Hint judges by the odds alone. In a watched game the player knows more: which of the moves that they tried lose.

import { DEAL, partsOf, RESERVE_SIZE } from "../cards/cards.js";
import * as questions from "../engine/questions.js";
import { played } from "../game/game.js";
import { asPlayed, lineAlong, lineOf, positionOf } from "../game/replay.js";
import { nodesAlong, nodesOf } from "../game/tree.js";
import { usefulMoves } from "../rules/position.js";
import { objectionTo } from "../rules/starts.js";
import { isWatched } from "./dead-end.js";

/**
 * A name that two moves share if they differ only in which gap they take, and the reserve will land on neither.
 * @param {View} view
 * @param {string} move
 */
function kindOf(view, move) {
  const parts = partsOf(move);
  if (!parts) return DEAL;
  const isPlainGap = !view.columns[parts.column - 1].up.length && (parts.column > RESERVE_SIZE || !view.reserve.length);
  return isPlainGap ? parts.card : move;
}

/**
 * The hint's lines, without those that start in a way that the player has been told loses. Lines that come back to such
 * a move are put last. If none is left, it is the other move with the best odds.
 * @param {App} app
 * @param {import("./requests.js").PositionRequests} requests
 * @param {Advice} advice
 * @returns {Promise<string[][]>}
 */
export async function untoldLines({ owner: { game }, preferences }, requests, advice) {
  const lines = advice.lines.map(({ moves }) => moves);
  if (!lines.length || !isWatched(game, preferences.values)) return lines;
  const [position, before] = [positionOf(game), played(game)];
  const here = nodesAlong(game.tree, before).at(-1) ?? null;
  const tried = nodesOf(game.tree).flatMap(({ parent, move }) => (parent === here ? move : []));

  /** @param {string[]} moves from here, of which only those that were tried are looked at */
  async function isLost(moves) {
    const path = nodesAlong(game.tree, [...before, ...moves]).map(({ move }) => move);
    // A line of the player's own cards may have been spoilt by a correction.
    if (path.length === before.length || objectionTo(() => lineAlong(game, path))) return false;
    return (await requests.ask(questions.rescue(asPlayed(lineAlong(game, path)))))?.verdict === "lost";
  }

  /** @type {string[]} */
  const losing = [];
  for (const move of tried) if (await isLost([move])) losing.push(move);
  const isLosing = (/** @type {string} */ move) =>
    losing.some((its) => kindOf(position, its) === kindOf(position, move));
  const left = [];
  for (const moves of lines) if (!isLosing(moves[0]) && !(await isLost(moves))) left.push(moves);
  const comesBack = (/** @type {string[]} */ moves) => Number(moves.some((move) => losing.includes(move)));
  if (left.length) return left.sort((a, b) => comesBack(a) - comesBack(b));

  const odds = [];
  for (const move of usefulMoves(position).filter((each) => !isLosing(each))) {
    const line = { ...asPlayed(lineOf(game)), moves: [...before, move] };
    odds.push({ move, chance: (await requests.ask(questions.explain(line, game.cursor)))?.chance ?? 0 });
  }
  return odds.sort((a, b) => b.chance - a.chance).map(({ move }) => [move]);
}
