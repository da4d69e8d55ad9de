// Drawing a passage: sentences with cards' names and step numbers in them, and links, which end a paragraph.

import { addCost, h } from "../lib/dom.js";
import { printedName } from "../text/card-buttons.js";
import { CARD_MARK, cardName, STEP_MARK } from "../text/names.js";

/** A card's name takes along the punctuation after it, which would otherwise wrap onto a line by itself. */
const MARKED = new RegExp(`(${CARD_MARK}..${CARD_MARK}[.,:?。、，]?|${STEP_MARK}\\d+${STEP_MARK})`);

const CARDS = new RegExp(`${CARD_MARK}(..)${CARD_MARK}`, "g");

/**
 * A sentence with its cards as they are printed. Each reads from left to right, in any language.
 * @param {string} sentence
 */
export const plainText = (sentence) => sentence.replace(CARDS, (_, card) => `\u2066${printedName(card)}\u2069`);

/** @param {string} card */
const nameButton = (card) =>
  h(
    "button",
    {
      type: "button",
      class: `card-name suit-${card[1]}`,
      dir: "ltr",
      tabindex: "-1",
      "data-name": card,
      "aria-label": cardName(card),
    },
    printedName(card),
  );

/** @param {string} sentence */
function sentenceElement(sentence) {
  // A number that ends a sentence keeps to the word before it. Alone on a line, it would read as a step.
  const nodes = sentence
    .replace(/ (?=\d+\.$)/, "\u00a0")
    .split(MARKED)
    .map((piece) => {
      if (piece[0] === CARD_MARK)
        return h("span", { class: "unbroken" }, nameButton(piece.slice(1, 3)), piece.slice(4));
      return piece[0] === STEP_MARK ? h("span", { class: "step-number" }, piece.slice(1, -1)) : piece;
    });
  return h("span", sentence[0] === STEP_MARK ? { class: "step" } : {}, ...nodes);
}

/** @param {Passage} passage */
export const passageNodes = (passage) =>
  passage.filter(Boolean).flatMap((part, i, parts) => {
    if (!part) return [];
    if (typeof part === "string") return [" ", sentenceElement(part)];
    const label = plainText(part.label);
    const link = h("button", { type: "button", class: "link", "data-action": part.action }, label);
    addCost(link, part.note);
    return [" ", link, typeof parts[i + 1] === "string" ? h("br") : ""];
  });

/**
 * A passage as a screen reader should say it, with each card's full name and without the links.
 * @param {Passage} passage
 */
export const spokenText = (passage) =>
  passage
    .filter((part) => part && typeof part === "string")
    .join(" ")
    .replace(CARDS, (_, card) => cardName(card))
    .replace(new RegExp(`${STEP_MARK}(\\d+)${STEP_MARK}`, "g"), "$1. ");
