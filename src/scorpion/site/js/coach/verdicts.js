// What a review says: of one move, and of the whole game.

import { chainText, harmText, judgementName, moveText, oddsText } from "../text/coaching.js";
import { percent, shortName } from "../text/names.js";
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
  const marked = steps.filter((step) => step?.judgement).length;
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
  const { chain, why, lock } = explanation;
  const harm = harmText(explanation).filter(Boolean);
  // With no fact against the move, the better chain is all that there is to learn from, so it is told in full.
  const better = why ? [t("Better: {move}.", { move: moveText(chain.steps[0]) })] : [t("Better:"), ...chainText(chain)];
  return [
    step.judgement && judgementName(step.judgement),
    ...harm,
    harm.length > 0 && choice(t("Show"), "review-worse"),
    ...better,
    choice(t("Show"), "review-better"),
    ...(why || lock ? [chancesText(step)] : oddsText(explanation)),
  ];
}

/** @param {Step} step */
function chancesText({ best, chance }) {
  if (best === 1 && chance === 0) return "";
  return t("From the cards seen by then, that leaves a chance of {best}, against {chance}.", {
    best: percent(best),
    chance: percent(chance),
  });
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
  const card = shortName(hindsight?.unforeseen ?? null);
  const [winning] = hindsight?.chain.steps ?? [];
  return [
    t("Bad luck: from the cards seen by then, no move was clearly better."),
    card && t("Nobody could know where {card} lay: elsewhere, your move could have won.", { card }),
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
