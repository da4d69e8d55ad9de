// The Practice dialog, and going from one puzzle to the next.

import { Problem } from "../cards/cards.js";
import { Practising } from "../coach/practising.js";
import { OWN, ownPuzzles, shippedPuzzles, solvedTest } from "../coach/puzzles.js";
import { byId, h, radios, write } from "../lib/dom.js";
import { themeName } from "../text/coaching.js";
import { variantName } from "../text/names.js";
import { t } from "../text/translate.js";

/**
 * @param {App} app
 * @param {(variant: string, number: number) => unknown} share
 */
export function wirePractice(app, share) {
  const { stage, dialogs, messages, attempt } = app;
  const allOf = async (/** @type {string} */ variant) => [
    ...(await shippedPuzzles(app, variant)),
    ...(await ownPuzzles(app, variant)),
  ];

  /**
   * @param {string} variant
   * @param {Puzzle} puzzle
   * @param {string} level
   */
  function enter(variant, puzzle, level) {
    const { number, theme, id } = puzzle;
    const exits = {
      next: () => openTheme(variant, theme, level, id),
      share: number !== null && (() => share(variant, number)),
    };
    stage.enter(new Practising(app, puzzle, exits, ["puzzle", variant, id, level]));
  }

  /**
   * @param {string} variant
   * @param {string} id
   * @param {string} level
   */
  async function reopen(variant, id, level) {
    const puzzle = (await allOf(variant)).find((each) => each.id === id);
    if (puzzle) enter(variant, puzzle, level);
  }

  /**
   * Opens a theme's next unsolved puzzle. Once all are solved, it opens the next one in order.
   * @param {string} variant
   * @param {string} theme
   * @param {string} [level]
   * @param {string} [after] an id
   */
  async function openTheme(variant, theme, level = "any", after = "") {
    const puzzles = (await allOf(variant)).filter(
      (each) => each.theme === theme && [each.level ?? level, "any"].includes(level),
    );
    const isSolved = await solvedTest(app);
    const from = puzzles.findIndex(({ id }) => id === after) + 1;
    const order = [...puzzles.slice(from), ...puzzles.slice(0, from)];
    const unsolved = order.find((puzzle) => !isSolved(puzzle));
    if (order.length) enter(variant, unsolved ?? order[0], level);
    if (!unsolved) messages.say(t("You have solved all of these."));
  }

  /**
   * @param {string} variant
   * @param {number} number
   */
  async function openNumber(variant, number) {
    const puzzle = (await shippedPuzzles(app, variant))[number - 1];
    if (!puzzle) throw new Problem({ code: "no-such-puzzle" });
    enter(variant, puzzle, "any");
  }

  async function draw() {
    const { variant } = stage.scene;
    const level = radios("practice-form", "grade").value;
    const puzzles = (await allOf(variant)).filter((each) => [each.level ?? level, "any"].includes(level));
    const isSolved = await solvedTest(app);
    const buttons = [...new Set([...puzzles.map(({ theme }) => theme), OWN])].map((theme) => {
      const its = puzzles.filter((puzzle) => puzzle.theme === theme);
      const tally = t("{number} of {count}", {
        number: its.filter(isSolved).length,
        count: its.length,
      });
      const element = h(
        "button",
        { type: "button", "data-theme": theme },
        h("span", {}, themeName(theme)),
        h("span", { class: "quiet" }, tally),
      );
      element.disabled = !its.length;
      element.addEventListener("click", () => attempt(dialogs.closing(() => openTheme(variant, theme, level))));
      return element;
    });
    byId("practice-themes").replaceChildren(...buttons);
  }

  byId("practice-form").addEventListener("change", () => attempt(draw));
  app.reviews.changed.on(() => dialogs.isOpen("practice") && attempt(draw));
  async function offer() {
    write("practice-variant", variantName(stage.scene.variant));
    await draw();
    dialogs.open("practice");
  }
  return { offer, openTheme, openNumber, reopen };
}
