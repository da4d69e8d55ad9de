// Format 1 of what is stored and exported: making records, and telling valid ones from damaged or newer ones.

import { VARIANTS } from "../generated/variants.js";
import { isDay } from "../lib/days.js";

export const FORMAT = 1;

/** Twenty random hex digits. This does not use `crypto.randomUUID`, which is missing on plain HTTP. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A short name that depends only on the content (64-bit FNV-1a).
 * @param {unknown} content
 */
export function fingerprint(content) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(content))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16);
}

/**
 * @param {Start} start
 * @param {string[]} [moves]
 * @returns {SavedGame}
 */
export function newGame({ variant, deal, position, daily, grade }, moves = []) {
  const id = randomId();
  return {
    format: FORMAT,
    id,
    origin: id,
    variant,
    deal,
    position,
    daily,
    grade,
    moves,
    cursor: moves.length,
    state: "dealt",
    counts: deal !== null && moves.length === 0,
    winnable: grade ? true : null,
    aids: [],
    hint: null,
    elapsed: 0,
    updated: Date.now(),
    ended: null,
    endedOn: null,
  };
}

/**
 * The moves on the table, without those that have been undone.
 * @param {SavedGame} game
 */
export const played = (game) => game.moves.slice(0, game.cursor);

/** @param {SavedGame} game */
export const isOver = (game) => game.state === "won" || game.state === "lost";

/**
 * @param {SavedGame} a
 * @param {SavedGame} b
 */
export const byEnd = (a, b) => Number(a.ended) - Number(b.ended);

/**
 * A game's state, cursor and moves as one string, for checking whether two copies have got equally far.
 * @param {SavedGame} game
 */
export const progressOf = (game) => `${game.state} ${game.cursor} ${game.moves.join(" ")}`;

/** @typedef {(value: any) => boolean} Check */

/** @type {(...allowed: unknown[]) => Check} */
const oneOf =
  (...allowed) =>
  (value) =>
    allowed.includes(value);
/** @type {(pattern: RegExp) => Check} */
const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {Check} */
const whole = (value) => Number.isInteger(value) && value >= 0 && value < 8e15;
/** @type {Check} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/**
 * A field that a record may lack.
 * @type {(check: Check) => Check}
 */
const extra = (check) => (value) => value === undefined || check(value);
const flag = oneOf(true, false);
const name = text(/^[\w~-]{1,200}$/);
const moves = listOf(text(/^(deal|[A2-9TJQK][CDHS]-[1-7])$/));
const variant = oneOf(...Object.keys(VARIANTS));
/** @type {Check} */
const mark = (value) =>
  isObject(value) &&
  whole(value.index) &&
  oneOf("inaccuracy", "mistake", "blunder")(value.judgement) &&
  optional(name)(value.fact);

/** @type {Record<keyof SavedGame, Check>} */
const GAME = {
  format: oneOf(FORMAT),
  id: name,
  origin: name,
  variant,
  deal: optional(text(/^[1-9]\d{0,19}$/)),
  position: optional(text(/^[\w<>/| -]{1,400}$/)),
  daily: optional(isDay),
  grade: oneOf(null, "easy", "medium", "hard"),
  moves,
  cursor: whole,
  state: oneOf("dealt", "playing", "won", "lost"),
  counts: flag,
  winnable: optional(flag),
  aids: listOf(oneOf("hint", "undo", "restart", "rescue", "met", "see-through")),
  hint: optional((hint) => isObject(hint) && whole(hint.from) && moves(hint.moves) && typeof hint.reason === "string"),
  elapsed: whole,
  updated: whole,
  ended: optional(whole),
  endedOn: optional(isDay),
  known: extra((known) => isObject(known) && Object.values(known).every(whole)),
  hinted: extra(listOf(whole)),
  left: extra(listOf(whole)),
  review: extra((review) => isObject(review) && optional(whole)(review.losing) && listOf(mark)(review.marks)),
};
const GAME_FIELDS = Object.entries(GAME);

/** @type {Record<keyof Settings, Check>} */
const SETTINGS = {
  variant,
  grade: oneOf("any", "easy", "medium", "hard"),
  theme: oneOf("system", "light", "dark"),
  table: oneOf("green", "blue", "wine", "slate"),
  back: oneOf("crimson", "navy", "amber", "plum"),
  speed: oneOf("slow", "normal", "fast", "off"),
  language: text(/^[\w-]{0,20}$/),
  largePrint: flag,
  showKnown: flag,
  seeThrough: flag,
  toldOfErasing: flag,
  fourColour: flag,
  leftHanded: flag,
  sound: flag,
  hideClock: flag,
  markMovable: flag,
  singleTap: flag,
  warnLost: flag,
  letterKeys: flag,
  welcomed: flag,
};

/**
 * The name of a game's first invalid field, or null if the game is valid.
 * @param {any} game
 */
export function faultIn(game) {
  if (!isObject(game)) return "record";
  const fault = GAME_FIELDS.find(([field, check]) => !check(game[field]));
  if (fault) return fault[0];
  if ((game.deal === null) === (game.position === null)) return "deal";
  if (isOver(game) && (game.ended === null || game.endedOn === null)) return "ended";
  return game.cursor > game.moves.length ? "cursor" : null;
}

/**
 * @param {unknown} value
 * @returns {value is SavedGame}
 */
export const isGame = (value) => faultIn(value) === null;

/**
 * @param {any} value
 * @returns {value is SavedSettings}
 */
export function isSettings(value) {
  if (!(isObject(value) && value.format === FORMAT && whole(value.updated) && isObject(value.values))) return false;
  return Object.entries(SETTINGS).every(([field, check]) => !(field in value.values) || check(value.values[field]));
}

/**
 * @param {any} value
 * @returns {value is DealOrder}
 */
export function isOrder(value) {
  return (
    isObject(value) &&
    value.format === FORMAT &&
    name(value.seed) &&
    isObject(value.next) &&
    Object.values(value.next).every(whole)
  );
}

/**
 * @param {any} value
 * @returns {value is SavedPractice}
 */
export const isPractice = (value) => isObject(value) && value.format === FORMAT && listOf(text(/./))(value.solved);
