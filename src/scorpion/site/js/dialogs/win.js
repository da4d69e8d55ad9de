// Celebrating a win, and its result card.

import { PACK } from "../cards/cards.js";
import * as questions from "../engine/questions.js";
import { dailyRecord, statistics } from "../game/record.js";
import { positionsOf } from "../game/replay.js";
import { countedIn } from "../game/summaries.js";
import { addDays, minutesToMidnight, today } from "../lib/days.js";
import { button, byId, figures, h, write } from "../lib/dom.js";
import { pause } from "../lib/waiting.js";
import { playAll, statusOf, viewOf } from "../rules/position.js";
import { pictured } from "../table/pieces.js";
import { clockText, dayName, gameName, listText } from "../text/names.js";
import { currentLocale, numberText, t, tn } from "../text/translate.js";
import { dayMarks } from "./calendar.js";

/** All 52 cards spiral out from the middle of the table. */
function fountain() {
  const radius = Math.hypot(innerWidth, innerHeight) / 2 + 120;
  const ring = Math.min(innerWidth, innerHeight) * 0.36;
  const cards = PACK.map(pictured);
  byId("fountain").replaceChildren(...cards);
  for (const [i, card] of cards.entries()) {
    /** @type {(spin: number, out: number) => string} */
    const at = (spin, out) => `rotate(${(i / cards.length) * 360 + spin}deg) translateY(${-out}px)`;
    const frames = {
      transform: [`${at(-120, 0)} scale(0)`, at(0, ring), at(50, ring), at(150, radius)],
      offset: [0, 0.3, 0.7, 1],
    };
    const flight = card.animate(frames, { duration: 2600, delay: i * 12, easing: "ease-in-out", fill: "both" });
    flight.onfinish = () => card.remove();
  }
}

/**
 * What is special about a win.
 * @param {SavedGame} game
 * @param {SavedGame[]} games
 * @param {number} from the time at which the statistics were started afresh
 */
function badges(game, games, from) {
  const badge = (/** @type {string} */ text, look = "earned") => h("li", { class: look }, text);
  if (!game.counts) return [badge(t("No result"), "")];
  const isRival = (/** @type {SavedGame} */ other) =>
    other.variant === game.variant && (Number(other.ended) >= from || other.origin === game.origin);
  const ofVariant = games.filter(isRival);
  const counted = [...countedIn(games)].filter(isRival);
  const others = statistics(ofVariant, ({ id }) => id !== game.id, counted);
  const { streak } = statistics(ofVariant, () => true, counted);
  const isResult = counted.some(({ origin }) => origin === game.origin);
  const endsStreak = streak > 1 && counted.at(-1)?.origin === game.origin;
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
 * Lets the hint play the deal, seeing only the face-up cards.
 * @param {App["engine"]} engine
 * @param {SavedGame} game
 * @param {AbortSignal} signal
 */
async function howTheHintFares(engine, game, signal) {
  let position = positionsOf(game)[0];
  let moves = 0;
  while (statusOf(position) !== "won") {
    const advice = await engine.ask(questions.hint(viewOf(position, () => false)), signal);
    if (!advice) return "";
    const line = advice.lines[0]?.moves;
    if (!line || advice.verdict === "lost") return t("Left to itself, Hint loses this deal.");
    position = playAll(position, line)[line.length];
    moves += line.length;
  }
  return tn("Left to itself, Hint needs {count} move.", "Left to itself, Hint needs {count} moves.", moves);
}

/**
 * @param {App} app
 * @param {(game: SavedGame) => unknown} shareResult
 */
export function wireWin({ owner, games, preferences, stage, dialogs, engine, glideTime }, shareResult) {
  let leaving = new AbortController();

  /** Fills the result card for the game on the table. */
  async function fill() {
    // Wait for the save, because the stored game includes the help used and the time spent in other tabs.
    await owner.settled();
    const all = await games.finished();
    const { game } = owner;
    const { signal } = leaving;
    const daily = dailyRecord(all, game.variant, today());
    write("win-title", game.counts ? t("You won!") : t("All four runs are home"));
    write("win-game", gameName(game));
    byId("win-figures").replaceChildren(
      figures([
        [t("Time"), clockText(game.elapsed)],
        [t("Moves"), numberText(game.cursor)],
      ]),
    );
    byId("win-badges").replaceChildren(...badges(game, all, preferences.values.statisticsFrom));
    byId("win-daily").replaceChildren(...week(daily));
    byId("win-choices").replaceChildren(
      button(t("New game"), "new", true),
      button(t("Review"), "review"),
      game.counts ? button(t("Share"), () => shareResult(game)) : "",
    );
    write("win-hint", "");
    howTheHintFares(engine, game, signal).then((text) => signal.aborted || write("win-hint", text));
  }

  function open() {
    dialogs.open("win");
    byId("win-choices").querySelector("button")?.focus();
  }

  /** @param {AbortSignal} signal */
  async function celebrate(signal) {
    const isHere = () => !signal.aborted && stage.mode.name === "play" && owner.game.state === "won";
    await pause(4 * glideTime());
    if (isHere()) await fill();
    if (isHere() && glideTime()) {
      fountain();
      await pause(2400);
    }
    if (isHere() && !dialogs.isOpen()) open();
    if (!signal.aborted) document.body.classList.remove("celebrating");
  }

  owner.changed.on(({ cause, before }) => {
    const hasWon = cause === "acted" && owner.game.state === "won" && before?.state !== "won";
    if (cause !== "opened" && !hasWon) return;
    leaving.abort();
    leaving = new AbortController();
    byId("fountain").replaceChildren();
    document.body.classList.toggle("celebrating", hasWon);
    if (hasWon) celebrate(leaving.signal);
  });
  return () => fill().then(open);
}
