// Packing a question for the engine and unpacking its reply. analysis/questions.py describes both.

import { DEAL, PACK, partsOf } from "../rules/cards.js";
import { FACTS, VARIANTS } from "../rules/data.js";
import { hiddenCards, standIn } from "../rules/position.js";

const [SOLVE, HINT, RESCUE, JUDGE] = [0, 1, 2, 3];
const [STAND_IN, DEAL_CODE] = [64, 63];
export const MAX_GAME_MOVES = 20_000;
const NODES = 500_000;

/** @type {Verdict[]} */
const VERDICTS = ["lost", "won", "unknown"];
/** @type {Advice["outlook"][]} */
const OUTLOOKS = ["line", "wins", "none-exists", "none-found", "finished"];
/** @type {(Judgement | null)[]} */
const JUDGEMENTS = [null, "inaccuracy", "mistake", "blunder"];

/** @template Answer @typedef {{request: number[], read: (reply: Reply) => Answer}} Question */

/** @param {View} view */
function positionWords(view) {
  const [named, { columns, reserve }] = [hiddenCards(view), standIn(view)];
  const hidden = (/** @type {string} */ card) => PACK.indexOf(card) + (named.includes(card) ? 0 : STAND_IN);
  const piles = columns.flatMap(({ down, up }) => [
    down.length,
    up.length,
    ...down.map(hidden),
    ...up.map((card) => PACK.indexOf(card)),
  ]);
  return [Number(VARIANTS[view.variant].anyCardFillsGap), reserve.length, ...reserve.map(hidden), ...piles];
}

/** @param {Played} game */
function gameWords({ start, moves, known = {}, hinted = [] }) {
  const words = moves.flatMap((move, i) => {
    const parts = partsOf(move);
    return [parts ? PACK.indexOf(parts.card) + 64 * (parts.column - 1) : DEAL_CODE, Number(hinted.includes(i))];
  });
  return [...positionWords(start), ...PACK.map((card) => known[card] ?? MAX_GAME_MOVES), moves.length, ...words];
}

export class Reply {
  #at = 0;

  /** @param {ArrayLike<number>} words */
  constructor(words) {
    this.words = words;
  }

  next() {
    return this.words[this.#at++];
  }

  /** @template Item @param {() => Item} readItem */
  list(readItem) {
    return Array.from({ length: this.next() }, readItem);
  }

  line() {
    return this.list(() => this.next()).map((code) =>
      code === DEAL_CODE ? DEAL : `${PACK[code % 64]}-${(code >> 6) + 1}`,
    );
  }

  /** @returns {Why | null} */
  why() {
    const [code, card, other, number, lit] = Array.from({ length: 5 }, () => this.next());
    const cards = PACK.filter((_, i) => Math.floor(lit / 2 ** i) % 2);
    return code
      ? { fact: Object.keys(FACTS)[code - 1], card: PACK[card] ?? null, other: PACK[other] ?? null, number, cards }
      : null;
  }
}

/** @param {Position} position @returns {Question<{verdict: Verdict, nodes: number}>} */
export const solve = (position) => ({
  request: [SOLVE, NODES, ...positionWords(position)],
  read: (reply) => ({ verdict: VERDICTS[reply.next()], nodes: reply.next() }),
});

/** The request holds no more than the view does. @param {View} view @param {boolean} [withChances] @returns {Question<Advice>} */
export const hint = (view, withChances = false) => ({
  request: [HINT, ...positionWords(view), 0, 0, Number(withChances)],
  read(reply) {
    const [outlook, verdict] = Array.from({ length: 5 }, () => reply.next());
    const lines = reply.list(() => ({ chance: [reply.next(), reply.next(), reply.next()][0], moves: reply.line() }));
    const rival = reply.next();
    return { outlook: OUTLOOKS[outlook], verdict: VERDICTS[verdict], lines, rival, why: rival ? reply.why() : null };
  },
});

/** @param {Played} game @returns {Question<Rescue>} */
export const rescue = (game) => ({
  request: [RESCUE, NODES, ...gameWords(game)],
  read(reply) {
    const [verdict, last, certain] = [reply.next(), reply.next(), reply.next()];
    return {
      verdict: VERDICTS[verdict],
      lastWinnable: last < 0 ? null : last,
      certain: certain > 0,
      moves: reply.line(),
    };
  },
});

/** @param {Played} game @param {number} index of the move @returns {Question<Step>} */
export const judge = (game, index) => ({
  request: [JUDGE, index, 0, ...gameWords(game)],
  read(reply) {
    const [chance, best, judgement] = [reply.next(), reply.next(), JUDGEMENTS[reply.next()]];
    return { chance, best, judgement, better: judgement ? reply.line() : [], why: judgement && reply.why() };
  },
});
