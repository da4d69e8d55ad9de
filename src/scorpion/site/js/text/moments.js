// The words for a moment: the move that was played, and one reason against it.

import { DEAL, targetOf } from "../cards/cards.js";
import { factText, luckText, moveText } from "./coaching.js";
import { shortName } from "./names.js";
import { t } from "./translate.js";

/**
 * @param {MoveOnto} step
 * @param {boolean} hasLost
 */
export function playedText(step, hasLost) {
  if (step.move === DEAL)
    return hasLost ? t("You dealt the reserve here, and it lost the game.") : t("You dealt the reserve here.");
  const move = moveText(step);
  return hasLost
    ? t("You played {move} here, and it lost the game.", { move })
    : t("You played {move} here.", { move });
}

/**
 * The same, from a later position.
 * @param {number} index
 * @param {MoveOnto} step
 */
export const lostText = (index, step) =>
  t("The game was lost at move {number}: {move}.", { number: index + 1, move: moveText(step) });

/**
 * The fact against the move; or else the card that the player could not know of; or else the dead end that it led to.
 * @param {Protocol.Moment} moment
 * @returns {string[]}
 */
export function reasonText({ explanation, luck, deadEnd, hasLost }) {
  if (explanation?.why) return factText(explanation.why);
  if (luck) return [t("You could not have known."), luckText(luck)];
  const card = deadEnd?.links[0].card;
  if (!card) return hasLost ? [t("Every way on was tried, and each one loses.")] : [];
  const names = { card: shortName(card), other: shortName(targetOf(card)) };
  return [t("It leads to a dead end where {card} can never reach {other}.", names)];
}

/**
 * The cards that the reason names.
 * @param {Protocol.Moment} moment
 */
export function reasonCards({ explanation, luck, deadEnd }) {
  if (explanation?.why) return explanation.why.cards;
  if (luck) return [luck.card];
  const card = deadEnd?.links[0].card;
  return card ? [card, String(targetOf(card))] : [];
}
