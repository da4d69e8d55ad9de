// A finished game in a link's `beat`: `<moves>-<seconds>-<help>-<check>`. docs/formats.md describes it.

import { DEAL, PACK, partsOf } from "../cards/cards.js";
import { sha256 } from "../lib/sha256.js";
import { deal } from "./deals.js";
import { legalMoves, play, refusal } from "./position.js";

/** One for each card of the pack. */
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const FORM = /^([A-Za-z0-7]{1,4000})-(\d{1,7})-([au])-([0-9a-z]{4})$/;

/**
 * Tells a link that was cut or changed by accident. It is no signature: a win is proven by its moves.
 * @param {Pick<Start, "variant" | "deal">} start
 * @param {string} body
 */
const checkOf = ({ variant, deal: number }, body) =>
  (sha256(`${variant} ${number} ${body}`)[0] % 36 ** 4).toString(36).padStart(4, "0");

/**
 * A move is its card's letter, with the column after it only if that is a gap. 0 deals the reserve.
 * @param {Pick<Start, "variant" | "deal">} start
 * @param {FriendsResult} result
 */
export function writeChallenge(start, { moves, elapsed, isAided }) {
  let position = deal(String(start.deal), start.variant);
  const letters = moves.map((move) => {
    const parts = partsOf(move);
    const isGap = parts && !position.columns[parts.column - 1].up.length;
    position = play(position, move);
    return parts ? LETTERS[PACK.indexOf(parts.card)] + (isGap ? parts.column : "") : "0";
  });
  const body = `${letters.join("")}-${Math.min(Math.floor(elapsed / 1000), 9_999_999)}-${isAided ? "a" : "u"}`;
  return `${body}-${checkOf(start, body)}`;
}

/**
 * Replays a link's game by the rules. Returns null if it is cut, changed or illegal.
 * @param {Pick<Start, "variant" | "deal">} start
 * @param {string} text
 * @returns {FriendsResult | null}
 */
export function readChallenge(start, text) {
  const [, letters, seconds, help, check] = FORM.exec(text) ?? [];
  if (!letters || !start.deal || check !== checkOf(start, `${letters}-${seconds}-${help}`)) return null;
  let position = deal(start.deal, start.variant);
  const moves = [];
  for (const [, letter, gap] of letters.matchAll(/(.)([1-7]?)/g)) {
    const card = PACK[LETTERS.indexOf(letter)];
    const build = legalMoves(position).find((each) => each.startsWith(card));
    const move = letter === "0" ? DEAL : card && (gap ? `${card}-${gap}` : build);
    if (!move || refusal(position, move)) return null;
    position = play(position, move);
    moves.push(move);
  }
  return { moves, elapsed: 1000 * Number(seconds), isAided: help === "a" };
}
