// Drawing a view. Motion is the difference from the view before, so undo and replay need no code of their own.

import { face } from "../art/faces.js";
import { Signal } from "../signal.js";
import { byId, h } from "../ui/dom.js";
import { cardName, counted, SUITS } from "../words.js";
import { layOut } from "./layout.js";
import { appearAfter, flip, flyOff, glide, land } from "./motion.js";

const COLUMNS = 7;
const MARGIN_PX = 14; // the table's padding, above and below together

export const table = byId("table");
export const reserve = byId("reserve");
export const lanes = Array.from({ length: COLUMNS }, (_, i) => {
  const slot = h("button", { type: "button", class: "slot", tabindex: "-1", "aria-label": `Column ${i + 1}, empty` });
  return h("div", { class: "column", role: "group", "data-column": String(i + 1) }, slot);
});
byId("columns").append(...lanes);
const runs = /** @type {HTMLElement[]} */ ([...byId("runs").children]);

/** Face-up cards by name, and face-down ones by place: nothing in the page knows what those are. */
/** @type {Map<string, HTMLElement>} */
const pieces = new Map();
/** @type {View | undefined} */
let drawn;

export const rendered = new Signal();
export const shownView = () => /** @type {View} */ (drawn);

/** @param {string} card */
export const elementOf = (card) => pieces.get(card);

/** @param {number} column */
export const slotOf = (column) => /** @type {HTMLElement} */ (lanes[column - 1].firstElementChild);

/** The column of a card in view, or 0. @param {string} card */
export const columnOf = (card) => shownView().columns.findIndex(({ up }) => up.includes(card)) + 1;

/** A card and those on top of it. @param {string} card */
export function groupOf(card) {
  const up = shownView().columns[columnOf(card) - 1]?.up ?? [];
  return up.slice(up.indexOf(card));
}

/** What a move to this column lands on. @param {number} column */
export const endOf = (column) => elementOf(shownView().columns[column - 1].up.at(-1) ?? "") ?? slotOf(column);

/** @param {EventTarget | null} target @returns {Spot | null} */
export function spotAt(target) {
  const lane = target instanceof Element && target.closest("[data-column]");
  if (!lane) return null;
  return {
    column: Number(lane.getAttribute("data-column")),
    card: target.closest("[data-card]")?.getAttribute("data-card") ?? null,
  };
}

/** Gives a class to these elements and to no others. @param {string} name @param {(Element | null | undefined)[]} elements */
export function mark(name, elements) {
  for (const element of document.querySelectorAll(`main .${name}`)) {
    if (!elements.includes(element)) element.classList.remove(name);
  }
  for (const element of elements) element?.classList.add(name);
}

/** @param {string} key */
function makePiece(key) {
  const piece = key.includes(":")
    ? h("div", { class: "card back" })
    : h(
        "button",
        { type: "button", class: "card", tabindex: "-1", "data-card": key, "aria-pressed": "false" },
        face(key),
      );
  pieces.set(key, piece);
  return piece;
}

/** @param {View} view @param {View | undefined} before */
function drawShelf(view, before) {
  reserve.classList.toggle("dealt", !view.reserve);
  reserve.setAttribute("aria-disabled", String(!view.reserve));
  reserve.setAttribute("aria-label", view.reserve ? "Deal the reserve of 3 cards" : "Reserve, already dealt");
  runs.forEach((run, i) => {
    const suit = view.finished[i] ?? "";
    if ((run.dataset.suit ?? "") === suit) return;
    run.dataset.suit = suit;
    const king = suit && h("div", { class: "card" }, face(`K${suit}`));
    run.replaceChildren(king);
    if (king && before) appearAfter(king, 4.1);
  });
  byId("runs").setAttribute(
    "aria-label",
    `Finished runs: ${view.finished.map((suit) => SUITS[suit]).join(", ") || "none"}`,
  );
}

/** Puts every piece in its place, and gives those that are new or have moved. @param {View} view */
function placePieces(view) {
  const { width, height, tops, scrolls } = layOut(
    view.columns,
    lanes[0].clientWidth,
    table.clientHeight - MARGIN_PX,
    innerHeight,
  );
  table.style.setProperty("--card", `${width}px`);
  table.style.setProperty("--length", `${height}px`);
  table.classList.toggle("scrolls", scrolls);
  /** @type {Map<string, {column: number, depth: number}>} */
  const moved = new Map();
  view.columns.forEach(({ down, up }, column) => {
    const contents = [down && `${down} face down`, up.length && `${up.length} face up`].filter(Boolean).join(", ");
    lanes[column].setAttribute("aria-label", `Column ${column + 1}: ${contents || "empty"}`);
    slotOf(column + 1).hidden = down + up.length > 0;
    /** @type {Element} */
    let previous = slotOf(column + 1);
    [...Array.from({ length: down }, (_, depth) => `${column}:${depth}`), ...up].forEach((key, depth) => {
      const piece = pieces.get(key) ?? makePiece(key);
      const [place, above] = [`${column} ${tops[column][depth]} ${width}`, down + up.length - depth - 1];
      if (piece.dataset.place !== place) moved.set(key, { column, depth });
      piece.dataset.place = place;
      Object.assign(piece.style, { top: `${tops[column][depth]}px`, zIndex: String(depth + 1) });
      if (depth >= down)
        piece.setAttribute("aria-label", cardName(key) + (above ? `, under ${counted(above, "card")}` : ""));
      if (previous.nextElementSibling !== piece) previous.after(piece);
      previous = piece;
    });
  });
  return moved;
}

/**
 * @param {View} view
 * @param {"glide" | "deal" | "still"} [entrance] how the cards get there
 */
export function render(view, entrance = "glide") {
  const before = entrance === "glide" ? drawn : undefined;
  const boxes = new Map([...pieces].map(([key, piece]) => [key, piece.getBoundingClientRect()]));
  const staying = new Set(
    view.columns.flatMap(({ down, up }, i) => [...up, ...Array.from({ length: down }, (_, d) => `${i}:${d}`)]),
  );
  const runOf = (/** @type {View | undefined} */ seen, /** @type {string} */ key) =>
    runs[seen?.finished.indexOf(key[1]) ?? -1];
  drawn = view;
  for (const [key, piece] of [...pieces]) {
    if (staying.has(key) && entrance !== "deal") continue;
    pieces.delete(key);
    const run = before && runOf(view, key);
    if (run) flyOff(piece, run.getBoundingClientRect(), "A23456789TJQK".indexOf(key[0]));
    else piece.remove();
  }
  drawShelf(view, before);
  const moved = placePieces(view);
  for (const [key, { column, depth }] of moved) {
    const piece = /** @type {HTMLElement} */ (pieces.get(key));
    const from = boxes.get(key) ?? runOf(before, key)?.getBoundingClientRect();
    land(piece);
    if (entrance === "deal")
      glide(piece, reserve.children[0].getBoundingClientRect(), (depth * COLUMNS + column) * 0.04);
    else if (!before) continue;
    else if (from) glide(piece, from);
    else if (depth < before.columns[column].down) flip(piece);
    else if (before.reserve > view.reserve) glide(piece, reserve.children[0].getBoundingClientRect(), column * 0.3);
  }
  rendered.emit();
}

let size = "";
new ResizeObserver(() => {
  const was = size;
  size = String(table.offsetWidth);
  if (drawn) render(drawn, was === size ? "glide" : "still");
}).observe(table);
