// Celebrating a win.

import { PACK } from "../cards/cards.js";
import * as questions from "../engine/questions.js";
import { dailyRecord, statistics } from "../game/record.js";
import { positionsOf } from "../game/replay.js";
import { countedIn } from "../game/summaries.js";
import { minutesToMidnight, today } from "../lib/days.js";
import { button, byId, figures, h, write } from "../lib/dom.js";
import { pause } from "../lib/waiting.js";
import { playAll, statusOf, viewOf } from "../rules/position.js";
import { pictured } from "../table/pieces.js";
import { clockText, gameName, listText } from "../text/names.js";
import { currentLocale, numberText, t, tn } from "../text/translate.js";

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
 * @param {SavedGame} game
 * @param {SavedGame[]} games
 */
function remarks(game, games) {
  if (!game.counts) return [t("This game earns no result.")];
  const ofVariant = games.filter(({ variant }) => variant === game.variant);
  const counted = [...countedIn(games)].filter(({ variant }) => variant === game.variant);
  const others = statistics(ofVariant, ({ id }) => id !== game.id, counted);
  const { streak } = statistics(ofVariant, () => true, counted);
  const isResult = counted.some(({ origin }) => origin === game.origin);
  const sentences = [
    game.aids.length ? "" : t("Unaided!"),
    game.elapsed < (others.bestTime ?? 0) ? t("Your best time yet.") : "",
    game.cursor < (others.fewestMoves ?? 0) ? t("Your fewest moves yet.") : "",
  ];
  if (isResult && streak > 1) sentences.push(tn("{count} win in a row.", "{count} wins in a row.", streak));
  if (!isResult) sentences.push(t("You had won this deal before."));
  return sentences;
}

/** @param {ReturnType<typeof dailyRecord>} record */
function dailyRemarks({ streak, wins }) {
  const minutes = minutesToMidnight();
  const amounts = /** @type {[number, string][]} */ ([
    [Math.floor(minutes / 60), "hour"],
    [minutes % 60, "minute"],
  ]);
  const time = listText(
    amounts.flatMap(([amount, unit]) =>
      amount ? amount.toLocaleString(currentLocale(), { style: "unit", unit, unitDisplay: "short" }) : [],
    ),
  );
  return [
    streak ? tn("Daily streak: {count} day.", "Daily streak: {count} days.", streak) : "",
    wins.has(today()) ? t("Next daily deal in {time}", { time }) : t("Today’s deal is waiting."),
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
    if (!line || advice.verdict === "lost") return t("Hint loses this deal.");
    position = playAll(position, line)[line.length];
    moves += line.length;
  }
  return tn("Hint wins this deal in {count} move.", "Hint wins this deal in {count} moves.", moves);
}

/**
 * @param {App} app
 * @param {(game: SavedGame, streak: number) => unknown} shareResult
 */
export function wireWin({ owner, games, stage, dialogs, engine, glideTime }, shareResult) {
  let leaving = new AbortController();

  /** @param {AbortSignal} signal */
  async function celebrate(signal) {
    // Wait for the save, because the stored game includes the help used and the time spent in other tabs.
    await Promise.all([owner.settled(), pause(4 * glideTime())]);
    const all = await games.finished();
    const { game } = owner;
    const isHere = () => !signal.aborted && stage.mode.name === "play" && game.state === "won";
    if (!isHere()) return;
    write("win-hint", "");
    howTheHintFares(engine, game, signal).then((text) => signal.aborted || write("win-hint", text));
    if (glideTime()) {
      fountain();
      await pause(2400);
    }
    if (!isHere() || dialogs.isOpen()) return;
    const daily = dailyRecord(all, game.variant, today());
    const paragraph = (/** @type {string[]} */ sentences) => h("p", {}, sentences.filter(Boolean).join(" "));
    write("win-title", game.counts ? t("You won!") : t("All four runs are home"));
    byId("win-body").replaceChildren(
      h("p", { class: "quiet" }, gameName(game)),
      figures([
        [t("Time"), clockText(game.elapsed)],
        [t("Moves"), numberText(game.cursor)],
      ]),
      paragraph(remarks(game, all)),
      paragraph(dailyRemarks(daily)),
    );
    const newGame = button(t("New game"), "new", true);
    byId("win-choices").replaceChildren(
      newGame,
      button(t("Review"), "review"),
      game.counts ? button(t("Share"), () => shareResult(game, daily.streak)) : "",
    );
    dialogs.open("win");
    newGame.focus();
  }

  owner.changed.on(({ cause, before }) => {
    const hasWon = cause === "acted" && owner.game.state === "won" && before?.state !== "won";
    if (cause !== "opened" && !hasWon) return;
    leaving.abort();
    leaving = new AbortController();
    byId("fountain").replaceChildren();
    if (hasWon) celebrate(leaving.signal);
  });
}
