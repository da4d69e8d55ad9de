// The words for the engine's explanations. engine/protocol.py says exactly what each code claims. Every `switch` here
// must cover all of its codes, or `tsc` refuses the function's return type.

import { DEAL, lowerOf, targetOf } from "../cards/cards.js";
import { namedSuits, shortName, stepNumber } from "./names.js";
import { currentLocale, t, tn } from "./translate.js";

const STEPS_TOLD = 5;
const LINKS_TOLD = 4;
const CLOSE_ODDS = 0.05;

/**
 * The steps that are told one by one, and drawn. Of a long chain these are the first two; its last is told after them.
 * @param {Chain} chain
 */
export const stepsTold = ({ steps }) => (steps.length > STEPS_TOLD ? steps.slice(0, 2) : steps);

/**
 * A move as a player would say it. This is part of a sentence.
 * @param {Protocol.ChainStep} step
 */
export function moveText({ move, onto }) {
  if (move === DEAL) return t("dealing the reserve");
  const card = shortName(move.slice(0, 2));
  return onto ? t("{card} onto {other}", { card, other: shortName(onto) }) : t("{card} into the gap", { card });
}

/**
 * @param {Protocol.ChainStep} step
 * @returns {string}
 */
export function stepText(step) {
  const values = { move: moveText(step), card: shortName(step.card), column: step.column + 1 };
  switch (step.opens) {
    case "card":
      return t("{move} uncovers {card}.", values);
    case "gap":
      return t("{move} empties column {column}.", values);
    case "turn":
      return step.card ? t("{move} turns up {card}.", values) : t("{move} turns a card in column {column}.", values);
    case "run":
      return t("{move} finishes the {suits}.", { ...values, suits: namedSuits(step.runs.map((king) => king[1])) });
    case "reserve":
      return t("Deal the reserve.");
  }
}

/**
 * A sentence for each step, numbered like the arrows.
 * @param {Chain} chain
 */
export function chainText(chain) {
  const { steps } = chain;
  const told = stepsTold(chain);
  if (steps.length === 1) return [stepText(steps[0])];
  const sentences = told.map((step, i) => stepNumber(i + 1) + stepText(step));
  if (told.length === steps.length) return sentences;
  const skipped = tn("{count} more move follows.", "{count} more moves follow.", steps.length - told.length - 1);
  return [...sentences, skipped, stepNumber(steps.length) + stepText(steps[steps.length - 1])];
}

/**
 * What a chain is for, as a heading; or nothing, if it has no payoff.
 * @param {Chain} chain
 * @returns {string}
 */
export function payoffText({ ending }) {
  switch (ending) {
    case "turn":
      return t("Turn a card.");
    case "run":
      return t("Finish a run.");
    case "gap":
      return t("Open a gap.");
    case "gap-back":
      return t("Use the gap, and get it back.");
    case "reserve":
      return t("Deal the reserve.");
    case "ace":
    case "hidden":
    case "own-column":
    case "open":
      return "";
  }
}

/**
 * Why nothing follows from a chain's last move, if that is so.
 * @param {Chain} chain
 */
function stopText({ steps, ending }) {
  if (ending === "ace") return t("Nothing goes on an Ace, so it stops there.");
  if (ending !== "hidden" && ending !== "own-column") return "";
  const card = shortName(lowerOf(steps[steps.length - 1].card));
  return ending === "hidden"
    ? t("But {card} is still face down, so it stops there.", { card })
    : t("But {card} is in the same column, so it stops there.", { card });
}

/**
 * @param {string[]} cards
 * @param {Intl.ListFormatType} type
 */
const cardList = (cards, type) => new Intl.ListFormat(currentLocale(), { type }).format(cards.map(shortName));

/**
 * @param {Protocol.Reason} why
 * @returns {string}
 */
