// Celebrating a win.

import { face } from "../art/faces.js";
import { allGames } from "../data/games.js";
import { dailyRecord, results, statistics } from "../data/record.js";
import { today } from "../days.js";
import { changed, isAway, session } from "../game/session.js";
import { startNew } from "../game/starting.js";
import { glideTime } from "../table/motion.js";
import { closing, openDialog } from "../ui/dialogs.js";
import { button, byId, figures, h } from "../ui/dom.js";
import { showBar } from "../ui/messages.js";
import { clockText, counted, gameName } from "../words.js";
import { openReview } from "./review.js";
import { shareResult } from "./share.js";

/** All 52 cards spiral out from the middle of the table. */
function fountain() {
  const stage = byId("fountain");
  const radius = Math.hypot(innerWidth, innerHeight) / 2 + 120;
  const cards = [..."SHCD"].flatMap((suit) =>
    [..."A23456789TJQK"].map((rank) => h("div", { class: "card" }, face(rank + suit))),
  );
  stage.replaceChildren(...cards);
  const ring = Math.min(innerWidth, innerHeight) * 0.36;
  cards.forEach((card, i) => {
    const turn = (i / cards.length) * 360;
    const at = (/** @type {number} */ spin, /** @type {number} */ out) =>
      `rotate(${turn + spin}deg) translateY(${-out}px)`;
    const frames = {
      transform: [`${at(-120, 0)} scale(0)`, at(0, ring), at(50, ring), at(150, radius)],
      offset: [0, 0.3, 0.7, 1],
    };
    card.animate(frames, { duration: 2600, delay: i * 12, easing: "ease-in-out", fill: "both" }).onfinish = () =>
      card.remove();
  });
}

/** @param {SavedGame} game @param {SavedGame[]} games */
function remarks(game, games) {
  if (!game.counts) return "This game adds no result to your record.";
  const others = statistics(games, (other) => other.variant === game.variant && other.id !== game.id);
  const { streak } = statistics(games, (other) => other.variant === game.variant);
  const isResult = results(games).some(({ origin }) => origin === game.origin);
  return [
    !game.aids.length && "Unaided!",
    game.elapsed < (others.bestTime ?? 0) && "Your best time yet.",
    game.cursor < (others.fewestMoves ?? 0) && "Your fewest moves yet.",
    isResult ? streak > 1 && `${streak} wins in a row.` : "You had won this deal before.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {SavedGame} game @param {boolean} isFresh whether the win has only just happened */
async function celebrate(game, isFresh) {
  const pause = (/** @type {number} */ ms) =>
    new Promise((resume) => setTimeout(resume, isFresh && glideTime() ? ms : 0));
  const stillHere = () => session.game === game && !isAway();
  const [games] = await Promise.all([allGames(), pause(4 * glideTime())]);
  const { streak } = dailyRecord(games, game.variant, today());
  const choices = [
    closing("New game", startNew, true),
    closing("Review", () => openReview(game)),
    ...(game.counts ? [closing("Share", () => shareResult(game, streak))] : []),
  ];
  if (isFresh && glideTime() && stillHere()) fountain();
  await pause(2400);
  if (!stillHere()) return;
  showBar("Won.", "", choices);
  if (!isFresh || document.querySelector("dialog[open]")) return;
  byId("win-title").textContent = game.counts ? "You won!" : "All four runs are home";
  byId("win-body").replaceChildren(
    h("p", { class: "quiet" }, gameName(game)),
    figures([
      ["Time", clockText(game.elapsed)],
      ["Moves", game.cursor],
      ["Score", session.view.score],
    ]),
    h("p", {}, remarks(game, games), game.daily && streak ? ` Daily streak: ${counted(streak, "day")}.` : ""),
    h("div", { class: "choices" }, ...choices.map(button)),
  );
  openDialog("win")
    .querySelector(/** @type {"button"} */ (".primary"))
    ?.focus();
}

export function celebrateWins() {
  changed.on(({ kind }) => {
    if (kind === "loaded") byId("fountain").replaceChildren();
    if (session.view.status === "won") celebrate(session.game, kind === "moved");
  });
}
