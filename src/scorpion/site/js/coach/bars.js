// The bars that a game's own state calls for, and the choices that several bars share.

import { friendsGames } from "../game/friends.js";
import { isOwn } from "../game/game.js";
import { viewNow } from "../game/replay.js";
import { VARIANTS } from "../generated/variants.js";
import { groupBy } from "../lib/groups.js";
import { unseenCards } from "../rules/position.js";
import { shortName } from "../text/names.js";
import { resultText } from "../text/results.js";
import { t } from "../text/translate.js";

/** @type {(label: string, action: ActionName, primary?: boolean) => Choice} */
export const choice = (label, action, primary = false) => ({ label, action, primary });

export const closeChoice = () => choice(t("Close"), "dismiss");

/** @returns {Choice} */
export const canWinChoice = () => ({ ...choice(t("Can I still win?"), "can-win"), note: t("counts as help") });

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
 * The bars that can wait, most urgent first.
 * @param {SavedGame} game
 * @param {boolean} canTakeUp whether the give-up of the game that this one replaced can still be undone
 * @param {boolean} isNewcomer
 * @returns {(Bar | false | null)[]}
 */
export function idleBars(game, canTakeUp, isNewcomer) {
  const theirs = game.state === "dealt" && (friendsGames(game).at(-1) ?? null);
  const isWasp = VARIANTS[game.variant].anyCardFillsGap;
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
      title: isWasp ? t("New to Wasp?") : t("New to Scorpion?"),
      text: [
        t("Any face-up card moves onto the next higher card of its suit."),
        isWasp && t("An empty column takes any card."),
      ],
      choices: [choice(t("Learn by playing"), "lesson", true), choice(t("Skip"), "dismiss")],
    },
  ];
}
