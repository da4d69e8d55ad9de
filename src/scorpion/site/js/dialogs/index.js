// Everything that the first move does not need: the dialogs, and the modes that they lead to.

import { Lesson } from "../coach/lesson.js";
import { Reviewing } from "../coach/reviewing.js";
import { isFriends } from "../game/friends.js";
import { isPlayable } from "../game/replay.js";
import { today } from "../lib/days.js";
import { radios } from "../lib/dom.js";
import { drawPicture } from "../table/pieces.js";
import { wireBackup } from "./backup.js";
import { wireCalendar } from "./calendar.js";
import { wireHistory } from "./history.js";
import { wireNewGame } from "./new-game.js";
import { wireOpen } from "./open.js";
import { wirePractice } from "./practice.js";
import { wireResult } from "./result.js";
import { wireSettings } from "./settings.js";
import { wireShare } from "./share.js";
import { wireStatistics } from "./statistics.js";

/**
 * Sets up every dialog, and returns their actions by name.
 * @param {App} app
 */
export function wireDialogs(app) {
  const { stage, owner, dealer, dialogs, database, games } = app;
  const share = wireShare(app);
  const practice = wirePractice(app, share.puzzle);
  const showResult = wireResult(app, { review, retry: practice.retry, share: share.result });
  const result = () => showResult(owner.game);
  const open = wireOpen(app, practice.openNumber, result);

  /**
   * A review looks at the hidden cards, so for a game that is not won it counts as rescue.
   * @param {SavedGame} copy
   * @param {number} [at] the index of the move to open at
   */
  async function review(copy, at) {
    const game = isFriends(copy) ? copy : await owner.actOn(copy, { type: "aid", aid: "rescue" });
    if (isPlayable(game)) stage.enter(new Reviewing(app, game, at));
    else database.trouble.emit("unreadable");
  }

  function help() {
    for (const frame of dialogs.open("help").querySelectorAll("[data-picture]:empty")) drawPicture(frame);
  }

  /** The one that is chosen in New game, if that is open, or else the one on the table. */
  const wantedVariant = () => (dialogs.isOpen("new") ? radios("new-form", "variant").value : stage.scene.variant);

  function openToday() {
    const variant = wantedVariant();
    dialogs.close();
    return dealer.open({ variant, daily: today(), moves: [] }, true);
  }

  /** @param {string} [id] the game on the table, if none is given */
  async function reviewGame(id) {
    const game = id ? await games.byId(id) : owner.game;
    if (game) await review(game);
  }

  return {
    ...wireBackup(app),
    result,
    "given-up-result": async () => {
      const game = await games.byId(dealer.givenUpHere() ?? "");
      return game && showResult(game);
    },
    new: wireNewGame(app),
    open: () => open.offer(wantedVariant()),
    opening: open.opening,
    today: openToday,
    calendar: wireCalendar(app, share.result),
    statistics: wireStatistics(app, practice.openTheme),
    history: wireHistory(app, { review, share: share.result, result: showResult }),
    settings: wireSettings(app),
    practice: practice.offer,
    puzzle: practice.reopen,
    course: practice.openLesson,
    lesson: (done = 0) => stage.enter(new Lesson(app, done, () => practice.openLesson(0))),
    help,
    "share-game": () => stage.scene.game && share.deal(stage.scene.game),
    "review-game": reviewGame,
  };
}
