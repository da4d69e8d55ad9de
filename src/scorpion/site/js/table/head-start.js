// A slow phone takes several frames to play, store and draw a move. So its cards set off first, and it is played
// just after that frame; or sooner, if the player does anything else or leaves.

import { afterFrame } from "../lib/waiting.js";
import { groupOf } from "../rules/position.js";
import { isGliding, land, launch, launchOf } from "./motion.js";

const STEP = 0.36; // a guess, in card widths, at how far down its new support a card will lie

export class HeadStart {
  /** @type {{play: () => unknown, cards: HTMLElement[]} | null} */
  #waiting = null;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    for (const type of ["pointerdown", "keydown", "visibilitychange", "pagehide"])
      addEventListener(type, () => this.#end(true), { capture: true });
  }

  /** @param {string} card @param {number} column @param {() => unknown} play */
  give(card, column, play) {
    this.#end(true);
    const { board } = this;
    const duration = board.options.glideTime();
    if (!duration) return play();
    const support = board.view.columns[column - 1].up.at(-1);
    const [start, end] = [board.boxOf(card), board.boxOf(support, column)];
    const fall = end.y + (support ? STEP * end.width : 0) - start.y;
    const flights = groupOf(board.view, card).map((each) => {
      const [element, here] = [/** @type {HTMLElement} */ (board.elementOf(each)), board.boxOf(each)];
      return { element, here, from: isGliding(element) ? board.boxNow(element) : here };
    });
    for (const { element, here, from } of flights) launch(element, from, here, { ...end, y: here.y + fall }, duration);
    const waiting = { play, cards: flights.map(({ element }) => element) };
    this.#waiting = waiting;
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
    if (isPlayed) waiting?.play();
    for (const card of waiting?.cards ?? []) if (launchOf(card)) land(card);
  }
}
