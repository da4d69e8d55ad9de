// The bars that a game's own state calls for, and the choices that several bars share.

import { friendsGame } from "../game/friends.js";
import { positionOf } from "../game/replay.js";
import { statusOf } from "../rules/position.js";
import { isOwn } from "../storage/format.js";
import { resultText } from "../text/results.js";
import { t } from "../text/translate.js";

/** @type {(label: string, action: ActionName, primary?: boolean) => Choice} */
export const choice = (label, action, primary = false) => ({ label, action, primary });

export const closeChoice = () => choice(t("Close"), "dismiss");

/** It opens the Rescue dialog, which says that Rescue looks at the hidden cards. */
export const rescueChoice = () => choice(t("Rescue"), "rescue");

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
      ...(game.cursor ? [choice(t("Review"), "review")] : []),
      choice(t("New game"), "new", !back),
    ],
    hasCross: true,
  };
}

/**
 * @param {SavedGame} game one that is over
 * @param {boolean} canTakeUp whether a give-up can still be undone
 * @returns {Bar}
 */
export function endBar({ state }, canTakeUp) {
  const undo = state === "lost" && canTakeUp ? [choice(t("Undo"), "take-up", true)] : [];
  return {
    name: "end",
    title: state === "won" ? t("Won.") : t("You gave up a game."),
    choices: [...undo, choice(t("New game"), "new", !undo.length), choice(t("Result"), "result")],
  };
}

/**
 * The bar of a game that is stuck, or for which Hint had no line.
 * @param {SavedGame} game
 * @param {Protocol.Outlook | null} noHint why Hint had none
 * @param {Topic | null} lock
 * @returns {Bar | null}
 */
export function deadEndBar(game, noHint, lock) {
  const why = lock?.chain.steps.length ? [choice(t("Show why"), "show-lock")] : (lock?.afterwards ?? []);
  const end = game.counts && game.state === "playing" && choice(t("End the game"), "give-up");
  /** @type {(title: string, text: Passage) => Bar} */
  const bar = (title, text) => ({ name: "dead-end", title, text, ...waysOut(game, rescueChoice()) });
  if (statusOf(positionOf(game)) === "stuck") return bar(t("No moves left."), [...why, end]);
  if (noHint === "none-exists")
    return bar(t("No way forward."), [t("No moves can turn a card or finish a run from here."), ...why, end]);
  return noHint && bar(t("No hint found."), [t("There may still be a way forward.")]);
}

/**
 * The bars that can wait, most urgent first.
 * @param {SavedGame} game
 * @param {boolean} canTakeUp whether the give-up of the game that this one replaced can still be undone
 * @param {boolean} isNewcomer
 * @returns {(Bar | false | null)[]}
 */
export function idleBars(game, canTakeUp, isNewcomer) {
  const theirs = game.state === "dealt" && friendsGame(game);
  const isBorrowed = game.state === "dealt" && !game.counts;
  return [
    canTakeUp && {
      name: "given-up",
      title: t("You gave up a game."),
      choices: [choice(t("Undo"), "take-up", true), choice(t("Result"), "given-up-result"), closeChoice()],
    },
    isBorrowed && {
      name: "no-result",
      title: t("This game earns no result."),
      text: [
        isOwn(game)
          ? t("Make each move here too, and say which card it shows.")
          : t("It did not begin at the start of a deal."),
      ],
      choices: [closeChoice()],
    },
    theirs && {
      name: "challenge",
      title: t("Your friend’s game to beat:"),
      text: [resultText(theirs), t("You see their moves when your game ends.")],
      choices: [closeChoice()],
    },
    isNewcomer && {
      name: "welcome",
      title: t("New to Scorpion?"),
      text: [
        t("Any face-up card moves onto the next higher card of its suit."),
        choice(t("Import your games"), "import"),
      ],
      choices: [choice(t("Learn by playing"), "lesson", true), choice(t("Skip"), "dismiss")],
    },
  ];
}
