// The card finder: for one card, the card that it goes on and the card that goes on it.

import { cardName } from "../words.js";
import { columnOf, elementOf, mark, rendered, shownView } from "./render.js";

/** @param {string | null} card */
export function showKin(card) {
  const kin = shownView().cards[card ?? ""];
  mark("goes-on", [elementOf(kin?.on ?? "")]);
  mark("comes-here", [elementOf(kin?.takes ?? "")]);
}

/** @param {string} card */
export function describeKin(card) {
  const { on, takes } = shownView().cards[card] ?? {};
  const where = (/** @type {string} */ other) => `the ${cardName(other)} in column ${columnOf(other)}`;
  const higher = card[0] === "K" ? "goes only to an empty column" : `goes on ${on ? where(on) : "a hidden card"}`;
  const lower = card[0] === "A" ? "nothing" : takes ? where(takes) : "a hidden card";
  return `The ${cardName(card)} ${higher}, and takes ${lower}.`;
}

rendered.on(() => showKin(null));
