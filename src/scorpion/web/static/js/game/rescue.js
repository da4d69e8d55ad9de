// Everything that asks the solver about the game in play: rescue, the warning, Finish, and "can this deal be won?".

import { fetchRescue } from "../api.js";
import { isOver, played } from "../data/format.js";
import { saveGame } from "../data/games.js";
import { settings } from "../data/settings.js";
import { Signal } from "../signal.js";
import { byId } from "../ui/dom.js";
import { announce, hideBar, say, showBar } from "../ui/messages.js";
import { counted } from "../words.js";
import { think } from "./hinting.js";
import { isPlayingBack, startPlayback } from "./playback.js";
import { changed, goBack, inTurn, isAway, noteAid, session, whileUnchanged } from "./session.js";
import { offerWaysOut, tellIfStuck } from "./ways-out.js";

const CLOSE = { label: "Close", run: hideBar };

/** The games whose start is still being solved. @type {WeakSet<SavedGame>} */
export const beingChecked = new WeakSet();
export const checked = new Signal();

/** @param {Rescue} found */
function tell({ verdict, moves, last_winnable: last, certain }) {
  const back = last === null ? [] : [{ label: "Take me back", run: takeMeBack, primary: true }];
  if (verdict === "won") {
    showBar("Yes.", "This game can still be won.", [
      { label: "Show me a win", run: () => startPlayback(moves, true) },
      CLOSE,
    ]);
  } else if (verdict === "unknown") {
    showBar("Could not tell.", "The search ended without a win or a proof that there is none.", [...back, CLOSE]);
  } else if (last === null && certain) {
    offerWaysOut("No.", "This deal could never be won.");
  } else {
    const since = last === null ? "" : ` It could ${counted(session.game.cursor - last, "move")} ago.`;
    offerWaysOut("No.", `This game can no longer be won.${since}`, back);
  }
}

/** @param {(found: Rescue) => unknown} use */
async function rescue(use) {
  if (isOver(session.game) || isAway()) return;
  const found = await think(fetchRescue);
  if (!found) return;
  noteAid("rescue");
  await use(found);
}

export const canIWin = () => rescue(tell);

export const showMeAWin = () =>
  rescue((found) => (found.verdict === "won" ? startPlayback(found.moves, true) : tell(found)));

export const takeMeBack = () =>
  rescue(async (found) => {
    const [last, now] = [found.last_winnable, session.game.cursor];
    if (last === null || last === now) return tell(found);
    await inTurn(() => goBack(last, "rescue"));
    say(
      `Went back ${counted(now - last, "move")}, to the last position ${found.certain ? "that can be won" : "known to be winnable"}.`,
    );
  });

/** The win that Finish would play. @type {string[] | null} */
let finishing = null;

export function finish() {
  if (!finishing || isAway()) return;
  byId("finish").hidden = true;
  startPlayback(finishing, false);
}

/** With every card in view, solving shows the player nothing that was hidden, so Finish is no rescue. */
async function watchOver() {
  const { game, view } = session;
  const warning = settings.warnLost && game.cursor > 0 && game.winnable !== false;
  const needless = isOver(game) || tellIfStuck() || isPlayingBack() || (view.hidden && !warning);
  if (needless || view.hidden) byId("finish").hidden = true; // Otherwise it stays, so as not to flicker.
  const found = needless ? null : await fetchRescue(game, played(game), whileUnchanged());
  if (!found || isPlayingBack()) return;
  byId("finish").hidden = true;
  if (warning) noteAid("rescue");
  if (found.verdict === "won" && !view.hidden) {
    finishing = found.moves;
    byId("finish").hidden = false;
    announce("Every card is in view, and Finish will play out a win.");
  } else if (found.verdict === "lost" && warning) {
    const back = { label: "Take me back", run: takeMeBack, primary: true };
    showBar("This game can no longer be won.", "", [back, CLOSE]);
  }
}

/** @param {SavedGame} game */
async function checkStart(game) {
  beingChecked.add(game);
  checked.emit();
  const found = await fetchRescue(game, [], () => true);
  beingChecked.delete(game);
  if (found && found.verdict !== "unknown") {
    game.winnable = found.verdict === "won";
    saveGame(game);
  }
  checked.emit();
  if (game === session.game && game.counts && game.winnable === false)
    say("This deal cannot be won. Giving it up counts as no loss.");
}

export function refreshBar() {
  hideBar();
  watchOver();
}

export function watchGames() {
  changed.on(({ kind }) => {
    finishing = null;
    if (kind === "guessed") hideBar();
    else refreshBar();
    if (kind === "loaded" && session.game.winnable === null) checkStart(session.game);
  });
}
