// Statistics by variant and grade, and what the reviews say of the player's progress.

import { lessons, reviewsOfResults } from "../game/record.js";
import { isPlayable } from "../game/replay.js";
import { summaryOf } from "../game/summaries.js";
import { VARIANTS } from "../generated/variants.js";
import { dayOf } from "../lib/days.js";
import { button, byId, figures, h, radios, svg, write } from "../lib/dom.js";
import { groupBy } from "../lib/groups.js";
import { afterFrame } from "../lib/waiting.js";
import { themeOf } from "../practice/puzzles.js";
import { habitName } from "../text/coaching.js";
import { clockText, dayName, gradeName, listText, percent, tally, variantName } from "../text/names.js";
import { numberText, t } from "../text/translate.js";
import { variantInPlay } from "./variant-in-play.js";

const RECENT = 30;
const CHARTED = 60;
const AVERAGED = 10;

/** @typedef {ReturnType<typeof summaryOf>} Summary */

/**
 * @param {string} classes
 * @param {number} share
 */
function bar(classes, share) {
  const element = h("span", { class: classes });
  element.style.setProperty("--share", String(share));
  return element;
}

/** @param {Summary["byGrade"]} byGrade */
function gradeTable(byGrade) {
  const rows = [...byGrade].flatMap(([grade, games]) => {
    const count = games.length;
    const won = games.filter(({ state }) => state === "won").length;
    if (!grade && !count) return [];
    const track = h("span", { class: "track" }, bar("fill", won / (count || 1)));
    const cells = [gradeName(grade), track, tally(won, count)];
    return h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
  });
  return h("table", { class: "bars" }, h("tbody", {}, ...rows));
}

/** @param {SavedGame[]} recent */
function timeline(recent) {
  if (!recent.length) return [h("p", { class: "quiet" }, t("Finished games will show here."))];
  const longest = Math.max(1, ...recent.map((game) => game.elapsed));
  const label = listText(recent.map((game) => (game.state === "won" ? t("Won") : t("Lost"))));
  return [
    h(
      "div",
      { class: "timeline", role: "img", "aria-label": label },
      ...recent.map((game) => bar(game.state, game.elapsed / longest)),
    ),
    h(
      "p",
      { class: "quiet" },
      t("Solid bars are wins and hollow ones losses. The tallest took {time}.", { time: clockText(longest) }),
    ),
  ];
}

/**
 * A dot for each game's accuracy, and a line through their running average.
 * @param {number[]} accuracies oldest first
 */
function trend(accuracies) {
  if (!accuracies.length) return [];
  const averages = accuracies.map((_, i) => {
    const some = accuracies.slice(Math.max(0, i + 1 - AVERAGED), i + 1);
    return some.reduce((sum, each) => sum + each) / some.length;
  });
  const x = (/** @type {number} */ i) => `${(100 * (i + 0.5)) / accuracies.length}%`;
  const y = (/** @type {number} */ share) => `${100 - 100 * share}%`;
  const words = t("Each dot is a game. Your recent average is {share}.", {
    share: percent(Number(averages.at(-1))),
  });
  const chart = svg("svg", { class: "trend", role: "img", "aria-label": listText(accuracies.map(percent)) });
  /** @param {number} share */
  const level = (share) => [
    svg("line", { class: "scale", x1: 0, x2: "100%", y1: y(share), y2: y(share) }),
    Object.assign(svg("text", { x: -4, y: y(share) }), { textContent: percent(share) }),
  ];
  chart.append(
    ...[0, 0.5, 1].flatMap(level),
    ...accuracies.map((each, i) => svg("circle", { cx: x(i), cy: y(each), r: 3 })),
    ...averages.slice(1).map((each, i) => svg("line", { x1: x(i), y1: y(averages[i]), x2: x(i + 1), y2: y(each) })),
  );
  const meaning = t(
    "Mistakes lower it, and right key decisions raise it. Only your first try in each position counts.",
  );
  return [h("h3", {}, t("Accuracy")), chart, h("p", { class: "quiet" }, words, " ", meaning)];
}

/**
 * @param {ReturnType<typeof lessons>} lessons
 * @param {(theme: string) => unknown} practise
 */
function progress({ reviewed, byMistake, byLuck, marks }, practise) {
  if (!reviewed) return [h("p", { class: "quiet" }, t("Finish a game to see what costs you most."))];
  const habits = groupBy(
    marks.filter(({ fact }) => habitName(fact)),
    ({ fact }) => habitName(fact),
  );
  const [commonest] = [...habits].sort(([, a], [, b]) => b.length - a.length);
  const totals = figures([
    [t("Reviewed"), numberText(reviewed)],
    [t("Lost by a mistake"), numberText(byMistake)],
    [t("Lost by bad luck"), numberText(byLuck)],
  ]);
  if (!commonest) return [totals];
  return [
    totals,
    h(
      "div",
      { class: "pager" },
      h("p", {}, t("A habit to work on: {habit}", { habit: commonest[0] })),
      button(t("Practice"), () => practise(themeOf(commonest[1][0].fact)), true),
    ),
  ];
}

