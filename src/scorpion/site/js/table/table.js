// The card table: it draws the view that it is given, and reports the player's moves. It knows nothing of the app, and
// is handed each card's destinations in place of the rules.

import { partsOf } from "../cards/cards.js";
import { Board } from "./board.js";
import { MoveInput } from "./input.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { Spotlight } from "./spotlight.js";
import { TopRow } from "./top-row.js";

/**
 * @typedef {object} Options
 * @property {Pick<Settings, "singleTap" | "markMovable" | "largePrint">} settings read afresh at each use
 * @property {() => number} glideTime
 * @property {(text: string) => unknown} announce for screen readers
 * @property {(text: string) => unknown} say in a note, which empty text clears
 * @property {(text: string) => unknown} refused with the reason
 */

export class Table {
  #shown = { view: "", light: "" };

  /**
   * @param {{table: HTMLElement, reserve: HTMLElement, runs: HTMLElement}} elements
   * @param {Options} options
   */
  constructor({ table, reserve, runs }, options) {
    this.board = new Board(table, new TopRow(reserve, runs), options);
    this.input = new MoveInput(this.board, options);
    this.pointer = new Pointer(this.input);
    this.keyboard = new Keyboard(this.input);
    this.spotlight = new Spotlight(this.board);
  }

  /**
   * @param {View} view
   * @param {object} how
   * @param {"glide" | "deal" | "still"} how.entrance
   * @param {Destinations | null} how.destinations
   * @param {Light} how.light
   * @param {string} [how.moved] the move just made or taken back, whose card is kept in sight
   * @param {string} [how.latest] the last move that led to the view, whose card is marked
   */
  show(view, { entrance, destinations, light, moved, latest }) {
    const was = this.#shown;
    const { board, input } = this;
    this.#shown = { view: JSON.stringify(view), light: JSON.stringify(light) };
    const isNew = entrance !== "glide" || was.view !== this.#shown.view;
    if (isNew || !destinations) {
      this.pointer.cancelDrag();
      input.selected = null;
      input.showNeighbours(null);
    }
    input.destinations = destinations;
    this.spotlight.set(light);
    board.table.classList.toggle("still", !destinations);
    board.topRow.reserve.setAttribute("aria-disabled", String(!destinations || !view.reserve.length));
    if (entrance !== "glide") board.table.scrollTop = 0;
    board.draw(isNew ? view : board.view, entrance);
    board.mark("last-moved", [board.elementOf(latest && partsOf(latest)?.card)]);
    const parts = isNew && moved && partsOf(moved);
    if (parts) {
      board.reveal(parts.card);
      this.keyboard.follow(parts);
    }
    if (isNew || was.light !== this.#shown.light) this.spotlight.bringIntoView();
  }

  /** Cancels any drag and clears the selection. Returns whether a card was selected. */
  release() {
    this.pointer.cancel();
    return this.input.putDown();
  }
}
