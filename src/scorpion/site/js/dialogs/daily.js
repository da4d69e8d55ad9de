// Daily: today's deal and puzzles on one card, and the calendar of past deals.

import { readDailyRecord } from "../game/record.js";
import { FIRST_DAY } from "../generated/variants.js";
import { addDays, atMidnight, minutesToMidnight, today } from "../lib/days.js";
import { button, byId, figures, h, write } from "../lib/dom.js";
import { OWN, ownPuzzles, shippedPuzzles } from "../practice/puzzles.js";
import { dailyPuzzles, Training } from "../practice/training.js";
import { dayName, gradeName, listText, variantName } from "../text/names.js";
import { currentLocale, numberText, t } from "../text/translate.js";

import { variantInPlay } from "./variant-in-play.js";

/** @typedef {Awaited<ReturnType<typeof readDailyRecord>>} DailyRecord */

const A_SUNDAY = "2026-01-04";

/** @param {string} day */
const firstOf = (day) => `${day.slice(0, 8)}01`;

/** The locale's first day of the week, from 1 for Monday to 7 for Sunday. Firefox does not provide it, and gets 1. */
function firstWeekday() {
  const locale = /** @type {any} */ (new Intl.Locale(currentLocale()));
  return Number((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1);
}

/**
 * The attributes that show, and say, how a day's deal went.
 * @param {string} day
 * @param {DailyRecord} record
 * @returns {Record<string, string>}
 */
export function dayMarks(day, { wins, onTime }) {
  const date = dayName(day, { day: "numeric", month: "long" });
  const marks = { class: "day", "aria-label": date, ...(day === today() && { "aria-current": "date" }) };
  if (onTime(day)) return { ...marks, class: "day on-time", "aria-label": t("{date}, won on the day", { date }) };
  return wins.has(day) ? { ...marks, class: "day late", "aria-label": t("{date}, won later", { date }) } : marks;
}

function timeToMidnight() {
  const minutes = minutesToMidnight();
  const amounts = /** @type {[number, string][]} */ ([
    [Math.floor(minutes / 60), "hour"],
    [minutes % 60, "minute"],
  ]);
  return listText(
    amounts.flatMap(([amount, unit]) =>
      amount ? amount.toLocaleString(currentLocale(), { style: "unit", unit, unitDisplay: "short" }) : [],
    ),
  );
}

/**
 * @param {boolean | null} isRight null if it is still to do
 */
function tick(isRight) {
  const [look, sign, label] =
    isRight === null ? ["", "", t("To do")] : isRight ? ["right", "✓", t("Right.")] : ["wrong", "✕", t("Missed")];
  return h("span", { class: "ticks" }, h("i", { class: look, role: "img", "aria-label": label }, sign));
}

/**
 * One of the day's things to do.
 * @param {string} name
 * @param {boolean | null} isRight
 * @param {() => unknown} open
 */
function task(name, isRight, open) {
  const element = h("button", { type: "button" }, h("span", {}, name), tick(isRight));
  element.addEventListener("click", open);
  return element;
}

/**
 * @param {App} app
 * @param {ReturnType<typeof import("../modes/puzzle-series.js").puzzleSeries>} practice
 * @param {(game: SavedGame, solved: boolean[]) => unknown} share
 */
export function wireDaily(app, practice, share) {
  const { games, owner, dealer, dialogs, messages, attempt, closing } = app;
  let month = FIRST_DAY;
  const variant = () => variantInPlay(app);
  const play = (/** @type {string} */ daily) =>
    closing(() => dealer.open({ variant: variant(), daily, moves: [] }, true));

  /**
   * @param {string} day
   * @param {DailyRecord} record
   */
  function dayButton(day, record) {
    const element = h(
      "button",
      { ...dayMarks(day, record), type: "button", "data-day": day },
      String(Number(day.slice(8))),
    );
    element.disabled = day > today() || day < FIRST_DAY;
    element.addEventListener("click", play(day));
    return element;
  }

  /** @param {DailyRecord} record */
  async function drawToday({ wins, isYesterdayOpen }) {
    const [shipped, training] = await Promise.all([shippedPuzzles(app, variant()), Training.read(app)]);
    const three = dailyPuzzles(shipped, today());
    const isDue = (await ownPuzzles(app, variant())).some((each) => training.isDue(each));
    const solved = three.map((each) => (training.isTried(each) ? training.isSolved(each) : null));
    const won = wins.get(today());
    const puzzles = three.map((each, i) =>
      task(
        gradeName(each.level),
        solved[i],
        closing(() => practice.openDaily(variant(), each)),
      ),
    );
    byId("calendar-today").replaceChildren(
      isYesterdayOpen ? task(t("Yesterday’s deal still counts for the streak"), null, play(addDays(today(), -1))) : "",
      task(t("Today’s deal"), won ? true : null, play(today())),
      h("p", { class: "quiet" }, t("Today’s three puzzles")),
      h("div", { class: "three", role: "group", "aria-label": t("Today’s three puzzles") }, ...puzzles),
      isDue
        ? task(
            t("Retry your mistakes"),
            null,
            closing(() => practice.openSeries(variant(), OWN)),
          )
        : "",
    );
    const isDone = won && !solved.includes(null);
    write("calendar-done", isDone ? t("That is all for today. More in {time}.", { time: timeToMidnight() }) : "");
    const next = won
      ? button(
          t("Solve today’s puzzles"),
          closing(() => practice.openDaily(variant())),
          true,
        )
      : button(t("Play today’s deal"), play(today()), true);
    byId("calendar-choices").replaceChildren(
      isDone ? button(t("Share today’s result"), () => attempt(() => share(won, solved.map(Boolean))), true) : next,
    );
  }

  /** @param {string} day one of the month to show */
  async function draw(day = month) {
    if (day >= FIRST_DAY && firstOf(day) <= today()) month = firstOf(day);
    await owner.settled();
    const record = await readDailyRecord(games, variant(), today());
    const first = firstWeekday();
    const days = Array.from({ length: 31 }, (_, i) => addDays(month, i)).filter((each) => firstOf(each) === month);
    const blanks = Array.from({ length: (new Date(month).getUTCDay() + 7 - first) % 7 }, () => h("span"));
    write("calendar-month", dayName(month, { month: "long", year: "numeric" }));
    byId("calendar-week").replaceChildren(
      ...Array.from({ length: 7 }, (_, i) =>
        h("span", {}, dayName(addDays(A_SUNDAY, first + i), { weekday: "narrow" })),
      ),
    );
    byId("calendar-days").replaceChildren(...blanks, ...days.map((each) => dayButton(each, record)));
    byId("calendar-earlier").setAttribute("aria-disabled", String(month <= FIRST_DAY));
    byId("calendar-later").setAttribute("aria-disabled", String(month >= firstOf(today())));
    byId("calendar-figures").replaceChildren(
      figures([
        [t("Daily streak"), numberText(record.streak)],
        [t("Best daily streak"), numberText(record.bestStreak)],
        [t("Days won"), numberText(record.wins.size)],
      ]),
    );
    await drawToday(record);
  }

  byId("calendar-earlier").addEventListener("click", () => draw(addDays(month, -1)));
  byId("calendar-later").addEventListener("click", () => draw(addDays(month, 31)));
  games.changedElsewhere.on(() => dialogs.isOpen("calendar") && draw());
  atMidnight(() => (dialogs.isOpen("calendar") ? draw(today()) : messages.say(t("A new daily deal is ready."))));

  return async () => {
    write("calendar-variant", variantName(variant()));
    await draw(today());
    dialogs.open("calendar");
  };
}