/**
 * @param {App} app
 * @param {(variant: string, theme: string) => unknown} practise
 */
export function wireStatistics(app, practise) {
  const { games, reviews, judge, preferences, owner, dialogs, stage, closing } = app;
  let variant = "";
  let working = new AbortController();
  dialogs.changed.on(() => dialogs.isOpen("statistics") || working.abort());

  /**
   * Works out the cards that the chart lacks, latest first, for as long as it is on show. Storing one redraws it.
   * @param {SavedGame[]} lacking
   */
  async function workOut(lacking) {
    working.abort();
    working = new AbortController();
    const { signal } = working;
    for (const game of lacking.reverse()) if (!signal.aborted && isPlayable(game)) await judge.review(game);
  }

  /** @param {string} other */
  async function turnTo(other) {
    variant = other;
    workOut(await draw());
    byId("statistics-dialog").querySelector(".sheet")?.scrollTo(0, 0);
    byId("statistics-dialog").querySelector("button")?.focus();
  }

  /** @param {number} time */
  function countFrom(time) {
    preferences.change({ statisticsFrom: time });
    return turnTo(variant);
  }

  async function draw() {
    await owner.settled();
    const finished = await games.finished();
    const grade = radios("statistics-form", "grade").value;
    const from = preferences.values.statisticsFrom;
    const { totals, byGrade } = summaryOf(finished, variant, grade, from);
    const reviewed = reviewsOfResults(await reviews.all(), totals.counted);
    const charted = totals.counted.slice(-CHARTED);
    const cards = await Promise.all(charted.map((game) => judge.storedCard(game)));
    byId("statistics-since").hidden = !from;
    write("statistics-from", t("Counted from {date}.", { date: dayName(dayOf(from)) }));
    byId("statistics-afresh").hidden = !finished.some(({ ended }) => Number(ended) >= from);
    const isOffered = (/** @type {string} */ other) =>
      other !== variant &&
      (other === variantInPlay({ stage, owner }) || finished.some((game) => game.variant === other));
    write("statistics-variant", variantName(variant));
    byId("statistics-others").replaceChildren(
      ...Object.keys(VARIANTS)
        .filter(isOffered)
        .map((other) => button(t("Show {variant}", { variant: variantName(other) }), () => turnTo(other))),
    );
    byId("statistics-body").replaceChildren(
      figures([
        [t("Played"), numberText(totals.played)],
        [t("Wins"), numberText(totals.won)],
        [t("Win rate"), totals.played ? percent(totals.won / totals.played) : "–"],
        [t("Unaided"), numberText(totals.unaided)],
        [t("Win streak"), numberText(totals.streak)],
        [t("Best win streak"), numberText(totals.bestStreak)],
        [t("Best time"), totals.bestTime === null ? "–" : clockText(totals.bestTime)],
        [t("Average time"), totals.averageTime === null ? "–" : clockText(totals.averageTime)],
      ]),
      h("p", { class: "quiet" }, t("An unaided win is a first try at a deal, with no help and no undo.")),
      ...trend(cards.flatMap(({ card }) => (card?.hasEnoughChoices ? card.accuracy : []))),
      h("h3", {}, t("Wins by grade")),
      gradeTable(byGrade),
      h("h3", {}, t("Mistakes and luck")),
      ...progress(lessons(reviewed), (theme) => closing(() => practise(variant, theme))()),
      h("h3", {}, t("Latest games")),
      ...timeline(totals.counted.slice(-RECENT)),
    );
    return charted.filter((_, i) => !cards[i].isCurrent);
  }

  // Fill the cache now, and again when the menu opens in case a game has ended, so that the dialog opens quickly.
  const sumUp = async () =>
    summaryOf(await games.finished(), variantInPlay({ stage, owner }), "any", preferences.values.statisticsFrom);
  sumUp();
  dialogs.changed.on(() => dialogs.isOpen("menu") && afterFrame(sumUp));
  byId("statistics-form").addEventListener("change", async () => workOut(await draw()));
  byId("statistics-restart").addEventListener("click", () => countFrom(Date.now()));
  byId("statistics-restore").addEventListener("click", () => countFrom(0));
  for (const signal of [games.changedElsewhere, reviews.changed])
    signal.on(() => dialogs.isOpen("statistics") && draw());
  return async () => {
    variant = variantInPlay({ stage, owner });
    const lacking = await draw();
    dialogs.open("statistics");
    workOut(lacking);
  };
}
