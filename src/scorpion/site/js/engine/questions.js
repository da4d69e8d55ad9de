// The questions that the page asks the engine, made from its own views and games. engine/protocol.py declares them.

import { PACK } from "../cards/cards.js";
import * as protocol from "../generated/protocol.js";
import { VARIANTS } from "../generated/variants.js";
import { hiddenCards, standIn } from "../rules/position.js";
import { Reader, Writer } from "./words.js";

/**
 * @template Answer
 * @typedef {object} Question
 * @property {() => number[]} write gives the request's words, or throws if it is too long for the engine
 * @property {(words: ArrayLike<number>) => Answer} read
 */

/**
 * @template Request, Reply
 * @param {{number: number, write: (words: Writer, request: Request) => void, read: (words: Reader) => Reply}} codec
 * @param {Request} request
 * @returns {Question<Reply>}
 */
const question = (codec, request) => ({
  write() {
    const writer = new Writer();
    writer.number(codec.number);
    codec.write(writer, request);
    return writer.words;
  },
  read: (words) => codec.read(new Reader(words)),
});

/**
 * @param {View} view
 * @returns {Protocol.Layout}
 */
function layoutOf(view) {
  const known = hiddenCards(view);
  const filled = standIn(view);
  return {
    anyCardFillsGap: VARIANTS[view.variant].anyCardFillsGap,
    reserve: filled.reserve,
    columns: filled.columns.map(({ down, up }) => ({ faceDown: down.length, cards: [...down, ...up] })),
    standIns: hiddenCards(filled).filter((card) => !known.includes(card)),
  };
}

/**
 * @param {Played} game
 * @returns {Protocol.PlayedGame}
 */
const playedGameOf = ({ start, moves, known = {}, hinted = [] }) => ({
  start: layoutOf(start),
  knownSince: PACK.map((card) => known[card] ?? protocol.LONGEST_GAME),
  moves,
  hinted: [...moves.keys()].filter((index) => hinted.includes(index)),
});

/** @param {View} position */
export const solve = (position) =>
  question(protocol.solve, {
    search: { nodes: protocol.PAGE_NODES, pruneDeadEnds: true, pruneMoves: true, withMoves: false },
    positions: [layoutOf(position)],
  });

/**
 * The request holds no more than the view does.
 * @param {View} view
 */
export const hint = (view, { withChances = false, withExplanation = false } = {}) =>
  question(protocol.hint, { position: layoutOf(view), method: null, thumb: null, withChances, withExplanation });

/**
 * @param {View} view
 * @param {string[]} moves a hint's
 */
export const findChains = (view, moves) => question(protocol.findChains, { position: layoutOf(view), moves });

/** @param {View} view of a position that is known to be lost */
export const findLock = (view) => question(protocol.findLock, { position: layoutOf(view) });

/**
 * @param {View} start with every card that the moves show
 * @param {string[]} moves
 * @param {number | null} [since] the index of the move from which the lock is to be played out
 */
export const firstLock = (start, moves, since = null) =>
  question(protocol.firstLock, { start: layoutOf(start), moves, since });

/** @param {Played} game */
export const rescue = (game) => question(protocol.rescue, { nodes: protocol.PAGE_NODES, game: playedGameOf(game) });

/**
 * @param {Played} game
 * @param {number} index of the move
 * @param {boolean} [withPraise]
 */
export const judge = (game, index, withPraise = false) =>
  question(protocol.judge, { index, seed: 0, game: playedGameOf(game), withPraise });

/** @param {Protocol.TriedMove[]} moves */
export const report = (moves) => question(protocol.report, { moves });

/**
 * @param {Played} game
 * @param {number} index of the move that lost it
 */
export const hindsight = (game, index) => question(protocol.hindsight, { index, game: playedGameOf(game) });

/**
 * @param {Played} game
 * @param {number} index of the move
 */
export const explain = (game, index) => question(protocol.explain, { index, seed: 0, game: playedGameOf(game) });
