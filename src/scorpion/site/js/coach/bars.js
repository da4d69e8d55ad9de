// Choices that several bars share.

import { t } from "../text/translate.js";

export const closeChoice = () => ({ label: t("Close"), action: "dismiss" });

/**
 * The choices offered when a game cannot go on. Undo is not among them, because the losing move is typically ten moves
 * back.
 * @param {SavedGame} game
 * @param {boolean} canGoBack
 */
export function waysOut(game, canGoBack) {
  const back = canGoBack && game.cursor > 0 && game.winnable !== false;
  return {
    choices: [
      ...(back ? [{ label: t("Take me back"), action: "take-back", primary: true }] : []),
      ...(game.cursor ? [{ label: t("Review"), action: "review" }] : []),
      { label: t("New game"), action: "new", primary: !back },
      closeChoice(),
    ],
  };
}
