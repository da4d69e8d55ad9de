// The table by keyboard. It is one tab stop, with a cursor that the arrow keys move.

import { COLUMNS, columnOf } from "../cards/cards.js";
import { t } from "../text/translate.js";

export class Keyboard {
  /** @type {Spot} */
  #cursor = { column: 1, card: null };
  /** @type {HTMLElement | undefined} */
  #tabStop;
  #byKeys = false;
  #hasHadFocus = false;
  /** @type {Record<string, () => void>} */
  #keys = {
    ArrowLeft: () => this.#sideways(-1),
    ArrowRight: () => this.#sideways(1),
    ArrowUp: () => this.#along(-1),
    ArrowDown: () => this.#along(1),
    Home: () => this.#along(-Infinity),
    End: () => this.#along(Infinity),
  };

  /** @param {import("./input.js").MoveInput} input */
  constructor(input) {
    this.input = input;
    this.board = input.board;
    const { table } = this.board;
    addEventListener("pointerdown", () => (this.#byKeys = false), { capture: true });
    addEventListener("focusin", () => (this.#hasHadFocus = this.#byKeys));
    addEventListener("keydown", (event) => {
      this.#byKeys = true;
      const isElsewhere = document.querySelector("dialog[open]") || event.target instanceof HTMLInputElement;
      if (isElsewhere || event.altKey || event.ctrlKey || event.metaKey || !(event.key in this.#keys)) return;
      event.preventDefault();
      if (table.contains(document.activeElement)) this.#keys[event.key]();
      else this.#goTo(this.#cursor);
    });
    table.addEventListener("focusin", (event) => {
      this.#cursor = this.board.spotAt(event.target) ?? this.#cursor;
      this.keepCursor();
      if (!this.#byKeys) return;
      this.board.unfold([this.#cursor.card]);
      input.showNeighbours(this.#cursor.card);
    });
    this.board.drawn.on(() => this.keepCursor());
  }

  #element() {
    return this.board.elementOf(this.#cursor.card) ?? this.board.endOf(this.#cursor.column);
  }

  /** @param {Spot} spot */
  #goTo(spot) {
    this.#cursor = spot;
    this.#element().focus();
  }

  /** @param {number} step */
  #sideways(step) {
    this.#goTo({ column: ((this.#cursor.column + step + COLUMNS - 1) % COLUMNS) + 1, card: null });
  }

  /** @param {number} step */
  #along(step) {
    const { column, card } = this.#cursor;
    const { up } = this.board.view.columns[column - 1];
    const now = card ? up.indexOf(card) : up.length - 1;
    this.#goTo({ column, card: up[Math.max(0, Math.min(up.length - 1, now + step))] ?? null });
  }

  /**
   * Keeps the tab stop on the cursor's card, and restores the focus if it was lost. That happens when a focused card is
   * moved in the DOM, or a focused bar is hidden.
   */
  keepCursor() {
    this.#cursor.column = columnOf(this.board.view, this.#cursor.card) || this.#cursor.column;
    const element = this.#element();
    if (element !== this.#tabStop) {
      this.#tabStop?.setAttribute("tabindex", "-1");
      element.tabIndex = 0;
      this.#tabStop = element;
    }
    const focused = document.activeElement;
    if (this.#byKeys && this.#hasHadFocus && (focused === document.body || focused?.closest("[hidden]")))
      element.focus();
  }

  /**
   * The cursor goes along with a card that the keys have moved.
   * @param {Spot} spot
   */
  follow(spot) {
    if (this.#byKeys && this.board.table.contains(document.activeElement)) this.#goTo({ ...spot });
  }

  /**
   * Moves the selected card to a column. If none is selected, moves the cursor there.
   * @param {number} column
   */
  chooseColumn(column) {
    if (this.input.selected) this.input.tap({ column, card: null });
    else this.#goTo({ column, card: null });
  }

  /** Moves the cursor to the next card that can move. Returns a message if there is none, and otherwise "". */
  nextMovable() {
    const { view, table } = this.board;
    const all = view.columns.flatMap(({ up }) => up);
    const from = table.contains(document.activeElement) ? all.indexOf(this.#cursor.card ?? "") + 1 : 0;
    const card = [...all.slice(from), ...all.slice(0, from)].find((each) => this.input.placesFor(each).length);
    if (card) this.#goTo({ column: columnOf(view, card), card });
    return card ? "" : t("No card can move.");
  }

  describeNeighbours() {
    const { card } = this.#cursor;
    return card && this.board.elementOf(card) ? this.input.describeNeighbours(card) : "";
  }
}
