// The words for a finished game.

import { stepAt } from "./coaching.js";
import { lostText } from "./moments.js";
import { clockText } from "./names.js";
import { t, tn } from "./translate.js";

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

/**
 * The one line that tells how a game was won.
 * @param {SavedGame} game
 * @param {Pick<Protocol.ReviewReply, "deadEnds" | "hints">} report
 */
function winText({ aids }, { deadEnds, hints }) {
  if (!aids.length) return t("Won unaided");
  if (deadEnds) return tn("Won after {count} dead end", "Won after {count} dead ends", deadEnds);
  // The tree does not show a hint that no move came after.
  if (aids.includes("hint")) return tn("Won with {count} hint", "Won with {count} hints", Math.max(1, hints));
  return aids.every((aid) => aid === "undo" || aid === "restart") ? t("Won with undo") : t("Won with help");
}

/**
 * The one line that tells a finished game.
 * @param {SavedGame} game
 * @param {import("../review/judge.js").Report | null} report null if the engine has failed
 * @param {View[]} positions along its line
 */
export function storyOf(game, report, positions) {
  if (game.state === "won") return winText(game, report ?? { deadEnds: 0, hints: 0 });
  if (report?.wasHopeless) return t("This deal could never be won.");
  const losing = report?.tried.find(({ isKept }, i) => isKept && report.steps[i].hasLost);
  if (losing) return lostText(losing.index, stepAt(positions[losing.index], losing.node.move));
  return report?.verdict === "lost" ? t("The game could no longer be won.") : t("You gave up.");
}
