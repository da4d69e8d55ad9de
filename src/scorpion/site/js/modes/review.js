// Review: a game's few moments, one after another. Each is played as a mistake in Practice is.

import { lineAlong } from "../game/replay.js";
import { ownPuzzle } from "../practice/puzzles.js";
import { tally } from "../text/names.js";
import { t } from "../text/translate.js";
import { Practising } from "./practising.js";
import { WholeGame } from "./whole-game.js";

/**
 * @param {App} app
 * @param {SavedGame} game
 * @param {TriedMove} move
 * @param {import("./practising.js").Setting} setting
 */
function openMove(app, game, { moves, index }, setting) {
  const review = {
    wholeGame: () => openWholeGame(app, game, index, moves),
    playOn: () => app.dealer.playFrom({ ...game, moves, cursor: moves.length }, index, "undo"),
  };
  app.stage.enter(new Practising(app, ownPuzzle(lineAlong(game, moves), index), { ...setting, review }));
}

/**
 * @param {App} app
 * @param {SavedGame} game
 * @param {number} [at] the index of the move to open at
 * @param {string[]} [moves] the line, if it is not the one on the table
 * @param {(report: import("../review/judge.js").Report) => boolean} [takeOver] see `WholeGame`
 */
export function openWholeGame(app, game, at, moves, takeOver) {
  /** @param {TriedMove} move */
  const openMoment = (move) =>
    openMove(app, game, move, {
      bookmark: ["whole-game", game.id],
      caption: [t("Review"), t("Move {number}", { number: move.index + 1 })],
      next: () => app.stage.goHome(),
      ending: t("Done"),
    });
  app.stage.enter(new WholeGame(app, game, { at, moves, openMoment, takeOver }));
}

/**
 * Opens at one of the moments. A game with nothing to mend opens whole.
 * @param {App} app
 * @param {SavedGame} game
 * @param {number} [first] the index of the moment
 */
export function openReview(app, game, first = 0) {
  /**
   * @param {import("../review/judge.js").Report} report
   * @param {number} place
   */
  function openMoment(report, place) {
    const { moments, tried } = report;
    const isLast = place + 1 === moments.length;
    if (!moments[place]) return false;
    const move = tried[moments[place].index];
    const count = tally(place + 1, moments.length);
    openMove(app, game, move, {
      moment: moments[place],
      bookmark: ["review-game", game.id, place],
      caption: [t("Review"), `${count} · ${t("Move {number}", { number: move.index + 1 })}`],
      next: () => (isLast ? app.stage.goHome() : openMoment(report, place + 1)),
      ending: isLast ? t("Done") : t("Next"),
    });
    return true;
  }
  openWholeGame(app, game, undefined, undefined, (report) => openMoment(report, first));
}
