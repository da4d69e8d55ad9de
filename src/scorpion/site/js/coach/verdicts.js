// What a review says: of one move, and of the whole game.

import {
  betterLead,
  chainText,
  factText,
  harmText,
  isOfOrder,
  judgementName,
  luckText,
  moveText,
  oddsText,
  stepText,
} from "../text/coaching.js";
import { percent } from "../text/names.js";
import { t, tn } from "../text/translate.js";
import { choice } from "./bars.js";

const NOTABLE_LUCK = 0.1;

/** @param {Explanation} explanation */
const betterText = (explanation) => `${betterLead(explanation)} ${stepText(explanation.chain.steps[0])}`;

/**
 * The one sentence that says most about a marked move, with the link that shows it.
 * @param {Explanation} explanation
 * @returns {[string, Choice]}
 */
export function leadText(explanation) {
  const { why, against } = explanation;
  return why && (against.steps.length === 1 || isOfOrder(why))
    ? [factText(why)[0], choice(t("Show"), "review-worse")]
    : [betterText(explanation), choice(t("Show"), "review-better")];
}

/** @param {Step} step a marked one */
export const markName = ({ merit, judgement }) =>
  merit.hasLesson && judgement ? judgementName(judgement) : t("Slightly worse.");

/**
 * @param {Protocol.RescueReply | null} found
 * @param {number | null} losing
 * @param {(Step | undefined)[]} steps
 * @returns {Passage}
 */
export function summaryText(found, losing, steps) {
  if (!found) return [t("Looking at the hidden cards…")];
  const marked = steps.filter((step) => step?.merit.hasLesson).length;
  const total = marked ? tn("{count} move is marked.", "{count} moves are marked.", marked) : t("No move is marked.");
  const count = steps.includes(undefined) ? t("Thinking…") : total;
  if (losing !== null) return [t("Move {number} lost the game.", { number: losing + 1 }), count];
  if (found.verdict === "won") return [found.moves.length ? t("This game can still be won.") : t("Won."), count];
  const wasHopeless = found.certain && found.lastWinnable === null;
  return [wasHopeless ? t("This deal could never be won.") : t("Could not tell."), count];
}

/**
 * All that there is to say of a marked move.
 * @param {Explanation} explanation
 * @returns {Passage}
 */
export function markedText(explanation) {
  const { chain, why, lock, example } = explanation;
  const harm = harmText(explanation).filter(Boolean);
  // With no fact against the move, there is more to learn from the better chain, so it is told in full.
  const better = why ? [betterText(explanation)] : [betterLead(explanation), ...chainText(chain)];
  return [
    ...harm,
    !harm.length && lock && t("It loses, whatever follows."),
    oddsText(explanation),
    (harm.length > 0 || example) && choice(why ? t("Show") : t("See an example"), "review-worse"),
    ...better,
    choice(t("Show"), "review-better"),
  ];
}

/**
 * @param {Step} step an unmarked one
 * @param {Step | undefined} next the step after it, if the move showed a card
 * @returns {Passage}
 */
export function unmarkedText(step, next) {
  const luck = next ? next.best - step.chance : 0;
  const then = { chance: percent(next?.best ?? 0) };
  return [
    t("Chance of winning: about {chance}.", { chance: percent(step.chance) }),
    luck >= NOTABLE_LUCK && t("What it showed raised that to {chance}.", then),
    luck <= -NOTABLE_LUCK && t("What it showed cut that to {chance}.", then),
  ];
}

const blamelessText = () => t("From the cards seen by then, no move was clearly better.");

/**
 * The one sentence about a losing move that is not marked.
 * @param {Protocol.HindsightReply | null} hindsight
 */
export const badLuckLead = (hindsight) =>
  `${t("Bad luck.")} ${hindsight?.luck ? luckText(hindsight.luck) : blamelessText()}`;

/**
 * @param {Protocol.HindsightReply | null} hindsight
 * @returns {Passage}
 */
export function badLuckText(hindsight) {
  const [winning] = hindsight?.chain.steps ?? [];
  return [
    badLuckLead(hindsight),
    hindsight?.luck && blamelessText(),
    winning && t("As the cards lay, {move} would have won.", { move: moveText(winning) }),
    winning && choice(t("Show"), "review-win"),
  ];
}

/**
 * @param {NonNullable<Step["praise"]>} praise
 * @returns {Passage} its first sentence can stand alone
 */
export const praiseText = ({ worse, played }) => [
  t("It was clearly better than {move}.", { move: moveText(worse.steps[0]) }),
  ...chainText(played),
];
