// The table by keyboard. It is one tab stop, with a cursor that the arrow keys move.

import { changed } from "../game/session.js";
import { say } from "../ui/messages.js";
import { readMove } from "../words.js";
import { describeKin, showKin } from "./finder.js";
import { cancelPress } from "./pointer.js";
import { columnOf, elementOf, endOf, rendered, shownView, spotAt, table } from "./render.js";
import { putDown, selection, tap } from "./selection.js";

/** @type {Spot} */
let cursor = { column: 1, card: null };
let byKeys = false;

const cursorElement = () => elementOf(cursor.card ?? "") ?? endOf(cursor.column);

/** @param {Spot} spot */
function goTo(spot) {
  cursor = spot;
  cursorElement().focus();
}

/** @param {number} step */
function sideways(step) {
  goTo({ column: ((cursor.column + step + 6) % 7) + 1, card: null });
}

/** @param {number} step */
function along(step) {
  const { up } = shownView().columns[cursor.column - 1];
  const now = cursor.card ? up.indexOf(cursor.card) : up.length - 1;
  goTo({ column: cursor.column, card: up[Math.max(0, Math.min(up.length - 1, now + step))] ?? null });
}

/** @type {Record<string, () => void>} */
const CURSOR_KEYS = {
  ArrowLeft: () => sideways(-1),
  ArrowRight: () => sideways(1),
  ArrowUp: () => along(-1),
  ArrowDown: () => along(1),
  Home: () => along(-Infinity),
  End: () => along(Infinity),
};

/** Moves what is picked up to a column, or else goes there. @param {number} column */
export function chooseColumn(column) {
  if (selection()) tap({ column, card: null });
  else goTo({ column, card: null });
}

export function nextMovable() {
  const { columns, cards } = shownView();
  const all = columns.flatMap(({ up }) => up);
  const from = table.contains(document.activeElement) ? all.indexOf(cursor.card ?? "") + 1 : 0;
  const card = [...all.slice(from), ...all.slice(0, from)].find((each) => cards[each]?.to.length);
  if (card) goTo({ column: columnOf(card), card });
  else say("No card can move.");
}

export function tellKin() {
  if (cursor.card) say(describeKin(cursor.card));
}

/** Moving a card in the page drops its focus, and so does hiding the bar that had it. */
function keepCursor() {
  if (cursor.card && columnOf(cursor.card)) cursor.column = columnOf(cursor.card);
  const element = cursorElement();
  for (const other of table.querySelectorAll('[tabindex="0"]')) other.setAttribute("tabindex", "-1");
  element.tabIndex = 0;
  const focused = document.activeElement;
  if (byKeys && (focused === document.body || focused?.closest("[hidden]"))) element.focus();
}

export function listenToKeys() {
  addEventListener("pointerdown", () => (byKeys = false), { capture: true });
  addEventListener("keydown", (event) => {
    byKeys = true;
    if (document.querySelector("dialog[open]") || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") {
      cancelPress();
      putDown();
    } else if (event.key in CURSOR_KEYS && !(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
      if (table.contains(document.activeElement)) CURSOR_KEYS[event.key]();
      else goTo(cursor);
    }
  });
  table.addEventListener("focusin", (event) => {
    cursor = spotAt(event.target) ?? cursor;
    keepCursor();
    if (byKeys) showKin(cursor.card);
  });
  changed.on(({ kind, move }) => {
    const parts = kind === "guessed" && move && readMove(move);
    if (parts && byKeys && table.contains(document.activeElement)) goTo(parts);
  });
  rendered.on(keepCursor);
  keepCursor();
}
