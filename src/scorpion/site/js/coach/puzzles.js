// The puzzles: those that ship with the game, and those made from the player's own mistakes.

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
 * The mistakes and blunders that reviews found in finished games, latest first.
 * @param {Pick<App, "games">} app
 * @param {string} variant
 * @returns {Promise<Puzzle[]>}
 */
export async function ownPuzzles({ games }, variant) {
  return (await games.finished())
    .filter((game) => game.review?.marks.length && game.variant === variant)
    .reverse()
    .slice(0, MOST_OWN)
    .filter(isPlayable)
    .flatMap((game) =>
      (game.review?.marks ?? [])
        .filter(({ judgement }) => judgement !== "inaccuracy")
        .map(({ index }) => ({
          id: `${game.id}-${index}`,
          number: null,
          theme: OWN,
          level: null,
          answers: null,
          game: { ...asPlayed(game), moves: game.moves.slice(0, index), hinted: [] },
        })),
    );
}

/** @param {Pick<App, "database">} app */
export const solvedPuzzles = async ({ database }) =>
  new Set((await readMeta(database, "practice", isPractice))?.solved);
