// Writing and reading the words of a message: the numbers that pass between the page and the engine.
// engine/wire/shapes.py has the rule, and generated/protocol.js calls these methods for each field.

import { DEAL, PACK, partsOf } from "../cards/cards.js";
import { DEAL_CODE, MOVE_STEP, NO_CARD, NO_INDEX } from "../generated/protocol.js";

export class Writer {
  /** @type {number[]} */
  words = [];

  /** @param {number} number */
  number(number) {
    this.words.push(number);
  }

  /** @param {boolean} flag */
  flag(flag) {
    this.number(Number(flag));
  }

  /** @param {number | null} index */
  index(index) {
    this.number(index ?? NO_INDEX);
  }

  /**
   * @template Member
   * @param {Member[]} members
   * @param {Member | null} member
   */
  code(members, member) {
    this.number(member === null ? 0 : members.indexOf(member) + 1);
  }

  /** @param {string} card */
  card(card) {
    this.number(PACK.indexOf(card));
  }

  /** @param {string[]} cards */
  cards(cards) {
    this.number(cards.reduce((bits, card) => bits + 2 ** PACK.indexOf(card), 0));
  }

  /** @param {string} move */
  move(move) {
    const parts = partsOf(move);
    this.number(parts ? PACK.indexOf(parts.card) + MOVE_STEP * (parts.column - 1) : DEAL_CODE);
  }

  /**
   * @template Item
   * @param {Item[]} items
   * @param {number} most The engine does not check this, and would overwrite its own memory.
   * @param {(item: Item) => void} writeItem
   */
  list(items, most, writeItem) {
    if (items.length > most) throw new RangeError(`${items.length} > ${most}`);
    this.number(items.length);
    for (const item of items) writeItem(item);
  }

  /**
   * @template Item
   * @param {Item | null} item
   * @param {(item: Item) => void} writeItem
   */
  optional(item, writeItem) {
    this.list(item ? [item] : [], 1, writeItem);
  }
}

export class Reader {
  /** The first word of a reply is of no use to the page. */
  #at = 1;

  /** @param {ArrayLike<number>} words */
  constructor(words) {
    this.words = words;
  }

  number() {
    return this.words[this.#at++];
  }

  flag() {
    return this.number() !== 0;
  }

  index() {
    const index = this.number();
    return index === NO_INDEX ? null : index;
  }

  /** No card is the empty string. */
  card() {
    const code = this.number();
    return code === NO_CARD ? "" : PACK[code];
  }

  cards() {
    const bits = this.number();
    return PACK.filter((_, i) => Math.floor(bits / 2 ** i) % 2);
  }

  move() {
    const code = this.number();
    return code === DEAL_CODE ? DEAL : `${PACK[code % MOVE_STEP]}-${Math.floor(code / MOVE_STEP) + 1}`;
  }

  /**
   * @template Member
   * @param {Member[]} members
   */
  code(members) {
    return members[this.number() - 1];
  }

  /**
   * @template Member
   * @param {Member[]} members
   * @returns {Member | null}
   */
  optionalCode(members) {
    return this.code(members) ?? null;
  }

  /**
   * @template Item
   * @param {() => Item} readItem
   */
  list(readItem) {
    return Array.from({ length: this.number() }, readItem);
  }

  /**
   * @template Item
   * @param {() => Item} readItem
   */
  optional(readItem) {
    return this.flag() ? readItem() : null;
  }
}
