// Cards, moves and positions as text: reading them as people type them, checking them, and writing them.

import { COLUMNS, DEAL, PACK, Problem, RANKS, RESERVE_SIZE, SUITS } from "../cards/cards.js";
import { settle, standIn } from "./position.js";

const DASH = "[-\\u2010-\\u2015\\u2212]";
const VARIANT_FIRST = /^\s*(scorpion|wasp)( ?ii| ?2)? ?:/i;
const ALSO_UNKNOWN = ["??", "?", "**", "XX", "xx", "<??>"];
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

/**
 * A move may name the cards that it shows, as "7D-1:4S" does.
 * @param {string} text a list of moves, divided by commas, semicolons or white space
 */
export function readMoves(text) {
  const tight = text
    .replace(/\s+/g, " ")
    .replace(new RegExp(` ?${DASH} ?`, "g"), "-")
    .replace(/ ?: ?/g, ":");
  return (tight.match(/[^ ,;]+/g) ?? []).map((entry, i) => {
    const [move, ...shown] = entry.split(":");
    const [, card, column] = /^(\S{2,4}?)-0*([1-7])$/.exec(move) ?? [];
    if (!card && move.toLowerCase() !== DEAL) throw new Problem({ code: "not-a-move", number: i + 1, text: entry });
    return [card ? `${readCard(card)}-${column}` : DEAL, ...shown.map(readCard)].join(":");
  });
}

/** @param {string} text */
function readPile(text) {
  const words = text.match(/<[^<>]{0,8}>|\?\?|[^\s,;"\ufeff\u200b]+/g) ?? [];
  if (words.length === 1 && new RegExp(`^${DASH}$`).test(words[0])) return [];
  return words.map((word) => {
    if (ALSO_UNKNOWN.includes(word)) return { card: null, isDown: true };
    const isDown = /^<.*>$/.test(word);
    return { card: readCard(isDown ? word.slice(1, -1) : word), isDown };
  });
}

/**
 * Checks that no card appears twice, and that each suit is complete or absent, with null standing for any card. Returns
 * the suits that have left.
 * @param {(string | null)[]} cards
 */
function checkPack(cards) {
  const named = cards.flatMap((card) => card ?? []);
  const twice = named.find((card, i) => named.indexOf(card) !== i);
  if (twice) throw new Problem({ code: "card-twice", card: twice });
  const absent = [...SUITS].filter((suit) => !named.some((card) => card[1] === suit));
  const missing = PACK.filter((card) => !named.includes(card) && !absent.includes(card[1]));
  const unknown = cards.length - named.length;
  if (missing.length && !unknown) throw new Problem({ code: "cards-missing", text: missing.join(" ") });
  const hiddenSuits = (unknown - missing.length) / RANKS.length;
  if (!Number.isInteger(hiddenSuits) || hiddenSuits < 0 || hiddenSuits > absent.length)
    throw new Problem({ code: "unknown-count", count: unknown, number: missing.length });
  return absent.slice(0, absent.length - hiddenSuits);
}

/**
 * Reads, checks and settles a position in the one-line notation, in which a hidden card may be `??`. It may start
 * with its variant, as in "Wasp II: ?? ?? ...".
 * @param {string} text
 * @param {string} variant if it names none
 * @returns {View}
 */
export function readView(text, variant) {
  const [, name, second] = VARIANT_FIRST.exec(text) ?? [];
  const named = name && name.toLowerCase() + (second ? "2" : "");
  const [table, ...rest] = text.replace(VARIANT_FIRST, "").split("|");
  if (!table.includes("/")) throw new Problem({ code: "other-layout" });
  const piles = table.split("/").map(readPile);
  if (piles.length !== COLUMNS) throw new Problem({ code: "column-count", count: piles.length });
  const held = readPile(rest.join(" "));
  const reserve = held.map(({ card }) => card);
  const wrong = piles.findIndex((pile) => pile.some(({ isDown }, i) => isDown && i && !pile[i - 1].isDown));
  if (wrong >= 0) throw new Problem({ code: "down-on-up", column: wrong + 1 });
  if (![0, RESERVE_SIZE].includes(reserve.length)) throw new Problem({ code: "reserve-size" });
  const finished = checkPack([...piles.flat().map(({ card }) => card), ...reserve]);
  if (held.length && !held[0].isDown && piles.every((pile) => pile.length === 7 && !pile[0].isDown))
    throw new Problem({ code: "all-face-up" });
  const columns = piles.map((pile, i) => {
    const [down, up] = [true, false].map((side) =>
      pile.filter(({ isDown }) => isDown === side).map(({ card }) => card ?? ""),
    );
    const settled = settle(down, up, finished);
    if (settled.up[0] === "") throw new Problem({ code: "uncovered-unknown", column: i + 1 });
    return { down: settled.down.map((card) => card || null), up: settled.up };
  });
  return { variant: named || variant, columns, reserve, finished: finished.sort() };
}

/**
 * Like `readView`, with stand-ins for any unknown cards.
 * @param {string} text
 * @param {string} variant
 */
export const readPosition = (text, variant) => standIn(readView(text, variant));

/**
 * The one-line notation, without the variant, which links and stored games keep beside it.
 * @param {View} view
 */
export function writePosition({ columns, reserve }) {
  const hidden = (/** @type {(string | null)[]} */ cards) => cards.map((card) => (card ? `<${card}>` : "??"));
  const piles = columns.map(({ down, up }) => [...hidden(down), ...up].join(" ") || "-");
  return `${piles.join(" / ")} | ${hidden(reserve).join(" ") || "-"}`;
}
