// Wires everything that the first move does not need: the dialogs, and the modes that they lead to.

import { wireBackup } from "./dialogs/backup.js";
import { wireDaily } from "./dialogs/daily.js";
import { wireHistory } from "./dialogs/history.js";
import { wireNewGame } from "./dialogs/new-game.js";
import { wireOpen } from "./dialogs/open.js";
import { wirePractice } from "./dialogs/practice.js";
import { wireResult } from "./dialogs/result.js";
import { wireSettings } from "./dialogs/settings.js";
import { wireShare } from "./dialogs/share.js";
import { wireStatistics } from "./dialogs/statistics.js";
import { variantInPlay } from "./dialogs/variant-in-play.js";
import { attemptsAt, friendIn, friendsGames } from "./game/friends.js";
import { isOver } from "./game/game.js";
import { isPlayable } from "./game/replay.js";
import { today } from "./lib/days.js";
import { radios, write } from "./lib/dom.js";
import { Lesson } from "./modes/lesson.js";
import { puzzleSeries } from "./modes/puzzle-series.js";
import { openReview, openWholeGame } from "./modes/review.js";
import { displayReviews } from "./shell/review-panel.js";
import { drawPicture } from "./table/pieces.js";
import { t } from "./text/translate.js";

/**
 * Sets up every dialog. Returns the `actions` of their buttons, and the `openers` that a link or a reload needs.
 * @param {App} app
 */
export function wireScreens(app) {
  const { stage, owner, dealer, dialogs, database, games } = app;
  displayReviews(app);
  const share = wireShare(app);
  const practice = puzzleSeries(app, share.puzzle);
  const showResult = wireResult(app, {
    review,
    replay: (game, at) => openWholeGame(app, game, at),
    share: share.result,
  });
  const result = () => showResult(owner.game);
  const open = wireOpen(app, practice.openNumber, result);

  /**
   * @param {SavedGame} copy
   * @param {number} [place] of the moment to open at
   */
  async function review(copy, place) {
    const game = (await owner.inTurn(() => games.byId(copy.id))) ?? copy;
    if (isPlayable(game)) openReview(app, game, place);
    else database.trouble.emit("unreadable");
  }

  dialogs.changed.on(() => {
    const costs = stage.mode.name === "play" && owner.game.tree && dealer.wouldCostUnaided(owner.game);
    write("review-cost", costs ? t("counts as help") : "");
  });

  function help() {
    for (const frame of dialogs.open("help").querySelectorAll("[data-picture]:empty")) drawPicture(frame);
  }

  /** The one that is chosen in New game, if that is open, or else the one on the table. */
  const wantedVariant = () =>
    dialogs.isOpen("new") ? radios("new-form", "variant").value : variantInPlay({ stage, owner });

  function openToday() {
    const variant = wantedVariant();
    dialogs.close();
    return dealer.open({ variant, daily: today(), moves: [] }, true);
  }

  /** @param {string} id of a game, which may be a friend's */
  async function gameById(id) {
    const friend = friendIn(id);
    const own = await games.byId(friend?.own ?? id);
    return own && friend ? friendsGames(own, await attemptsAt(games, own)).find((each) => each.id === id) : own;
  }

  /** @param {number} done */
  const lesson = (done) => stage.enter(new Lesson(app, done, () => practice.continueCourse()));

  /** @type {Record<DialogAction, () => unknown>} */
  const actions = {
    ...wireBackup(app),
    result,
    "given-up-result": async () => {
      const game = await games.byId(dealer.givenUpHere() ?? "");
      return game && showResult(game);
    },
    new: wireNewGame(app),
    open: () => open.offer(wantedVariant()),
    today: openToday,
    calendar: wireDaily(app, practice, share.day),
    statistics: wireStatistics(app, practice.openSeries),
    history: wireHistory(app, { review, share: share.result, result: showResult }),
    settings: wireSettings(app),
    practice: wirePractice(app, practice),
    lesson: () => lesson(0),
    help,
    "share-game": () => {
      const { game } = stage.scene;
      return game && (isOver(game) && game.counts ? share.result(game) : share.deal(game));
    },
    "review-game": () => review(owner.game),
  };
  /** @type {Record<string, (...values: any[]) => unknown>} */
  const openers = {
    opening: open.opening,
    puzzle: practice.reopen,
    course: practice.openStep,
    lesson,
    "review-game": (id, place) => gameById(id).then((game) => game && review(game, place)),
    "whole-game": (id) => gameById(id).then((game) => game && isPlayable(game) && openWholeGame(app, game)),
  };
  return { actions, openers };
}
