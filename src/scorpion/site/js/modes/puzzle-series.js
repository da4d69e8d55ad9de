// Opening a puzzle or a step of the course, and going from one to the next.

import { Problem } from "../cards/cards.js";
import { today } from "../lib/days.js";
import { groupBy } from "../lib/groups.js";
import { COURSE, courseWords, openingOf, STEPS } from "../practice/course.js";
import { OWN, ownPuzzles, shippedPuzzles } from "../practice/puzzles.js";
import { dailyPuzzles, Training } from "../practice/training.js";
import { tally } from "../text/names.js";
import { t } from "../text/translate.js";
import { Practising } from "./practising.js";

/** Beside the themes, these two series of puzzles: the day's three, and those that suit the player. */
export const [DAILY, SUITED] = ["daily", "suited"];

/**
 * @param {App} app
 * @param {(variant: string, number: number) => unknown} share
 */
export function puzzleSeries(app, share) {
  const { stage } = app;
  /**
   * The ids of the puzzles that have been offered as suiting the player, so that Skip never comes back to one.
   * @type {Set<string>}
   */
  const offered = new Set();

  /** @param {DialogAction} dialog */
  function endIn(dialog) {
    stage.goHome();
    return stage.action(dialog)?.();
  }

  /**
   * Each series of puzzles, and which of its puzzles are waiting for the player.
   * @param {string} variant
   * @param {string} level
   */
  async function seriesOf(variant, level) {
    const [shipped, own, training] = await Promise.all([
      shippedPuzzles(app, variant),
      ownPuzzles(app, variant),
      Training.read(app),
    ]);
    /** @param {Puzzle} puzzle */
    const isWaiting = (puzzle) => (puzzle.theme === OWN ? training.isDue(puzzle) : !training.isTried(puzzle));
    const daily = dailyPuzzles(shipped, today());
    const suited = training.next(shipped, new Set([...offered, ...daily.map(({ id }) => id)]));
    const series = new Map([
      [DAILY, daily],
      [SUITED, suited ? [suited] : []],
      [OWN, own],
      ...groupBy(
        shipped.filter((puzzle) => [puzzle.level, "any"].includes(level)),
        ({ theme }) => theme,
      ),
    ]);
    return { series, training, isWaiting, all: [...shipped, ...own] };
  }

  /**
   * @param {string} variant
   * @param {Puzzle} puzzle
   * @param {string} level
   * @param {string} name of the series that the next puzzle comes from
   * @param {string[]} [moves] made before a reload
   */
  async function enter(variant, puzzle, level, name, moves) {
    const { number, id } = puzzle;
    const { series, isWaiting } = await seriesOf(variant, level);
    const puzzles = series.get(name) ?? [];
    const isLast = name !== SUITED && !puzzles.some((other) => other.id !== id && isWaiting(other));
    const place = puzzles.findIndex((other) => other.id === id) + 1;
    if (name === SUITED) offered.add(id);
    stage.enter(
      new Practising(app, puzzle, {
        next: () => openSeries(variant, name, level, id),
        share: number !== null && (() => share(variant, number)),
        bookmark: ["puzzle", variant, id, level, name],
        moves,
        ...(isLast && { ending: t("Continue") }),
        ...(name === DAILY && place && { caption: [t("Today’s three puzzles"), tally(place, puzzles.length)] }),
      }),
    );
  }

  /**
   * @param {string} variant
   * @param {string} id
   * @param {string} level
   * @param {string} name
   * @param {string[]} [moves]
   */
  async function reopen(variant, id, level, name, moves) {
    const puzzle = (await seriesOf(variant, level)).all.find((each) => each.id === id);
    if (puzzle) await enter(variant, puzzle, level, name ?? puzzle.theme, moves);
  }

  /**
   * Opens a series' next waiting puzzle. With none left, one that is asked for by name is gone through again, and one
   * that the player has just worked through ends where it began: in Daily, or in Practice.
   * @param {string} variant
   * @param {string} name
   * @param {string} [level]
   * @param {string} [after] an id
   * @returns {Promise<unknown>}
   */
  async function openSeries(variant, name, level = "any", after = "") {
    const { series, isWaiting } = await seriesOf(variant, level);
    const puzzles = series.get(name) ?? [];
    const from = puzzles.findIndex(({ id }) => id === after) + 1;
    const order = [...puzzles.slice(from), ...puzzles.slice(0, Math.max(0, from - 1))];
    const puzzle = order.find(isWaiting) ?? (after ? undefined : order[0]);
    if (puzzle) return enter(variant, puzzle, level, name);
    return endIn(name === DAILY ? "calendar" : "practice");
  }

  /**
   * @param {string} variant
   * @param {number} number
   */
  async function openNumber(variant, number) {
    const puzzle = (await shippedPuzzles(app, variant))[number - 1];
    if (!puzzle) throw new Problem({ code: "no-such-puzzle" });
    await enter(variant, puzzle, "any", puzzle.theme);
  }

  /**
   * @param {number} part of the course
   * @param {number} [place] of the step in it
   * @param {string[]} [moves] made before a reload
   * @returns {Promise<void>}
   */
  async function openStep(part, place = 0, moves = []) {
    const index = STEPS.findIndex((step) => step.part === part && step.place === place);
    const { name, variant, line, puzzles } = COURSE[part];
    const [title, teaching] = courseWords()[name];
    const puzzle = place ? (await shippedPuzzles(app, variant))[puzzles[place - 1] - 1] : openingOf(COURSE[part]);
    const next = STEPS.at(index + 1);
    app.preferences.change({ welcomed: true });
    stage.enter(
      new Practising(
        app,
        { ...puzzle, id: STEPS[index].id },
        {
          next: next ? () => openStep(next.part, next.place) : () => endIn("practice"),
          bookmark: ["course", part, place],
          moves,
          caption: [title, tally(index + 1, STEPS.length)],
          teaching,
          ...(!place && { guide: line }),
          ...(!next && { ending: t("Continue") }),
        },
      ),
    );
  }

  /** Opens the first step that has not been finished. */
  async function continueCourse() {
    const training = await Training.read(app);
    const { part, place } = STEPS.find(({ id }) => !training.isFinished(id)) ?? STEPS[0];
    return openStep(part, place);
  }

  /**
   * @param {string} variant
   * @param {Puzzle} [puzzle] one of the day's; or else the next that is waiting
   */
  const openDaily = (variant, puzzle) => (puzzle ? enter(variant, puzzle, "any", DAILY) : openSeries(variant, DAILY));
  return { seriesOf, openSeries, openDaily, openNumber, openStep, continueCourse, reopen };
}
