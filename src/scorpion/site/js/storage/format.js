// What is stored and exported: making records, and telling valid ones from damaged or newer ones.

import { VARIANTS } from "../generated/variants.js";
import { isDay } from "../lib/days.js";

/** The format of an export. migrations.js brings each earlier one up to it. */
export const FORMAT = 2;

/**
 * The `format` inside a game, the settings, the order and the practice. Format 2 only adds fields to these, so they
 * keep the number that a tab of an older release can still read and play on with.
 */
export const RECORD_FORMAT = 1;

const LAST_TIME = 8e15 - 1;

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
 * JSON with each object's keys in order, so that equal records give equal text.
 * @param {unknown} content
 */
export const canonical = (content) =>
  JSON.stringify(content, (_, value) =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );

/**
 * The time of a change: now, or just after the change that it replaces if that was made by a clock that runs ahead.
 * @param {number} before
 */
export const timeAfter = (before, now = Date.now()) => Math.min(Math.max(now, before + 1), LAST_TIME);

/**
 * @param {Start} start
 * @param {string[]} [written] its moves, which may name the cards that they show
 * @returns {SavedGame}
 */
export function newGame({ variant, deal, position, daily, grade }, written = []) {
  const moves = written.map((move) => move.slice(0, 4));
  const id = randomId();
  return {
    format: RECORD_FORMAT,
    id,
    origin: id,
    variant,
    deal,
    position,
    daily,
    grade,
    moves,
    ...(isOwn({ position }) && { told: written.map((move) => move.slice(4)) }),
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

/**
 * Whether a game is played with the player's own cards, and so began with some unknown.
 * @param {Pick<Start, "position">} game
 */
export const isOwn = ({ position }) => Boolean(position?.includes("??"));

/**
 * A game's moves, each with the cards that the player said it showed.
 * @param {Line} game
 */
export const toldMoves = ({ moves, told }) => moves.map((move, i) => move + (told?.[i] ?? ""));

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
const whole = (value) => Number.isInteger(value) && value >= 0 && value <= LAST_TIME;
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

/** @type {(check: Check) => Check} */
const each = (check) => (value) => isObject(value) && Object.values(value).every(check);

/** The fields that a game shares with its review. */
const LINE = {
  origin: name,
  variant,
  deal: optional(text(/^[1-9]\d{0,19}$/)),
  position: optional(text(/^[\w<>?/| -]{1,400}$/)),
  grade: oneOf(null, "easy", "medium", "hard"),
  moves,
  aids: listOf(oneOf("hint", "undo", "restart", "rescue", "met", "see-through")),
  known: extra(each(whole)),
  hinted: extra(listOf(whole)),
  told: extra(listOf(text(/^(:[A2-9TJQK][CDHS])*$/))),
  advised: extra(listOf(whole)),
  updated: whole,
};

/** @type {Record<keyof SavedGame, Check>} */
const GAME = {
  format: oneOf(RECORD_FORMAT),
  id: name,
  ...LINE,
  daily: optional(isDay),
  cursor: whole,
  state: oneOf("dealt", "playing", "won", "lost"),
  counts: flag,
  winnable: optional(flag),
  hint: optional((hint) => isObject(hint) && whole(hint.from) && moves(hint.moves) && typeof hint.reason === "string"),
  elapsed: whole,
  ended: optional(whole),
  endedOn: optional(isDay),
  begunOn: extra(isDay),
  rival: extra((rival) => isObject(rival) && moves(rival.moves) && whole(rival.elapsed) && flag(rival.isAided)),
  left: extra(listOf(whole)),
  copies: extra(listOf((copy) => copy?.copies === undefined && isGame(copy))),
  review: extra((review) => isObject(review) && optional(whole)(review.losing) && listOf(mark)(review.marks)),
};
const GAME_FIELDS = Object.entries(GAME);

/** @type {Record<keyof Review, Check>} */
const REVIEW = {
  format: oneOf(2),
  ...LINE,
  isDone: flag,
  losing: optional(whole),
  marks: listOf(mark),
  card: extra(
    (card) =>
      isObject(card) &&
      typeof card.accuracy === "number" &&
      listOf((decision) => whole(decision?.index) && flag(decision.isRight))(card.decisions) &&
      [card.best, card.worst].every(optional(whole)),
  ),
};
const REVIEW_FIELDS = Object.entries(REVIEW);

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
  statisticsFrom: whole,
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
  if (game.copies?.some((/** @type {SavedGame} */ copy) => copy.origin !== game.origin)) return "copies";
  return game.cursor > game.moves.length ? "cursor" : null;
}

/**
 * @param {unknown} value
 * @returns {value is SavedGame}
 */
export const isGame = (value) => faultIn(value) === null;

/**
 * @param {any} value
 * @returns {value is Review}
 */
export const isReview = (value) =>
  isObject(value) &&
  REVIEW_FIELDS.every(([field, check]) => check(value[field])) &&
  (value.deal === null) !== (value.position === null) &&
  value.marks.every((/** @type {Mark} */ { index }) => index < value.moves.length);

/**
 * @param {any} value
 * @returns {value is SavedSettings}
 */
export function isSettings(value) {
  if (!(isObject(value) && value.format === RECORD_FORMAT && isObject(value.values))) return false;
  if (!(whole(value.updated) && extra(each(whole))(value.times))) return false;
  return Object.entries(SETTINGS).every(([field, check]) => !(field in value.values) || check(value.values[field]));
}

/**
 * @param {any} value
 * @returns {value is DealOrder}
 */
export const isOrder = (value) =>
  isObject(value) && value.format === RECORD_FORMAT && name(value.seed) && each(whole)(value.next);

/**
 * @param {any} value
 * @returns {value is SavedPractice}
 */
export const isPractice = (value) =>
  isObject(value) && value.format === RECORD_FORMAT && listOf(text(/./))(value.solved);

/**
 * @param {any} value
 * @returns {value is SavedTries}
 */
export const isTries = (value) =>
  isObject(value) &&
  value.format === 2 &&
  listOf((one) => Array.isArray(one) && text(/./)(one[0]) && whole(one[1]) && flag(one[2]))(value.tries);
