// The parts of an explanation that can be played out on the table, each with its words.

import { VARIANTS } from "../generated/variants.js";
import { DEAL, targetOf } from "../rules/cards.js";
import { chainText, harmText, lockText, oddsText, payoffText } from "../text/coaching.js";
import { t } from "../text/translate.js";

/**
 * @typedef {object} Topic
 * @property {Chain} chain the moves to play
 * @property {boolean} isWorse whether they are argued against
 * @property {string[]} cards to light once they have been played
 * @property {Passage} text
 */

/**
 * The cards of a lock, and those that they need.
 * @param {Protocol.Lock} lock
 */
export const litCards = ({ links }) =>
  links.flatMap(({ card, wait }) => (wait === "covered" || wait === "tied" ? [card, String(targetOf(card))] : card));

/**
 * Whether the worse move leads to a lock that shows only after more moves than are argued against.
 * @param {Explanation} explanation
 */
export function hasLaterLock({ lock, against }) {
  return lock?.after.steps.some(({ move }, i) => move !== against.steps[i]?.move) ?? false;
}

/**
 * @param {Chain} chain
 * @returns {Topic}
 */
export function betterTopic(chain) {
  const payoff = chain.ending === "gap-back" && t("You get the gap back.");
  return { chain, isWorse: false, cards: [], text: [...chainText(chain), payoff] };
}

/**
 * @param {Explanation} explanation
 * @param {string} variant
 * @returns {Topic}
 */
export function worseTopic(explanation, variant) {
  const { against, why } = explanation;
  const lock = hasLaterLock(explanation) ? null : explanation.lock;
  const text = [
    ...harmText(explanation),
    ...(lock ? [t("Then the game is lost."), ...lockText(lock, VARIANTS[variant].anyCardFillsGap)] : []),
    !why && !explanation.lock && oddsText(explanation),
  ];
  return { chain: against, isWorse: true, cards: lock ? litCards(lock) : (why?.cards ?? []), text };
}

/**
 * @param {Protocol.Lock} lock
 * @param {string} variant
 * @param {number} judged how many of the moves before the lock are the player's own
 * @returns {Topic}
 */
export function lockTopic(lock, variant, judged) {
  const text = [
    lock.after.steps.length > judged && t("Even the best try ends like this."),
    ...lockText(lock, VARIANTS[variant].anyCardFillsGap),
  ];
  return { chain: lock.after, isWorse: true, cards: litCards(lock), text };
}

/**
 * A chain as advice: its payoff as the title, and then its steps.
 * @param {Chain} chain
 * @param {string[]} [line] the whole of the advice, of which the chain is a part
 */
export function adviceWords(chain, line = []) {
  const isOnlyTheReserve = chain.steps.length === 1 && chain.ending === "reserve";
  return { title: payoffText(chain, line.at(-1) === DEAL), text: isOnlyTheReserve ? [] : chainText(chain) };
}
