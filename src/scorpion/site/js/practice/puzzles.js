// The puzzles: those that ship with the game, and those made from the player's own mistakes.

import { asPlayed, isLegal } from "../game/replay.js";
import { THEMES } from "../generated/variants.js";
import { readPosition } from "../rules/notation.js";
import { hiddenCards } from "../rules/position.js";
import { momentOf } from "../storage/reviews.js";

export const OWN = "own";
export const OPENINGS = "openings";
const FIRST_LETTER = 16;
const MOST_OWN = 200;

/** @param {string | null} fact */
export const themeOf = (fact) => THEMES[fact ?? ""] ?? "order";

/**
 * @param {Position} start
 * @returns {Played}
 */
export const withEveryCardKnown = (start) => ({
  start,
  moves: [],
  known: Object.fromEntries(hiddenCards(start).map((card) => [card, 0])),
});

/**
 * Loads a variant's puzzles in the order of their numbers.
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
    const [theme, level, goal, answers, position] = row.split("\t");
    const [kind, count] = goal.split(" ");
    return {
      id: `${variant}-${i + 1}`,
      number: i + 1,
      theme,
      level: /** @type {Grade} */ (level),
      answers: answers.split(" "),
      goal: theme === OPENINGS ? null : { kind: kind === "run" ? "run" : "turn", count: Number(count) },
      get game() {
        const start = readPosition(
          [...position].map((letter) => words[letter.charCodeAt(0) - FIRST_LETTER]).join(" "),
          variant,
        );
        return theme === OPENINGS ? { start, moves: [], known: {} } : withEveryCardKnown(start);
      },
    };
  });
}

/**
 * The position before one of the player's own moves.
 * @param {Line} line
 * @param {number} index
 * @returns {Puzzle}
 */
export const ownPuzzle = (line, index) => ({
  id: momentOf(line, index),
  number: null,
  theme: OWN,
  level: null,
  answers: [],
  goal: null,
  source: line,
  get game() {
    return { ...asPlayed(line), moves: line.moves.slice(0, index), hinted: [] };
  },
  get mistake() {
    return asPlayed(line);
  },
});

/**
 * The mistakes and blunders that reviews found, in any line, latest first.
 * @param {Pick<App, "reviews">} app
 * @param {string} variant
 */
export async function ownPuzzles({ reviews }, variant) {
  const puzzles = (await reviews.all())
    .filter((review) => review.marks.length && review.variant === variant)
    .reverse()
    .slice(0, MOST_OWN)
    .filter(isLegal)
    .flatMap((review) =>
      review.marks.filter(({ judgement }) => judgement !== "inaccuracy").map(({ index }) => ownPuzzle(review, index)),
    );
  return [...new Map(puzzles.map((puzzle) => [puzzle.id, puzzle])).values()];
}
