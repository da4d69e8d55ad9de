// Draws a view. Cards are animated from where they were in the previous view, so undo and replay need no code of their
// own. Their places are calculated rather than measured, so that a move does not force a browser layout.

import { COLUMNS, RANKS } from "../cards/cards.js";
import { h, setAttribute } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";
import { cardName, named } from "../text/names.js";
import { currentLocale, t, tn } from "../text/translate.js";
import { CARD_HEIGHT, layOut } from "./layout.js";
import { flip, flyOff, glide, isGliding, land } from "./motion.js";
import { back, playable } from "./pieces.js";

const MARGIN_PX = 8; // below the longest column
const NEAR_MISS_PX = 4; // beside a card, but in its column

/** @typedef {import("./motion.js").Box} Box */
/**
 * A card on the table. `box` is measured from the top left of the first lane.
 * @typedef {{element: HTMLElement, box: Box, label?: string}} Piece
 */

export class Board {
  drawn = new Signal();
  resized = new Signal();
  /** Set by the first `draw`. */
  view = /** @type {View} */ (/** @type {unknown} */ (undefined));
  /**
   * The cards on the table. A face-up card's key is its name, such as "7D". A face-down card's key is
   * "column:depth:name", such as "0:2:5H". The name is empty if the card is unknown, so the DOM cannot give it away.
   * @type {Map<string, Piece>}
   */
  #pieces = new Map();
  /** @type {Map<string, Element[]>} */
  #marks = new Map();
  /**
   * The cards whose folds are held open.
   * @type {string[]}
   */
  #open = [];
  #space = { lane: 0, room: 0, screen: 0 };
  #sizes = "";
  /**
   * All that each column was last drawn from. A move changes two columns, and the others are left alone.
   * @type {string[]}
   */
  #drawnFrom = [];

  /**
   * @param {HTMLElement} table
   * @param {import("./top-row.js").TopRow} topRow
   * @param {import("./table.js").Options} options
   */
  constructor(table, topRow, options) {
    this.table = table;
    this.topRow = topRow;
    this.options = options;
    this.columns = /** @type {HTMLElement} */ (table.lastElementChild);
    this.lanes = Array.from({ length: COLUMNS }, (_, i) =>
      h(
        "div",
        { class: "column", role: "group", "data-column": String(i + 1) },
        h("button", { type: "button", class: "slot", tabindex: "-1" }),
      ),
    );
    this.columns.append(...this.lanes);
    this.#measure();
    new ResizeObserver(() => {
      const { lane } = this.#space;
      this.#measure();
      if (!this.view) return;
      this.draw(this.view, lane === this.#space.lane ? "glide" : "still");
      this.resized.emit();
    }).observe(table);
  }

  #measure() {
    const room = this.table.clientHeight - this.columns.offsetTop - MARGIN_PX;
    this.#space = { lane: this.lanes[0].getBoundingClientRect().width, room, screen: innerHeight };
  }

  /** @param {string | null | undefined} card */
  elementOf(card) {
    return this.#pieces.get(card ?? "")?.element;
  }

