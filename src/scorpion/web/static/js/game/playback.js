// Playing a known win on the table: "Show me a win", and Finish.

import { glideTime } from "../table/motion.js";
import { elementOf } from "../table/render.js";
import { handled } from "../table/selection.js";
import { reveal, spotlight } from "../table/spotlight.js";
import { byId } from "../ui/dom.js";
import { hideBar, keepSaying } from "../ui/messages.js";
import { changed, inTurn, play, session } from "./session.js";

/** @type {{moves: string[], shown: boolean, paused: boolean, timer: number} | null} */
let show = null;
let ownMove = false;

export const isPlayingBack = () => show !== null;

function draw() {
  byId("playback").hidden = !show?.shown;
  byId("playback-toggle").textContent = show?.paused ? "Play" : "Pause";
  spotlight(show?.shown ? show.moves[0] : null);
}

export function stopPlayback() {
  if (!show) return;
  clearTimeout(show.timer);
  show = null;
  draw();
}

function schedule() {
  if (!show) return;
  clearTimeout(show.timer);
  if (!show.paused) show.timer = setTimeout(step, show.shown ? 500 + 1.5 * glideTime() : 0.8 * glideTime());
  draw();
}

function step() {
  const current = show;
  return inTurn(async () => {
    const move = current === show && current?.moves.shift();
    if (!current || !move) return;
    ownMove = true;
    const went = await play(move, current.shown).finally(() => (ownMove = false));
    reveal(elementOf(move.slice(0, 2)));
    if (went && current.moves.length) schedule();
    else stopPlayback();
  });
}

/** @param {string[]} moves @param {boolean} shown true for a rescue, which is slow and earns no result */
export function startPlayback(moves, shown) {
  stopPlayback();
  show = { moves: [...moves], shown, paused: false, timer: 0 };
  hideBar();
  session.game.hint = null;
  keepSaying("");
  schedule();
  if (shown) byId("playback-toggle").focus();
}

export function togglePlayback() {
  if (show) show.paused = !show.paused;
  schedule();
}

export function stepPlayback() {
  if (show) show.paused = true;
  schedule();
  step();
}

handled.on(stopPlayback);
changed.on(() => ownMove || stopPlayback());
