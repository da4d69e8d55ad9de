// What the player's tries at puzzles add up to, and which puzzle comes next.

import { FIRST_DAY } from "../generated/variants.js";
import { addDays, dayOf, daysBetween, today } from "../lib/days.js";
import { groupBy } from "../lib/groups.js";
import { GRADES } from "../rules/catalogue.js";
import { isPractice, isTries, noteSolved, noteTries, readMeta } from "../storage/meta.js";

/** The days after which a mistake comes back, each time that it is put right at once. */
const RETURNS = [1, 7, 30];
/** The daily puzzles are drawn from this many, so that they stay the same when a list grows. */
const DAILY_POOL = 540;
/** A prime above that, so the days step through every puzzle of a level. */
const DAILY_STRIDE = 7919;
const RUN_TO_RISE = 3;

/**
 * A day's three puzzles, from easy to hard. They are the same for everyone.
 * @param {Puzzle[]} shipped
 * @param {string} day
 */
export const dailyPuzzles = (shipped, day) =>
  GRADES.map((grade) => {
    const pool = shipped.slice(0, DAILY_POOL).filter(({ level }) => level === grade);
    return pool[(Math.abs(daysBetween(FIRST_DAY, day)) * DAILY_STRIDE) % pool.length];
  });

export class Training {
  /**
   * @param {string[]} solved
   * @param {Try[]} tries
   */
  constructor(solved, tries) {
    this.solved = new Set(solved);
    this.tries = groupBy(
      [...tries].sort((a, b) => a[1] - b[1]),
      ([id]) => id,
    );
  }

  /** @param {Pick<App, "database">} app */
  static async read({ database }) {
    const practice = await readMeta(database, "practice", isPractice);
    return new Training(practice?.solved ?? [], (await readMeta(database, "tries", isTries))?.tries ?? []);
  }

  /**
   * Stores a try. Only a first one can solve a puzzle.
   * @param {Pick<App, "database">} app
   * @param {Puzzle} puzzle
   * @param {boolean} isRight at once, with no hint and no wrong move
   */
  static async note(app, puzzle, isRight) {
    const isFirst = !(await Training.read(app)).tries.has(puzzle.id);
    await noteTries(app.database, [[puzzle.id, Date.now(), isRight]]);
    if (isFirst && isRight) await noteSolved(app.database, [puzzle.id]);
  }

  /** @param {Puzzle} puzzle */
  isSolved({ id }) {
    return this.solved.has(id);
  }

  /**
   * Whether a step of the course has been played to its goal.
   * @param {string} id
   */
  isFinished(id) {
    return this.tries.get(id)?.some(([, , isRight]) => isRight) ?? false;
  }

  /** @param {Puzzle} puzzle */
  isTried(puzzle) {
    return this.tries.has(puzzle.id) || this.isSolved(puzzle);
  }

  /**
   * The date from which one of the player's own mistakes is asked again, or null once it is learned. A miss starts it
   * over, and a right answer before it is due changes nothing.
   * @param {Puzzle} puzzle
   */
  dueOn(puzzle) {
    let due = this.isTried(puzzle) && !this.tries.has(puzzle.id) ? null : "";
    let returns = 0;
    for (const [, time, isRight] of this.tries.get(puzzle.id) ?? []) {
      const day = dayOf(time);
      if (!isRight) returns = 0;
      else if (due === null || day < due) continue;
      due = returns < RETURNS.length ? addDays(day, RETURNS[returns]) : null;
      returns += 1;
    }
    return due;
  }

  /** @param {Puzzle} puzzle one of the player's own mistakes */
  isDue(puzzle) {
    const due = this.dueOn(puzzle);
    return due !== null && due <= today();
  }

  /**
   * The puzzle that suits the player's first tries. Its level rises after three right in a row, and falls after a
   * miss. Its theme is the one that they have missed most often, or else tried least, but not the last one again.
   * @param {Puzzle[]} shipped
   * @param {Set<string>} [skipped] the ids of those to pass over
   */
  next(shipped, skipped = new Set()) {
    const firstTries = shipped
      .flatMap(
        (puzzle) =>
          this.tries
            .get(puzzle.id)
            ?.slice(0, 1)
            .map(([, time, isRight]) => ({ puzzle, time, isRight })) ?? [],
      )
      .sort((a, b) => a.time - b.time);
    let [level, run] = [0, 0];
    for (const { isRight } of firstTries) {
      run = isRight ? run + 1 : 0;
      if (!isRight) level = Math.max(0, level - 1);
      else if (run % RUN_TO_RISE === 0) level = Math.min(GRADES.length - 1, level + 1);
    }
    const byTheme = groupBy(firstTries, ({ puzzle }) => puzzle.theme);
    /** @param {Puzzle} puzzle */
    const unsuited = ({ theme, level: its }) => {
      const tries = byTheme.get(theme) ?? [];
      const skill = (tries.filter(({ isRight }) => isRight).length + 1) / (tries.length + 2);
      const isRepeat = theme === firstTries.at(-1)?.puzzle.theme;
      return 2 * Math.abs(GRADES.indexOf(its ?? "easy") - level) + Number(isRepeat) + skill;
    };
    return shipped
      .filter((puzzle) => !this.isTried(puzzle) && !skipped.has(puzzle.id))
      .sort((a, b) => unsuited(a) - unsuited(b))[0];
  }
}
