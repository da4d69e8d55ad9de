// The daily calendar.

import { allGames } from "../data/games.js";
import { dailyRecord } from "../data/record.js";
import { addDays, FIRST_DAY, midnight, today } from "../days.js";
import { session } from "../game/session.js";
import { openDaily } from "../game/starting.js";
import { closeDialog, closing, isOpen, openDialog, radios } from "../ui/dialogs.js";
import { button, byId, figures, find, h } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { dayName } from "../words.js";
import { shareResult } from "./share.js";

const form = find("calendar-form", HTMLFormElement);
/** @type {SavedGame[]} */
let games = [];
let month = "";

/** @param {string} day */
const firstOf = (day) => `${day.slice(0, 8)}01`;
const chosenVariant = () => /** @type {Variant} */ (radios(form, "variant").value);

/** @param {string} day @param {ReturnType<typeof dailyRecord>} record */
function dayButton(day, { wins, onTime }) {
  const [look, words] = onTime(day)
    ? ["on-time", ", won on the day"]
    : wins.has(day)
      ? ["late", ", won later"]
      : ["", ""];
  const label = dayName(day, { day: "numeric", month: "long" }) + words;
  const element = h(
    "button",
    { type: "button", class: look, "data-day": day, "aria-label": label },
    String(Number(day.slice(8))),
  );
  element.disabled = day > today() || day < FIRST_DAY;
  if (day === today()) element.setAttribute("aria-current", "date");
  element.addEventListener("click", () => {
    closeDialog();
    openDaily(day, chosenVariant());
  });
  return element;
}

function draw() {
  const record = dailyRecord(games, chosenVariant(), today());
  const days = Array.from({ length: 31 }, (_, i) => addDays(month, i)).filter((day) => firstOf(day) === month);
  const blanks = Array.from({ length: (new Date(month).getUTCDay() + 6) % 7 }, () => h("span"));
  byId("calendar-month").textContent = dayName(month, { month: "long", year: "numeric" });
  byId("calendar-days").replaceChildren(...blanks, ...days.map((day) => dayButton(day, record)));
  byId("calendar-earlier").setAttribute("aria-disabled", String(month <= FIRST_DAY));
  byId("calendar-later").setAttribute("aria-disabled", String(month >= firstOf(today())));
  byId("calendar-figures").replaceChildren(
    figures([
      ["Streak", record.streak],
      ["Best streak", record.bestStreak],
      ["Days won", record.wins.size],
    ]),
  );
  const won = record.wins.get(today());
  const choice = won
    ? closing("Share today’s result", () => shareResult(won, record.streak), true)
    : closing("Play today’s deal", () => openDaily(today(), chosenVariant()), true);
  byId("calendar-choices").replaceChildren(button(choice));
}

/** @param {string} day */
function turnTo(day) {
  if (day >= FIRST_DAY && firstOf(day) <= today()) month = firstOf(day);
  draw();
}

export async function openCalendar() {
  games = await allGames();
  radios(form, "variant").value = session.game.variant;
  month = FIRST_DAY;
  turnTo(today());
  openDialog("calendar");
}

form.addEventListener("change", draw);
byId("calendar-earlier").addEventListener("click", () => turnTo(addDays(month, -1)));
byId("calendar-later").addEventListener("click", () => turnTo(addDays(month, 31)));
midnight.on(() => (isOpen("calendar") ? turnTo(today()) : say("A new daily deal is ready.")));
