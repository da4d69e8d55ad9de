// Lighting up moves and cards. In a review, the move made is a dashed arrow with a cross, and the better one a solid
// arrow with a tick, so that they differ by more than colour.

import { setAttribute, svg } from "../lib/dom.js";
import { DEAL, partsOf } from "../rules/cards.js";
import { groupOf } from "../rules/position.js";

const BADGES = { made: "M-3.5-3.5l7 7m0-7-7 7", better: "M-4.5 0l3 3.5 6-7", plain: "" };

export class Spotlight {
  /** @type {Light} */
  #light = {};

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
    board.columns.append(this.arrows);
    board.drawn.on(() => this.#draw());
  }

  /** @param {Light} light */
  set(light) {
    this.#light = light;
  }

  /** Unfolds and scrolls so that what is lit shows. */
  bringIntoView() {
    const { hint, better, made, cards = [] } = this.#light;
    const movers = [hint, better, made].flatMap((move) => (move && partsOf(move)?.card) || []);
    this.board.unfold([...movers, ...cards]);
    this.board.reveal(movers[0]);
  }

  /**
   * @param {string | null | undefined} move
   * @param {keyof typeof BADGES} kind
   */
  #arrow(move, kind) {
    const parts = move && partsOf(move);
    if (!parts) return [];
    const { board } = this;
    const from = board.boxOf(parts.card);
    const to = board.boxOf(board.view.columns[parts.column - 1].up.at(-1), parts.column);
    const x = from.x + from.width * 0.86;
    const y = from.y + from.width * 0.15;
    const endX = to.x + to.width / 2;
    const endY = to.y + to.width * (kind === "better" ? 0.6 : 0.95);
    const angle = Math.atan2(endY - y, endX - x);
    const barb = (/** @type {number} */ turn) =>
      `${endX - 13 * Math.cos(angle + turn)} ${endY - 13 * Math.sin(angle + turn)}`;
    const shaft = `M${x} ${y}L${endX} ${endY}`;
    const head = `M${barb(0.5)}L${endX} ${endY}L${barb(-0.5)}`;
    const group = svg("g", { class: kind });
    group.append(
      svg("path", { class: "halo", d: shaft + head }),
      svg("path", { class: "shaft", d: shaft }),
      svg("path", { d: head }),
    );
    if (BADGES[kind])
      group.append(
        svg("circle", { cx: x, cy: y, r: 9 }),
        svg("path", { class: "badge", transform: `translate(${x} ${y})`, d: BADGES[kind] }),
      );
    return [group];
  }

  #draw() {
    const { board } = this;
    const { hint, better, made, cards = [] } = this.#light;
    const move = hint ?? better;
    const parts = move ? partsOf(move) : null;
    const [card, ...along] = parts ? groupOf(board.view, parts.card).map((each) => board.elementOf(each)) : [];
    board.mark("hint-card", [move === DEAL ? board.topRow.reserve : card]);
    board.mark("hint-group", hint ? along : []);
    board.mark("hint-target", [parts && board.endOf(parts.column)]);
    board.mark(
      "noted",
      cards.map((each) => board.elementOf(each)),
    );
    let badge = null;
    if (made === DEAL) badge = better ? "✕" : "";
    else if (better === DEAL) badge = "✓";
    setAttribute(board.topRow.reserve, "data-badge", badge);
    setAttribute(board.table, "data-hint", hint ?? null);
    const arrows = [...this.#arrow(made, better ? "made" : "plain"), ...this.#arrow(better, "better")];
    if (arrows.length || this.arrows.firstChild) this.arrows.replaceChildren(...arrows);
  }
}
