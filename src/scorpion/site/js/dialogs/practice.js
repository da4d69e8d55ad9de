// The Practice dialog.

import { button, byId, h, radios, write } from "../lib/dom.js";
import { DAILY, SUITED } from "../modes/puzzle-series.js";
import { COURSE, courseWords, STEPS } from "../practice/course.js";
import { OWN } from "../practice/puzzles.js";
import { themeName } from "../text/coaching.js";
import { dayName, tally, variantName } from "../text/names.js";
import { t } from "../text/translate.js";
import { variantInPlay } from "./variant-in-play.js";

/**
 * @param {App} app
 * @param {ReturnType<typeof import("../modes/puzzle-series.js").puzzleSeries>} puzzles
 */
export function wirePractice(app, { seriesOf, openSeries, openStep, continueCourse }) {
  const { dialogs, attempt, closing } = app;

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
    if (open) element.addEventListener("click", closing(open));
    return element;
  }

  async function draw() {
    const variant = variantInPlay(app);
    const level = radios("practice-form", "grade").value;
    const { series, training, isWaiting } = await seriesOf(variant, level);
    const own = series.get(OWN) ?? [];
    const due = own.filter(isWaiting).length;
    const [nextDue] = own.flatMap((puzzle) => training.dueOn(puzzle) ?? []).sort();
    const finished = STEPS.filter(({ id }) => training.isFinished(id));
    const isCourseDone = finished.length === STEPS.length;
    /** @param {string} name */
    const opening = (name) => Boolean(series.get(name)?.length) && (() => openSeries(variant, name, level));

    const [label, open] = /** @type {[string, () => unknown]} */ (
      [
        !isCourseDone && [finished.length ? t("Continue the course") : t("Start the course"), continueCourse],
        due > 0 && [t("Retry your mistakes"), opening(OWN)],
        [t("A puzzle to suit you"), () => openSeries(variant, SUITED)],
      ].find(Boolean)
    );
    const progress = { number: finished.length, count: STEPS.length };
    write(
      "practice-standing",
      isCourseDone ? t("You have finished the course.") : t("Course: {number} of {count} steps done.", progress),
    );
    Object.assign(byId("practice-progress"), { value: finished.length, max: STEPS.length, hidden: isCourseDone });
    byId("practice-lead").replaceChildren(button(label, closing(open), true));

    const when = nextDue ? t("Next on {date}", { date: dayName(nextDue, { day: "numeric", month: "short" }) }) : "";
    byId("practice-next").replaceChildren(
      isCourseDone && !due ? "" : entry({ "data-theme": SUITED }, t("A puzzle to suit you"), "", opening(SUITED)),
      own.length
        ? entry({ "data-theme": OWN }, themeName(OWN), due ? t("{count} to retry", { count: due }) : when, opening(OWN))
        : "",
    );
    byId("practice-course").replaceChildren(
      h("button", { type: "button", "data-action": "lesson" }, h("span", {}, t("Learn by playing"))),
      ...COURSE.map(({ name, puzzles }, part) => {
        const standing = tally(finished.filter((step) => step.part === part).length, puzzles.length + 1);
        return entry({ "data-part": name }, courseWords()[name][0], standing, () => openStep(part));
      }),
    );
    const themes = [...series].filter(([name]) => ![DAILY, SUITED, OWN].includes(name));
    byId("practice-themes").replaceChildren(
      ...themes.map(([name, its]) => {
        const standing = tally(its.filter((puzzle) => training.isSolved(puzzle)).length, its.length);
        return entry({ "data-theme": name }, themeName(name), standing, opening(name));
      }),
    );
  }

  async function offer() {
    write("practice-variant", variantName(variantInPlay(app)));
    await draw();
    dialogs.open("practice");
  }

  byId("practice-form").addEventListener("change", () => attempt(draw));
  app.reviews.changed.on(() => dialogs.isOpen("practice") && attempt(draw));
  return offer;
}
