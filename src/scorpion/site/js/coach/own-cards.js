// Playing along with the player's own cards: asking which card a move has shown.

import { PACK } from "../cards/cards.js";
import { byId, write } from "../lib/dom.js";
import { playOwn } from "../rules/own.js";
import { writtenStart } from "../rules/starts.js";
import { toldMoves } from "../storage/format.js";
import { cardButton } from "../text/card-buttons.js";
import { t } from "../text/translate.js";

/**
 * Resolves to the card that the player taps, or to null if they close the dialog.
 * @param {App["dialogs"]} dialogs
 * @param {{column: number, isDealt: boolean}} wanted
 * @param {Set<string>} unknown
 * @returns {Promise<string | null>}
 */
function askWhich(dialogs, { column, isDealt }, unknown) {
  return new Promise((resolve) => {
    const asking = new AbortController();
    const answer = (/** @type {string | null} */ card) => {
      asking.abort();
      resolve(card);
    };
    const question = isDealt
      ? t("Which card was dealt onto column {column}?", { column })
      : t("Which card turned up in column {column}?", { column });
    write("which-question", question);
    // A card that has just been named keeps its place, so that none moves under the finger.
    const shown = dialogs.isOpen("which")
      ? [...byId("which-cards").children].map((each) => each.getAttribute("data-pick"))
      : [...unknown];
    const buttons = PACK.filter((card) => shown.includes(card)).map((card) =>
      cardButton(card, unknown.has(card) && (() => answer(card))),
    );
    byId("which-cards").replaceChildren(...buttons);
    dialogs.open("which");
    buttons.find((button) => !button.disabled)?.focus();
    dialogs.changed.on(() => dialogs.isOpen("which") || answer(null), asking.signal);
  });
}

/**
 * Makes moves, and stops at each unknown card that one shows until the player has named it. The last is worked out.
 * @param {Pick<App, "owner" | "dialogs">} app
 * @param {string[]} moves
 */
export async function playAlong({ owner, dialogs }, moves) {
  for (const move of moves) {
    const { game } = owner;
    const before = toldMoves(game).slice(0, game.cursor);
    const after = (/** @type {string} */ told) => playOwn(writtenStart(game), [...before, move + told]);
    let told = "";
    for (let own = after(told); own.wanted; own = after(told)) {
      const card = await askWhich(dialogs, own.wanted, own.unknown);
      if (!card) return;
      told += `:${card}`;
    }
    if (told) dialogs.close();
    if (owner.game.id !== game.id || owner.game.cursor !== game.cursor) return;
    owner.act({ type: "move", move, told });
  }
}
