// The result card of a finished game.

import { friendsGame } from "../game/friends.js";
import { dailyRecord, statistics } from "../game/record.js";
import { isPlayable } from "../game/replay.js";
import { countedIn } from "../game/summaries.js";
import { addDays, minutesToMidnight, today } from "../lib/days.js";
import { button, byId, figures, h, write } from "../lib/dom.js";
import { clockText, dayName, gameName, listText } from "../text/names.js";
import { accuracyText } from "../text/results.js";
import { currentLocale, numberText, t, tn } from "../text/translate.js";
import { dayMarks } from "./calendar.js";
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
  const { bestTime, fewestMoves } = statistics(games, isOther, [...countedIn(games)]);
  const isWin = game.state === "won" && game.counts;
  return { isFastest: isWin && game.elapsed < (bestTime ?? 0), isShortest: isWin && game.cursor < (fewestMoves ?? 0) };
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
 * The daily deals of the last seven days, and what comes next.
 * @param {ReturnType<typeof dailyRecord>} record
 */
function week(record) {
  const days = Array.from({ length: 7 }, (_, i) => addDays(today(), i - 6));
  const marks = days.map((day) =>
    h("span", { ...dayMarks(day, record), role: "img" }, dayName(day, { weekday: "narrow" })),
  );
  const next = record.wins.has(today())
    ? h("span", {}, t("Next daily deal in {time}", { time: timeToMidnight() }))
    : h("button", { type: "button", class: "link", "data-action": "today" }, t("Play today’s deal"));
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
  return async (copy) => {
    // The stored game has the help used and the time spent in other tabs.
    const game = (await owner.inTurn(() => games.byId(copy.id))) ?? copy;
    if (!isPlayable(game)) return app.database.trouble.emit("unreadable");
    const all = await games.finished();
    const theirs = friendsGame(game);
    const { isFastest, isShortest } = recordsOf(game, all, preferences.values.statisticsFrom);
    /** @type {Awaited<ReturnType<typeof lossIn>>} */
    let loss = null;

    /** @param {(ReportCard | undefined)[]} cards the player's and the friend's, as far as they are worked out */
    function drawFigures(cards) {
      const own = figures([
        [isFastest ? t("Best time") : t("Time"), clockText(game.elapsed)],
        [isShortest ? t("Fewest moves") : t("Moves"), numberText(game.cursor)],
        [t("Accuracy"), cards[0] ? accuracyText(cards[0]) : "…"],
      ]);
      for (const [i, isBest] of [isFastest, isShortest].entries()) own.children[i].classList.toggle("best", isBest);
      byId("win-figures").replaceChildren(theirs ? comparison(app, game, cards, exits) : own);
    }

    /**
     * Adds what takes time to work out.
     * @param {AbortSignal} signal
     */
    async function addReport(signal) {
      const card = await judge.cardOf(game, signal);
      loss = signal.aborted ? null : await lossIn(judge, game);
      if (signal.aborted) return;
      drawFigures([card]);
      byId("win-report").replaceChildren(...(card ? reportOf(app, game, card, loss?.words, exits) : []));
      byId("win-report").setAttribute("aria-busy", "false");
      const theirCard = theirs && (await judge.cardOf(theirs, signal));
      if (theirCard && !signal.aborted) drawFigures([card, theirCard]);
    }

    write("win-title", titleOf(game));
    write("win-game", gameName(game));
    drawFigures([]);
    byId("win-report").replaceChildren(h("span", { class: "quiet" }, t("Looking over your moves…")));
    byId("win-report").setAttribute("aria-busy", "true");
    byId("win-report").classList.toggle("lost", game.state === "lost");
    const hasWeek = game.state === "won" && game.daily && !theirs;
    byId("win-daily").replaceChildren(...(hasWeek ? week(dailyRecord(all, game.variant, today())) : []));
    byId("win-choices").replaceChildren(
      button(t("New game"), "new", true),
      reviewButton(dealer.wouldCostUnaided(game), () =>
        attempt(dialogs.closing(() => exits.review(game, loss?.index))),
      ),
      game.counts ? button(theirs ? t("Send result back") : t("Share"), () => exits.share(game, theirs !== null)) : "",
    );
    dialogs.openOver("win");
    byId("win-choices").querySelector("button")?.focus({ preventScroll: true });
    leaving.abort();
    leaving = new AbortController();
    addReport(leaving.signal);
  };
}
