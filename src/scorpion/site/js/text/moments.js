// The words for a moment: the move that was played, and the habit to take from it.

import { DEAL } from "../cards/cards.js";
import * as say from "../generated/sentences.js";
import { factText, moveText } from "./coaching.js";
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
 * Whether the fact is true only once the reserve has been dealt after the move.
 * @param {Explanation | null} explanation
 */
const isByReserve = (explanation) => Boolean(explanation?.why) && explanation?.against.steps[1]?.move === DEAL;

/**
 * The fact against a move, and then why it matters. A fact that does not name the reserve may still need it.
 * @param {Explanation} explanation
 * @param {Protocol.Reason} why its fact
 */
export function reasonText(explanation, why) {
  const [fact, detail] = factText(why);
  const isUnsaid = isByReserve(explanation) && !why.fact.startsWith("reserve");
  return [isUnsaid ? `${t("Then the reserve lands.")} ${fact}` : fact, detail];
}

/**
 * What to do another time.
 * @param {Protocol.Moment} moment
 */
export function habitText({ explanation, luck, played }) {
  if (luck) return t("A sound move can still lose.");
  const [{ move, onto, opens }] = played.steps;
  const { fact, detail } = explanation?.why ?? {};
  return say.habit(t, { fact, detail, opens, fillsGap: move !== DEAL && !onto, isByReserve: isByReserve(explanation) });
}
