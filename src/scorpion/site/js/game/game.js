// What all stored records have in common, and the plain facts of a stored game. docs/formats.md describes them.

import { isObject, LAST_TIME } from "../lib/checks.js";
import { lineOfNodes, nodesAlong, treeOf } from "./tree.js";

/** Of every record, and of an export. migrations.js brings each earlier format up to it. */
export const FORMAT = 3;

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
  const now = Date.now();
  const steps = written.map((move) => ({ move: move.slice(0, 4), told: move.slice(4), at: now }));
  return {
    format: FORMAT,
    id: randomId(),
    variant,
    deal,
    position,
    daily,
    grade,
    winnable: grade ? true : null,
    tree: treeOf(lineOfNodes(steps)),
    seenElsewhere: {},
    moves: steps.map(({ move }) => move),
    cursor: steps.length,
    hint: null,
    placed: now,
    state: "dealt",
    ended: null,
    endedOn: null,
    endChanged: 0,
    help: {},
    aids: [],
    counts: deal !== null && steps.length === 0,
    elapsed: 0,
    begunOn: null,
    friends: [],
    updated: now,
  };
}

/**
 * Works out a game's `aids` from its `help`, in the order of first use. A win keeps those that it had.
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
export function withAids(game) {
  if (game.state === "won") return game;
  const sorted = Object.entries(game.help).sort(([one, a], [other, b]) => a - b || (one < other ? -1 : 1));
  return { ...game, aids: sorted.map(([aid]) => /** @type {Aid} */ (aid)) };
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
 * The moves of the line that the player is on, each with the cards that they said it showed, as "7D-1:4S".
 * @param {SavedGame} game
 */
export function toldMoves(game) {
  const nodes = isOwn(game) ? nodesAlong(game.tree, game.moves) : [];
  return game.moves.map((move, i) => move + (nodes[i]?.told ?? ""));
}

/** @param {SavedGame} game */
export const isOver = (game) => game.state === "won" || game.state === "lost";

/**
 * @param {SavedGame} a
 * @param {SavedGame} b
 */
export const byEnd = (a, b) => Number(a.ended) - Number(b.ended);
