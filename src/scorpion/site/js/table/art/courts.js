// King, Queen and Jack: one large portrait each, since a double-headed figure is a blur at 50 px.
// Colours come from cards.css, which dresses each suit differently.

import { sign } from "./suits.js";

/** @type {(paint: string, d: string) => string} */
const shape = (paint, d) => `<path class="${paint}" d="${d}"/>`;
/** @type {(paint: string, r: number, ...centres: [number, number][]) => string} */
const dots = (paint, r, ...centres) =>
  centres.map(([x, y]) => `<circle class="${paint}" cx="${x}" cy="${y}" r="${r}"/>`).join("");
/** @type {(half: string) => string} */
const mirrored = (half) => `${half}<g transform="matrix(-1 0 0 1 100 0)">${half}</g>`;

const NECK = shape("skin", "M44 82v14q6 7 12 0V82Z");
const FACE =
  shape("skin", "M37 58v13c0 10 6 17 13 17s13-7 13-17V58Z") +
  mirrored(
    dots("blush", 2.8, [41.8, 76]) +
      shape("white", "M40.5 69.5q3.5-3.4 7 0-3.5 2.2-7 0Z") +
      dots("dark", 1.35, [44.4, 69]) +
      shape("line", "M40 65.3q4-2.3 7.6-.3"),
  ) +
  shape("line", "M50.4 69q-.2 4-2.2 7 1.6 1.3 3.4.4");
const LIPS = shape("lips", "M46 80.6q2.4-1.6 4-.6 1.6-1 4 .6-4 4-8 0Z");

/** @param {string} suit */
const king = (suit) =>
  mirrored(shape("hair", "M38 56c-7 5-5 14-8 21-3 8 3 13 10 11Z")) +
  shape("robe", "M9 133c0-24 8-35 29-42h24c21 7 29 18 29 42Z") +
  shape("tunic", "M40 96h20l3 37H37Z") +
  mirrored(
    shape("white", "M40 88c-10 2-18 6-23 12 8 8 15 18 16 33h9c1-16 1-30-2-45Z") +
      shape("dark", "m27 98 1.4 4h-2.8Zm8 4 1.4 4h-2.8Zm-2 10 1.4 4h-2.8Zm4.5 10 1.4 4h-2.8Z") +
      shape("braid", "M15 113q8 8 9 19M11.5 122q4 5 4.5 10"),
  ) +
  FACE +
  shape("hair", "M37 72c-2 14 4 26 13 33 9-7 15-19 13-33-2 6-5 8-13 7-8 1-11-1-13-7Z") +
  shape("lips", "M46.5 83h7q-3.5 3.6-7 0Z") +
  mirrored(shape("hair", "M50 78c-4-2-7 3-11 2 2 5 8 4 11 1Z") + shape("line", "M43 87q1 6 4 10")) +
  shape("tunic", "M36 52c0-16 28-16 28 0Z") +
  shape("gold", "m35 57-5-17 11 9 9-13 9 13 11-9-5 17Z") +
  shape("gold", "M34.5 55q15.5-3 31 0v6q-15.5-3-31 0Z") +
  dots("gold", 2.1, [30, 39], [50, 35.5], [70, 39]) +
  dots("robe", 1.6, [41, 57], [50, 56.5], [59, 57]) +
  dots("gold", 7.2, [50, 118]) +
  sign(suit, 50, 118, 0.46) +
  shape("steel", "m79 102 .5-55 3-8 3 8 .5 55Z") +
  shape("line", "M82.5 49v52") +
  shape("gold", "M80.5 105h4v16h-4ZM74.5 101q8 2 16 0v4q-8 2-16 0Z") +
  dots("gold", 3, [82.5, 122]) +
  shape("skin", "M78 108h7q4 4.5 0 9h-7q-3-4.5 0-9Z") +
  shape("line", "M81 111h5m-5 3h5");

