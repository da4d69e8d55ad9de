// The parts of a result card that judge the game: its one sentence, and how it compares with a friend's.

import { badLuckLead, leadText } from "../coach/verdicts.js";
import { friendIn } from "../game/friends.js";
import { addCost, button, h } from "../lib/dom.js";
import { passageNodes } from "../shell/passage.js";
import { played } from "../storage/format.js";
import { clockText } from "../text/names.js";
import { accuracyText, decisionsText, friendName, helpText } from "../text/results.js";
import { numberText, t } from "../text/translate.js";

/**
 * @typedef {object} Exits
 * @property {(game: SavedGame, at?: number) => unknown} review
 * @property {(game: SavedGame, moves: string[]) => unknown} retry sets the last of the moves as a puzzle
 */

/**
 * @param {string} label
 * @param {() => unknown} action
 */
const link = (label, action) => Object.assign(button(label, action), { className: "link" });

/**
 * @param {boolean} hasCost whether a review would cost an unaided win
 * @param {() => unknown} review
 */
export const reviewButton = (hasCost, review) => addCost(button(t("Review"), review), hasCost && t("counts as help"));

/**
 * Why a game was lost, and the index of the move that lost it; or null if no move is proven to have.
 * @param {App["judge"]} judge
 * @param {SavedGame} game
 */
export async function lossIn(judge, game) {
  const loss = game.state === "lost" ? await judge.lossOf(game) : null;
  const step = loss && (await judge.stepAfter(game, played(game).slice(0, loss.index + 1)));
  if (!loss || !step) return null;
  const why = step.explanation ? leadText(step.explanation)[0] : badLuckLead(loss);
  return { index: loss.index, words: [t("Move {number} lost the game.", { number: loss.index + 1 }), why] };
}

/**
 * @param {Pick<App, "dialogs" | "attempt">} app
 * @param {SavedGame} game
 * @param {ReportCard} card
 * @param {string[] | undefined} why it was lost
 * @param {Exits} exits
 */
export function reportOf({ dialogs, attempt }, game, card, why, exits) {
  const { worst } = card;
  const words = why ?? [game.counts ? decisionsText(card) : t("This game earns no result."), helpText(game, card)];
  const retry = worst && dialogs.closing(() => exits.retry(game, worst));
  return [...passageNodes(words), " ", retry ? link(t("Try the worst moment again"), () => attempt(retry)) : ""];
}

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
 * @param {Pick<App, "dialogs" | "attempt">} app
 * @param {SavedGame} game
 * @param {SavedGame[]} friends
 * @param {Map<SavedGame, ReportCard | undefined>} cards as far as they are worked out
 * @param {Exits} exits
 */
export function comparison({ dialogs, attempt }, game, friends, cards, exits) {
  /** @param {SavedGame} each */
  function row(each) {
    const { state, aids, cursor, elapsed } = each;
    const card = cards.get(each);
    const replay = dialogs.closing(() => exits.review(each, partingOf(game, each) ?? 0));
    const cells = [
      state === "won" ? (aids.length ? t("Won with help") : t("Won unaided")) : t("Lost"),
      numberText(cursor),
      clockText(elapsed),
      card ? accuracyText(card) : "…",
    ];
    const name = each === game ? t("You") : link(friendName(friendIn(each.id)?.number), () => attempt(replay));
    return h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)));
  }
  const heads = [t("Result"), t("Moves"), t("Time"), t("Accuracy")].map((name) => h("th", { scope: "col" }, name));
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
