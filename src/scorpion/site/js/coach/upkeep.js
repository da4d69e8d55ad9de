// What follows from a change to the game on the table, whichever mode is on the stage.

import * as questions from "../engine/questions.js";
import { attemptsAt } from "../game/friends.js";
import { isOwn } from "../game/game.js";
import { asPlayed, lineOf } from "../game/replay.js";
import { t } from "../text/translate.js";

/** @param {App} app */
export function keepUpWithGame({ owner, dealer, games, engine, stage, messages, preferences }) {
  /** The ids of the games whose start has been sent to the solver. */
  const checked = new Set();
  let lastKey = "";

  /**
   * Solves a deal that is on no list, to learn whether it can be won. This is not cancelled when the player leaves the
   * game, because the answer decides whether giving up counts as a loss.
   * @param {SavedGame} game
   */
  async function checkStart(game) {
    if (game.winnable !== null || isOwn(game) || checked.has(game.id)) return;
    checked.add(game.id);
    const reply = await engine.ask(questions.solve(asPlayed(lineOf(game)).start));
    const verdict = reply?.verdicts[0];
    if (!verdict || verdict === "unknown") return;
    owner.actOn(game, { type: "verdict", winnable: verdict === "won" });
    if (game.id === owner.game.id && game.counts && verdict === "lost")
      messages.say(t("This deal cannot be won. Giving it up counts as no loss."));
  }

  /**
   * A review, a friend's game or a mistake in Practice can show a deal's hidden cards. So whatever shows a deal, other
   * than the player's own game on the table, is help in every attempt at it that may go on.
   * @param {Scene} scene
   */
  async function noteHelp({ key, source }) {
    const isNew = key !== lastKey;
    lastKey = key;
    if (!isNew || !source || key === owner.game.id) return;
    const attempts = await owner.inTurn(() => attemptsAt(games, source));
    for (const game of attempts) owner.actOn(game, { type: "aid", aid: "rescue" });
  }

  stage.drawn.on(noteHelp);
  stage.follow(owner.changed);
  dealer.resumedInstead.on(() => messages.say(t("You had already begun this deal again. Here is that game.")));
  owner.changed.on(({ cause, before }) => {
    if (cause === "opened") stage.goHome();
    if (cause === "acted" && owner.game.cursor > (before?.cursor ?? 0)) preferences.change({ welcomed: true });
    checkStart(owner.game);
  });
  checkStart(owner.game);
}
