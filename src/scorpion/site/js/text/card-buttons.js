// A card as it is printed, such as 10♥, and as a button to choose it by.

import { h } from "../lib/dom.js";
import { cardName } from "./names.js";

// The second character asks a phone for the plain symbol, and not the emoji.
/** @type {Record<string, string>} */
const SUIT_SYMBOLS = { C: "♣\uFE0E", D: "♦\uFE0E", H: "♥\uFE0E", S: "♠\uFE0E" };

/** @param {string} card */
export const printedName = (card) => card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]];

/**
 * A card to choose, such as from a pack.
 * @param {string} card
 * @param {(() => unknown) | false} choose
 */
export function cardButton(card, choose) {
  const attributes = { type: "button", class: `pick suit-${card[1]}`, "data-pick": card, "aria-label": cardName(card) };
  const element = h("button", attributes, printedName(card));
  element.disabled = !choose;
  if (choose) element.addEventListener("click", choose);
  return element;
}
