// Lighting up a move: its card, the group that goes along, and where it goes.

import { readMove } from "../words.js";
import { glideTime } from "./motion.js";
import { elementOf, endOf, groupOf, mark, reserve, table } from "./render.js";

/** Scrolls just far enough to show a card's top strip. @param {HTMLElement | undefined} card */
export function reveal(card) {
  if (!card) return;
  const least = card.offsetTop + card.offsetWidth - table.clientHeight;
  const top = Math.min(Math.max(table.scrollTop, least), card.offsetTop);
  table.scrollTo({ top, behavior: glideTime() ? "smooth" : "instant" });
}

/** @param {string | null | undefined} move */
export function spotlight(move) {
  const parts = move ? readMove(move) : null;
  const [card, ...along] = parts ? groupOf(parts.card).map(elementOf) : [];
  mark("hint-card", [move === "deal" ? reserve : card]);
  mark("hint-group", along);
  mark("hint-target", [parts && endOf(parts.column)]);
  reveal(card);
}
