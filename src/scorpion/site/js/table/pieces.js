// The elements that stand for cards.

import { h } from "../lib/dom.js";
import { face } from "./art/faces.js";

/**
 * A face-down card. A known one shows faintly through its back.
 * @param {string | null} card
 */
export const back = (card) =>
  card
    ? h("div", { class: `card back known suit-${card[1]}`, "data-seen": card }, face(card))
    : h("div", { class: "card back" });

/**
 * A card that is only a picture.
 * @param {string} card
 */
export const pictured = (card) => h("div", { class: `card suit-${card[1]}` }, face(card));

/** @param {string} card */
export const playable = (card) =>
  h(
    "button",
    { type: "button", class: `card suit-${card[1]}`, tabindex: "-1", "data-card": card, "aria-pressed": "false" },
    face(card),
  );

/**
 * Draws an illustration from a description such as "# 8H/7H* 2C/>/-". Slashes divide the columns. `#` is a face-down
 * card, `*` highlights a card, `-` is an empty column and `>` is an arrow.
 * @param {Element} frame with a `data-picture` of columns divided by slashes
 */
export function drawPicture(frame) {
  const columns = (frame.getAttribute("data-picture") ?? "").split("/").map((column) => {
    if (column === ">") return h("span", { class: "arrow" });
    const cards = column.split(" ").map((word, depth, all) => {
      if (word === "-") return h("div", { class: "slot" });
      const card = word === "#" ? back(null) : pictured(word);
      card.classList.toggle("covered", depth < all.length - 1);
      card.classList.toggle("selected", word.endsWith("*"));
      return card;
    });
    return h("div", { class: "pile" }, ...cards);
  });
  frame.replaceChildren(...columns);
}
