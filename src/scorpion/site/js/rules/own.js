// A game with the player's own cards, whose hidden ones are learned as the moves show them. See rules/own.py.

import { columnOf, Problem, partsOf } from "../cards/cards.js";
import { hiddenCards, play, refusal, standIn } from "./position.js";

/**
 * The hidden cards that a legal move shows, each with its column: the reserve's, and then those that turn, the source
 * column's first.
 * @param {Position} position
 * @param {string} move
 */
function shownBy(position, move) {
  const after = play(position, move);
  const source = columnOf(position, partsOf(move)?.card ?? null);
  const turned = position.columns
    .map(({ down }, i) => ({ card: String(down.at(-1)), column: i + 1, isDealt: false }))
    .filter(({ column }) => after.columns[column - 1].down.length < position.columns[column - 1].down.length)
    .sort((a, b) => Number(b.column === source) - Number(a.column === source));
  const dealt = after.reserve.length ? [] : position.reserve.map((card, i) => ({ card, column: i + 1, isDealt: true }));
  return [...dealt, ...turned];
}

/**
 * @param {Position} position
 * @param {string} one
 * @param {string} other
 * @returns {Position}
 */
function swapped(position, one, other) {
  const swap = (/** @type {string[]} */ cards) => cards.map((card) => ({ [one]: other, [other]: one })[card] ?? card);
  const columns = position.columns.map(({ down, up }) => ({ down: swap(down), up }));
  return { ...position, columns, reserve: swap(position.reserve) };
}

/**
 * Plays moves such as "7D-1:4S". Gives the start with each card that was named in its place, and the cards whose places
 * are still unknown. If the last move shows a card that it does not name, `wanted` says where.
 * @param {View} view at the start
 * @param {string[]} moves
 */
export function playOwn(view, moves) {
  let start = standIn(view);
  let position = start;
  const unknown = new Set(hiddenCards(start).filter((card) => !hiddenCards(view).includes(card)));
  for (const [i, written] of moves.entries()) {
    const [move, ...names] = written.split(":");
    const illegal = (/** @type {Remark} */ why) => new Problem({ code: "illegal-move", number: i + 1, move, why });
    const why = refusal(position, move);
    if (why) throw illegal(why);
    // A card of the reserve can finish a run and so turn another, so what is shown is worked out again each time.
    for (let place = 0; place < shownBy(position, move).length; place += 1) {
      const { card, ...wanted } = shownBy(position, move)[place];
      if (!unknown.has(card)) {
        if (names[0] === card) names.shift();
        continue;
      }
      if (!names.length && unknown.size > 1) {
        if (i + 1 < moves.length) throw illegal({ code: "unnamed-card" });
        return { start, unknown, wanted };
      }
      const told = names.shift() ?? card;
      if (!unknown.delete(told)) throw illegal({ code: "not-shown", card: told });
      [start, position] = [swapped(start, card, told), swapped(position, card, told)];
    }
    if (names.length) throw illegal({ code: "not-shown", card: names[0] });
    position = play(position, move);
  }
  return { start, unknown, wanted: null };
}

/**
 * Like `playOwn`, but every move must name what it shows.
 * @param {View} view
 * @param {string[]} moves
 */
export function playTold(view, moves) {
  const own = playOwn(view, moves);
  const why = { code: "unnamed-card" };
  if (own.wanted) throw new Problem({ code: "illegal-move", number: moves.length, move: moves.at(-1), why });
  return own;
}
