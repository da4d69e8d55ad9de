// The mode in which a whole game is stepped through, with its graph and its accuracy. The game on the table waits.

import { choice } from "../coach/bars.js";
import { LineList, stopsAlong } from "../coach/timeline.js";
import { friendIn } from "../game/friends.js";
import { played } from "../game/game.js";
import { startsWith } from "../game/lines.js";
import { isSeeThrough, knowsEveryCard, lineAlong, positionsOf, shownAlong } from "../game/replay.js";
import { viewOf } from "../rules/position.js";
import { judgementName, moveText, stepAt } from "../text/coaching.js";
import { percent } from "../text/names.js";
import { friendName } from "../text/results.js";
import { t } from "../text/translate.js";

/** @typedef {import("../review/judge.js").Report} Report */

/**
 * @typedef {object} Setting
 * @property {number} [at] the index of the move to open at
 * @property {string[]} [moves] the line, if it is not the one on the table
 * @property {(move: TriedMove) => unknown} openMoment
 * @property {(report: Report) => boolean} [takeOver] is offered the review when it comes, and may open another mode
 */

/** @implements {Mode} */
export class WholeGame {
  /** @type {Mode["name"]} */
  name = "review";
  #state;
  #lines;

  /**
   * @param {App} app
   * @param {SavedGame} game
   * @param {Setting} setting
   */
  constructor(app, game, setting) {
    this.app = app;
    this.game = game;
    this.setting = setting;
    /** @type {Mode["bookmark"]} */
    this.bookmark = [setting.takeOver ? "review-game" : "whole-game", game.id];
    this.moves = setting.moves ?? played(game);
    this.line = lineAlong(game, this.moves);
    this.positions = positionsOf(this.line);
    this.#lines = new LineList(app);
    this.#state = app.stage.state({
      report: /** @type {Report | null} */ (null),
      /** For each move of the line, its index in the report. */
      indexes: /** @type {number[]} */ ([]),
      isWaiting: setting.takeOver !== undefined,
      /** How many moves are on the table. The panel describes the next one. */
      at: Math.min(setting.at ?? (game.state === "won" ? 0 : Infinity), this.moves.length),
      /** The timer of a replay, or 0. */
      replay: 0,
    });
  }

  /** @param {AbortSignal} signal */
  async enter(signal) {
    const { dialogs, judge } = this.app;
    dialogs.changed.on(() => dialogs.isOpen() && this.#stop(), signal);
    signal.addEventListener("abort", () => this.#stop());
    const report = await judge.review(this.game);
    if (signal.aborted || (report && this.setting.takeOver?.(report))) return;
    this.#lines.look(this.game, this.moves);
    /** @type {number[]} */
    const indexes = [];
    for (const [i, { moves, index }] of (report?.tried ?? []).entries())
      if (index === indexes.length && startsWith(this.moves, moves.slice(0, index + 1))) indexes.push(i);
    Object.assign(this.#state, { report, indexes, isWaiting: false });
    if (this.setting.takeOver && typeof report?.best === "number") this.#goTo(report.tried[report.best].index);
  }

  #stop() {
    clearInterval(this.#state.replay);
    this.#state.replay = 0;
  }

  /** @param {number} place */
  #goTo(place) {
    this.#stop();
    this.#state.at = Math.max(0, Math.min(this.moves.length, place));
  }

  #replay() {
    if (this.#state.replay) return this.#stop();
    this.#goTo(this.#state.at === this.moves.length ? 0 : this.#state.at);
    const step = () => {
      this.#state.at += 1;
      if (this.#state.at === this.moves.length) this.#stop();
    };
    this.#state.replay = setInterval(step, 450 + 1.5 * this.app.glideTime());
  }

  /** @param {Report} report */
  #standingText({ verdict, wasHopeless }) {
    if (wasHopeless) return t("This deal could never be won.");
    if (this.positions[this.moves.length].finished.length === 4) return t("Won.");
    if (this.moves.join() !== played(this.game).join()) return "";
    if (verdict === "lost") return t("This game can no longer be won.");
    if (verdict === "won") return t("This game can still be won.");
    return knowsEveryCard(this.line) ? "" : t("The cards that you know do not rule out a win.");
  }

  /**
   * What there is to say of the move on show. The first part is the title.
   * @returns {Passage}
   */
  #verdict() {
    const { at, report, indexes } = this.#state;
    const lead = report && !report.moments.length && this.setting.takeOver && t("Nothing to mend.");
    if (at === this.moves.length) return [lead, t("The last position."), report && this.#standingText(report)];
    const moveAt = (/** @type {string} */ move) => moveText(stepAt(this.positions[at], move));
    const title = t("Move {number}: {move}", { number: at + 1, move: moveAt(this.moves[at]) });
    if (!report) return [title, t("Thinking…")];
    const { chance, judgement, hasLost, teaches } = report.steps[indexes[at]];
    if (!report.moments.length && indexes[at] === report.best)
      return [
        lead,
        t("Well found: {move} was clearly better than {other}.", {
          move: moveAt(this.moves[at]),
          other: moveAt(report.passedOver),
        }),
      ];
    return [
      title,
      hasLost ? t("It lost the game.") : judgement && judgementName(judgement),
      !hasLost && t("Chance of winning: about {chance}.", { chance: percent(chance) }),
      teaches && choice(t("Why?"), "why"),
    ];
  }

  /** @returns {Scene} */
  scene() {
    const { app, game, moves, setting } = this;
    const { at, report, indexes, replay, isWaiting } = this.#state;
    const steps = moves.map((_, i) => report?.steps[indexes[i]]);
    const notable = [...steps.keys()].filter((i) => steps[i]?.judgement || steps[i]?.hasLost);
    const back = at > 0 && (() => this.#goTo(at - 1));
    const on = at < moves.length && (() => this.#goTo(at + 1));
    const isEnd = game.state === "won" && at === game.cursor && startsWith(moves, game.moves);
    const friend = friendIn(game.id);
    /** @type {ReviewPanel} */
    const panel = {
      at,
      place: t("Move {number} of {count}.", { number: Math.min(at + 1, moves.length), count: moves.length }),
      // A friend's link has only their last line, so their accuracy would differ from the one that they saw.
      accuracy: report?.hasEnoughChoices && !friend ? `${t("Accuracy")} ${percent(report.accuracy)}` : "",
      steps,
      shows: shownAlong(this.line).map((cards) => cards.length > 0),
      verdict: this.#verdict(),
      isReplaying: replay !== 0,
      isDone: report !== null,
      choices: [
        choice(replay ? t("Pause") : t("Replay"), "review-play"),
        choice(t("Play from here"), "review-from"),
        choice(t("Done"), "dismiss", true),
      ],
      goTo: (place) => this.#goTo(place),
    };
    /** @param {string[]} line */
    const openLine = (line) =>
      app.stage.enter(new WholeGame(app, game, { openMoment: setting.openMoment, moves: line, at: line.length }));
    return {
      key: `review ${game.id}`,
      variant: game.variant,
      game: { ...game },
      source: game,
      ...(friend && { caption: [t("Deal {deal}", { deal: String(game.deal) }), friendName(friend.number)] }),
      view: viewOf(this.positions[at], (card) => Number(this.line.known[card]) <= at),
      moves: moves.slice(0, at),
      seeThrough: isSeeThrough(game),
      ...(isWaiting
        ? { bar: { name: "puzzle", title: t("Looking over your moves…"), choices: [], hasCross: true } }
        : { panel, lines: this.#lines.choices(game, moves, openLine), light: { made: moves[at] } }),
      isAtStop: Boolean(stopsAlong(game, moves)[at]),
      isSelfPlaying: replay !== 0,
      actions: {
        undo: back,
        redo: on,
        "review-back": back,
        "review-on": on,
        "review-next": notable.some((i) => i !== at) && (() => this.#goTo(notable.find((i) => i > at) ?? notable[0])),
        "review-play": () => this.#replay(),
        why: report && steps[at]?.teaches && (() => setting.openMoment(report.tried[indexes[at]])),
        "review-from": !isEnd && (() => app.dealer.playFrom({ ...game, moves, cursor: moves.length }, at, "undo")),
        restart: () => app.dealer.playFrom(game, 0, "restart"),
        share: app.stage.everywhere["share-game"],
        dismiss: () => app.stage.goHome(),
      },
    };
  }
}
