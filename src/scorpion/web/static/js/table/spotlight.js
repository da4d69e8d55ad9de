// Lighting up a move: its card, the group that goes along, and where it goes.

import { byId } from "../ui/dom.js";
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

/** How many of the lit cards have their top strip under the note. Cards in flight count where they will land. */
function covered() {
  const note = byId("note").getBoundingClientRect();
  const lit = /** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll(".hint-card, .hint-target"));
  return [...lit].filter(({ offsetParent, offsetTop, offsetWidth }) => {
    const lane = /** @type {Element} */ (offsetParent ?? table).getBoundingClientRect();
    const top = lane.top + offsetTop;
    const under = top + offsetWidth / 2 > Math.max(note.top, table.getBoundingClientRect().top) && top < note.bottom;
    return under && lane.right > note.left && lane.left < note.right;
  }).length;
}

/** The note goes to the top of the table if it would hide the move that it describes. */
function keepNoteClear() {
  const { classList } = byId("floating");
  classList.remove("high");
  const below = covered();
  if (!below) return;
  classList.add("high");
  if (covered() >= below) classList.remove("high");
}

table.addEventListener("scroll", keepNoteClear, { passive: true });

/** @param {string | null | undefined} move */
export function spotlight(move) {
  const parts = move ? readMove(move) : null;
  const [card, ...along] = parts ? groupOf(parts.card).map(elementOf) : [];
  mark("hint-card", [move === "deal" ? reserve : card]);
  mark("hint-group", along);
  mark("hint-target", [parts && endOf(parts.column)]);
  reveal(card);
  requestAnimationFrame(keepNoteClear); // by when the note has its words
}
