// Choices that several bars share.

import { t } from "../text/translate.js";

export const closeChoice = () => ({ label: t("Close"), action: "dismiss" });

/** It opens the Rescue dialog, which says that Rescue looks at the hidden cards. */
export const rescueChoice = () => ({ label: t("Rescue"), action: "rescue" });

export const takeBackChoice = () => ({ label: t("Take me back"), action: "take-back" });

/**
 * The choices offered when a game cannot go on. Undo is not among them, because the losing move is typically ten moves
 * back.
 * @param {SavedGame} game
 * @param {Choice | false} wayBack offered first, if there may be a position to go back to
 */
export function waysOut(game, wayBack) {
  const back = game.cursor > 0 && game.winnable !== false && wayBack;
  return {
    choices: [
      ...(back ? [{ ...back, primary: true }] : []),
      ...(game.cursor ? [{ label: t("Review"), action: "review" }] : []),
      { label: t("New game"), action: "new", primary: !back },
    ],
    hasCross: true,
  };
}
