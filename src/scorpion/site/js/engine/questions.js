// The questions that the page asks the engine, made from its own views and games. engine/wire/protocol.py declares
// them.

import { PACK } from "../cards/cards.js";
import * as protocol from "../generated/protocol.js";
import { VARIANTS } from "../generated/variants.js";
import { hiddenCards, standIn } from "../rules/position.js";
import { Reader, Writer } from "./codec.js";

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
 * @param {PlayedTree} game
 * @returns {Protocol.PlayedGame}
 */
const playedGameOf = ({ start, tried, known = {} }) => ({
  start: layoutOf(start),
  knownSince: PACK.map((card) => known[card] ?? protocol.LONGEST_GAME),
  moves: tried,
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
 */
export const firstLock = (start, moves) => question(protocol.firstLock, { start: layoutOf(start), moves });

/** @param {Played} game */
export const rescue = ({ start, moves }) =>
  question(protocol.rescue, { nodes: protocol.PAGE_NODES, start: layoutOf(start), moves });

/**
 * @param {PlayedTree} game
 * @param {number | null} last the index of the move after which it stands
 * @param {number} watchedSince
 */
export const review = (game, last, watchedSince) =>
  question(protocol.review, {
    nodes: protocol.PAGE_NODES,
    seed: 0,
    game: playedGameOf(game),
    last,
    watchedSince,
    withPraise: true,
  });

/**
 * @param {Played} game
 * @param {number} index of the move
 * @returns {Question<Protocol.Moment>}
 */
export function explain({ start, moves, known, hinted = [] }, index) {
  /** @type {Protocol.TriedMove[]} */
  const tried = moves.map((move, i) => ({
    parent: i ? i - 1 : null,
    move,
    help: hinted.includes(i) ? "followed" : null,
  }));
  const game = playedGameOf({ start, tried, known });
  const { write, read } = question(protocol.explain, { nodes: protocol.PAGE_NODES, seed: 0, game, index });
  return { write, read: (words) => read(words).moment };
}
