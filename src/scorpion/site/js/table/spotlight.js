// Lighting up moves and cards. A move is shown by marking its card and its place alike, and by a ghost that makes it.

import { DEAL, groupOf, partsOf } from "../cards/cards.js";
import { h, setAttribute } from "../lib/dom.js";
import { travel } from "./motion.js";
import { pictured } from "./pieces.js";

const POINTING_MS = 2500;

export class Spotlight {
  /** @type {Light} */
  #light = {};
  #pointing = 0;
  #ghost = h("div", { class: "travelling", "aria-hidden": "true" });
  /** All that the ghost was last sent from. It sets out again only if that changes. */
  #journey = "";

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    board.columns.append(this.#ghost);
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
   * @param {string[]} group
   * @param {number} column
   */
  #sendGhost(group, column) {
    const { board } = this;
    const duration = board.options.glideTime();
    const boxes = duration ? group.map((card) => board.boxOf(card)) : [];
    const target = board.view.columns[column - 1]?.up.at(-1);
    const end = board.boxOf(target, column);
    const journey = JSON.stringify(boxes.length && [group, boxes, end]);
    if (journey === this.#journey) return;
    this.#journey = journey;
    const cards = boxes.map(({ y }, i) => {
      const card = pictured(group[i]);
      card.style.top = `${y - boxes[0].y}px`;
      card.classList.toggle("covered", i < boxes.length - 1);
      return card;
    });
    this.#ghost.replaceChildren(...cards);
    if (!boxes.length) return;
    const sizes = board.elementOf(group[0])?.parentElement?.style.cssText;
    const left = board.lanes[0].offsetLeft + boxes[0].x;
    this.#ghost.style.cssText = `${sizes} left: ${left}px; top: ${boxes[0].y}px`;
    const strip = target ? Number(board.lanes[column - 1].style.getPropertyValue("--strip")) * end.width : 0;
    travel(this.#ghost, boxes[0], { ...end, y: end.y + strip }, duration);
  }

  #draw() {
    const { board } = this;
    const { hint, made, mistake, chain = [], isWorse, cards = [] } = this.#light;
    const move = hint ?? mistake ?? made ?? chain[0]?.move;
    const isGood = Boolean(hint) || !(mistake || isWorse);
    const parts = move ? partsOf(move) : null;
    const group = parts && board.elementOf(parts.card) ? groupOf(board.view, parts.card) : [];
    const [card, ...along] = move === DEAL ? [board.topRow.reserve] : group.map((each) => board.elementOf(each));
    const place = parts && board.endOf(parts.column);
    board.mark("hint-card", [isGood && card]);
    board.mark("hint-group", isGood ? along : []);
    board.mark("hint-target", [isGood && place]);
    board.mark("wrong", isGood ? [] : [card, place]);
    board.mark(
      "later",
      chain.slice(1).map((step) => board.elementOf(board.keyOf(step.move.slice(0, 2)))),
    );
    board.mark(
      "noted",
      cards.map((each) => this.#elementOf(each)),
    );
    setAttribute(board.table, "data-hint", hint ?? null);
    setAttribute(board.table, "data-mistake", mistake ?? null);
    this.#sendGhost(group, parts?.column ?? 0);
  }
}
