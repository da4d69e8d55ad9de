// The result card of a finished game.

import { attemptsAt, friendsGames } from "../game/friends.js";
import { readDailyRecord, statistics } from "../game/record.js";
import { isPlayable } from "../game/replay.js";
import { countedIn } from "../game/summaries.js";
import { addDays, today } from "../lib/days.js";
import { button, byId, figures, h, write } from "../lib/dom.js";
import { clockText, dayName, gameName } from "../text/names.js";
import { accuracyText } from "../text/results.js";
import { numberText, t, tn } from "../text/translate.js";
import { dayMarks } from "./daily.js";
import { comparison, lossIn, reportOf, reviewButton } from "./report.js";

/**
 * Whether a win has bettered the player's time and number of moves.
 * @param {SavedGame} game
 * @param {SavedGame[]} games
 * @param {number} from the time at which the statistics were started afresh
 */
function recordsOf(game, games, from) {
  const isOther = (/** @type {SavedGame} */ { id, variant, ended }) =>
    variant === game.variant && Number(ended) >= from && id !== game.id;
  const { bestTime, fewestMoves } = statistics(games, isOther, [...countedIn(games, from)]);
  const isWin = game.state === "won" && game.counts;
  return { isFastest: isWin && game.elapsed < (bestTime ?? 0), isShortest: isWin && game.cursor < (fewestMoves ?? 0) };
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
  const streak = record.streak ? tn("Daily streak: {count} day.", "Daily streak: {count} days.", record.streak) : "";
  return [h("div", { class: "week" }, ...marks), h("p", { class: "quiet" }, streak, " ", next)];
}

/** @param {SavedGame} game */
function titleOf({ state, counts, aids }) {
  if (state !== "won") return t("Not this time");
  if (!counts) return t("All four runs are home");
  return aids.length ? t("You won!") : t("You won unaided!");
}

/**
 * @param {App} app
 * @param {import("./report.js").Exits & {share: (game: SavedGame, isAtOnce: boolean) => unknown}} exits
 */
export function wireResult(app, exits) {
  const { owner, dealer, games, preferences, judge, dialogs, attempt } = app;
  let leaving = new AbortController();
  dialogs.changed.on(() => dialogs.isInUse("win") || leaving.abort());

  /** @param {SavedGame} copy */
  async function fill(copy) {
    // The stored game has the help used and the time spent in other tabs.
    const game = (await owner.inTurn(() => games.byId(copy.id))) ?? copy;
    const all = await games.finished();
    const friends = friendsGames(game, await attemptsAt(games, game));
    const hasWeek = game.state === "won" && game.daily;
    const daily = hasWeek ? week(await readDailyRecord(games, game.variant, today())) : [];
    const { isFastest, isShortest } = recordsOf(game, all, preferences.values.statisticsFrom);
    /** @type {Awaited<ReturnType<typeof lossIn>>} */
    let loss = null;

    /** @type {Map<SavedGame, ReportCard | undefined>} */
    const cards = new Map();

    function drawFigures() {
      const card = cards.get(game);
      const own = figures([
        [isFastest ? t("Best time") : t("Time"), clockText(game.elapsed)],
        [isShortest ? t("Fewest moves") : t("Moves"), numberText(game.cursor)],
        [t("Accuracy"), card ? accuracyText(card) : "…"],
      ]);
      for (const [i, isBest] of [isFastest, isShortest].entries()) own.children[i].classList.toggle("best", isBest);
      byId("win-figures").replaceChildren(friends.length ? comparison(app, game, friends, cards, exits) : own);
    }

    /**
     * Adds what takes time to work out.
     * @param {AbortSignal} signal
     */
    async function addReport(signal) {
      const card = await judge.cardOf(game, signal);
      loss = signal.aborted ? null : await lossIn(judge, game);
      if (signal.aborted) return;
      cards.set(game, card);
      drawFigures();
      byId("win-report").replaceChildren(...(card ? reportOf(app, game, card, loss?.words, exits) : []));
      byId("win-report").setAttribute("aria-busy", "false");
      for (const theirs of friends) {
        cards.set(theirs, await judge.cardOf(theirs, signal));
        if (signal.aborted) return;
        drawFigures();
      }
    }

    write("win-title", titleOf(game));
    write("win-game", gameName(game));
    drawFigures();
    byId("win-report").replaceChildren(h("span", { class: "quiet" }, t("Looking over your moves…")));
    byId("win-report").setAttribute("aria-busy", "true");
    byId("win-report").classList.toggle("lost", game.state === "lost");
    byId("win-daily").replaceChildren(...daily);
    const isChallenge = friends.length > 0;
    byId("win-choices").replaceChildren(
      button(t("New game"), "new", true),
      reviewButton(dealer.wouldCostUnaided(game), () =>
        attempt(dialogs.closing(() => exits.review(game, loss?.index))),
      ),
      game.counts ? button(isChallenge ? t("Send result back") : t("Share"), () => exits.share(game, isChallenge)) : "",
    );
    leaving.abort();
    leaving = new AbortController();
    addReport(leaving.signal);
  }

  /** @param {SavedGame} game */
  return async (game) => {
    if (!isPlayable(game)) return app.database.trouble.emit("unreadable");
    if (await dialogs.openOver("win", () => fill(game)))
      byId("win-choices").querySelector("button")?.focus({ preventScroll: true });
  };
}
