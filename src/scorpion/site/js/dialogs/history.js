// Your games: those in progress, and the finished ones a page at a time.

import { outcomeOf } from "../game/record.js";
import { countedIn } from "../game/summaries.js";
import { addCost, button, byId, find, h, radios, write } from "../lib/dom.js";
import { plainDigits } from "../rules/opening.js";
import { clockText, dayName, gameName, gradeName } from "../text/names.js";
import { t, tn } from "../text/translate.js";

const PAGE = 25;

const outcomeNames = () => ({
  won: t("Won"),
  unaided: t("Won unaided"),
  "won-again": t("Won again"),
  lost: t("Lost"),
  unwinnable: t("Cannot be won"),
  "no-result": t("No result"),
});

/**
 * Makes a filter from the form's fields. An empty one lets every game through. `deal` is the start of a number, and
 * `day` is when a game ended or was the daily deal.
 * @param {Record<string, unknown>} wanted
 * @returns {(game: SavedGame) => boolean}
 */
export function matcher({ variant, grade, deal, day }) {
  const digits = plainDigits(String(deal ?? "")).replace(/\D/g, "");
  return (game) =>
    (!variant || game.variant === variant) &&
    (!grade || game.grade === grade) &&
    (game.deal ?? "").startsWith(digits) &&
    (!day || game.endedOn === day || game.daily === day);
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
 * @param {Record<"review" | "share" | "result", (game: SavedGame) => unknown>} exits
 */
export function wireHistory(
  { games, owner, dealer, preferences, dialogs, attempt, closing },
  { review, share, result },
) {
  const form = find("history-form", HTMLFormElement);
  /** @type {SavedGame[]} */
  let all = [];
  let counted = new Set(all);
  let first = 0;
  /**
   * The ids of the games that have been listed as in progress since the dialog opened.
   * @type {string[]}
   */
  let listed = [];
  const staying = (/** @type {() => unknown} */ task) => async () => {
    await attempt(task);
    await draw();
    byId("history-dialog").querySelector("button")?.focus();
  };

  /** @param {SavedGame} game */
  function finishedRow(game) {
    const outcome = outcomeOf(game, counted);
    const again = dealer.canTakeUp(game)
      ? button(
          t("Undo"),
          staying(() => dealer.takeUp(game.id)),
        )
      : button(
          t("Play again"),
          closing(() => dealer.playFrom(game, 0, "restart")),
        );
    return row(game, h("span", { class: `outcome ${outcome}` }, outcomeNames()[outcome]), [
      addCost(
        button(
          t("Review"),
          closing(() => review(game)),
        ),
        dealer.wouldCostUnaided(game) && t("counts as help"),
      ),
      again,
      button(t("Result"), () => attempt(() => result(game))),
      ...(game.counts ? [button(t("Share"), () => attempt(() => share(game)))] : []),
    ]);
  }

  /** @param {SavedGame} game */
  const waitingRow = (game) =>
    row(game, "", [
      button(
        t("Resume"),
        closing(() => dealer.resume(game)),
        true,
      ),
      button(
        t("Give up"),
        staying(() => dealer.giveUp(game)),
      ),
    ]);

  /** @param {number} from */
  function drawFinished(from) {
    const state = radios("history-form", "state").value;
    const matches = matcher(Object.fromEntries(new FormData(form)));
    const isWanted = (/** @type {SavedGame} */ game) =>
      state === "any"
        ? !(game.state === "lost" && listed.includes(game.id)) // It still has its row above.
        : game.state === state && (state === "won" ? game.counts : counted.has(game));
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
    const [finished, playing] = await Promise.all([games.finished(), games.where("state", "playing")]);
    // A game that is given up here keeps its row, so that no other game's button moves under the finger.
    const lost = finished.filter(({ id, state }) => state === "lost" && listed.includes(id));
    listed = [...new Set([...listed, ...playing.map(({ id }) => id)])];
    all = [...finished].reverse();
    counted = countedIn(finished, preferences.values.statisticsFrom);
    const waiting = [...playing, ...lost].sort((a, b) => listed.indexOf(a.id) - listed.indexOf(b.id));
    fill(
      "history-waiting",
      waiting.map((game) => (game.state === "lost" ? finishedRow(game) : waitingRow(game))),
    );
    drawFinished(first);
  }

  /** @param {number} from */
  function turnPage(from) {
    drawFinished(from);
    byId("history-form").scrollIntoView();
    byId("history-finished").querySelector("button")?.focus({ preventScroll: true });
  }

  byId("history-form").addEventListener("input", () => drawFinished(0));
  byId("history-newer").addEventListener("click", () => turnPage(first - PAGE));
  byId("history-older").addEventListener("click", () => turnPage(first + PAGE));
  games.changedElsewhere.on(() => dialogs.isOpen("history") && draw());

  return async () => {
    first = 0;
    listed = [];
    form.reset();
    await draw();
    dialogs.open("history");
  };
}
