// The deal number, moves, time and score, and which buttons can be used.

import { isOver } from "../data/format.js";
import { beingChecked, checked } from "../game/rescue.js";
import { changed, clock, isAway, session } from "../game/session.js";
import { byId } from "../ui/dom.js";
import { capital, clockText, dayName, gameName } from "../words.js";

/** @param {SavedGame} game */
function standing(game) {
  if (game.grade) return capital(game.grade);
  if (game.winnable === null) return beingChecked.has(game) ? "Checking…" : "Not known if winnable";
  return game.winnable ? "Can be won" : "Cannot be won";
}

/** @param {string} id @param {string | number} text */
function write(id, text) {
  if (byId(id).textContent !== String(text)) byId(id).textContent = String(text);
}

/** @param {SavedGame} game @param {View} view */
export function showStatus(game, view) {
  const daily = game.daily && `Daily, ${dayName(game.daily, { day: "numeric", month: "short" })}`;
  write("variant-name", capital(game.variant));
  write("deal", game.deal ? `Deal ${game.deal}` : "Position");
  write("standing", [daily, standing(game)].filter(Boolean).join(" · "));
  write("moves", game.cursor);
  write("score", view.score);
  write("time", clockText(isAway() ? game.elapsed : clock.read()));
  document.title = gameName(game);
  const over = isOver(game) || isAway();
  const usable = {
    undo: !over && game.cursor > 0,
    redo: !over && game.cursor < game.moves.length,
    hint: !over,
    rescue: !over,
  };
  for (const [action, can] of Object.entries(usable)) {
    document.querySelector(`#tools [data-action="${action}"]`)?.setAttribute("aria-disabled", String(!can));
  }
}

export function keepStatus() {
  const refresh = () => session.game && !isAway() && showStatus(session.game, session.view);
  changed.on(refresh);
  checked.on(refresh);
  setInterval(() => isAway() || write("time", clockText(clock.read())), 250);
}