/** @param {string} suit */
const queen = (suit) =>
  shape("hair", "M50 50c-16 0-20 10-20 22s-8 16-6 25 12 9 26 9 24 0 26-9-6-13-6-25-4-22-20-22Z") +
  mirrored(shape("line", "M33 76q-1 8-4 14t1 10")) +
  shape("robe", "M11 133c0-22 7-32 27-37h24c20 5 27 15 27 37Z") +
  shape("tunic", "m35 104 8 29h14l8-29Z") +
  shape("skin", "M45 84v7c-2 3-6 4-11 6 2 9 9 14 16 14s14-5 16-14c-5-2-9-3-11-6v-7Z") +
  shape("gold", "m34 96-5 2c3 11 11 17 21 17s18-6 21-17l-5-2c-2 9-8 14-16 14s-14-5-16-14Z") +
  dots("white", 1.4, [43.5, 95], [45, 98], [47.3, 100], [50, 100.8], [52.7, 100], [55, 98], [56.5, 95]) +
  mirrored(shape("braid", "M22 106q8 11 8 26M15.5 115q5 8 5 17M35 114l5 18")) +
  sign(suit, 50, 123.5, 0.52, "pale") +
  FACE +
  LIPS +
  mirrored(shape("hair", "M50 55c-12-2-17 6-14 19 1-7 9-9 14-16Z") + dots("gold", 1.7, [36.5, 78])) +
  shape("gold", "m36 57-4-13q6 5 9 5l1-9q3 6 5 7l3-11 3 11q2-1 5-7l1 9q3 0 9-5l-4 13q-14-5-28 0Z") +
  dots("white", 1.8, [32, 43], [42, 39], [50, 35.5], [58, 39], [68, 43]) +
  dots("robe", 2, [50, 50.5]) +
  shape("leaf", "M81 124V88h1.6v36ZM82 104q7-1 8-9-7 1-8 9Zm-.5-4q-6-1-7-7 6 0 7 7Z") +
  dots("lips", 3.8, [82, 77], [86.6, 80.5], [85, 86], [79, 86], [77.4, 80.5]) +
  dots("gold", 2.6, [82, 82]) +
  shape("skin", "M78 110h6.5q3.5 4 0 8H78q-3-4 0-8Z") +
  shape("line", "M81 112.7h4.5M81 115.3h4.5");

/** @param {string} suit */
const jack = (suit) =>
  mirrored(shape("hair", "M39 56c-8 3-7 14-8 20s1 11 9 9Z") + shape("line", "M34 72q-1 7 3 9")) +
  shape("tunic", "M11 133c0-24 8-33 28-39h22c20 6 28 15 28 39Z") +
  mirrored(
    shape("robe", "M29 98c-13 5-18 14-18 35h19q3-18-1-35Z") +
      shape("braid", "M25 104q-3 14-1 28M19 109q-3 11-2 23") +
      shape("gold", "m28 98 5-2q4 19 2 37h-5q2-18-2-35Z"),
  ) +
  NECK +
  mirrored(shape("white", "m50 99-7-9-8 5 6 11Z")) +
  shape("gold", "M41.5 110h17v9q0 8-8.5 11-8.5-3-8.5-11Z") +
  sign(suit, 50, 118.5, 0.52) +
  FACE +
  shape("line", "M46 80.7q4 2.8 8 0") +
  shape("hair", "M36 58v9q5-2 7-6 9 3 15 0 2 4 6 6v-9Z") +
  shape("white", "M57 50c-1-11 7-17 19-16-3 2-3 3-2 4-3 1-4 3-4 5-3 0-4 2-4 4Z") +
  shape("robe", "M34 58c-9-5-5-14 10-16 13-2 27 2 27 9 0 3-2 5-5 7Z") +
  shape("gold", "M34 55q16-5 32 0l-1 5.5q-15-4.5-30 0Z") +
  dots("tunic", 2.6, [60, 55.5]) +
  shape("gold", "M81 50h3v83h-3Z") +
  shape("steel", "m82.5 37 3.3 10-3.3 5-3.3-5ZM84 56q4 0 6-3 3 8 0 16-2-3-6-3Zm-3 2-6 3 6 3Z") +
  shape("skin", "M78.5 108H85q4 4.5 0 9h-6.5q-3-4.5 0-9Z") +
  shape("line", "M81 111h5m-5 3h5");

/** @type {Record<string, (suit: string) => string>} */
const FIGURES = { K: king, Q: queen, J: jack };

/**
 * The picture on a court card, or null for other ranks.
 * @param {string} rank
 * @param {string} suit
 */
export function court(rank, suit) {
  if (!(rank in FIGURES)) return null;
  const facing = "DC".includes(suit) ? ' transform="matrix(-1 0 0 1 100 0)"' : "";
  return `<g class="figure"${facing}>${dots("halo", 33, [50, 71])}${FIGURES[rank](suit)}</g>`;
}
