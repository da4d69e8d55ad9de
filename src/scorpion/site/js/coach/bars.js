// The bars that a game's own state calls for, and the choices that several bars share.

import { friendsGames } from "../game/friends.js";
import { positionOf, viewNow } from "../game/replay.js";
import { groupBy } from "../lib/groups.js";
import { statusOf, unseenCards } from "../rules/position.js";
import { isOwn } from "../storage/format.js";
import { shortName } from "../text/names.js";
import { resultText } from "../text/results.js";
import { t, tn } from "../text/translate.js";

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
 * The button that goes back to just before a lock formed, if the game had such a position.
 * @param {SavedGame} game
 * @param {import("./lock.js").Lock} lock
 * @returns {Choice | false}
 */
export function beforeLockChoice({ cursor }, { wayBack }) {
  if (wayBack === null) return false;
  const label = tn("Go back {count} move", "Go back {count} moves", cursor - wayBack);
  return choice(label, "before-lock", true);
}

/** @param {SavedGame} game */
const endChoice = (game) => game.counts && game.state === "playing" && choice(t("End the game"), "give-up");

/**
 * The notice that the cards seen prove the game lost.
 * @param {SavedGame} game
 * @param {import("./lock.js").Lock} lock
 * @param {Passage} why
 * @returns {Bar | null}
 */
export function lockBar(game, lock, why) {
  if (!lock.formed || lock.isPassedOver) return null;
  const choices = [
    beforeLockChoice(game, lock),
    endChoice(game) || choice(t("New game"), "new"),
    choice(t("Play on"), "dismiss"),
  ];
  return {
    name: "lock",
    title: t("This game can no longer be won."),
    text: why,
    choices: choices.flatMap((each) => each || []),
  };
}

/**
 * The hidden cards that the player has never seen, by suit.
 * @param {SavedGame} game
 * @returns {Bar}
 */
export function unseenBar(game) {
  const unseen = unseenCards(viewNow(game));
  const suits = [...groupBy(unseen, (card) => card[1]).values()].map((cards) => cards.map(shortName).join(" "));
  return {
    name: "unseen",
    title: unseen.length ? t("Not seen yet:") : t("You have seen every card."),
    text: suits,
    choices: [],
    hasCross: true,
  };
}

/**
 * The bar of a game that is stuck, or for which Hint had no line.
 * @param {SavedGame} game
 * @param {Protocol.Outlook | null} noHint why Hint had none
 * @param {import("./lock.js").Lock} lock
 * @param {Passage} why
 * @returns {Bar | null}
 */
export function deadEndBar(game, noHint, lock, why) {
  const back = beforeLockChoice(game, lock);
  const links = [back && rescueChoice(), endChoice(game)];
  /** @type {(title: string, text: Passage) => Bar} */
  const bar = (title, text) => ({ name: "dead-end", title, text, ...waysOut(game, back || rescueChoice()) });
  if (statusOf(positionOf(game)) === "stuck") return bar(t("No moves left."), [...why, ...links]);
  if (noHint === "none-exists")
    return bar(t("No way forward."), [t("No moves can turn a card or finish a run from here."), ...why, ...links]);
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
  const theirs = game.state === "dealt" && (friendsGames(game).at(-1) ?? null);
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
      text: [t("Any face-up card moves onto the next higher card of its suit.")],
      choices: [choice(t("Learn by playing"), "lesson", true), choice(t("Skip"), "dismiss")],
    },
  ];
}
