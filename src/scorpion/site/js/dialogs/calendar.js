// The daily calendar.

import { dailyRecord } from "../game/record.js";
import { FIRST_DAY } from "../generated/variants.js";
import { addDays, atMidnight, today } from "../lib/days.js";
import { button, byId, figures, h, write } from "../lib/dom.js";
import { dayName, variantName } from "../text/names.js";
import { currentLocale, numberText, t } from "../text/translate.js";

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
 * @param {ReturnType<typeof dailyRecord>} record
 * @returns {Record<string, string>}
 */
export function dayMarks(day, { wins, onTime }) {
  const date = dayName(day, { day: "numeric", month: "long" });
  const marks = { class: "day", "aria-label": date, ...(day === today() && { "aria-current": "date" }) };
  if (onTime(day)) return { ...marks, class: "day on-time", "aria-label": t("{date}, won on the day", { date }) };
  return wins.has(day) ? { ...marks, class: "day late", "aria-label": t("{date}, won later", { date }) } : marks;
}

/**
 * @param {App} app
 * @param {(game: SavedGame) => unknown} shareResult
 */
export function wireCalendar({ games, owner, dealer, dialogs, stage, messages, attempt }, shareResult) {
  let month = FIRST_DAY;
  const variant = () => stage.scene.variant;
  const play = (/** @type {string} */ daily) =>
    dialogs.closing(() => attempt(() => dealer.open({ variant: variant(), daily, moves: [] }, true)));

  /**
   * @param {string} day
   * @param {ReturnType<typeof dailyRecord>} record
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

  /** @param {string} day one of the month to show */
  async function draw(day = month) {
    if (day >= FIRST_DAY && firstOf(day) <= today()) month = firstOf(day);
    await owner.settled();
    const record = dailyRecord(await games.finished(), variant(), today());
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
        [t("Streak"), numberText(record.streak)],
        [t("Best streak"), numberText(record.bestStreak)],
        [t("Days won"), numberText(record.wins.size)],
      ]),
    );
    const won = record.wins.get(today());
    byId("calendar-choices").replaceChildren(
      won
        ? button(t("Share today’s result"), () => shareResult(won), true)
        : button(t("Play today’s deal"), play(today()), true),
    );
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
