// The Hint button. A hint is a whole line, kept with the game and walked for as long as the player follows it.

import { fetchHealth, fetchHint } from "../api.js";
import { isOver, played } from "../data/format.js";
import { spotlight } from "../table/spotlight.js";
import { keepSaying } from "../ui/messages.js";
import { moveName } from "../words.js";
import { changed, inTurn, isAway, noteAid, save, session, whileUnchanged } from "./session.js";
import { offerWaysOut, tellIfStuck } from "./ways-out.js";

const SLOW_MS = 350;

/** Lights up the line's next move, and says whether there is one. */
export function showHint() {
  const { game } = session;
  const { from = 0, moves = [], reason = "" } = game.hint ?? {};
  const done = game.cursor - from;
  const following =
    done >= 0 &&
    done < moves.length &&
    played(game)
      .slice(from)
      .every((move, i) => move === moves[i]);
  if (game.hint && !following) {
    game.hint = null;
    save();
  }
  const next = following ? moves[done] : null;
  const step = moves.length > 1 ? `Step ${done + 1} of ${moves.length}: ` : "";
  spotlight(next);
  keepSaying(!next ? "" : next === "deal" && !step ? `${reason}.` : `${reason}.\n${step}${moveName(next)}.`);
  return following;
}

/**
 * Runs a search on the game as it stands, without holding up play. Gives null if the table has changed meanwhile.
 * @template Answer
 * @param {import("../api.js").Search<Answer>} search
 */
export async function think(search) {
  await inTurn(() => {});
  const unchanged = whileUnchanged();
  let waiting = true;
  const slow = setTimeout(async () => {
    if (unchanged()) keepSaying("Thinking…");
    const { engine } = await fetchHealth();
    if (waiting && unchanged() && engine === "warming")
      keepSaying("Getting ready to think. This takes a while only the first time…");
  }, SLOW_MS);
  const answer = await search(session.game, played(session.game), unchanged);
  waiting = false;
  clearTimeout(slow);
  if (answer) showHint();
  return answer;
}

let asking = false;

export async function askForHint() {
  await inTurn(() => {});
  if (asking || isOver(session.game) || isAway() || showHint() || tellIfStuck()) return;
  asking = true;
  const hint = await think(fetchHint).finally(() => (asking = false));
  if (!hint) return;
  noteAid("hint");
  if (hint.moves.length) {
    session.game.hint = { from: session.game.cursor, moves: hint.moves, reason: hint.reason };
    save();
    showHint();
  } else {
    offerWaysOut(hint.outlook === "none-exists" ? "No way forward." : "No hint found.", `${hint.reason}.`);
  }
}

export function walkHints() {
  changed.on(({ kind }) => (kind === "guessed" ? spotlight(null) : showHint()));
}
