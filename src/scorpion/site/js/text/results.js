// The words for a finished game.

import { clockText, percent } from "./names.js";
import { currentLocale, t, tn } from "./translate.js";

/** @param {SavedGame} game */
export function resultText({ state, cursor, elapsed, aids }) {
  if (state !== "won") return tn("Lost after {count} move.", "Lost after {count} moves.", cursor);
  const won = tn("Won in {count} move and {time}.", "Won in {count} moves and {time}.", cursor, {
    time: clockText(elapsed),
  });
  return `${won} ${aids.length ? t("With help.") : t("Unaided!")}`;
}

/** @param {number | undefined} number from 1, or 0 for an only friend */
export const friendName = (number) => (number ? t("Friend {number}", { number }) : t("Your friend"));

/** @param {ReportCard} card */
export const accuracyText = ({ accuracy, hasEnoughChoices }) => (hasEnoughChoices ? percent(accuracy) : "–");

/**
 * The tree does not show a hint that no move came after, or an undo that was redone. Each counts at least once.
 * @param {SavedGame} game
 * @param {ReportCard} card
 */
export function helpText({ aids }, card) {
  const hints = Math.max(card.hints, Number(aids.includes("hint")));
  const undos = Math.max(card.undos, Number(aids.includes("undo") || aids.includes("restart")));
  const kinds = [
    hints > 0 && tn("{count} hint", "{count} hints", hints),
    undos > 0 && tn("{count} undo", "{count} undos", undos),
    aids.includes("rescue") && t("a look at the hidden cards"),
  ].flatMap((kind) => kind || []);
  const help = new Intl.ListFormat(currentLocale(), { style: "narrow" }).format(kinds);
  return help && t("Help used: {help}.", { help });
}

/** @param {ReportCard} card */
export function decisionsText({ decisions }) {
  const number = decisions.filter(({ isRight }) => isRight).length;
  if (!decisions.length) return t("No key decisions to judge.");
  return t("Key decisions: {number} of {count} right.", { number, count: decisions.length });
}
