// A stored game's fields, each with its check and its rule for merging two copies of the game.
//
// Every rule is a union, or takes the copy that comes first in a fixed order. So the result does not depend on the
// order in which copies meet, or on how often they do.

import { VARIANTS } from "../generated/variants.js";
import { flag, isObject, listOf, mapOf, moves, name, oneOf, orNull, shaped, text, whole } from "../lib/checks.js";
import { isDay } from "../lib/days.js";
import { canonical, FORMAT, withAids } from "./game.js";
import { isTree, nodesOf, treeOf } from "./tree.js";

/** @typedef {(one: any, other: any, games: [SavedGame, SavedGame]) => unknown} Rule is given the field's two values */

const STATES = ["dealt", "playing", "lost", "won"];
const aid = oneOf("hint", "undo", "restart", "rescue", "met", "see-through");

/** @type {Rule} */
const same = (one) => one;

/**
 * For what may be unknown, and then is null.
 * @type {Rule}
 */
const firstKnown = (one, other) => (one === null || (other !== null && other < one) ? other : one);

/**
 * For a map to times.
 * @type {Rule}
 */
const earliestOfEach = (one, other) =>
  Object.fromEntries([...Object.entries(one), ...Object.entries(other)].sort(([, a], [, b]) => b - a));

/**
 * Each friend's game once, with the one that was opened last at the end.
 * @param {Friend[]} one
 * @param {Friend[]} other
 */
export function allFriends(one, other) {
  const keyOf = (/** @type {Friend} */ friend) => canonical({ ...friend, opened: 0 });
  const sorted = [...one, ...other].sort((a, b) => a.opened - b.opened || (keyOf(a) < keyOf(b) ? -1 : 1));
  return sorted.filter((friend, i) => !sorted.slice(i + 1).some((later) => keyOf(later) === keyOf(friend)));
}

/**
 * Takes a field from the copy with the greater rank, at the first place where the ranks differ.
 * @param {(game: SavedGame) => (number | string)[]} rankOf
 * @returns {Rule}
 */
const byRank = (rankOf) => (one, other, games) => {
  const [a, b] = games.map(rankOf);
  const differs = a.findIndex((each, i) => each !== b[i]);
  return differs < 0 || a[differs] > b[differs] ? one : other;
};

/**
 * A win comes before all else: one that counts, and then the earlier. Without one, it is the copy that was played last.
 * A give-up is a change of place too, so any play that came after it takes it back.
 * @param {SavedGame} game
 */
function standingOf(game) {
  const { state, ended, placed } = game;
  const ofWin = state === "won" ? [1, Number(game.counts), -Number(ended), -game.elapsed, String(game.aids)] : [0];
  const rest = [game.position, game.moves, game.cursor, game.hint && canonical(game.hint), ended, game.endedOn];
  return [...ofWin, Number(state !== "dealt"), placed, Number(state === "playing"), game.endChanged, rest.join(" ")];
}

/** Where the game stands and how it ended come from one copy, so that they are what some player really had. */
const byStanding = byRank(standingOf);

/**
 * For what belongs to a win, and is gathered from every copy until there is one.
 * @param {Rule} gather
 * @returns {Rule}
 */
const winOrElse = (gather) => (one, other, games) =>
  (games.some(({ state }) => state === "won") ? byStanding : gather)(one, other, games);

/** @type {Rule} */
const greater = (one, other) => Math.max(one, other);

/** @type {Record<keyof SavedGame, {check: import("../lib/checks.js").Check, merge: Rule}>} */
export const FIELDS = {
  format: { check: oneOf(FORMAT), merge: same },
  id: { check: name, merge: same },
  variant: { check: oneOf(...Object.keys(VARIANTS)), merge: same },
  deal: { check: orNull(text(/^[1-9]\d{0,19}$/)), merge: same },
  position: { check: orNull(text(/^[\w<>?/| -]{1,400}$/)), merge: byStanding },
  daily: { check: orNull(isDay), merge: firstKnown },
  grade: { check: oneOf(null, "easy", "medium", "hard"), merge: firstKnown },
  winnable: { check: orNull(flag), merge: firstKnown },

  tree: { check: isTree, merge: (one, other) => (one === other ? one : treeOf(nodesOf(one), nodesOf(other))) },
  seenElsewhere: { check: mapOf(whole), merge: earliestOfEach },

  moves: { check: moves, merge: byStanding },
  cursor: { check: whole, merge: byStanding },
  hint: { check: orNull(shaped({ from: whole, moves })), merge: byStanding },
  placed: { check: whole, merge: byStanding },

  state: { check: oneOf(...STATES), merge: byStanding },
  ended: { check: orNull(whole), merge: byStanding },
  endedOn: { check: orNull(isDay), merge: byStanding },
  endChanged: { check: whole, merge: byStanding },

  help: { check: (help) => mapOf(whole)(help) && Object.keys(help).every(aid), merge: earliestOfEach },
  aids: { check: listOf(aid), merge: byStanding }, // Without a win, `merged` works it out from `help`.
  counts: { check: flag, merge: winOrElse((one, other) => one && other) },
  elapsed: { check: whole, merge: winOrElse(greater) },
  begunOn: { check: orNull(isDay), merge: firstKnown },
  friends: { check: listOf(shaped({ moves, elapsed: whole, isAided: flag, opened: whole })), merge: allFriends },
  updated: { check: whole, merge: greater },
};
const ENTRIES = /** @type {[keyof SavedGame, (typeof FIELDS)["id"]][]} */ (Object.entries(FIELDS));

/**
 * The name of a game's first invalid field, or null if the game is valid.
 * @param {any} game
 */
export function faultIn(game) {
  if (!isObject(game)) return "record";
  const fault = ENTRIES.find(([field, { check }]) => !check(game[field]));
  if (fault) return fault[0];
  if ((game.deal === null) === (game.position === null)) return "deal";
  if (["won", "lost"].includes(game.state) && (game.ended === null || game.endedOn === null)) return "ended";
  return game.cursor > game.moves.length ? "cursor" : null;
}

/**
 * @param {unknown} value
 * @returns {value is SavedGame}
 */
export const isGame = (value) => faultIn(value) === null;

/**
 * Merges two copies of one game.
 * @param {SavedGame} one
 * @param {SavedGame} other
 */
export function merged(one, other) {
  const fields = ENTRIES.map(([field, { merge }]) => [field, merge(one[field], other[field], [one, other])]);
  return withAids(Object.fromEntries(fields));
}
