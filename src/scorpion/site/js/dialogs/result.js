// The result card of a finished game.

import { attemptsAt, friendsGames } from "../game/friends.js";
import { readDailyRecord, statistics } from "../game/record.js";
import { isPlayable, lineOf, positionsOf } from "../game/replay.js";
import { countedIn } from "../game/summaries.js";
import { addDays, today } from "../lib/days.js";
import { addCost, button, byId, figures, h, write } from "../lib/dom.js";
import { passageNodes } from "../shell/passage.js";
import { habitText } from "../text/moments.js";
import { clockText, dayName, gameName } from "../text/names.js";
import { storyOf } from "../text/results.js";
import { numberText, t } from "../text/translate.js";
import { comparison } from "./comparison.js";
import { dayMarks } from "./daily.js";

/**
 * Whether a win has bettered the player's time.
 * @param {SavedGame} game
 * @param {SavedGame[]} games
 * @param {number} from the time at which the statistics were started afresh
 */
function isFastest(game, games, from) {
  const isOther = (/** @type {SavedGame} */ { id, variant, ended }) =>
    variant === game.variant && Number(ended) >= from && id !== game.id;
  const { bestTime } = statistics(games, isOther, [...countedIn(games, from)]);
  return game.state === "won" && game.counts && game.elapsed < (bestTime ?? 0);
}

/**
 * The daily deals of the last seven days, and the way to the rest of today.
 * @param {import("./daily.js").DailyRecord} record
 */
function week(record) {
  const days = Array.from({ length: 7 }, (_, i) => addDays(today(), i - 6));
  const marks = days.map((day) =>
    h("span", { ...dayMarks(day, record), role: "img" }, dayName(day, { weekday: "narrow" })),
  );
  const next = h("button", { type: "button", class: "link", "data-action": "calendar" }, t("Today"));
  return [h("div", { class: "week" }, ...marks), next];
}

/** @param {SavedGame} game */
function titleOf({ state, counts, daily }) {
  if (state !== "won") return t("Not this time");
  if (!counts) return t("All four runs are home");
  return daily ? t("You won the daily deal!") : t("You won!");
}

/**
 * @param {App} app
 * @param {object} exits
 * @param {(game: SavedGame) => unknown} exits.review
 * @param {(theirs: SavedGame, at: number) => unknown} exits.replay
 * @param {(game: SavedGame, isAtOnce: boolean) => unknown} exits.share
 */
export function wireResult(app, exits) {
  const { owner, dealer, games, preferences, judge, dialogs, closing } = app;
  let leaving = new AbortController();
  dialogs.changed.on(() => dialogs.isInUse("result") || leaving.abort());

  /** @param {SavedGame} copy */
  async function fill(copy) {
    // The stored game has the help used and the time spent in other tabs.
    const game = (await owner.inTurn(() => games.byId(copy.id))) ?? copy;
    const all = await games.finished();
    const friends = friendsGames(game, await attemptsAt(games, game));
    const daily = game.state === "won" && game.daily ? await readDailyRecord(games, game.variant, today()) : null;
    const isBest = isFastest(game, all, preferences.values.statisticsFrom);
    /** @type {[string, string][]} */
    const streak = daily?.streak ? [[t("Daily streak"), `★ ${numberText(daily.streak)}`]] : [];
    const time = figures([[isBest ? t("Best time") : t("Time"), clockText(game.elapsed)], ...streak]);
    time.children[0].classList.toggle("best", isBest);
    const review = closing(() => exits.review(game));
    /** @type {typeof exits.replay} */
    const replay = (theirs, at) => closing(() => exits.replay(theirs, at))();

    /**
     * Adds what takes time to work out: how the game went, and one thing to take from it.
     * @param {AbortSignal} signal
     */
    async function addReport(signal) {
      const report = await judge.review(game);
      if (signal.aborted) return;
      const [first] = report?.moments ?? [];
      const story =
        game.state === "won" && !game.counts
          ? t("This game earns no result.")
          : storyOf(game, report, positionsOf(lineOf(game)));
      const takeaway = first
        ? Object.assign(
            button(
              game.state === "won" ? t("A habit to work on: {habit}", { habit: habitText(first) }) : habitText(first),
              review,
            ),
            { className: "link" },
          )
        : "";
      byId("result-report").replaceChildren(h("strong", {}, ...passageNodes([story])), takeaway);
      byId("result-report").setAttribute("aria-busy", "false");
    }

    write("result-title", titleOf(game));
    write("result-game", gameName(game));
    byId("result-figures").replaceChildren(friends.length ? comparison(game, friends, replay) : time);
    byId("result-report").replaceChildren(h("span", { class: "quiet" }, t("Looking over your moves…")));
    byId("result-report").setAttribute("aria-busy", "true");
    byId("result-daily").replaceChildren(...(daily ? week(daily) : []));
    const isChallenge = friends.length > 0;
    byId("result-choices").replaceChildren(
      button(t("New game"), "new", true),
      addCost(button(t("Review"), review), dealer.wouldCostUnaided(game) && t("counts as help")),
      game.counts ? button(isChallenge ? t("Send result back") : t("Share"), () => exits.share(game, isChallenge)) : "",
    );
    leaving.abort();
    leaving = new AbortController();
    addReport(leaving.signal);
  }

  /** @param {SavedGame} game */
  return async (game) => {
    if (!isPlayable(game)) return app.database.trouble.emit("unreadable");
    if (await dialogs.openOver("result", () => fill(game)))
      byId("result-choices").querySelector("button")?.focus({ preventScroll: true });
  };
}
