// Dragging a card and the cards on top of it.

import { columnOf, groupOf } from "../cards/cards.js";
import { glide, land } from "./motion.js";

const EDGE_PX = 44;
// How far the table scrolls in each frame when the pointer is at its very edge.
const SCROLL_PX = 12;
const OVERLAP = 0.3; // the share of a card's width that must lie over a column

export class Drag {
  #frame = 0;

  /**
   * @param {import("./input.js").MoveInput} input
   * @param {string} card
   * @param {{x: number, y: number}} start where the pointer went down
   */
  constructor(input, card, start) {
    this.input = input;
    this.board = input.board;
    this.card = card;
    this.group = groupOf(this.board.view, card);
    this.start = { x: start.x, y: start.y + this.board.table.scrollTop };
    this.at = start;
    this.board.mark("dragged", this.#elements());
    const { up } = this.board.view.columns[columnOf(this.board.view, card) - 1];
    this.board.mark("uncovered", [this.board.elementOf(up[up.indexOf(card) - 1])]);
    this.#follow();
  }

  #elements() {
    return this.group.flatMap((card) => this.board.elementOf(card) ?? []);
  }

  #follow() {
    const { table } = this.board;
    const { top, bottom } = table.getBoundingClientRect();
    const push = Math.max(0, this.at.y - bottom + EDGE_PX) - Math.max(0, top + EDGE_PX - this.at.y);
    if (table.classList.contains("scrolls")) table.scrollTop += SCROLL_PX * Math.max(-1, Math.min(1, push / EDGE_PX));
    this.moveTo(this.at);
    this.#frame = requestAnimationFrame(() => this.#follow());
  }

  #offset() {
    return { x: this.at.x - this.start.x, y: this.at.y + this.board.table.scrollTop - this.start.y };
  }

  /** @param {{x: number, y: number}} point */
  moveTo(point) {
    this.at = point;
    const { x, y } = this.#offset();
    const column = this.#target();
    for (const element of this.#elements()) {
      land(element);
      element.style.translate = `${x}px ${y}px`;
    }
    this.board.mark("landing", [column > 0 && this.#takes(column) && this.board.endOf(column)]);
  }

  /** @param {number} column */
  #takes(column) {
    return this.input.isLegal(this.card, column);
  }

  /**
   * The column that a drop would go to, or 0. Among the columns under the dragged cards, a legal one is preferred, and
   * otherwise the one that they cover most.
   */
  #target() {
    const { board, at } = this;
    const { left, right, top, bottom } = board.table.getBoundingClientRect();
    if (at.x < left || at.x > right || at.y < top || at.y > bottom) return 0;
    const held = board.boxOf(this.card);
    const near = board.lanes
      .map((lane, i) => ({
        column: i + 1,
        lane: lane.clientWidth,
        miss: Math.abs(board.boxOf(undefined, i + 1).x - held.x - this.#offset().x),
      }))
      .sort((a, b) => a.miss - b.miss)
      .filter(
        ({ lane, miss }, rank) =>
          miss < (rank ? Math.max(held.width * (1 - OVERLAP), lane * 0.55) : (lane + held.width) / 2),
      );
    if (near[0]?.column === columnOf(board.view, this.card)) return near[0].column;
    return (near.find(({ column }) => this.#takes(column)) ?? near[0])?.column ?? 0;
  }

  /** Ends the drag and animates the cards back. If a legal move follows, they are redirected in mid-flight. */
  cancel() {
    const { board } = this;
    const { x, y } = this.#offset();
    cancelAnimationFrame(this.#frame);
    for (const name of ["landing", "dragged", "uncovered"]) board.mark(name, []);
    for (const card of this.group) {
      const element = board.elementOf(card);
      const box = board.boxOf(card);
      if (!element) continue;
      element.style.translate = "";
      glide(element, { x: box.x + x, y: box.y + y, width: box.width }, box, board.options.glideTime());
    }
  }

  release() {
    const column = this.#target();
    this.cancel();
    this.input.drop(this.card, column);
  }
}
