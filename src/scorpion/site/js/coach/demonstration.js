// Playing a topic's moves on the table, one at a time, without changing the game or showing an unknown card.

import { DEAL } from "../cards/cards.js";
import { hiddenCards, playAll, standIn, viewOf } from "../rules/position.js";
import { stepsTold } from "../text/coaching.js";

const PAUSE_MS = 650;
/** A long chain goes faster, since nobody follows each of its moves. */
const LONG_CHAIN = 6;

export class Demonstration {
  #timer = 0;

  /**
   * @param {Pick<App, "stage" | "dialogs" | "glideTime">} app
   * @param {View} view where it starts
   * @param {import("./topics.js").Topic} topic
   * @param {number} [shown] how many of the moves are on the table already
   */
  constructor(app, view, topic, shown = 0) {
    this.app = app;
    this.topic = topic;
    const start = standIn(view);
    const unknown = hiddenCards(start).filter((card) => !hiddenCards(view).includes(card));
    /** A single unknown card can be worked out, and the engine may have moved it. */
    this.unknown = unknown.length > 1 ? unknown : [];
    // A reserve that is not known is only pointed at.
    const isReserveUnknown = start.reserve.some((card) => this.unknown.includes(card));
    this.moves = topic.chain.steps.map(({ move }) => move).filter((move) => !(move === DEAL && isReserveUnknown));
    this.positions = playAll(start, this.moves);
    this.shown = Math.min(shown, this.moves.length);
    this.#schedule(2);
  }

  /** @param {number} pauses */
  #schedule(pauses) {
    if (this.shown === this.moves.length) return;
    const pause = this.moves.length > LONG_CHAIN ? PAUSE_MS / 3 : PAUSE_MS;
    this.#timer = setTimeout(() => this.#step(), pauses * pause + this.app.glideTime());
  }

  #step() {
    if (!this.app.dialogs.isOpen()) this.shown += 1;
    this.#schedule(1);
    this.app.stage.redraw();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @returns {Passage} */
  get text() {
    const { text, afterwards = [] } = this.topic;
    return this.shown < this.moves.length ? text : [...text, ...afterwards];
  }

  /** An unknown card that a move would turn stays face down. */
  #view() {
    const view = viewOf(this.positions[this.shown], (card) => !this.unknown.includes(card));
    const columns = view.columns.map(({ down, up }) =>
      this.unknown.includes(up[0]) ? { down: [...down, null], up: [] } : { down, up },
    );
    return { ...view, columns };
  }

  /**
   * What to show in place of a scene's own table.
   * @param {string[]} movesBefore those that led to the start
   * @returns {Pick<Scene, "view" | "moves" | "light" | "play" | "seeThrough">}
   */
  overlay(movesBefore) {
    const { chain, isWorse, cards } = this.topic;
    const next = chain.steps.slice(this.shown, this.shown + 1);
    return {
      view: this.#view(),
      moves: [...movesBefore, ...this.moves.slice(0, this.shown)],
      light: {
        chain: this.shown ? next : stepsTold(chain),
        isWorse,
        cards: this.shown < this.moves.length ? [] : cards,
      },
      play: null,
      seeThrough: true,
    };
  }
}
