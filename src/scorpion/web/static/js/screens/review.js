// Stepping through a game on a timeline that marks the move that lost it. The game on the table waits.

import { fetchReview, fetchView, Refusal } from "../api.js";
import { played } from "../data/format.js";
import { stopPlayback } from "../game/playback.js";
import { changed, inTurn, setAway } from "../game/session.js";
import { tryAgain } from "../game/starting.js";
import { glideTime } from "../table/motion.js";
import { render } from "../table/render.js";
import { spotlight } from "../table/spotlight.js";
import { closeDialog } from "../ui/dialogs.js";
import { byId, find } from "../ui/dom.js";
import { hideBar, keepSaying, say } from "../ui/messages.js";
import { moveName } from "../words.js";
import { showStatus } from "./status.js";

const BLAME = {
  mistake: "A mistake: the visible cards favoured that move.",
  "bad-luck": "Bad luck: the visible cards favoured a way that loses too.",
  unclear: "Whether the visible cards favoured it could not be told.",
};

const slider = find("review-at", HTMLInputElement);

/** @type {{game: SavedGame, moves: string[], found: Review | null, timer: number} | null} */
let current = null;

/** @param {Review | null} found @param {string[]} moves */
function verdictText(found, moves) {
  if (!found) return "Looking at the hidden cards…";
  if (found.losing_move && found.better && found.blame) {
    const lost = `Move ${found.losing_move} lost the game: ${moveName(moves[found.losing_move - 1])}.`;
    return `${lost} To keep the win: ${moveName(found.better)}. ${BLAME[found.blame]}`;
  }
  if (found.verdict === "won")
    return found.moves.length ? "No move lost this game: it could still be won." : "This game was won.";
  if (found.last_winnable !== null)
    return `It could be won after move ${found.last_winnable}. What lost it could not be told.`;
  return found.certain ? "This deal could never be won." : "Whether this game could be won could not be told.";
}

/** @param {number} place how many moves to show as played */
async function goTo(place) {
  const review = current;
  if (!review) return;
  const { game, moves, found } = review;
  const at = Math.max(0, Math.min(moves.length, place));
  const label = at ? `Move ${at} of ${moves.length}: ${moveName(moves[at - 1])}` : `Start, of ${moves.length} moves`;
  slider.value = String(at);
  slider.setAttribute("aria-valuetext", label);
  byId("review-place").textContent = label;
  if (at === moves.length) setReplaying(false);
  const view = await fetchView(game, moves.slice(0, at));
  if (current !== review || slider.valueAsNumber !== at) return;
  render(view);
  showStatus({ ...game, cursor: at }, view);
  spotlight(found?.losing_move === at + 1 ? found.better : null);
}

/** @param {boolean} on */
function setReplaying(on) {
  if (!current) return;
  clearInterval(current.timer);
  current.timer = on ? setInterval(() => goTo(slider.valueAsNumber + 1), 450 + 1.5 * glideTime()) : 0;
  byId("review-play").textContent = on ? "Pause" : "Play";
}

function showVerdict() {
  if (!current) return;
  const losing = current.found?.losing_move;
  byId("review-verdict").textContent = verdictText(current.found, current.moves);
  byId("review-mark").hidden = !losing;
  byId("review-mark").style.setProperty("--at", String(((losing ?? 1) - 0.5) / current.moves.length));
}

function leave() {
  setReplaying(false);
  current = null;
  byId("review").hidden = true;
  document.body.classList.remove("reviewing");
}

/** @param {SavedGame} game @param {boolean} [replay] whether to play it from the start, instead of going to the losing move */
export async function openReview(game, replay = false) {
  closeDialog();
  await inTurn(stopPlayback);
  const moves = played(game);
  try {
    await fetchView(game, moves);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return say(`This game cannot be replayed: ${error.message}`);
  }
  leave();
  const review = { game: { ...game }, moves, found: /** @type {Review | null} */ (null), timer: 0 };
  current = review;
  setAway(true);
  hideBar();
  keepSaying("");
  document.body.classList.add("reviewing");
  byId("review").hidden = false;
  slider.max = String(moves.length);
  slider.focus();
  showVerdict();
  setReplaying(replay);
  await goTo(replay || game.state === "won" ? 0 : moves.length);
  review.found = await fetchReview(game, moves, () => current === review);
  if (!review.found) return;
  showVerdict();
  if (!replay && review.found.losing_move) goTo(review.found.losing_move - 1);
}

function closeReview() {
  if (!current) return;
  leave();
  setAway(false);
}

/** @param {() => number} place */
const stepTo = (place) => () => {
  setReplaying(false);
  goTo(place());
};

slider.addEventListener(
  "input",
  stepTo(() => slider.valueAsNumber),
);
byId("review-back").addEventListener(
  "click",
  stepTo(() => slider.valueAsNumber - 1),
);
byId("review-on").addEventListener(
  "click",
  stepTo(() => slider.valueAsNumber + 1),
);
byId("review-close").addEventListener("click", closeReview);
byId("review").addEventListener("keydown", (event) => event.key === "Escape" && closeReview());
byId("review-play").addEventListener("click", () => {
  if (slider.value === slider.max) goTo(0);
  setReplaying(!current?.timer);
});
byId("review-again").addEventListener("click", () => {
  const game = current?.game;
  closeReview();
  if (game) tryAgain(game);
});
changed.on(({ kind }) => kind === "loaded" && closeReview());