function factText(why) {
  const v = { card: shortName(why.card), other: shortName(why.other), column: why.number + 1 };
  const fillsGap = t("The reserve fills the gap in column {column}.", v);
  switch (why.fact) {
    case "reserve-early":
      return why.card ? t("The reserve covers {other} before {card} can go there.", v) : fillsGap;
    case "reserve-covers":
      return why.card ? t("The reserve now covers {other}, which {card} needs.", v) : fillsGap;
    case "gap-spent":
      return t("{card} stays in the gap, so that gap is spent.", v);
    case "own-target":
      return t("That leaves {card} on the very card that it needs.", v);
    case "ring":
      return t("That makes a ring: {cards} cover the cards that they need.", {
        cards: cardList(why.cards, "conjunction"),
      });
    case "knot":
      return t("That traps {card} under {other}, the card that it needs. Only a gap could part them.", v);
    case "buried":
      return t("That buries {card} under {other}, the one card that it can go on.", v);
    case "build-lost":
      return t("That costs {card} its move onto {other}: the two end up in one column.", v);
    case "turn-passed":
      return t("That turns nothing, and leaves {card} on the hidden cards of column {column}.", v);
    case "gap-passed":
      return t("That gives up a way to empty a column.");
  }
}

/**
 * The worse move, what follows from it, and the fact against it if there is one.
 * @param {Explanation} explanation
 */
export function harmText({ against, why, lock }) {
  const isOnlyTheReserve = against.steps.length === 1 && against.ending === "reserve";
  const isAboutStopping = why ? why.fact === "gap-spent" || why.fact === "turn-passed" : !lock;
  return [...(isOnlyTheReserve ? [] : chainText(against)), isAboutStopping && stopText(against), why && factText(why)];
}

/** @param {Explanation} explanation */
export function oddsText({ chain, odds, worseOdds }) {
  if (odds - worseOdds < CLOSE_ODDS) return [t("It is a matter of odds, and the two are close.")];
  // Odds are never told as "10 in 10", which would sound certain.
  const games = [Math.round(10 * worseOdds), 10].includes(Math.round(10 * odds)) ? 100 : 10;
  const wins = Math.min(Math.round(games * odds), games - 1);
  const values = { move: moveText(chain.steps[0]), games, wins, fewer: Math.round(games * worseOdds) };
  return [
    t("It is a matter of odds."),
    t("From the cards seen, {move} wins about {wins} in {games} games, and the other move about {fewer}.", values),
  ];
}

/**
 * @param {Protocol.Link} link
 * @returns {string}
 */
function linkText({ card, wait, blockers }) {
  const target = targetOf(card);
  const v = { card: shortName(card), other: shortName(target), blocker: cardList(blockers, "disjunction") };
  switch (wait) {
    case "covered":
      return blockers[0] === card
        ? t("{card} needs {other}, which it traps beneath itself.", v)
        : t("{card} needs {other}, which lies under {blocker}.", v);
    case "tied":
      return blockers.join() === target
        ? t("{card} needs {other}, which lies on top of it.", v)
        : t("{card} needs {other}, which lies on top of it until {blocker} moves.", v);
    case "face-down":
      return t("{card} lies face down under {blocker}.", v);
    case "hidden":
      return t("{card} needs a card that is still face down.", v);
    case "gap":
      return t("{card} needs a gap, and no column can be emptied any more.", v);
  }
}

/**
 * @param {Protocol.Lock} lock
 * @param {boolean} anyCardFillsGap
 */
export function lockText({ links }, anyCardFillsGap) {
  const told = links.length > LINKS_TOLD ? links.slice(0, LINKS_TOLD - 1) : links;
  const sentences = told.map(linkText);
  if (told.length < links.length) sentences.push(t("It goes on like that through all the lit cards."));
  if (told.some(({ wait }) => wait === "gap")) return sentences;
  if (anyCardFillsGap || links.some(({ wait }) => wait === "gap"))
    return [...sentences, t("Only a gap could help, and no column can be emptied any more.")];
  return [...sentences, links.length === 1 ? t("So it can never move.") : t("So none of them can ever move.")];
}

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
