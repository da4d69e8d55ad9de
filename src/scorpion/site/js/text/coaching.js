// The words for the engine's explanations, put together from the sentences of engine/words/sentences.py.
// engine/words/coaching.py does the same for the command line, and tests/js/wording.test.js holds the two equal.

import { DEAL, lowerOf, partsOf, targetOf } from "../cards/cards.js";
import * as say from "../generated/sentences.js";
import { namedSuits, shortName, stepNumber } from "./names.js";
import { currentLocale, t, tn } from "./translate.js";

const STEPS_SPELT_OUT = 5;
const CLOSE_ODDS = 0.05;

/**
 * The steps that are told one by one, and drawn. Of a long chain these are the first two; its last is told after them.
 * @param {Chain} chain
 */
export const stepsSpeltOut = ({ steps }) => (steps.length > STEPS_SPELT_OUT ? steps.slice(0, 2) : steps);

/**
 * @param {View} view
 * @param {string} move
 * @returns {MoveOnto}
 */
export const stepAt = (view, move) => ({
  move,
  onto: view.columns[Number(partsOf(move)?.column) - 1]?.up.at(-1) ?? "",
});

/**
 * A move as a player would say it. This is part of a sentence.
 * @param {MoveOnto} step
 */
export const moveText = ({ move, onto }) =>
  say.move(t, { card: move !== DEAL && shortName(move.slice(0, 2)), other: shortName(onto) });

/** @param {Protocol.ChainStep} step */
export function stepText(step) {
  const { opens, card, column, runs } = step;
  const suits = namedSuits(runs.map((king) => king[1]));
  const isOtherSuit = runs.every((king) => king[1] !== step.move[1]);
  return say.step(t, { opens, move: moveText(step), card: shortName(card), column: column + 1, suits, isOtherSuit });
}

/**
 * A sentence for each step, with its number.
 * @param {Chain} chain
 */
export function chainText(chain) {
  const { steps } = chain;
  const first = stepsSpeltOut(chain);
  if (steps.length === 1) return [stepText(steps[0])];
  const sentences = first.map((step, i) => stepNumber(i + 1) + stepText(step));
  if (first.length === steps.length) return sentences;
  const skipped = tn("{count} more move follows.", "{count} more moves follow.", steps.length - first.length - 1);
  return [...sentences, skipped, stepNumber(steps.length) + stepText(steps[steps.length - 1])];
}

/**
 * What a chain is for, as a heading; or nothing, if it has no payoff.
 * @param {Chain} chain
 */
export const payoffText = ({ ending }) => say.payoff(t, { ending });

/**
 * @param {string[]} cards
 * @param {Intl.ListFormatType} type
 */
const cardList = (cards, type) => new Intl.ListFormat(currentLocale(), { type }).format(cards.map(shortName));

/**
 * The fact, and why it matters on this table.
 * @param {Protocol.Reason} why
 */
export function factText({ fact, detail, card, other, detailCard, cards, number }) {
  const values = {
    fact,
    detail,
    card: shortName(card),
    other: shortName(other),
    named: shortName(detailCard),
    lower: detailCard && shortName(lowerOf(detailCard)),
    cards: cardList(cards, "conjunction"),
    column: number + 1,
  };
  return [say.fact(t, values), say.detail(t, values)];
}

/**
 * What is wrong with the worse move. What follows from it is told only where the fact or the lock needs that.
 * @param {Explanation} explanation
 */
export const harmText = ({ against, why, lock }) => [
  ...(against.steps.length > 1 && (why || lock) ? chainText(against) : []),
  ...(why ? factText(why) : []),
];

/**
 * Nothing, where a fact or a lock says more. Odds are never told as 100 in 100, which would sound certain.
 * @param {Explanation} explanation
 */
export function oddsText({ chain, odds, worseOdds, why, lock }) {
  if (why || lock) return "";
  const [wins, fewer] = [Math.min(Math.round(100 * odds), 99), Math.round(100 * worseOdds)];
  const move = moveText(chain.steps[0]);
  return say.odds(t, { areClose: odds - worseOdds < CLOSE_ODDS, move, wins, fewer });
}

/** @param {Protocol.Link} link */
export const linkText = ({ card, wait, blockers }) =>
  say.link(t, {
    wait,
    card: shortName(card),
    other: shortName(targetOf(card)),
    blocker: cardList(blockers, "disjunction"),
    blocksItself: blockers.join() === card,
  });

/**
 * A lock's story: any words to lead with, a sentence for each link, and any words to end with.
 * @param {Protocol.Lock} lock
 * @param {boolean} anyCardFillsGap
 */
export function storyText({ links }, anyCardFillsGap) {
  const waits = links.map(({ wait }) => wait);
  const covers = cardList(links.find(({ wait }) => wait === "hidden")?.blockers ?? [], "conjunction");
  const gapIsUntold = anyCardFillsGap && !waits.includes("gap");
  const isLoop = !waits.includes("gap") && !waits.includes("hidden");
  return {
    lead: say.lead(t, { covers, card: shortName(links[0].card), wait: waits[0] }),
    links: links.map(linkText),
    end: say.lockEnd(t, { gapIsUntold, isLoop, isSingle: links.length === 1 }),
  };
}

/** @param {Protocol.Luck} luck */
export const luckText = ({ place, card, other, column }) =>
  say.luck(t, { place, card: shortName(card), other: shortName(other), column: column + 1 });

/**
 * The habit behind a mistake, by the fact against it; or nothing.
 * @param {string | null} fact
 */
export const habitName = (fact) => say.habit(t, { fact });

/** @param {Judgement} judgement */
export const judgementName = (judgement) =>
  ({ inaccuracy: t("Inaccuracy."), mistake: t("Mistake."), blunder: t("Blunder.") })[judgement];

/** @param {string} theme */
export const themeName = (theme) =>
  ({
    gaps: t("Using gaps"),
    reserve: t("Timing the reserve"),
    knots: t("Avoiding knots"),
    order: t("The order of moves"),
    openings: t("Hidden cards, by the odds"),
  })[theme] ?? t("Your own mistakes");
