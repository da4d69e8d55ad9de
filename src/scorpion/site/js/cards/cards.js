// Cards as "7D", and moves as "7D-1" or "deal".

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const PACK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
export const COLUMNS = 7;
export const RESERVE_SIZE = 3;
export const DEAL = "deal";

/**
 * The card that this one goes on; a King has none.
 * @param {string} card
 */
export const targetOf = (card) => (card[0] === "K" ? null : RANKS[RANKS.indexOf(card[0]) + 1] + card[1]);

/**
 * The card that goes on this one; an Ace has none.
 * @param {string} card
 */
export const lowerOf = (card) => (card[0] === "A" ? null : RANKS[RANKS.indexOf(card[0]) - 1] + card[1]);

/**
 * The card and column of a move, or null for the reserve.
 * @param {string} move
 */
export const partsOf = (move) => (move === DEAL ? null : { card: move.slice(0, 2), column: Number(move.slice(3)) });

/**
 * The column, from 1, in which a card lies face up; or 0.
 * @param {View} view
 * @param {string | null} card
 */
export const columnOf = (view, card) => view.columns.findIndex(({ up }) => up.includes(card ?? "")) + 1;

/**
 * A face-up card and those on top of it.
 * @param {View} view
 * @param {string} card
 */
export function groupOf(view, card) {
  const up = view.columns[columnOf(view, card) - 1]?.up ?? [];
  return up.slice(up.indexOf(card));
}

/** Input that the rules refuse. */
export class Problem extends Error {
  /** @param {Remark} remark */
  constructor(remark) {
    super(remark.code);
    this.remark = remark;
  }
}
