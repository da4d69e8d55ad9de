// The parts of an explanation that can be played out on the table, each with its words.

import { DEAL, targetOf } from "../cards/cards.js";
import { VARIANTS } from "../generated/variants.js";
import { chainText, harmText, linkText, oddsText, payoffText, stepText, storyText } from "../text/coaching.js";
import { shortName, stepNumber } from "../text/names.js";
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
  const needsGap = (/** @type {Protocol.Link} */ { card }) =>
    t("{card} needs a gap itself.", { card: shortName(card) });
  const columns = {
    text: [
      t("To empty a column, its deepest card would have to go:"),
      ...lock.columns.map(
        ({ column, link }) => stepNumber(column + 1) + (link.wait === "gap" ? needsGap(link) : linkText(link)),
      ),
    ],
    cards: lock.columns.map(({ link }) => link.card),
  };
  return lock.columns.length ? [story, columns] : [story];
}

/**
 * @param {string} title
 * @param {Explanation} explanation
 * @param {string} variant
 * @returns {Topic}
 */
export function worseTopic(title, explanation, variant) {
  const { against, why, lock } = explanation;
  const isLocked = lock?.after.steps.every(({ move }, i) => move === against.steps[i]?.move);
  return {
    title,
    chain: against,
    cards: why?.cards ?? [],
    text: [...harmText(explanation), isLocked && t("Then the game is lost."), oddsText(explanation)],
    ...(lock && isLocked && { pages: lockPages(lock, variant) }),
  };
}

/**
 * @param {Protocol.Lock} lock
 * @param {string} variant
 * @param {string} title
 * @param {number} named how many of the moves before the lock the title has named
 * @returns {Topic}
 */
export function lockTopic(lock, variant, title, named) {
  const later = lock.after.steps.length - named;
  const ahead = tn(
    "Every way on loses. The table shows one, {count} move later.",
    "Every way on loses. The table shows one, {count} moves later.",
    later,
  );
  return {
    title,
    chain: lock.after,
    isAtOnce: true,
    cards: [],
    text: [later > 0 && ahead],
    named: lock.links.flatMap(({ card, wait }) =>
      wait === "covered" || wait === "tied" ? [card, String(targetOf(card))] : card,
    ),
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
