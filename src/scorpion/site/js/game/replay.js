// What follows from a saved game: its positions, and what the player knows in them.

import { Problem } from "../cards/cards.js";
import { deal } from "../rules/deals.js";
import { readView } from "../rules/notation.js";
import { playTold } from "../rules/own.js";
import { hiddenCards, playAll, viewOf } from "../rules/position.js";
import { isOwn, toldMoves } from "../storage/format.js";

/**
 * A cache of replayed positions. Its key is the game's array of moves, which undo and redo do not replace.
 * @type {WeakMap<string[], {origin: string, positions: Position[]}>}
 */
const replayed = new WeakMap();

/**
 * How a game began, as it was written.
 * @param {Start | Line} start
 */
export const writtenStart = ({ variant, deal: number, position }) =>
  number ? deal(number, variant) : readView(position ?? "", variant);

/**
 * The start, and the position after each move, undone ones too. Throws if the rules refuse them.
 * @param {Line} game
 */
export function positionsOf(game) {
  const kept = replayed.get(game.moves);
  if (kept?.origin === game.origin) return kept.positions;
  const start = game.deal ? deal(game.deal, game.variant) : playTold(writtenStart(game), toldMoves(game)).start;
  const positions = playAll(start, game.moves);
  replayed.set(game.moves, { origin: game.origin, positions });
  return positions;
}

/** @param {Line} game */
export function isPlayable(game) {
  try {
    return positionsOf(game).length > 0;
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

/** @param {SavedGame} game */
export const positionOf = (game) => positionsOf(game)[game.cursor];

/** @param {Line} game */
export const isSeeThrough = (game) => game.aids.includes("see-through");

/**
 * Maps each hidden card that the player has seen to the number of moves after which they knew it.
 * @param {Line} game
 */
export function knownSince(game) {
  const positions = positionsOf(game);
  // With their own cards, a player knows those that they wrote down. What was told and then undone may have been wrong.
  const written = isOwn(game) ? hiddenCards(writtenStart(game)).flatMap((card) => card ?? []) : null;
  /** @type {Record<string, number>} */
  const known = written ? Object.fromEntries(written.map((card) => [card, 0])) : { ...game.known };
  let hidden = hiddenCards(positions[0]);
  if (isSeeThrough(game)) return Object.fromEntries(hidden.map((card) => [card, 0]));
  for (const [moves, position] of positions.entries()) {
    const still = hiddenCards(position);
    if (moves && still.length === hidden.length) continue;
    for (const card of hidden) if (!still.includes(card)) known[card] = Math.min(known[card] ?? moves, moves);
    hidden = still;
    const unknown = written ? still.filter((card) => !(card in known)) : [];
    if (unknown.length === 1) known[unknown[0]] = moves;
  }
  return known;
}

/**
 * The current position as the player knows it: a face-down card is named if they have ever seen it.
 * @param {SavedGame} game
 */
export const viewNow = (game) => viewAt(game, game.cursor);

/**
 * Whether the solver can be asked. With the player's own cards, that waits until every one is known.
 * @param {SavedGame} game
 */
export const hasEveryCard = (game) => !isOwn(game) || !hiddenCards(viewNow(game)).includes(null);

/**
 * Like `viewNow`, for the position after some number of the game's moves.
 * @param {SavedGame} game
 * @param {number} moves
 */
export function viewAt(game, moves) {
  const known = knownSince(game);
  return viewOf(positionsOf(game)[moves], (card) => (isOwn(game) ? known[card] <= moves : card in known));
}

/**
 * A line, without any moves that have been undone, as the engine takes it.
 * @param {Line & {cursor?: number}} game
 * @returns {Played}
 */
export const asPlayed = (game) => ({
  start: positionsOf(game)[0],
  moves: game.moves.slice(0, game.cursor),
  known: knownSince(game),
  hinted: game.hinted,
});
