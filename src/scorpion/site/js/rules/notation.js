// Cards, moves and positions as text: reading them as people type them, checking them, and writing them.

import { COLUMNS, DEAL, PACK, Problem, RESERVE_SIZE, SUITS } from "../cards/cards.js";
import { splitPiles, wordsOf } from "./layouts.js";
import { settle } from "./position.js";

const DASH = "[-\\u2010-\\u2015\\u2212]";
const SIGNS = "♣♦♥♠♧♢♡♤";

/**
 * Reads `TH`, `10h` or `T♥`.
 * @param {string} text
 */
function readCard(text) {
  const card = text
    .replace(/\ufe0e|\ufe0f/g, "")
    .replace(/[♠-♧]/g, (sign) => SUITS[SIGNS.indexOf(sign) % SUITS.length])
    .toUpperCase()
    .replace("10", "T");
  if (!PACK.includes(card)) throw new Problem({ code: "not-a-card", text });
  return card;
}

/** @param {string} text a list of moves, divided by commas, semicolons or white space */
export function readMoves(text) {
  const entries = text.replace(new RegExp(`\\s*${DASH}\\s*`, "g"), "-").match(/[^\s,;]+/g) ?? [];
  return entries.map((entry, i) => {
    if (entry.toLowerCase() === DEAL) return DEAL;
    const [, card, column] = /^(\S{2,4}?)-0*([1-7])$/.exec(entry) ?? [];
    if (!card) throw new Problem({ code: "not-a-move", number: i + 1, text: entry });
    return `${readCard(card)}-${column}`;
  });
}

/** @param {string} text */
function readPile(text) {
  const words = wordsOf(text);
  if (words.length === 1 && new RegExp(`^${DASH}$`).test(words[0])) return [];
  return words.map((word) => {
    if (word.includes("??")) throw new Problem({ code: "unnamed-card" });
    const isDown = /^<.*>$/.test(word);
    return { card: readCard(isDown ? word.slice(1, -1) : word), isDown };
  });
}

/**
 * Checks that no card appears twice, and that each suit is complete or absent. Returns the absent suits.
 * @param {string[]} cards
 */
function checkPack(cards) {
  const twice = cards.find((card, i) => cards.indexOf(card) !== i);
  if (twice) throw new Problem({ code: "card-twice", card: twice });
  const absent = [...SUITS].filter((suit) => !cards.some((card) => card[1] === suit));
  const missing = PACK.filter((card) => !cards.includes(card) && !absent.includes(card[1]));
  if (missing.length) throw new Problem({ code: "cards-missing", text: missing.join(" ") });
  return absent;
}

/**
 * Reads, checks and settles a position.
 * @param {string} text
 * @param {string} variant
 * @param {Remark[]} [notes] gains a remark on each guess
 * @returns {Position}
 */
export function readPosition(text, variant, notes = []) {
  const split = splitPiles(text, notes);
  if (split.piles.length === 1 && wordsOf(text).length === PACK.length) throw new Problem({ code: "unknown-order" });
  if (split.piles.length !== COLUMNS) throw new Problem({ code: "column-count", count: split.piles.length });
  const piles = split.piles.map(readPile);
  const reserve = readPile(split.reserve ?? "").map(({ card }) => card);
  const wrong = piles.findIndex((pile) => pile.some(({ isDown }, i) => isDown && i && !pile[i - 1].isDown));
  if (wrong >= 0) throw new Problem({ code: "down-on-up", column: wrong + 1 });
  if (![0, RESERVE_SIZE].includes(reserve.length)) throw new Problem({ code: "reserve-size" });
  const finished = checkPack([...piles.flat().map(({ card }) => card), ...reserve]);
  if (reserve.length && piles.every((pile) => pile.length === 7 && !pile[0].isDown))
    notes.push({ code: "all-face-up" });
  const columns = piles.map((pile) => {
    const [down, up] = [true, false].map((side) =>
      pile.filter(({ isDown }) => isDown === side).map(({ card }) => card),
    );
    return settle(down, up, finished);
  });
  return { variant, columns, reserve, finished: finished.sort() };
}

/**
 * The one-line notation.
 * @param {View} view
 */
export function writePosition({ columns, reserve }) {
  const hidden = (/** @type {(string | null)[]} */ cards) => cards.map((card) => (card ? `<${card}>` : "??"));
  const piles = columns.map(({ down, up }) => [...hidden(down), ...up].join(" ") || "-");
  return `${piles.join(" / ")} | ${hidden(reserve).join(" ") || "-"}`;
}
