// A slow phone takes several frames to play, store and draw a move. So its cards are made ready while the finger is
// still down, and set off as it lifts. The move is played just after that frame; or sooner, if the player does anything
// else or leaves.

import { afterFrame } from "../lib/waiting.js";
import { groupOf } from "../rules/position.js";
import { isGliding, land, launch, launchOf } from "./motion.js";

const STEP = 0.36; // a guess, in card widths, at how far down its new support a card will lie

export class HeadStart {
  /**
   * `play` comes when the finger lifts.
   * @type {{move: string, cards: HTMLElement[], flights: Animation[], play?: () => unknown} | null}
   */
  #waiting = null;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    for (const type of ["pointerdown", "keydown", "visibilitychange", "pagehide"])
      addEventListener(type, () => this.#end(true), { capture: true });
  }

  /**
   * @param {string} card
   * @param {number} column
   */
  #launch(card, column) {
    this.#end(true);
    const { board } = this;
    const support = board.view.columns[column - 1].up.at(-1);
    const start = board.boxOf(card);
    const end = board.boxOf(support, column);
    const fall = end.y + (support ? STEP * end.width : 0) - start.y;
    const places = groupOf(board.view, card).map((each) => {
      const element = /** @type {HTMLElement} */ (board.elementOf(each));
      const here = board.boxOf(each);
      return { element, here, from: isGliding(element) ? board.boxNow(element) : here };
    });
    this.#waiting = {
      move: `${card}-${column}`,
      cards: places.map(({ element }) => element),
      flights: places.map(({ element, here, from }) =>
        launch(element, from, here, { ...end, y: here.y + fall }, board.options.glideTime()),
      ),
    };
    return this.#waiting;
  }

  /**
   * For the move that a press will make if it proves a tap. Cards still in flight are not held up.
   * @param {string} card
   * @param {number} column
   */
  prepare(card, column) {
    const { board } = this;
    if (board.options.glideTime() && !isGliding(/** @type {HTMLElement} */ (board.elementOf(card))))
      this.#launch(card, column);
  }

  /** For when the press has made no move. */
  standDown() {
    if (!this.#waiting?.play) this.cancel();
  }

  /**
   * @param {string} card
   * @param {number} column
   * @param {() => unknown} play
   */
  give(card, column, play) {
    if (!this.board.options.glideTime()) return play();
    const ready = this.#waiting;
    const waiting =
      ready?.move === `${card}-${column}` && ready.cards.every(launchOf) ? ready : this.#launch(card, column);
    for (const flight of waiting.flights) flight.play();
    waiting.play = play;
    afterFrame(() => this.#waiting === waiting && this.#end(true));
  }

  /** For when the table has changed under the move. */
  cancel() {
    this.#end(false);
  }

  /** @param {boolean} isPlayed */
  #end(isPlayed) {
    const waiting = this.#waiting;
    this.#waiting = null;
    if (isPlayed) waiting?.play?.();
    for (const card of waiting?.cards ?? []) if (launchOf(card)) land(card);
  }
}
