// The Practice dialog, and going from one puzzle to the next.

import { Problem } from "../cards/cards.js";
import { lineAlong } from "../game/replay.js";
import { today } from "../lib/days.js";
import { byId, h, radios, write } from "../lib/dom.js";
import { groupBy } from "../lib/groups.js";
import { Practising } from "../modes/practising.js";
import { COURSE, courseWords } from "../practice/course.js";
import { OWN, ownPuzzle, ownPuzzles, shippedPuzzles } from "../practice/puzzles.js";
import { dailyPuzzles, Training } from "../practice/training.js";
import { themeName } from "../text/coaching.js";
import { variantName } from "../text/names.js";
import { t } from "../text/translate.js";

/** Beside the themes, these two series of puzzles: the day's three, and those that suit the player. */
const [DAILY, SUITED] = ["daily", "suited"];

/**
 * @param {number} number
 * @param {number} count
 */
const tally = (number, count) => t("{number} of {count}", { number, count });

/**
 * @param {App} app
 * @param {(variant: string, number: number) => unknown} share
 */
export function wirePractice(app, share) {
  const { stage, dialogs, messages, attempt } = app;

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
    const isWaiting = (puzzle) => {
      if (puzzle.theme !== OWN) return !training.isTried(puzzle);
      const due = training.dueOn(puzzle);
      return due !== null && due <= today();
    };
    const suited = training.next(shipped);
    const series = new Map([
      [DAILY, dailyPuzzles(shipped, today())],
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
   */
  function enter(variant, puzzle, level, name) {
    const { number, id } = puzzle;
    stage.enter(
      new Practising(app, puzzle, {
        next: () => openTheme(variant, name, level, id),
        share: number !== null && (() => share(variant, number)),
        bookmark: ["puzzle", variant, id, level, name],
      }),
    );
  }

  /**
   * @param {string} variant
   * @param {string} id
   * @param {string} level
   * @param {string} name
   */
  async function reopen(variant, id, level, name) {
    const puzzle = (await seriesOf(variant, level)).all.find((each) => each.id === id);
    if (puzzle) enter(variant, puzzle, level, name ?? puzzle.theme);
  }

  /**
   * Opens a series' next waiting puzzle. With none left, one that is asked for by name is gone through again, and one
   * that the player has just worked through gives way to the puzzles that suit them.
   * @param {string} variant
   * @param {string} name
   * @param {string} [level]
   * @param {string} [after] an id
   * @returns {Promise<void>}
   */
  async function openTheme(variant, name, level = "any", after = "") {
    const { series, training, isWaiting, all } = await seriesOf(variant, level);
    const puzzles = series.get(name) ?? [];
    const from = puzzles.findIndex(({ id }) => id === after) + 1;
    const order = [...puzzles.slice(from), ...puzzles.slice(0, Math.max(0, from - 1))];
    const waiting = order.find(isWaiting);
    if (waiting || (!after && order.length)) return enter(variant, waiting ?? order[0], level, name);
    const suited = training.next(all.filter(({ id, theme }) => id !== after && theme !== OWN));
    enter(variant, suited ?? all[0], "any", SUITED);
    const solved = tally(puzzles.filter((puzzle) => training.isSolved(puzzle)).length, puzzles.length);
    const score = name === DAILY ? `${t("Today’s three puzzles")}: ${solved}. ` : "";
    if (name !== SUITED) messages.say(score + t("That was the last of these. Here is one to suit you."));
  }

  /**
   * @param {string} variant
   * @param {number} number
   */
  async function openNumber(variant, number) {
    const puzzle = (await shippedPuzzles(app, variant))[number - 1];
    if (!puzzle) throw new Problem({ code: "no-such-puzzle" });
    enter(variant, puzzle, "any", puzzle.theme);
  }

  /**
   * @param {number} part of the course
   * @param {number} [place] of the puzzle in it
   * @returns {Promise<void>}
   */
  async function openLesson(part, place = 0) {
    if (!COURSE[part]) return offer();
    const { name, variant, puzzles } = COURSE[part];
    const [title, teaching] = courseWords()[name];
    const puzzle = (await shippedPuzzles(app, variant))[puzzles[place] - 1];
    stage.enter(
      new Practising(
        app,
        { ...puzzle, id: `course-${name}-${place}` },
        {
          next: () => (place + 1 < puzzles.length ? openLesson(part, place + 1) : openLesson(part + 1)),
          bookmark: ["course", part, place],
          caption: [title, tally(place + 1, puzzles.length)],
          teaching,
          isGuided: place === 0,
        },
      ),
    );
  }

  /**
   * @param {Record<string, string>} attributes
   * @param {string} name
   * @param {string} standing
   * @param {(() => unknown) | false} open
   */
  function entry(attributes, name, standing, open) {
    const parts = [h("span", {}, name), h("span", { class: "quiet" }, standing)];
    const element = h("button", { type: "button", ...attributes }, ...parts);
    element.disabled = !open;
    if (open) element.addEventListener("click", () => attempt(dialogs.closing(open)));
    return element;
  }

  async function draw() {
    const { variant } = stage.scene;
    const level = radios("practice-form", "grade").value;
    const { series, training, isWaiting } = await seriesOf(variant, level);
    /** @param {string} name */
    const entryOf = (name) => {
      const its = series.get(name) ?? [];
      const due = name === OWN ? its.filter(isWaiting).length : 0;
      const done = its.filter((puzzle) => training.isSolved(puzzle));
      const standing = due ? t("{count} to retry", { count: due }) : tally(done.length, its.length);
      const label = { [DAILY]: t("Today’s three puzzles"), [SUITED]: t("A puzzle to suit you") }[name];
      const open = its.length > 0 && (() => openTheme(variant, name, level));
      return entry({ "data-theme": name }, label ?? themeName(name), name === SUITED ? "" : standing, open);
    };
    const parts = COURSE.map(({ name, puzzles }, part) => {
      const isDone = puzzles.every((_, place) => training.tries.has(`course-${name}-${place}`));
      return entry({ "data-part": name }, courseWords()[name][0], isDone ? "✓" : "", () => openLesson(part));
    });
    const entries = [...series.keys()].map(entryOf);
    byId("practice-next").replaceChildren(...entries.slice(0, 3));
    byId("practice-themes").replaceChildren(...entries.slice(3));
    byId("practice-course").replaceChildren(
      h("button", { type: "button", "data-action": "lesson" }, h("span", {}, t("Learn by playing"))),
      ...parts,
    );
  }

  async function offer() {
    write("practice-variant", variantName(stage.scene.variant));
    await draw();
    dialogs.open("practice");
  }

  byId("practice-form").addEventListener("change", () => attempt(draw));
  app.reviews.changed.on(() => dialogs.isOpen("practice") && attempt(draw));
  /** @type {(game: SavedGame, moves: string[]) => void} */
  const retry = (game, moves) => enter(game.variant, ownPuzzle(lineAlong(game, moves), moves.length - 1), "any", OWN);
  return { offer, openTheme, openNumber, openLesson, reopen, retry };
}
