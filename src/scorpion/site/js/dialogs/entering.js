// Entering the player's own cards, by tapping them in a pack.

import { COLUMNS, PACK, Problem, RESERVE_SIZE } from "../cards/cards.js";
import { VARIANTS } from "../generated/variants.js";
import { listOf, oneOf, shaped, whole } from "../lib/checks.js";
import { byId, find, h, radios, write } from "../lib/dom.js";
import { readView, writePosition } from "../rules/notation.js";
import { ifAllowed } from "../storage/database.js";
import { cardButton } from "../text/card-buttons.js";
import { variantName } from "../text/names.js";
import { problemText } from "../text/problems.js";
import { numberText, t, tn } from "../text/translate.js";

const DEALT = 7;
/** Where Web Storage keeps what has been entered, since a phone may reload while its owner lays out a pack. */
const KEPT = "scorpion-entering";
const isKept = shaped({
  variant: oneOf(...Object.keys(VARIANTS)),
  draft: shaped({ columns: listOf(shaped({ down: whole, up: listOf(oneOf(...PACK)) })), column: whole, place: whole }),
});

/**
 * What has been entered so far.
 * @typedef {object} Draft
 * @property {{down: number, up: string[]}[]} columns
 * @property {number} column the index of the one that takes the next card
 * @property {number} place where among its face-up cards the next one goes
 */

