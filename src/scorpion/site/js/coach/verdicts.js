// What a review says: of one move, and of the whole game.

import { chainText, harmText, judgementName, luckText, moveText, oddsText } from "../text/coaching.js";
import { percent } from "../text/names.js";
import { t, tn } from "../text/translate.js";
import { choice } from "./bars.js";

const NOTABLE_LUCK = 0.1;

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
 * @param {Step} step a marked one
 * @param {Explanation} explanation
 * @returns {Passage}
 */
export function markedText(step, explanation) {
  const { chain, why, lock, example } = explanation;
  const harm = harmText(explanation).filter(Boolean);
  // With no fact against the move, there is more to learn from the better chain, so it is told in full.
  const better = why ? [t("Better: {move}.", { move: moveText(chain.steps[0]) })] : [t("Better:"), ...chainText(chain)];
  return [
    step.merit.hasLesson && step.judgement ? judgementName(step.judgement) : t("Slightly worse."),
    ...harm,
    !harm.length && lock && t("It loses, whatever follows."),
    !harm.length && example && t("It runs into a lock more often than the better move does."),
    (harm.length > 0 || example) && choice(why ? t("Show") : t("See an example"), "review-worse"),
    ...better,
    choice(t("Show"), "review-better"),
    oddsText(explanation),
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

/**
 * Of a losing move that is not marked.
 * @param {Protocol.HindsightReply | null} hindsight
 * @returns {Passage}
 */
export function badLuckText(hindsight) {
  const [winning] = hindsight?.chain.steps ?? [];
  return [
    t("Bad luck: from the cards seen by then, no move was clearly better."),
    hindsight?.luck && luckText(hindsight.luck),
    winning && t("As the cards lay, {move} would have won.", { move: moveText(winning) }),
    winning && choice(t("Show"), "review-win"),
  ];
}

/**
 * @param {Step["praise"]} praise
 * @param {string} [title]
 * @returns {Passage}
 */
export function praiseText(praise, title = t("Well found.")) {
  if (!praise) return [];
  const passedOver = t("It was clearly better than {move}.", { move: moveText(praise.worse.steps[0]) });
  return [title, ...chainText(praise.played), passedOver];
}
