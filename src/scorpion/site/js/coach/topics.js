// The parts of an explanation that can be played out on the table, each with its words.

import { DEAL, targetOf } from "../cards/cards.js";
import { VARIANTS } from "../generated/variants.js";
import {
  areClose,
  chainText,
  harmText,
  linkText,
  moveText,
  oddsText,
  payoffText,
  stepText,
  storyText,
} from "../text/coaching.js";
import { stepNumber } from "../text/names.js";
import { t, tn } from "../text/translate.js";

/** @typedef {(topic: Topic, view: View) => unknown} Demonstrate plays a topic out, from a view of the table */

/**
 * A lock's story on one page. If it needs a gap, a second page says why none can be had.
 * @param {Protocol.Lock} lock
 * @param {string} variant
 * @returns {Page[]}
 */
function lockPages(lock, variant) {
  const { lead, links, end } = storyText(lock, VARIANTS[variant].anyCardFillsGap);
  const story = {
    text: [lead, ...links.map((text, i) => (links.length > 1 ? stepNumber(i + 1) + text : text)), end],
    cards: lock.links.map(({ card }) => card),
  };
  const columns = {
    text: [
      t("To empty a column, its deepest card would have to go:"),
      ...lock.columns.map(({ column, link }) => stepNumber(column + 1) + linkText(link)),
    ],
    cards: lock.columns.map(({ link }) => link.card),
  };
  return lock.columns.length ? [story, columns] : [story];
}

/**
 * Whether an explanation's lock shows as soon as the worse moves are played.
 * @param {Explanation} explanation
 */
export const hasPlainLock = ({ lock, against }) =>
  lock?.after.steps.every(({ move }, i) => move === against.steps[i]?.move) ?? false;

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
 * The worse move going wrong in a world that is made up, after which the better move can be seen to win there.
 * @param {string} title
 * @param {Protocol.Example} example
 * @param {string} variant
 * @param {Passage} harm
 * @returns {Topic}
 */
export function exampleTopic(title, { hidden, lock, win }, variant, harm) {
  const wins = t("With the same made-up cards, {move} wins.", { move: moveText(win.steps[0]) });
  return {
    title,
    chain: lock.after,
    isWorse: true,
    cards: [],
    text: [...harm, t("Here is an example, with made-up hidden cards, of how it goes wrong.")],
    pages: lockPages(lock, variant),
    hidden,
    link: t("See an example"),
    sequel: {
      title: t("The better way."),
      chain: win,
      isWorse: false,
      cards: [],
      text: [wins],
      hidden,
      link: t("Show the better way"),
    },
  };
}

/**
 * @param {string} title
 * @param {Explanation} explanation
 * @param {string} variant
 * @returns {Topic}
 */
export function worseTopic(title, explanation, variant) {
  const { against, why, lock, example } = explanation;
  const harm = harmText(explanation);
  const isLocked = lock && hasPlainLock(explanation);
  return {
    title,
    chain: against,
    isWorse: true,
    cards: why?.cards ?? [],
    text: [...harm, isLocked && t("Then the game is lost."), oddsText(explanation)],
    ...(isLocked && { pages: lockPages(lock, variant) }),
    ...(example && (why || !areClose(explanation)) && { sequel: exampleTopic(title, example, variant, []) }),
  };
}

/**
 * @param {Protocol.Lock} lock
 * @param {string} variant
 * @param {number} judged how many of the moves before the lock are the player's own
 * @param {string} [title]
 * @returns {Topic}
 */
export function lockTopic(lock, variant, judged, title) {
  const isTried = lock.after.steps.length > judged;
  return {
    title: title || t("Dead end."),
    chain: lock.after,
    isWorse: true,
    cards: [],
    text: [isTried && t("Every way on loses. Here is one of them.")],
    named: [...lock.links, ...lock.columns.map(({ link }) => link)].flatMap(({ card }) => [
      card,
      targetOf(card) ?? card,
    ]),
    pages: lockPages(lock, variant),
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
  // The hint may have other moves to make before this chain's last.
  const last = steps[steps.length - 1].move.slice(0, 2);
  const count = 1 + chains.findIndex((each, i) => i >= steps.length - 1 && each.steps[0].move.startsWith(last));
  const distance = count > 1 ? tn("It takes {count} move.", "It takes {count} moves.", count) : "";
  if (payoffText(chain)) return { title: `${payoffText(chain)} ${distance}`.trim(), text };
  const goal = chains[chains.length - 1];
  if (goal.ending === "reserve") return { title: t("Do this before you deal the reserve."), text };
  // The engine has left out every move that could as well wait until the card is shown.
  return { title: isSettled ? t("Keep building.") : t("Do this first."), text };
}