  /**
   * The name under which a card is drawn, whether it is face up or a known face-down one; or null if it does not show.
   * @param {string} card
   */
  keyOf(card) {
    return [...this.#pieces.keys()].find((key) => key.endsWith(card)) ?? null;
  }

  /**
   * The element that a move to this column lands on: its exposed card, or its empty slot.
   * @param {number} column
   */
  endOf(column) {
    return (
      this.elementOf(this.view.columns[column - 1].up.at(-1)) ??
      /** @type {HTMLElement} */ (this.lanes[column - 1].firstElementChild)
    );
  }

  /**
   * Where a card, or the first card of an empty column, lies at rest.
   * @param {string | undefined} card
   * @param {number} [column]
   * @returns {Box}
   */
  boxOf(card, column = 1) {
    const width = Number.parseFloat(this.#sizes);
    return this.#pieces.get(card ?? "")?.box ?? { x: (column - 0.5) * this.#space.lane - width / 2, y: 0, width };
  }

  /**
   * Converts a box from screen coordinates to coordinates from the first lane. With `sign` 1, it converts back.
   * @param {Box} box
   * @returns {Box}
   */
  fromScreen({ x, y, width }, sign = -1) {
    const origin = this.lanes[0].getBoundingClientRect();
    return { x: x + sign * origin.x, y: y + sign * origin.y, width };
  }

  /**
   * Where an element shows at this moment. Unlike `boxOf`, this forces a layout.
   * @param {Element} element
   */
  boxNow(element) {
    return this.fromScreen(element.getBoundingClientRect());
  }

  /**
   * What lies at a point of the screen once every card has come to rest, whatever is flying past it now.
   * @param {{x: number, y: number}} point
   * @returns {(Spot & {onPile: boolean}) | null} `onPile` is false for the bare table below a column
   */
  spotAtPoint(point) {
    const { x, y } = this.fromScreen({ ...point, width: 0 });
    const column = Math.floor(x / this.#space.lane) + 1;
    const up = this.view.columns[column - 1]?.up;
    if (!up || y < 0) return null;
    const end = this.boxOf(up.at(-1), column);
    const onPile = y <= end.y + CARD_HEIGHT * end.width;
    const isOnCards = onPile && Math.abs(x - end.x - end.width / 2) <= end.width / 2 + NEAR_MISS_PX;
    const card = isOnCards ? up.filter((each) => this.boxOf(each).y <= y).at(-1) : null;
    return { column, card: card ?? null, onPile };
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Spot | null}
   */
  spotAt(target) {
    const lane = target instanceof Element && target.closest("[data-column]");
    if (!lane) return null;
    const card = target.closest("[data-card]")?.getAttribute("data-card") ?? null;
    return { column: Number(lane.getAttribute("data-column")), card };
  }

  /**
   * Gives a class to these elements and to no others.
   * @param {string} name
   * @param {(Element | null | undefined | false)[]} wanted
   */
  mark(name, wanted) {
    const elements = /** @type {Element[]} */ (wanted.filter(Boolean));
    for (const element of this.#marks.get(name) ?? []) if (!elements.includes(element)) element.classList.remove(name);
    for (const element of elements) element.classList.add(name);
    this.#marks.set(name, elements);
  }

  /** @param {string | null | undefined} card */
  isFolded(card) {
    return this.elementOf(card)?.classList.contains("folded") ?? false;
  }

  /**
   * Opens each fold that holds one of these cards. Returns whether there was any.
   * @param {(string | null | undefined)[]} cards
   */
  unfold(cards) {
    const folded = cards.filter((card) => this.isFolded(card)).map(String);
    if (!folded.length) return false;
    this.#open = [...this.#open, ...folded];
    this.draw(this.view);
    this.reveal(...folded);
    return true;
  }

  refold() {
    if (!this.#open.length) return;
    this.#open = [];
    this.draw(this.view);
  }

  /**
   * Scrolls just far enough to show the tops of some cards. If not all of them fit, the later ones come first.
   * @param {(string | null | undefined)[]} cards
   */
  reveal(...cards) {
    if (!this.table.classList.contains("scrolls")) return;
    let top = this.table.scrollTop;
    for (const { y, width } of cards.flatMap((card) => this.#pieces.get(card ?? "")?.box ?? []))
      top = Math.min(Math.max(top, y + width - this.#space.room), Math.max(0, y - width / 2));
    this.table.scrollTo({ top, behavior: this.options.glideTime() ? "smooth" : "auto" });
  }

  /** @param {View} view */
  #keysOf(view) {
    return view.columns.map(({ down, up }, i) => [...down.map((card, depth) => `${i}:${depth}:${card ?? ""}`), ...up]);
  }

  /**
   * @param {Piece} piece
   * @param {string} key
   * @param {number} above how many cards lie on it
   */
  #label(piece, key, above) {
    const card = key.split(":").at(-1) ?? "";
    const isDown = key.includes(":");
    const state = `${above} ${currentLocale()}`;
    if (!card || piece.label === state) return;
    piece.label = state;
    const values = { card: named(card) };
    const under = above
      ? tn("{card}, under {count} card", "{card}, under {count} cards", above, values)
      : cardName(card);
    piece.element.setAttribute("aria-label", isDown ? t("{card}, face down", values) : under);
    if (isDown) piece.element.setAttribute("role", "img");
  }

  /**
   * Puts every piece in its place, and returns those that are new or have moved.
   * @param {View} view
   */
  #place(view) {
    const { width, height, placed, isBold, scrolls } = layOut(view.columns, this.#space, {
      large: this.options.settings.largePrint,
      open: this.#open,
    });
    if (this.#sizes !== `${width} ${height}`) {
      if (Number.parseFloat(this.#sizes) !== width) this.table.style.setProperty("--card", `${width}px`);
      this.columns.style.height = `${height + MARGIN_PX}px`;
      this.#sizes = `${width} ${height}`;
    }
    this.table.classList.toggle("scrolls", scrolls);
    this.table.classList.toggle("bold", isBold);
    /** @type {{key: string, piece: Piece, from: Box | undefined, column: number, depth: number}[]} */
    const moved = [];
    for (const [column, keys] of this.#keysOf(view).entries()) {
      const source = JSON.stringify([keys, placed[column], width, this.#space.lane, currentLocale()]);
      if (source === this.#drawnFrom[column]) continue;
      this.#drawnFrom[column] = source;
      const lane = this.lanes[column];
      const { down, up } = view.columns[column];
      const counts = { column: column + 1, down: down.length, up: up.length };
      const empty = t("Column {column}, empty", counts);
      setAttribute(
        lane,
        "aria-label",
        keys.length ? t("Column {column}: {down} face down, {up} face up", counts) : empty,
      );
      for (const [name, value] of Object.entries(placed[column].sizes)) lane.style.setProperty(`--${name}`, `${value}`);
      let previous = /** @type {HTMLElement} */ (lane.firstElementChild);
      setAttribute(previous, "aria-label", empty);
      setAttribute(previous, "hidden", keys.length ? "" : null);
      for (const [depth, key] of keys.entries()) {
        const from = this.#pieces.get(key)?.box;
        const box = {
          x: (column + 0.5) * this.#space.lane - width / 2,
          y: Math.round(placed[column].tops[depth] * 2) / 2,
          width,
        };
        const piece = this.#pieces.get(key) ?? {
          element: depth < down.length ? back(down[depth]) : playable(key),
          box,
        };
        const { element } = piece;
        piece.box = box;
        this.#pieces.set(key, piece);
        if (from?.x !== box.x || from.y !== box.y || from.width !== width)
          moved.push({ key, piece, from, column, depth });
        if (from?.y !== box.y) element.style.top = `${box.y}px`;
        element.classList.toggle("folded", placed[column].folded.includes(depth));
        element.classList.toggle("covered", depth < keys.length - 1);
        this.#label(piece, key, keys.length - depth - 1);
        if (previous.nextElementSibling !== element) previous.after(element);
        previous = element;
      }
    }
    return moved;
  }

  /**
   * @param {View} view
   * @param {"glide" | "deal" | "still"} [entrance] how the cards get there
   */
  draw(view, entrance = "glide") {
    const before = entrance === "glide" ? this.view : undefined;
    const duration = entrance === "still" ? 0 : this.options.glideTime();
    const staying = new Set(entrance === "deal" ? [] : this.#keysOf(view).flat());
    const fromReserve =
      duration && (!before || before.reserve.length > view.reserve.length) && this.boxNow(this.topRow.pile);
    const inFlight = new Map(
      [...this.#pieces].flatMap(([key, { element }]) => (isGliding(element) ? [[key, this.boxNow(element)]] : [])),
    );
    if (view !== this.view) this.#open = [];
    if (entrance === "deal") this.#drawnFrom = [];
    this.view = view;
    const leaving = [...this.#pieces]
      .filter(([key]) => !staying.has(key))
      .map(([key, { element, box }]) => {
        const run = duration && before && this.topRow.runOf(view, key[1]);
        this.#pieces.delete(key);
        return {
          element,
          order: RANKS.indexOf(key[0]),
          flight: run && { from: this.fromScreen(box, 1), to: run.getBoundingClientRect() },
        };
      });
    for (const { element, order, flight } of leaving) {
      if (flight) flyOff(element, flight.from, flight.to, duration, order);
      else element.remove();
    }
    this.topRow.draw(view, before ? 3.3 * duration : 0);
    for (const { key, piece, from, column, depth } of this.#place(view)) {
      const { element, box } = piece;
      const run = duration && !from && this.topRow.runOf(before, key[1]);
      if (!duration) land(element);
      else if (from || run)
        glide(element, inFlight.get(key) ?? from ?? this.boxNow(/** @type {Element} */ (run)), box, duration);
      else if (before && depth < before.columns[column].down.length) flip(element, key.includes(":") ? 0 : duration);
      else if (fromReserve) {
        const wait = before ? column * 0.3 : (depth * COLUMNS + column) * 0.04;
        glide(element, { ...fromReserve, width: box.width / 2 }, box, duration, wait);
      }
    }
    this.drawn.emit();
  }
}
