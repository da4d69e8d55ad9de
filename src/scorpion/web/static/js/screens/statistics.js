// Statistics by variant and grade.

import { allGames } from "../data/games.js";
import { statistics } from "../data/record.js";
import { session } from "../game/session.js";
import { openDialog, radios } from "../ui/dialogs.js";
import { byId, figures, find, h } from "../ui/dom.js";
import { capital, clockText } from "../words.js";

const RECENT = 30;
const form = find("statistics-form", HTMLFormElement);
/** @type {SavedGame[]} */
let games = [];

/** @param {{won: number, played: number}} totals */
const rate = ({ won, played }) => (played ? `${Math.round((100 * won) / played)}%` : "–");

/** @param {string} classes @param {number} share */
function bar(classes, share) {
  const element = h("span", { class: classes });
  element.style.setProperty("--share", String(share));
  return element;
}

/** @param {SavedGame[]} ofVariant */
function byGrade(ofVariant) {
  const rows = ["easy", "medium", "hard", null].flatMap((grade) => {
    const totals = statistics(ofVariant, (game) => game.grade === grade);
    if (!grade && !totals.played) return [];
    const track = h("span", { class: "track" }, bar("fill", totals.won / (totals.played || 1)));
    return h(
      "li",
      {},
      h("span", {}, capital(grade ?? "other")),
      track,
      h("span", {}, `${totals.won} of ${totals.played}`),
    );
  });
  return h("ul", { class: "bars" }, ...rows);
}

/** @param {SavedGame[]} recent */
function timeline(recent) {
  if (!recent.length) return h("p", { class: "quiet" }, "Finished games will show here.");
  const longest = Math.max(1, ...recent.map((game) => game.elapsed));
  const label = `Oldest first: ${recent.map((game) => `${game.state} in ${clockText(game.elapsed)}`).join(", ")}`;
  return h(
    "div",
    {},
    h(
      "div",
      { class: "timeline", role: "img", "aria-label": label },
      ...recent.map((game) => bar(game.state, game.elapsed / longest)),
    ),
    h("p", { class: "quiet" }, `Solid bars are wins and hollow ones losses. The tallest took ${clockText(longest)}.`),
  );
}

function draw() {
  const grade = radios(form, "grade").value;
  const ofVariant = games.filter((game) => game.variant === radios(form, "variant").value);
  const totals = statistics(ofVariant, (game) => grade === "any" || game.grade === grade);
  byId("statistics-body").replaceChildren(
    figures([
      ["Played", totals.played],
      ["Won", totals.won],
      ["Win rate", rate(totals)],
      ["Unaided", totals.unaided],
      ["Streak", totals.streak],
      ["Best streak", totals.bestStreak],
      ["Best time", totals.bestTime === null ? "–" : clockText(totals.bestTime)],
      ["Fewest moves", totals.fewestMoves ?? "–"],
    ]),
    h("p", { class: "quiet" }, "An unaided win used no hint, undo, restart or rescue."),
    h("h3", {}, "Wins by grade"),
    byGrade(ofVariant),
    h("h3", {}, "Latest games"),
    timeline(totals.counted.slice(-RECENT)),
  );
}

export async function openStatistics() {
  games = await allGames();
  radios(form, "variant").value = session.game.variant;
  draw();
  openDialog("statistics");
}

form.addEventListener("change", draw);
