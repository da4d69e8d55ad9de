// A group of cards in the hand.

import { glide, land } from "./motion.js";
import { columnOf, elementOf, endOf, groupOf, lanes, mark, shownView, table } from "./render.js";
import { drop } from "./selection.js";

const EDGE_PX = 44;
const SCROLL_PX = 12; // a frame, at the very edge
const REACH = 1.1; // lanes by which a drop may miss a column that takes it

export class Drag {
  #frame = 0;

  /** @param {string} card @param {{x: number, y: number}} start where the pointer went down */
  constructor(card, start) {
    this.card = card;
    this.start = { x: start.x, y: start.y + table.scrollTop };
    this.at = start;
    this.#follow();
  }

  /** Looked up each time, since the server's answer to an earlier move may change the table meanwhile. */
  get #pieces() {
    return groupOf(this.card).flatMap((card) => elementOf(card) ?? []);
  }

  #follow() {
    const { top, bottom } = table.getBoundingClientRect();
    const push = Math.max(0, this.at.y - bottom + EDGE_PX) - Math.max(0, top + EDGE_PX - this.at.y);
    if (table.classList.contains("scrolls")) table.scrollTop += SCROLL_PX * Math.max(-1, Math.min(1, push / EDGE_PX));
    this.moveTo(this.at);
    this.#frame = requestAnimationFrame(() => this.#follow());
  }

  /** @param {{x: number, y: number}} point */
  moveTo(point) {
    this.at = point;
    mark("dragged", this.#pieces);
    for (const piece of this.#pieces) {
      land(piece);
      piece.style.translate = `${point.x - this.start.x}px ${point.y + table.scrollTop - this.start.y}px`;
    }
    const column = this.#target();
    mark("landing", [this.#takes(column) ? endOf(column) : null]);
  }

  /** @param {number} column */
  #takes(column) {
    return shownView().legal.includes(`${this.card}-${column}`);
  }

  /** Only left and right matter: the nearest column that takes the card, or else simply the nearest. */
  #target() {
    const held = this.#pieces[0]?.getBoundingClientRect();
    if (!held) return 0;
    const near = lanes
      .map((lane, i) => {
        const { x, width } = lane.getBoundingClientRect();
        return { column: i + 1, miss: Math.abs(x + width / 2 - held.x - held.width / 2) / width };
      })
      .sort((a, b) => a.miss - b.miss);
    if (near[0].column === columnOf(this.card)) return near[0].column;
    return (near.find(({ column, miss }) => miss < REACH && this.#takes(column)) ?? near[0]).column;
  }

  /** Sends the cards back. If the drop proves legal, they change course from wherever they have got to. */
  cancel() {
    cancelAnimationFrame(this.#frame);
    mark("landing", []);
    for (const piece of /** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll(".dragged"))) {
      const from = piece.getBoundingClientRect();
      piece.style.translate = "";
      piece.classList.remove("dragged");
      glide(piece, from);
    }
  }

  release() {
    const column = this.#target();
    this.cancel();
    if (column) drop(this.card, column);
  }
}
