// Your games: those in progress, and the finished ones a page at a time.

import { outcomeOf } from "../game/record.js";
import { countedIn } from "../game/summaries.js";
import { button, byId, find, h, radios, write } from "../lib/dom.js";
import { plainDigits } from "../rules/opening.js";
import { clockText, dayName, gameName, gradeName } from "../text/names.js";
import { t, tn } from "../text/translate.js";

const PAGE = 25;

/** @param {ReturnType<typeof outcomeOf>} outcome */
const outcomeName = (outcome) =>
  ({
    won: t("Won"),
    unaided: t("Won unaided"),
    "won-again": t("Won again"),
    lost: t("Lost"),
    unwinnable: t("Cannot be won"),
    "no-result": t("No result"),
  })[outcome];

/**
 * @param {string} text
 * @returns {string[]}
 */
const wordsOf = (text) =>
  plainDigits(text)
    .toLowerCase()
    .match(/\d+|[\p{L}\p{M}]+/gu) ?? [];

/**
 * Makes a filter for the search box. It matches the start of a deal number, or the words of a date in any order, such
 * as "jan 31".
 * @param {string} search
 * @returns {(game: SavedGame) => boolean}
 */
export function matcher(search) {
  const words = wordsOf(search);
  const bare = plainDigits(search).replace(/[#,\s]/g, "");
  /** @type {Map<string, boolean>} */
  const byDay = new Map();
  const isDay = (/** @type {string | null} */ day) => {
    if (day && !byDay.has(day)) {
      const its = wordsOf(`${dayName(day)} ${dayName(day, { month: "long" })}`);
      const fits = words.every((word) =>
        its.some((each) => (/\d/.test(word) ? Number(each) === Number(word) : each.startsWith(word))),
      );
      byDay.set(day, fits || (bare.includes("-") && day.includes(bare)));
    }
    return Boolean(day && byDay.get(day));
  };
  return (game) => !words.length || Boolean(game.deal?.startsWith(bare)) || isDay(game.endedOn) || isDay(game.daily);
}

/**
 * @param {SavedGame} game
 * @param {HTMLElement | string} outcome
 * @param {HTMLElement[]} buttons
 */
function row(game, outcome, buttons) {
  const facts = [
    game.grade && gradeName(game.grade),
    tn("{count} move", "{count} moves", game.cursor),
    clockText(game.elapsed),
    game.endedOn && dayName(game.endedOn),
  ];
  const about = h(
    "div",
    {},
    h("strong", {}, gameName(game)),
    " ",
    outcome,
    h("p", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
  );
  return h("li", {}, about, h("div", { class: "choices", role: "group", "aria-label": gameName(game) }, ...buttons));
}

/**
 * @param {string} id
 * @param {HTMLElement[]} rows
 */
const fill = (id, rows) =>
  byId(id).replaceChildren(...(rows.length ? rows : [h("li", { class: "quiet" }, t("None."))]));

/**
 * @param {App} app
 * @param {(game: SavedGame) => unknown} review
 */
export function wireHistory({ games, owner, dealer, dialogs, attempt }, review) {
  const search = find("history-search", HTMLInputElement);
  /** @type {SavedGame[]} */
  let all = [];
  let counted = new Set(all);
  let first = 0;
  const leaving = (/** @type {() => unknown} */ task) => dialogs.closing(() => attempt(task));
  const staying = (/** @type {() => unknown} */ task) => async () => {
    await attempt(task);
    await draw();
    byId("history-dialog").querySelector("button")?.focus();
  };

  /** @param {SavedGame} game */
  function finishedRow(game) {
    const outcome = outcomeOf(game, counted);
    const again =
      game.state === "lost" && owner.bookmarks.givenUp().includes(game.id)
        ? button(
            t("Undo"),
            staying(() => dealer.takeUp(game.id)),
          )
        : button(
            t("Play again"),
            leaving(() => dealer.playFrom(game, 0, "restart")),
          );
    return row(game, h("span", { class: `outcome ${outcome}` }, outcomeName(outcome)), [
      button(
        t("Review"),
        leaving(() => review(game)),
      ),
      again,
    ]);
  }

  /** @param {number} from */
  function drawFinished(from) {
    const state = radios("history-form", "state").value;
    const matches = matcher(search.value);
    const isWanted = (/** @type {SavedGame} */ game) =>
      state === "any" || (game.state === state && (state === "won" ? game.counts : counted.has(game)));
    const finished = all.filter((game) => isWanted(game) && matches(game));
    if (from >= 0 && (from < finished.length || from === 0)) first = from;
    const page = finished.slice(first, first + PAGE);
    fill("history-finished", page.map(finishedRow));
    byId("history-pager").hidden = finished.length <= PAGE;
    write(
      "history-place",
      t("{first} to {last} of {count}", { first: first + 1, last: first + page.length, count: finished.length }),
    );
  }

  async function draw() {
    await owner.settled();
    const [finished, waiting] = await Promise.all([games.finished(), games.where("state", "playing")]);
    all = [...finished].reverse();
    counted = countedIn(finished);
    fill(
      "history-waiting",
      waiting.map((game) =>
        row(game, "", [
          button(
            t("Resume"),
            leaving(() => dealer.resume(game)),
            true,
          ),
          button(
            t("Give up"),
            staying(() => dealer.giveUp(game)),
          ),
        ]),
      ),
    );
    drawFinished(first);
  }

  byId("history-form").addEventListener("input", () => drawFinished(0));
  byId("history-newer").addEventListener("click", () => drawFinished(first - PAGE));
  byId("history-older").addEventListener("click", () => drawFinished(first + PAGE));
  games.changedElsewhere.on(() => dialogs.isOpen("history") && draw());

  return async () => {
    first = 0;
    find("history-form", HTMLFormElement).reset();
    await draw();
    dialogs.open("history");
  };
}
