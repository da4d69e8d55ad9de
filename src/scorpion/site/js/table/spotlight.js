// Lighting up moves and cards.

import { DEAL, groupOf, partsOf } from "../cards/cards.js";
import { setAttribute, svg } from "../lib/dom.js";
import { arrow, route } from "./arrows.js";

const POINTING_MS = 2500;
const APART_PX = 6;

export class Spotlight {
  /** @type {Light} */
  #light = {};
  #pointing = 0;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
    board.columns.append(this.arrows);
    board.drawn.on(() => this.#draw());
    board.resized.on(() => this.bringIntoView());
  }

  /** @param {Light} light */
  set(light) {
    this.#light = light;
  }

  /** Unfolds and scrolls so that what is lit shows. */
  bringIntoView() {
    const { hint, made, mistake, chain = [], cards = [] } = this.#light;
    const moves = [hint, made, mistake, ...chain.map(({ move }) => move)];
    const parts = moves.flatMap((move) => (move && partsOf(move)) || []);
    const [first] = parts;
    this.board.unfold([...parts.map(({ card }) => card), ...cards]);
    if (first) this.board.reveal(this.board.view.columns[first.column - 1].up.at(-1), first.card);
    else if (cards.length) this.board.reveal(cards[0]);
  }

  /**
   * A card on the table, or the reserve if that is known to hold it.
   * @param {string} card
   */
  #elementOf(card) {
    const { board } = this;
    return board.view.reserve.includes(card) ? board.topRow.pile : board.elementOf(board.keyOf(card));
  }

  /**
   * Lights one card for a moment. Returns false if it does not show anywhere.
   * @param {string} card
   */
  pointAt(card) {
    const { board } = this;
    board.unfold([card]);
    board.reveal(board.keyOf(card));
    const element = this.#elementOf(card);
    board.mark("pointed", [element]);
    clearTimeout(this.#pointing);
    this.#pointing = setTimeout(() => board.mark("pointed", []), POINTING_MS);
    return Boolean(element);
  }

  /**
   * Where an arrow meets a card, or the top of a gap: beside its index, or in its picture if that shows.
   * @param {string | undefined} key
   * @param {number} column
   */
  #endAt(key, column, isInPicture = false) {
    const { x, y, width } = this.board.boxOf(key, column);
    const lane = this.board.laneWidth;
    const middle = x + width / 2;
    const reach = isInPicture ? 0.2 * width : 0.48 * width;
    return { x: middle, y: y + width * (isInPicture ? 1 : 0.2), column: Math.ceil(middle / lane), reach };
  }

  /**
   * From the card that moves, to the card that it goes on or the gap.
   * @param {{move?: string | null, onto?: string}} step
   * @param {Parameters<typeof arrow>[1]} kind
   * @param {Parameters<typeof arrow>[2]} badge
   * @param {number} order 1 for the second of two arrows, which crosses a column a little lower
   */
  #arrow({ move, onto }, kind, badge, order) {
    const { board } = this;
    const parts = move && partsOf(move);
    if (!parts) return [];
    const target = onto ?? board.view.columns[parts.column - 1].up.at(-1) ?? "";
    const source = board.keyOf(parts.card);
    const end = target ? board.keyOf(target) : undefined;
    if (!source || end === null) return []; // One of the cards is in the reserve, or does not show.
    const isInPicture = !board.elementOf(end)?.classList.contains("covered");
    const to = this.#endAt(end, parts.column, isInPicture);
    if (isInPicture) to.y += order * APART_PX;
    const clearFrom = board.view.columns.map(({ up }, i) => this.#endAt(up.at(-1), i + 1, true).y + order * APART_PX);
    const { width } = board.boxOf(source);
    const lane = board.laneWidth;
    const radius = Math.min(11, Math.max(7, (lane - width) / 2 + 0.05 * width));
    const corners = route(this.#endAt(source, 0), to, lane, clearFrom);
    return { ...arrow(corners, kind, badge, radius), card: board.elementOf(source) };
  }

  #drawArrows() {
    const { made, mistake, chain = [], isWorse } = this.#light;
    const kind = isWorse ? "worse" : "better";
    const arrows = [
      this.#arrow({ move: made }, "plain", null, 0),
      this.#arrow({ move: mistake }, "worse", "cross", 0),
      ...chain.map((step, i) => this.#arrow(step, kind, chain.length > 1 ? i + 1 : null, 0)),
    ].flat();
    this.board.mark(
      "arrowed",
      arrows.map(({ card }) => card),
    );
    // The cards' boxes are measured from the first lane, which is inset on a wide screen.
    if (arrows.length) this.arrows.style.left = `${this.board.lanes[0].offsetLeft}px`;
    // A chain's later steps have only their numbers, since their lines would make a maze of the gutters.
    const lines = arrows.slice(0, chain.length ? 1 : undefined).map(({ line }) => line);
    if (arrows.length || this.arrows.firstChild)
      this.arrows.replaceChildren(...lines, ...arrows.map(({ mark }) => mark));
  }

  #draw() {
    const { board } = this;
    const { hint, made, mistake, chain, isWorse, cards = [] } = this.#light;
    const move = hint;
    const parts = move ? partsOf(move) : null;
    const [card, ...along] = parts ? groupOf(board.view, parts.card).map((each) => board.elementOf(each)) : [];
    board.mark("hint-card", [move === DEAL ? board.topRow.reserve : card]);
    board.mark("hint-group", hint ? along : []);
    board.mark("hint-target", [parts && board.endOf(parts.column)]);
    board.mark(
      "noted",
      cards.map((each) => this.#elementOf(each)),
    );
    let badge = null;
    if (mistake === DEAL) badge = "✕";
    else if (made === DEAL) badge = "";
    else if (chain?.[0]?.move === DEAL && !hint) badge = isWorse ? "✕" : "✓";
    setAttribute(board.topRow.reserve, "data-badge", badge);
    setAttribute(board.table, "data-hint", hint ?? null);
    setAttribute(board.table, "data-mistake", mistake ?? null);
    this.#drawArrows();
  }
}
