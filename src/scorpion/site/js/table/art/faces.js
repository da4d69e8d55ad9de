// Card faces. The index is the rank at the top left and the suit at the top right; cards.css sizes it to the strip that
// shows. Below it is the picture, 88 by 100. Ranks are drawn, not typeset, to be as tall and bold on every device.

import { court } from "./courts.js";
import { sign } from "./suits.js";

/** @type {Record<string, string>} */
const RANKS = {
  A: "M0 18 7.5 0 15 18M2.8 12.6h9.4",
  2: "M1 4.5C2-1.6 13-1.6 13 5c0 4.5-9 8-12 13h13",
  3: "M1.5 0h11.3L6.3 7c9.5-.8 9.7 11.2.5 11.2-3 0-5-1-6-3",
  4: "M11 18V0L0 13h15",
  5: "M12.8 0H3L2 8c4-2.6 11.6-2 11.6 4.4 0 6.6-10 7.4-12.7 3",
  6: "M11.8.8C5.5-2 .8 2.5.8 11c0 9.6 13 9.6 13 1.4C13.8 5.4 2.7 5.2 1 11.5",
  7: "M.5 0h13.3C9.5 5.5 6.3 11.5 5.6 18",
  8: "M7.3 8.2c-7.6 0-7.6-8.4 0-8.4s7.6 8.4 0 8.4c-8.8 0-8.8 10 0 10s8.8-10 0-10Z",
  9: "M2.8 17.2C9.1 20 13.8 15.5 13.8 7c0-9.6-13-9.6-13-1.4 0 7 11.1 7.2 12.8.9",
  T: "M-1 3 3.5 0v18M16.5-.2c-8 0-8 18.4 0 18.4s8-18.4 0-18.4Z",
  J: "M6 0h6v12.5c0 7.6-11 7.6-11 .5",
  Q: "M8-.2c-10.5 0-10.5 17.7 0 17.7S18.5-.2 8-.2ZM9 12l7.5 7",
  K: "M1 0v18M13.5 0 1 11.5M6 7.5 14.5 18",
};

/** A King's letter wears a small crown, so that the Kings can be picked out at a glance. */
const CROWNED_KING = `<path class="ink" d="M0 3V-3l4 2.6L7.5-3.6 11-.4 15-3v6Z"/>
  <path class="letter" d="M2 6v12M13 6 2 13.6M6.5 11 13.8 18"/>`;

const RINGS = '<circle class="ring" cx="50" cy="83" r="38"/><circle class="ring beads" cx="50" cy="83" r="34.5"/>';
const EMBLEM = new URL("../../../img/scorpion.svg", import.meta.url);
const SCORPION = `<image href="${EMBLEM}" x="26" y="55" width="48" height="48"/>`;

const [LEFT, MIDDLE, RIGHT] = [27, 50, 73];
/**
 * Where the pips go, as heights from 0 to 1: first those of the two side columns, then those of the middle one.
 * @type {Record<string, number[][]>}
 */
const PIPS = {
  2: [[], [0.05, 0.95]],
  3: [[], [0, 0.5, 1]],
  4: [[0.05, 0.95], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

/**
 * @param {string} rank
 * @param {string} suit
 */
function pips(rank, suit) {
  if (rank === "A") return RINGS + sign(suit, 50, 83, 2.3);
  const [sides, middle] = PIPS[rank];
  const size = sides.length > 3 ? 0.92 : 1.08;
  /** @type {(x: number) => (height: number) => string} */
  const at = (x) => (height) => sign(suit, x, 50 + 66 * height, height > 0.5 ? -size : size);
  return [...sides.map(at(LEFT)), ...middle.map(at(MIDDLE)), ...sides.map(at(RIGHT))].join("");
}

/**
 * A portrait is cropped from below when a tall index leaves it less room. Any other picture shrinks.
 * @param {string} rank
 * @param {string} suit
 */
function picture(rank, suit) {
  const figure = court(rank, suit);
  const start = '<svg class="art" aria-hidden="true" viewBox="6 33 88 100"';
  if (figure) return `${start} preserveAspectRatio="xMidYMin slice">${figure}</svg>`;
  if (rank + suit === "AS") return `${start}>${sign(suit, 50, 83, 4.3)}${SCORPION}</svg>`;
  return `${start}><g class="pips">${pips(rank, suit)}</g>${sign(suit, 50, 83, 3.2, "ink large")}</svg>`;
}

/** @param {string} rank */
function letter(rank) {
  const box = { T: "-3 -2 28 22", K: "-2 -3.6 20.5 23.6" }[rank] ?? "-2 -2 20.5 22";
  const shape = rank === "K" ? CROWNED_KING : `<path class="letter" d="${RANKS[rank]}"/>`;
  return `<svg class="rank rank-${rank}" aria-hidden="true" viewBox="${box}" preserveAspectRatio="none">${shape}</svg>`;
}

/**
 * The three parts of a face: rank, suit and picture.
 * @param {string} card such as "7D"
 */
export function face(card) {
  const [rank, suit] = card;
  const corner = `<svg class="suit" aria-hidden="true" viewBox="-10 -10.5 20 21">${sign(suit, 0, 0, 1)}</svg>`;
  const holder = document.createElement("template");
  holder.innerHTML = letter(rank) + corner + picture(rank, suit);
  return holder.content;
}
