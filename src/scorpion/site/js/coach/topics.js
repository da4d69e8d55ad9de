// The parts of an explanation that can be played out on the table, each with its words.

import { DEAL, targetOf } from "../cards/cards.js";
import { VARIANTS } from "../generated/variants.js";
import { chainText, harmText, lockText, moveText, oddsText, payoffText, stepText } from "../text/coaching.js";
import { t } from "../text/translate.js";

const MOST_SENTENCES = 4;

/**
 * The cards of a lock, and those that they need.
 * @param {Protocol.Lock} lock
 */
export const litCards = ({ links }) =>
  links.flatMap(({ card, wait }) => (wait === "covered" || wait === "tied" ? [card, String(targetOf(card))] : card));

/**
 * Whether an explanation's lock shows as soon as the worse moves are played, and is short enough to tell with them.
 * @param {Explanation} explanation
 */
export function hasPlainLock({ lock, against }) {
  if (!lock?.after.steps.every(({ move }, i) => move === against.steps[i]?.move)) return false;
  return lock.links.length + against.steps.length <= MOST_SENTENCES;
}

/**
 * @param {string} title
 * @param {Chain} chain
 * @returns {Topic}
 */
export function betterTopic(title, chain) {
  const payoff = chain.ending === "gap-back" && t("You get the gap back.");
  return { title, chain, isWorse: false, cards: [], text: [...chainText(chain), payoff] };
}

/**
 * @param {string} title
 * @param {Explanation} explanation
 * @param {string} variant
 * @returns {Topic}
 */
export function worseTopic(title, explanation, variant) {
  const { against, why } = explanation;
  const lock = hasPlainLock(explanation) ? explanation.lock : null;
  return {
    title,
    chain: against,
    isWorse: true,
    cards: lock ? litCards(lock) : (why?.cards ?? []),
    text: [...harmText(explanation), ...(why || explanation.lock ? [] : oddsText(explanation))],
    afterwards: lock ? [t("Then the game is lost."), ...lockText(lock, VARIANTS[variant].anyCardFillsGap)] : [],
  };
}

/**
 * @param {Protocol.Lock} lock
 * @param {string} variant
 * @param {number} judged how many of the moves before the lock are the player's own
 * @returns {Topic}
 */
export function lockTopic(lock, variant, judged) {
  const tried = lock.after.steps.slice(judged);
  const last = tried.at(-1);
  const text = [
    last && t("Every way on loses. Here is one of them."),
    last && t("That try gets no further than {move}.", { move: moveText(last) }),
    last && !last.onto && last.move !== DEAL && t("Any other card in that gap loses too."),
  ];
  const afterwards = lockText(lock, VARIANTS[variant].anyCardFillsGap);
  return {
    title: t("The cards are locked."),
    chain: lock.after,
    isWorse: true,
    cards: litCards(lock),
    text,
    afterwards,
  };
}

/**
 * A hint's words at one of its moves: what it is for, as the title, and then the steps to play now.
 * @param {Chain[]} chains of that move, and of each that follows in the hint
 * @param {boolean} isWhole whether the first chain's steps come one after another
 * @param {boolean} isSettled whether the game's end is known, so that the hint is not a way to show a card
 */
export function adviceWords(chains, isWhole, isSettled) {
  const [chain] = chains;
  const { steps } = chain;
  if (steps[0].move === DEAL) return { title: payoffText(chain), text: [] };
  const text = isWhole ? chainText(chain) : [stepText(steps[0]), t("Later:"), stepText(steps[steps.length - 1])];
  if (payoffText(chain)) return { title: payoffText(chain), text };
  const goal = chains[chains.length - 1];
  if (goal.ending === "reserve") return { title: t("Do this before you deal the reserve."), text };
  // The engine has left out every move that could as well wait until the card is shown.
  return { title: isSettled ? t("Keep building.") : t("Do this first."), text };
}
