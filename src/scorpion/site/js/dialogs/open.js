// The Open a deal dialog.

import { isOver } from "../game/game.js";
import { VARIANTS } from "../generated/variants.js";
import { byId, find, write } from "../lib/dom.js";
import { readOpening } from "../rules/opening.js";
import { gameName, variantName } from "../text/names.js";
import { problemText, remarkText } from "../text/problems.js";
import { t } from "../text/translate.js";
import { wireEntering } from "./entering.js";

/**
 * Converts a deal's name as the page writes it, in the player's language, to text that the rules can read, such as
 * "wasp 617". Any other text is returned unchanged.
 * @param {string} text
 */
function inPlainWords(text) {
  const BLANK = "\u0000";
  const wordings = [
    ...Object.keys(VARIANTS).map((variant) => [variant, gameName({ variant, deal: BLANK, daily: null })]),
    ["", t("Deal {deal}", { deal: BLANK })],
  ];
  const lower = text.trim().toLowerCase();
  for (const [variant, wording] of wordings) {
    const [before, after] = wording.toLowerCase().split(BLANK);
    const middle = lower.slice(before.length, lower.length - after.length);
    if (lower.startsWith(before) && lower.endsWith(after) && /^\p{Nd}+$/u.test(middle)) return `${variant} ${middle}`;
  }
  return text;
}

/**
 * @param {App} app
 * @param {(variant: string, number: number) => Promise<unknown>} openPuzzle
 * @param {() => unknown} showResult
 */
export function wireOpen(app, openPuzzle, showResult) {
  const { owner, dealer, dialogs, messages } = app;
  const typed = find("open-text", HTMLTextAreaElement);
  /** For a text that names none. */
  let variant = "";

  /** @param {Opening} wanted */
  async function opening(wanted) {
    const notes = wanted.puzzle === undefined ? await dealer.open(wanted, true) : [];
    if (wanted.puzzle !== undefined) await openPuzzle(wanted.variant, wanted.puzzle);
    if (notes.length) messages.warn("link", () => notes.map(remarkText));
    else messages.withdraw("link");
    dialogs.close();
    if (wanted.beat && isOver(owner.game)) await showResult();
  }

  async function openTyped() {
    try {
      await opening(readOpening(inPlainWords(typed.value), variant));
      // Clear the text, because a written position gives away its hidden cards.
      typed.value = "";
    } catch (error) {
      write("open-problem", problemText(error));
    }
  }

  byId("open-form").addEventListener("submit", openTyped);
  typed.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    openTyped();
  });

  const enterCards = wireEntering(app);
  byId("open-own").addEventListener("click", () => enterCards(variant));

  /** @param {string} wanted */
  function offer(wanted) {
    write("open-problem", "");
    variant = wanted;
    write("open-variant", variantName(variant));
    dialogs.open("open");
    typed.select();
  }
  return { offer, opening };
}
