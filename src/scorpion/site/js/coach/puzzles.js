// The puzzles: those that ship with the game, and those made from the player's own mistakes.

import { momentOf } from "../game/record.js";
import { asPlayed, isPlayable } from "../game/replay.js";
import { THEMES } from "../generated/variants.js";
import { readPosition } from "../rules/notation.js";
import { isPractice } from "../storage/format.js";
import { readMeta } from "../storage/meta.js";

export const OWN = "own";
const FIRST_LETTER = 16;
const MOST_OWN = 200;

/** @param {string | null} fact */
export const themeOf = (fact) => THEMES[fact ?? ""] ?? "order";

/**
 * Loads a variant's puzzles in the order of their numbers, which is by theme and then by difficulty.
 * @param {Pick<App, "fetchData">} app
 * @param {string} variant
 * @returns {Promise<Puzzle[]>}
 */
export async function shippedPuzzles({ fetchData }, variant) {
  // The first line lists the words that positions use, such as "7D" and "<5H>". Each later line is a puzzle, whose
  // position has one character for each word. site/data.py writes the file.
  const response = await fetchData(`data/${variant}-puzzles.txt`);
  const [head, ...rows] = (await response.text()).split("\n");
  const words = head.split(" ");
  return rows.map((row, i) => {
    const [theme, level, answers, position] = row.split("\t");
    return {
      id: `${variant}-${i + 1}`,
      number: i + 1,
      theme,
      level: /** @type {Grade} */ (level),
      answers: answers.split(" "),
      get game() {
        const start = readPosition(
          [...position].map((letter) => words[letter.charCodeAt(0) - FIRST_LETTER]).join(" "),
          variant,
        );
        return {
          start,
          moves: [],
          known: Object.fromEntries(
            [...start.reserve, ...start.columns.flatMap(({ down }) => down)].map((card) => [card, 0]),
          ),
        };
      },
    };
  });
}

/**
 * The mistakes and blunders that reviews found, latest first.
 * @param {Pick<App, "reviews">} app
 * @param {string} variant
 * @returns {Promise<Puzzle[]>}
 */
export async function ownPuzzles({ reviews }, variant) {
  const puzzles = (await reviews.all())
    .filter((review) => review.marks.length && review.variant === variant)
    .reverse()
    .slice(0, MOST_OWN)
    .filter(isPlayable)
    .flatMap((review) =>
      review.marks
        .filter(({ judgement }) => judgement !== "inaccuracy")
        .map(({ index }) => ({
          id: momentOf(review, index),
          number: null,
          theme: OWN,
          level: null,
          answers: null,
          game: { ...asPlayed(review), moves: review.moves.slice(0, index), hinted: [] },
        })),
    );
  return [...new Map(puzzles.map((puzzle) => [puzzle.id, puzzle])).values()];
}

/**
 * Gives a test of whether a puzzle has been solved. Format 1 named a player's mistake by its game's id and its index.
 * @param {Pick<App, "database">} app
 * @returns {Promise<(puzzle: Puzzle) => boolean>}
 */
export async function solvedTest({ database }) {
  const ids = (await readMeta(database, "practice", isPractice))?.solved ?? [];
  const solved = new Set(ids.map((id) => id.replace(/~[0-9a-f]+(?=-\d+$)/, "")));
  return ({ id, theme }) => solved.has(id) || (theme === OWN && solved.has(id.slice(0, id.lastIndexOf("-"))));
}
