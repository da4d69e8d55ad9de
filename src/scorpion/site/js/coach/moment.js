// A moment is the one way in which a mistake is shown: on landing, in Review and in Practice. The table has the
// position before the move, with the move marked, and the words give one reason.

import { targetOf } from "../cards/cards.js";
import { hiddenCards } from "../rules/position.js";
import { luckText, moveText, oddsText } from "../text/coaching.js";
import { reasonText } from "../text/moments.js";
import { shortName } from "../text/names.js";
import { t } from "../text/translate.js";
import { choice } from "./bars.js";
import { asNeeded } from "./demonstration.js";
import { lockTopic, worseTopic } from "./topics.js";

/**
 * The card that the player could not know of; or else the fact against the move; or else the dead end that it led to.
 * @param {Protocol.Moment} moment
 * @returns {{words: string[], cards: string[]}}
 */
function reasonOf({ explanation, luck, deadEnd, hasLost }) {
  const why = explanation?.why;
  if (luck) {
    const harm = why ? reasonText(explanation, why)[0] : "";
    const excuse = why ? t("You could not have known that it mattered:") : t("You could not have known:");
    const words = [harm, excuse, luckText(luck), why ? "" : t("With that card elsewhere, the move could have won.")];
    return { words, cards: [luck.card, ...(why?.cards ?? [])] };
  }
  if (why) return { words: reasonText(explanation, why), cards: why.cards };
  const card = (deadEnd ?? explanation?.lock)?.links.map((link) => link.card).find(targetOf);
  if (card) {
    const other = String(targetOf(card));
    const names = { card: shortName(card), other: shortName(other) };
    return { words: [t("It leads to a dead end where {card} can never reach {other}.", names)], cards: [card, other] };
  }
  if (hasLost) return { words: [t("Every way on was tried, and each one loses.")], cards: [] };
  return { words: explanation ? [oddsText(explanation)] : [], cards: [] };
}

/**
 * The reason with its link, what to light, and the topic that the link "why" plays out.
 * @param {string} mistake the move that was played
 * @param {Protocol.Moment | null} moment null until the engine has answered
 * @param {View} view the position before it, as the player knows it
 * @param {View} truth the same, with every card that there is to know
 * @returns {{reason: Passage, light: Light, why: [Topic, View] | null}}
 */
export function momentParts(mistake, moment, view, truth) {
  if (!moment) return { reason: [t("Thinking…")], light: { mistake }, why: null };
  const { words, cards } = reasonOf(moment);
  const { deadEnd, explanation } = moment;
  const isShowable = explanation?.lock || (explanation?.why && explanation.against.steps.length > 1);
  const title = t("After {move}:", { move: moveText(moment.played.steps[0]) });
  const worse = explanation && isShowable ? worseTopic(title, explanation, view.variant) : null;
  const topic = deadEnd ? lockTopic(deadEnd, view.variant, title, 1) : worse;
  if (!topic) return { reason: words, light: { mistake, cards }, why: null };
  const start = deadEnd ? asNeeded(truth, view, topic) : view;
  const note = String(hiddenCards(start)) === String(hiddenCards(view)) ? "" : t("shows hidden cards");
  return {
    reason: [...words, { ...choice(t("What it led to"), "why"), note }],
    light: { mistake, cards },
    why: [topic, start],
  };
}
