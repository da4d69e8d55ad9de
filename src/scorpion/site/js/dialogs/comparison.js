// How a game compares with friends' games of the same deal.

import { friendIn } from "../game/friends.js";
import { played } from "../game/game.js";
import { button, h } from "../lib/dom.js";
import { clockText } from "../text/names.js";
import { friendName } from "../text/results.js";
import { numberText, t } from "../text/translate.js";

/**
 * Below 0 if one game is the better: by the result, then by the help used, and then by the moves. Time is not weighed.
 * @param {SavedGame} one
 * @param {SavedGame} other
 */
function byMerit(one, other) {
  const rank = (/** @type {SavedGame} */ { state, aids }) => (state === "won" ? 2 - Number(aids.length > 0) : 0);
  return rank(other) - rank(one) || (rank(one) && one.cursor - other.cursor);
}

/**
 * @param {SavedGame} game
 * @param {SavedGame[]} friends
 */
function verdictOn(game, friends) {
  const ahead = friends.filter((theirs) => byMerit(theirs, game) < 0).length;
  if (friends.length > 1)
    return t("Your place: {number} of {count}.", { number: ahead + 1, count: friends.length + 1 });
  if (ahead) return t("Your friend has the better result.");
  return byMerit(game, friends[0]) ? t("You have the better result.") : t("It is a tie.");
}

/**
 * The index of the first move in which two games differ, or null if they are the same.
 * @param {SavedGame} game
 * @param {SavedGame} theirs
 */
function partingOf(game, theirs) {
  const index = [...played(game), ""].findIndex((move, i) => move !== (theirs.moves[i] ?? ""));
  return index < 0 ? null : index;
}

/**
 * Everyone's results, the best first. A friend's name replays their game, from where it parted from the player's.
 * @param {SavedGame} game
 * @param {SavedGame[]} friends
 * @param {(theirs: SavedGame, at: number) => unknown} replay
 */
export function comparison(game, friends, replay) {
  /** @param {SavedGame} each */
  function row(each) {
    const { state, aids, cursor, elapsed } = each;
    const link = button(friendName(friendIn(each.id)?.number), () => replay(each, partingOf(game, each) ?? 0));
    link.className = "link";
    const cells = [
      state === "won" ? (aids.length ? t("Won with help") : t("Won unaided")) : t("Lost"),
      numberText(cursor),
      clockText(elapsed),
    ];
    const name = each === game ? t("You") : link;
    return h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)));
  }
  const heads = [t("Result"), t("Moves"), t("Time")].map((name) => h("th", { scope: "col" }, name));
  const rows = [game, ...friends].sort(byMerit).map(row);
  const parted = partingOf(game, friends[0]);
  const where =
    parted === null
      ? t("You made the very same moves.")
      : t("Your games parted at move {number}.", { number: parted + 1 });
  const words = [verdictOn(game, friends), friends.length === 1 && where, t("Tap a friend to replay their game.")];
  return h(
    "div",
    {},
    h("table", { class: "versus" }, h("tr", {}, h("td"), ...heads), ...rows),
    h("p", { class: "quiet" }, words.filter(Boolean).join(" ")),
  );
}
