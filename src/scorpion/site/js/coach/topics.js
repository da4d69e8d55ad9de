// The parts of an explanation that can be played out on the table, each with its words.

import { DEAL } from "../cards/cards.js";
import { VARIANTS } from "../generated/variants.js";
import {
  areClose,
  chainText,
  columnPages,
  harmText,
  moveText,
  oddsText,
  payoffText,
  stepText,
  storyPages,
} from "../text/coaching.js";
import { stepNumber } from "../text/names.js";
import { t, tn } from "../text/translate.js";
import { choice } from "./bars.js";

const LINKS_AT_ONCE = 2;

/**
 * The cards of a lock's story, and those that they need.
 * @param {Protocol.Lock} lock
 */
export const litCards = (lock) => storyPages(lock, false).flatMap(({ cards }) => cards);

/**
 * A lock, to be followed a link at a time. Where it ends at something that must be taken on trust, "Why?" goes on
 * through the columns.
 * @param {Protocol.Lock} lock
 * @param {string} variant
 * @returns {Page[]}
 */
function lockPages(lock, variant) {
  const story = storyPages(lock, VARIANTS[variant].anyCardFillsGap);
  const numbered = story.map((page, i) => {
    const [first, ...rest] = page.text.filter(Boolean);
    const isLast = i === story.length - 1;
    const text = [story.length > 1 ? stepNumber(i + 1) + first : first, ...rest];
    const onward = isLast ? t("Why?") : t("Next ({number} of {count})", { number: i + 2, count: story.length });
    return { text, cards: page.cards, isLast, onward };
  });
  return [...numbered, ...columnPages(lock)];
}

/**
 * The cards to light with `lockSummary`. Of a long lock these are only those that wait.
 * @param {Protocol.Lock} lock
 */
export const summaryCards = (lock) =>
  lock.told > LINKS_AT_ONCE ? lock.links.slice(0, lock.told).map(({ card }) => card) : litCards(lock);

/**
 * A lock that shows on the table as it is, in few words.
 * @param {Protocol.Lock} lock
 * @param {string} variant
 * @returns {Passage}
 */
export function lockSummary(lock, variant) {
  const follow = choice(t("Show why"), "show-lock");
  if (lock.after.steps.length) return [follow];
  if (lock.told > LINKS_AT_ONCE) return [t("The lit cards wait for one another."), follow];
  const story = storyPages(lock, VARIANTS[variant].anyCardFillsGap);
  return [...story.flatMap(({ text }) => text), lock.columns.length > 0 && follow];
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
 * @returns {Topic}
 */
export function lockTopic(lock, variant, judged) {
  const isTried = lock.after.steps.length > judged;
  return {
    title: t("The cards are locked."),
    chain: lock.after,
    isWorse: true,
    cards: [],
    text: [isTried && t("Every way on loses. Here is one of them.")],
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
