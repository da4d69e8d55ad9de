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
import { comparison, reportOf } from "./report.js";

/**
 * What is special about a win.
 * @param {SavedGame} game
 * @param {SavedGame[]} games
 * @param {number} from the time at which the statistics were started afresh
 */
function badges(game, games, from) {
  const badge = (/** @type {string} */ text, look = "earned") => h("li", { class: look }, text);
  if (!game.counts) return [badge(t("No result"), "")];
  const isCompared = (/** @type {SavedGame} */ other) =>
    other.variant === game.variant && (Number(other.ended) >= from || other.id === game.id);
  const ofVariant = games.filter(isCompared);
  const counted = [...countedIn(games)].filter(isCompared);
  const others = statistics(ofVariant, ({ id }) => id !== game.id, counted);
  const { streak } = statistics(ofVariant, () => true, counted);
  const isResult = counted.some(({ id }) => id === game.id);
  const endsStreak = streak > 1 && counted.at(-1)?.id === game.id;
  return [
    others.bestTime === null && isResult && badge(t("First win")),
    !game.aids.length && badge(t("Unaided")),
    game.elapsed < (others.bestTime ?? 0) && badge(t("Best time")),
    game.cursor < (others.fewestMoves ?? 0) && badge(t("Fewest moves")),
    endsStreak && badge(tn("{count} win in a row", "{count} wins in a row", streak)),
    !isResult && badge(t("Won again"), ""),
  ].flatMap((each) => each || []);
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
  return [
    h("h3", {}, t("Daily deals")),
    h("div", { class: "week" }, ...marks),
    h("p", { class: "quiet" }, streak, " ", next),
  ];
}

/**
 * @param {SavedGame} game
 * @param {string} accuracy
 */
const figuresOf = (game, accuracy) =>
  figures([
    [t("Time"), clockText(game.elapsed)],
    [t("Moves"), numberText(game.cursor)],
    [t("Accuracy"), accuracy],
  ]);

/**
 * @param {App} app
 * @param {import("./report.js").Exits & {share: (game: SavedGame, isAtOnce: boolean) => unknown}} exits
 */
export function wireResult(app, exits) {
  const { owner, dealer, games, preferences, judge, dialogs, attempt } = app;
  let leaving = new AbortController();
  dialogs.changed.on(() => dialogs.isOpen("win") || leaving.abort());

  /**
   * Adds what takes time to work out.
   * @param {SavedGame} game
   * @param {AbortSignal} signal
   */
  async function addReport(game, signal) {
    const theirs = friendsGame(game);
    const card = await judge.cardOf(game, signal);
    const report = card ? await reportOf(app, game, card, exits) : [];
    if (signal.aborted) return;
    byId("win-figures").replaceChildren(
      theirs ? comparison(app, game, [card], exits) : figuresOf(game, card ? accuracyText(card) : "–"),
    );
    byId("win-report").replaceChildren(...report);
    byId("win-report").setAttribute("aria-busy", "false");
    const theirCard = theirs && (await judge.cardOf(theirs, signal));
    if (theirCard) byId("win-figures").replaceChildren(comparison(app, game, [card, theirCard], exits));
  }

  /** @param {SavedGame} copy */
  return async (copy) => {
    // The stored game has the help used and the time spent in other tabs.
    const game = (await owner.inTurn(() => games.byId(copy.id))) ?? copy;
    if (!isPlayable(game)) return app.database.trouble.emit("unreadable");
    const all = await games.finished();
    const isWon = game.state === "won";
    const isChallenge = friendsGame(game) !== null;
    const wonTitle = game.counts ? t("You won!") : t("All four runs are home");
    write("win-title", isWon ? wonTitle : t("Not this time"));
    write("win-game", gameName(game));
    byId("win-figures").replaceChildren(isChallenge ? comparison(app, game, [], exits) : figuresOf(game, "…"));
    byId("win-badges").replaceChildren(...(isWon ? badges(game, all, preferences.values.statisticsFrom) : []));
    byId("win-report").replaceChildren(h("p", { class: "quiet" }, t("Looking over your moves…")));
    byId("win-report").setAttribute("aria-busy", "true");
    byId("win-daily").replaceChildren(...(isWon && !isChallenge ? week(dailyRecord(all, game.variant, today())) : []));
    byId("win-cost").hidden = !dealer.wouldCostUnaided(game);
    byId("win-choices").replaceChildren(
      button(t("New game"), "new", true),
      button(t("Review"), () => attempt(dialogs.closing(() => exits.review(game)))),
      game.counts ? button(isChallenge ? t("Send result back") : t("Share"), () => exits.share(game, isChallenge)) : "",
    );
    dialogs.open("win");
    byId("win-choices").querySelector("button")?.focus({ preventScroll: true });
    leaving.abort();
    leaving = new AbortController();
    addReport(game, leaving.signal);
  };
}
