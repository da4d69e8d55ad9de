// The games in progress, and the finished ones a page at a time.

import { isOver } from "../data/format.js";
import { allGames } from "../data/games.js";
import { giveUp, resume, tryAgain } from "../game/starting.js";
import { closing, openDialog, radios } from "../ui/dialogs.js";
import { button, byId, find, h } from "../ui/dom.js";
import { capital, clockText, counted, dayName, gameName } from "../words.js";
import { openReview } from "./review.js";

const PAGE = 25;
const form = find("history-form", HTMLFormElement);
/** @type {SavedGame[]} */
let games = [];
let first = 0;

/** @param {SavedGame} game */
function outcome({ state, counts, winnable, aids }) {
  if (state === "playing") return "";
  if (!counts) return "No result";
  if (state === "won") return aids.length ? "Won" : "Won unaided";
  return winnable === false ? "Could not be won" : "Lost";
}

/** @param {SavedGame} game @param {Choice[]} choices */
function row(game, choices) {
  const facts = [
    game.grade && capital(game.grade),
    counted(game.cursor, "move"),
    clockText(game.elapsed),
    game.endedOn && dayName(game.endedOn),
  ];
  const about = h(
    "div",
    {},
    h("strong", {}, gameName(game)),
    " ",
    h("span", { class: `outcome ${game.state}` }, outcome(game)),
    h("p", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
  );
  return h(
    "li",
    {},
    about,
    h("div", { class: "choices", role: "group", "aria-label": gameName(game) }, ...choices.map(button)),
  );
}

/** @param {SavedGame} game */
function waitingRow(game) {
  const quit = async () => {
    await giveUp(game);
    await openHistory();
    byId("history-dialog").querySelector("button")?.focus();
  };
  return row(game, [closing("Resume", () => resume(game), true), { label: "Give up", run: quit }]);
}

/** @param {SavedGame} game */
const finishedRow = (game) =>
  row(game, [
    closing("Replay", () => openReview(game, true)),
    closing("Review", () => openReview(game)),
    closing("Try again", () => tryAgain(game)),
  ]);

/** @param {string} id @param {HTMLElement[]} rows */
function fill(id, rows) {
  byId(id).replaceChildren(...(rows.length ? rows : [h("li", { class: "quiet" }, "None.")]));
}

/** @param {number} from */
function drawFinished(from) {
  const search = find("history-search", HTMLInputElement).value.replace(/[#,\s]/g, "");
  const state = radios(form, "state").value;
  const matches = (/** @type {SavedGame} */ game) =>
    !search || game.deal?.startsWith(search) || game.endedOn?.includes(search);
  const finished = games.filter((game) => isOver(game) && (state === "any" || game.state === state) && matches(game));
  if (from >= 0 && (from < finished.length || from === 0)) first = from;
  const page = finished.slice(first, first + PAGE);
  fill("history-finished", page.map(finishedRow));
  byId("history-pager").hidden = finished.length <= PAGE;
  byId("history-place").textContent =
    `${first + 1} to ${first + page.length} of ${finished.length.toLocaleString("en")}`;
}

export async function openHistory() {
  games = (await allGames()).sort((a, b) => (b.ended ?? b.updated) - (a.ended ?? a.updated));
  fill("history-waiting", games.filter((game) => game.state === "playing").map(waitingRow));
  drawFinished(0);
  openDialog("history");
}

form.addEventListener("input", () => drawFinished(0));
byId("history-newer").addEventListener("click", () => drawFinished(first - PAGE));
byId("history-older").addEventListener("click", () => drawFinished(first + PAGE));
