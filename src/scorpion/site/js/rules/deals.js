// Deal numbers. A number shuffles the pack as that game number does in PySolFC, and never changes.

import { COLUMNS, RANKS, RESERVE_SIZE, SUITS } from "../cards/cards.js";
import { VARIANTS } from "../generated/variants.js";

export const FIRST_MERSENNE_DEAL = 32000n;
const WORDS = 624;

/**
 * The Mersenne Twister, seeded as Python's `random` seeds it. It never regenerates its state, so only the first 113
 * numbers are right. A shuffle needs 51.
 * @param {bigint} seed
 */
function twister(seed) {
  const key = [];
  for (let rest = seed; rest; rest >>= 32n) key.push(Number(rest & 0xffffffffn));
  const state = new Uint32Array(WORDS);
  /** @type {(i: number, factor: number) => number} */
  const stirred = (i, factor) => Math.imul(state[i - 1] ^ (state[i - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let i = 1; i < WORDS; i += 1) state[i] = stirred(i, 1812433253) + i;
  for (let turn = 0; turn < 2 * WORDS - 1; turn += 1) {
    const i = 1 + (turn % (WORDS - 1));
    const j = turn % key.length;
    state[i] = turn < WORDS ? (state[i] ^ stirred(i, 1664525)) + key[j] + j : (state[i] ^ stirred(i, 1566083941)) - i;
    if (i === WORDS - 1) state[0] = state[i];
  }
  state[0] = 0x80000000;
  let n = 0;
  const next = () => {
    const mixed = (state[n] & 0x80000000) | (state[n + 1] & 0x7fffffff);
    let word = state[n + 397] ^ (mixed >>> 1) ^ (mixed & 1 ? 0x9908b0df : 0);
    n += 1;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return word ^ (word >>> 18);
  };
  return () => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
}

/**
 * The pack in the order in which the deal hands it out.
 * @param {bigint} number
 */
function shuffled(number) {
  const draw = number < FIRST_MERSENNE_DEAL ? null : twister(number);
  const cards = draw
    ? [..."CSHD"].flatMap((suit) => [...RANKS].map((rank) => rank + suit))
    : [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));
  let x = Number(number);
  for (let i = cards.length - 1; i > 0; i -= 1) {
    x = (Math.imul(214013, x) + 2531011) & 0x7fffffff;
    const j = draw ? Math.floor(draw() * (i + 1)) : (x >> 16) % (i + 1);
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return cards.reverse();
}

/**
 * @param {string} number
 * @param {string} variant
 * @returns {Position}
 */
export function deal(number, variant) {
  const cards = shuffled(BigInt(number));
  const reserve = cards.splice(-RESERVE_SIZE);
  const columns = VARIANTS[variant].faceDown.map((down, column) => {
    const pile = cards.filter((_, i) => i % COLUMNS === column);
    return { down: pile.slice(0, down), up: pile.slice(down) };
  });
  return { variant, columns, reserve, finished: [] };
}
