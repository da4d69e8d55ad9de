// Playing along with the player's own cards: asking which card a move has shown.

import { PACK } from "../cards/cards.js";
import { toldMoves } from "../game/game.js";
import { positionOf } from "../game/replay.js";
import { byId, write } from "../lib/dom.js";
import { playOwn } from "../rules/own.js";
import { refusal } from "../rules/position.js";
import { writtenStart } from "../rules/starts.js";
import { cardButton } from "../text/card-buttons.js";
import { named } from "../text/names.js";
import { t } from "../text/translate.js";

const OTHER = "other";
const MANY = 20; // cards, from which they are drawn smaller

/**
 * Resolves to the card that the player taps, to OTHER, or to null if they close the dialog.
 * @param {App["dialogs"]} dialogs
 * @param {string} question
 * @param {string[]} cards to choose from
 * @param {boolean} offersOther whether the player may say that it is none of them
 * @returns {Promise<string | null>}
 */
function ask(dialogs, question, cards, offersOther) {
  return new Promise((resolve) => {
    const asking = new AbortController();
    const answer = (/** @type {string | null} */ card) => {
      asking.abort();
      resolve(card);
    };
    write("which-question", question);
    // A card that has just been named keeps its place, so that none moves under the finger.
    const before = [...byId("which-cards").children].map((each) => each.getAttribute("data-pick"));
    const shown = dialogs.isOpen("which") && cards.every((card) => before.includes(card)) ? before : cards;
    const buttons = PACK.filter((card) => shown.includes(card)).map((card) =>
      cardButton(card, cards.includes(card) && (() => answer(card))),
    );
    byId("which-cards").replaceChildren(...buttons);
    byId("which-cards").classList.toggle("many", buttons.length > MANY);
    byId("which-other").hidden = !offersOther;
    byId("which-other").addEventListener("click", () => answer(OTHER), { signal: asking.signal });
    dialogs.open("which");
    buttons.find((button) => !button.disabled)?.focus();
    dialogs.changed.on(() => dialogs.isOpen("which") || answer(null), asking.signal);
  });
}

/**
 * Makes a move, and stops at each unknown card that it shows until the player has named it. The last is worked out. A
 * card that was named before can be named again, and the earlier one is then corrected.
 * Resolves to whether the move was made as asked.
 * @param {Pick<App, "owner" | "dialogs" | "messages">} app
 * @param {string} written the move, with the cards that have been named so far, as "deal:4S"
 * @returns {Promise<boolean>}
 */
async function makeMove(app, written) {
  const { owner, dialogs, messages } = app;
  const { game } = owner;
  const { wanted, unknown } = playOwn(writtenStart(game), [...toldMoves(game).slice(0, game.cursor), written]);
  const [move, told] = [written.slice(0, 4), written.slice(4)];
  if (!wanted) {
    if (told) dialogs.close();
    owner.act({ type: "move", move, told });
    return true;
  }
  const question = wanted.isDealt
    ? t("Which card was dealt onto column {column}?", { column: wanted.column })
    : t("Which card turned up in column {column}?", { column: wanted.column });
  let card = await ask(dialogs, question, [...unknown], true);
  const namedBefore = PACK.filter((each) => !unknown.has(each) && `${game.position} ${toldMoves(game)}`.includes(each));
  const amongNamed = `${question} ${t("These are the cards that you named before.")}`;
  if (card === OTHER) card = await ask(dialogs, amongNamed, namedBefore, false);
  const isMistaken = card !== null && !unknown.has(card);
  const which = () => t("Then the card that you entered as the {card} is another. Which is it?", { card: named(card) });
  const right = isMistaken ? await ask(dialogs, which(), [...unknown], false) : card;
  if (!card || !right || owner.game.id !== game.id || owner.game.cursor !== game.cursor) return false;
  if (!isMistaken) return makeMove(app, `${written}:${card}`);
  const corrected = `${written.replace(card, right)}:${card}`;
  await owner.act({ type: "correct", wrong: card, right });
  const holds = owner.game.cursor === game.cursor && !refusal(positionOf(owner.game), corrected.slice(0, 4));
  if (holds) await makeMove(app, corrected);
  else {
    dialogs.close();
    messages.say(
      t("Corrected. Move {number} no longer fits, so the game stands before it.", { number: owner.game.cursor + 1 }),
    );
  }
  return false;
}

/**
 * @param {Parameters<typeof makeMove>[0]} app
 * @param {string[]} moves
 */
export async function playAlong(app, moves) {
  for (const move of moves) if (!(await makeMove(app, move))) return;
}
