// The rules of play. Positions and views are never changed in place.

import {
  columnOf,
  DEAL,
  groupOf,
  lowerOf,
  PACK,
  Problem,
  partsOf,
  RANKS,
  RESERVE_SIZE,
  targetOf,
} from "../cards/cards.js";
import { VARIANTS } from "../generated/variants.js";

/**
 * The face-down cards and the reserve.
 * @template {View} Seen
 * @param {Seen} view
 * @returns {Seen["reserve"]}
 */
export const hiddenCards = (view) => [...view.columns.flatMap(({ down }) => down), ...view.reserve];

/**
 * @param {View} view
 * @param {string} card
 */
const fillsGap = (view, card) => VARIANTS[view.variant].anyCardFillsGap || card[0] === "K";

/**
 * Why a move is illegal, or null if it is legal.
 * @param {View} view
 * @param {string} move
 * @returns {Remark | null}
 */
export function refusal(view, move) {
  const parts = partsOf(move);
  if (!parts) return view.reserve.length ? null : { code: "reserve-dealt" };
  const { card, column } = parts;
  const source = columnOf(view, card);
  const { up } = view.columns[column - 1];
  const target = targetOf(card);
  if (!source) return { code: "not-face-up", card };
  if (source === column) return { code: "already-there", card };
  if (!up.length) return fillsGap(view, card) ? null : { code: "kings-only" };
  if (up.at(-1) === target) return null;
  if (up.at(-1)?.[0] === "A") return { code: "on-ace" };
  if (!target) return { code: "king-needs-gap" };
  return up.includes(target) ? { code: "covered", card: target } : { code: "wrong-target", card, other: target };
}

/**
 * Every legal move, including pointless ones: first builds, then moves to empty columns, then dealing the reserve.
 * @param {View} view
 */
export function legalMoves(view) {
  const builds = view.columns.flatMap(({ up }, i) => {
    const lower = up.length ? lowerOf(up[up.length - 1]) : null;
    return [0, i + 1].includes(columnOf(view, lower)) ? [] : `${lower}-${i + 1}`;
  });
  const fillers = view.columns.flatMap(({ up }) => up).filter((card) => fillsGap(view, card));
  const parks = view.columns.flatMap(({ up }, i) => (up.length ? [] : fillers.map((card) => `${card}-${i + 1}`)));
  return [...builds, ...parks, ...(view.reserve.length ? [DEAL] : [])];
}

/**
 * Whether a legal move only shifts a whole column to an empty one, without changing what the reserve will land on.
 * @param {View} view
 * @param {string} move
 */
export function isPointless(view, move) {
  const parts = partsOf(move);
  if (!parts || view.columns[parts.column - 1].up.length) return false;
  const source = columnOf(view, parts.card);
  const { down, up } = view.columns[source - 1];
  const isWholeColumn = !down.length && up[0] === parts.card;
  const affectsReserve = view.reserve.length > 0 && Math.min(source, parts.column) <= RESERVE_SIZE;
  return isWholeColumn && !affectsReserve;
}

/** @param {View} view */
export const usefulMoves = (view) => legalMoves(view).filter((move) => !isPointless(view, move));

/** @param {View} view */
export function statusOf(view) {
  if (view.reserve.length) return "playing";
  if (view.columns.every(({ up }) => !up.length)) return "won";
  return usefulMoves(view).length ? "playing" : "stuck";
}

/**
 * A column once finished runs have left it and an uncovered card has turned.
 * @param {string[]} down
 * @param {string[]} up
 * @param {string[]} finished gains the suits that leave
 */
export function settle(down, up, finished) {
  const run = up.slice(-RANKS.length).reverse();
  const suit = up.at(-1)?.[1];
  if (suit && [...RANKS].every((rank, i) => run[i] === rank + suit)) {
    finished.push(suit);
    return settle(down, up.slice(0, -RANKS.length), finished);
  }
  return up.length ? { down, up } : { down: down.slice(0, -1), up: down.slice(-1) };
}

/**
 * @param {Position} position
 * @param {string} move
 * @returns {Position}
 */
export function play(position, move) {
  const why = refusal(position, move);
  if (why) throw new Problem(why);
  /** @type {string[]} */
  const left = [];
  const parts = partsOf(move);
  const group = parts ? groupOf(position, parts.card) : [];
  const columns = position.columns.map((column, i) => {
    const { down, up } = column;
    if (!parts) return i < RESERVE_SIZE ? settle(down, [...up, position.reserve[i]], left) : column;
    if (i === parts.column - 1) return settle(down, [...up, ...group], left);
    return up.includes(parts.card) ? settle(down, up.slice(0, -group.length), left) : column;
  });
  return {
    ...position,
    columns,
    reserve: parts ? position.reserve : [],
    finished: [...position.finished, ...left.sort()],
  };
}

/**
 * The start, and the position after each move.
 * @param {Position} start
 * @param {string[]} moves
 */
export function playAll(start, moves) {
  const positions = [start];
  for (const [i, move] of moves.entries()) {
    const why = refusal(positions[i], move);
    if (why) throw new Problem({ code: "illegal-move", number: i + 1, move, why });
    positions.push(play(positions[i], move));
  }
  return positions;
}

/**
 * What a player who knows these hidden cards sees.
 * @param {Position} position
 * @param {(card: string) => boolean} isKnown
 * @returns {View}
 */
export function viewOf(position, isKnown) {
  const masked = (/** @type {string[]} */ cards) => cards.map((card) => (isKnown(card) ? card : null));
  const columns = position.columns.map(({ down, up }) => ({ down: masked(down), up }));
  return { ...position, columns, reserve: masked(position.reserve) };
}

/**
 * The hidden cards that a view does not name, in the order of the pack.
 * @param {View} view
 */
export function unseenCards(view) {
  const named = new Set([...hiddenCards(view), ...view.columns.flatMap(({ up }) => up)]);
  return PACK.filter((card) => !named.has(card) && !view.finished.includes(card[1]));
}

/**
 * A full position that matches the view. The unknown cards are filled in, in the order of the pack.
 * @param {View} view
 * @returns {Position}
 */
export function standIn(view) {
  const spare = unseenCards(view);
  const filled = (/** @type {(string | null)[]} */ cards) => cards.map((card) => card ?? String(spare.shift()));
  const columns = view.columns.map(({ down, up }) => ({ down: filled(down), up }));
  return { ...view, columns, reserve: filled(view.reserve) };
}

/**
 * @param {Position} position
 * @param {string[]} moves
 * @returns {boolean}
 */
export function canPlayAll(position, [first, ...rest]) {
  return !first || (!refusal(position, first) && canPlayAll(play(position, first), rest));
}