/** @param {App} app */
export function wireEntering({ dealer, dialogs }) {
  const isDealt = find("own-dealt", HTMLInputElement);
  const isFresh = () => radios("own-form", "stage").value === "fresh";
  let variant = "";
  /**
   * The present one is last, and Undo goes back through the others.
   * @type {Draft[]}
   */
  let drafts = [];
  const draft = () => drafts[drafts.length - 1];
  const isShort = (/** @type {Draft["columns"][0]} */ { down, up }) => down + up.length < DEALT;

  /** @param {(next: Draft) => unknown} edit */
  function change(edit) {
    const next = structuredClone(draft());
    edit(next);
    drafts.push(next);
    draw();
  }

  /**
   * @param {Draft} next
   * @param {number} column
   */
  const goTo = (next, column) => Object.assign(next, { column, place: next.columns[column].up.length });

  /** @param {string} card */
  const add = (card) =>
    change((next) => {
      next.columns[next.column].up.splice(next.place, 0, card);
      next.place += 1;
      const short = next.columns.findIndex(isShort);
      if (isFresh() && !isShort(next.columns[next.column]) && short >= 0) goTo(next, short);
    });

  /**
   * A card that is tapped on the table goes back to the pack, and the next one takes its place.
   * @param {number} column
   * @param {number} place
   */
  const takeBack = (column, place) =>
    change((next) => Object.assign(next, { column, place }).columns[column].up.splice(place, 1));

  /** @param {number} step */
  const changeHidden = (step) =>
    change(
      ({ columns, column }) => (columns[column].down = Math.max(0, Math.min(DEALT - 1, columns[column].down + step))),
    );

  /** @param {number} i */
  const labelOf = (i) =>
    t("Column {column}. Face-down cards: {count}.", { column: i + 1, count: draft().columns[i].down });

  function keep() {
    const kept = {
      variant,
      draft: draft(),
      isFresh: isFresh(),
      isDealt: isDealt.checked,
      isOpen: dialogs.isOpen("own"),
    };
    if (variant) ifAllowed(() => localStorage.setItem(KEPT, JSON.stringify(kept)));
  }

  function draw() {
    keep();
    const { columns, column, place } = draft();
    const isFull = isFresh() && !isShort(columns[column]);
    const used = columns.flatMap(({ up }) => up);
    const focused = document.activeElement?.closest("#own-pack [data-pick]")?.getAttribute("data-pick");
    const piles = columns.map(({ down, up }, i) => {
      const label = labelOf(i);
      const backs = Array.from({ length: down }, () => h("i"));
      const head = h(
        "button",
        { type: "button", "aria-label": label, "aria-pressed": String(i === column) },
        numberText(i + 1),
        ...backs,
      );
      head.addEventListener("click", () => change((next) => goTo(next, i)));
      /** @type {HTMLElement[]} */
      const cards = up.map((card, at) => cardButton(card, () => takeBack(i, at)));
      if (i === column && !isFull) cards.splice(place, 0, h("span", { class: "next" }));
      return h("div", {}, head, ...cards);
    });
    byId("own-table").replaceChildren(...piles);
    const pack = PACK.map((card) => cardButton(card, !used.includes(card) && !isFull && (() => add(card))));
    byId("own-pack").replaceChildren(...pack);
    const onward = focused ? [...pack.slice(PACK.indexOf(focused)), ...pack].find((each) => !each.disabled) : null;
    onward?.focus({ preventScroll: true });
    for (const id of ["own-under-way", "own-next"]) byId(id).hidden = isFresh();
    write("own-hidden", labelOf(column));
    const prompt = t("Tap the face-up cards of column {column}, from the top down.", { column: column + 1 });
    write("own-prompt", isFull ? t("Tap a card on the table to correct it.") : prompt);
    byId("own-prompt").classList.remove("problem");
    find("own-undo", HTMLButtonElement).disabled = drafts.length === 1;
    const next = byId("own-table").querySelector(".next");
    if (next instanceof HTMLElement)
      byId("own-table").scrollTop = next.offsetTop + 2 * next.offsetHeight - byId("own-table").clientHeight;
  }

  /** @returns {Draft} */
  const blank = () => ({ columns: VARIANTS[variant].faceDown.map((down) => ({ down, up: [] })), column: 0, place: 0 });

  async function start() {
    const unknown = (/** @type {number} */ count) => Array.from({ length: count }, () => null);
    const columns = draft().columns.map(({ down, up }) => ({ down: unknown(down), up }));
    const reserve = unknown(isFresh() || !isDealt.checked ? RESERVE_SIZE : 0);
    const toTap = (/** @type {number} */ count) =>
      tn("{count} card is still to be tapped.", "{count} cards are still to be tapped.", count);
    const short = isFresh()
      ? columns.reduce((sum, { down, up }) => sum + Math.max(0, DEALT - down.length - up.length), 0)
      : 0;
    if (short) return complain(toTap(short));
    try {
      const position = writePosition(readView(writePosition({ variant, columns, reserve, finished: [] }), variant));
      await dealer.open({ variant, position, moves: [] }, true);
      dialogs.close();
    } catch (error) {
      const { number, count } =
        error instanceof Problem && error.remark.code === "unknown-count" ? error.remark : { number: 0, count: 0 };
      const missing = Number(number) - Number(count);
      complain(
        `${missing > 0 ? toTap(missing) : problemText(error)} ${t("Check the face-down cards and the reserve.")}`,
      );
    }
  }

  /** @param {string} text */
  function complain(text) {
    write("own-prompt", text);
    byId("own-table").scrollTop = 0;
    byId("own-prompt").classList.add("problem");
  }

  /** @type {Record<string, () => unknown>} */
  const buttons = {
    "own-fewer": () => changeHidden(-1),
    "own-more": () => changeHidden(1),
    "own-next": () => change((next) => goTo(next, (next.column + 1) % COLUMNS)),
    "own-undo": () => drafts.pop() && draw(),
    "own-clear": () => change((next) => Object.assign(next, blank())),
    "own-start": start,
  };
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
  byId("own-form").addEventListener("change", draw);

  isDealt.addEventListener("change", keep);
  byId("own-dialog").addEventListener("close", keep);

  /** @param {string} wanted a variant. What was entered for it stays, so that a slip can be corrected later. */
  function offer(wanted) {
    const isSame = wanted === variant;
    variant = wanted;
    if (!isSame) drafts = [blank()];
    write("own-variant", variantName(variant));
    dialogs.open("own");
    draw();
  }

  const kept = ifAllowed(() => JSON.parse(localStorage.getItem(KEPT) ?? "null"));
  if (isKept(kept) && kept.draft.columns.length === COLUMNS && kept.draft.column < COLUMNS) {
    variant = kept.variant;
    drafts = [kept.draft];
    radios("own-form", "stage").value = kept.isFresh ? "fresh" : "under-way";
    isDealt.checked = Boolean(kept.isDealt);
    // A link, or a new visit, is not covered up. The cards wait until they are asked for.
    const [{ type }] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (kept.isOpen && type !== "navigate" && !dialogs.isOpen()) offer(variant);
    else keep();
  }
  return offer;
}
