// A table that is written row by row, under the heading 1 2 3 4 5 6 7. rules/rows.py does the same, and explains it.

import { COLUMNS, Problem } from "../cards/cards.js";
import { wordsOf } from "./text.js";

const ALL = Array.from({ length: COLUMNS }, (_, i) => i);
const NO_CARD = ["-", ".", "\u2013", "\u2014", "\u2212"];

/**
 * The place of each word: the number of its cell, or with no divider its middle.
 * @param {string} row
 * @param {string | undefined} divider
 */
const placesIn = (row, divider) =>
  divider
    ? row.split(divider).flatMap((cell, i) => wordsOf(cell).map(() => i))
    : [...row.matchAll(/\S+/g)].map((word) => Number(word.index) + (word[0].length - 1) / 2);

/**
 * The column of each place, if each is plainly under one of its own.
 * @param {number[]} places
 * @param {number[]} anchors
 */
function columnsUnder(places, anchors) {
  const reach = Math.min(...anchors.slice(1).map((right, i) => right - anchors[i])) / 2;
  const columns = places.flatMap((place) => ALL.filter((i) => Math.abs(anchors[i] - place) < reach));
  return new Set(columns).size === places.length ? columns : [];
}

/**
 * The text of each column.
 * @param {string} heading
 * @param {string[]} rows
 */
export function columnsOfRows(heading, rows) {
  const divider = [..."\t,;"].find((mark) => heading.includes(mark));
  const full = rows.find((row) => placesIn(row, divider).length === COLUMNS) ?? heading;
  const anchors = placesIn(full, divider).slice(0, COLUMNS);
  const isIndented = [heading, ...rows].some((line) => /^\s/.test(line));
  const isAligned = new Set(anchors).size === COLUMNS && (divider || heading.trim().includes("  "));
  const piles = ALL.map(() => "");
  let goingOn = ALL;
  for (const row of rows) {
    const cards = wordsOf(row);
    const columns = isAligned ? columnsUnder(placesIn(row, divider), anchors) : [];
    const isWhole = divider && (divider !== "\t" || row.split(divider).length > anchors[COLUMNS - 1]);
    let fits = cards.length === goingOn.length ? [goingOn] : [];
    if (cards.length === COLUMNS) fits = [ALL];
    else if (columns.length === cards.length)
      fits = (isIndented || isWhole ? [0] : ALL).map((shift) => columns.map((i) => i + shift));
    const placed = fits.map(
      (fit) => new Map(fit.flatMap((column, i) => (NO_CARD.includes(cards[i]) ? [] : [[column, cards[i]]]))),
    );
    const possible = placed.filter((each) => [...each.keys()].every((i) => goingOn.includes(i)));
    if (possible.length !== 1)
      throw new Problem({ code: placed.length && !possible.length ? "under-empty-cell" : "unsure-row", text: row });
    goingOn = [...possible[0].keys()];
    for (const [i, card] of possible[0]) piles[i] += ` ${card}`;
  }
  return piles;
}
