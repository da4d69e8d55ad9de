// Choices that several bars share.

import { t } from "../text/translate.js";

export const closeChoice = () => ({ label: t("Close"), action: "dismiss" });

/** What a game that cannot go on offers. The losing move is typically ten moves back, so Undo would rarely help. @param {SavedGame} game @param {boolean} canGoBack */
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
