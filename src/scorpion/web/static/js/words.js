// How cards, moves, games and times are put to the player.

/** @type {Record<string, string>} */
const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
export const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} amount @param {string} noun */
export const counted = (amount, noun) => `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;

/** @param {string} card */
export const cardName = (card) => `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`;

/** The card and column of a move, or null for the reserve. @param {string} move */
export function readMove(move) {
  return move === "deal" ? null : { card: move.slice(0, 2), column: Number(move.slice(3)) };
}

/** @param {string} move */
export function moveName(move) {
  const parts = readMove(move);
  return parts ? `${cardName(parts.card)} to column ${parts.column}` : "Deal the reserve";
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} [parts] */
export function dayName(day, parts = { day: "numeric", month: "short", year: "numeric" }) {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** @param {Start} game */
export function gameName({ variant, deal, daily }) {
  if (daily) return `${capital(variant)} daily, ${dayName(daily)}`;
  return `${capital(variant)} ${deal ? `deal ${deal}` : "position"}`;
}
