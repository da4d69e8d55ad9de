// The parts of a result card that judge the game: its one sentence, and how it compares with a friend's.

import { badLuckLead, leadText } from "../coach/verdicts.js";
import { friendsGame } from "../game/friends.js";
import { button, h } from "../lib/dom.js";
import { passageNodes } from "../shell/passage.js";
import { played } from "../storage/format.js";
import { clockText } from "../text/names.js";
import { accuracyText, decisionsText, helpText } from "../text/results.js";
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
export function reviewButton(hasCost, review) {
  const element = button(t("Review"), review);
  if (!hasCost) return element;
  element.append(h("small", { class: "cost", "aria-hidden": "true" }, t("counts as help")));
  element.setAttribute("aria-description", t("counts as help"));
  return element;
}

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
 * Who has the better game: by the result, then by the help used, and then by the moves. Time is shown, but not weighed.
 * @param {SavedGame} game
 * @param {SavedGame} theirs
 */
function verdictOn(game, theirs) {
  const rank = (/** @type {SavedGame} */ { state, aids }) => (state === "won" ? 2 - Number(aids.length > 0) : 0);
  const lead = rank(game) - rank(theirs);
  if (lead) return lead > 0 ? t("You have the better result.") : t("Your friend has the better result.");
  if (!rank(game) || game.cursor === theirs.cursor) return t("It is a tie.");
  return game.cursor < theirs.cursor ? t("You needed fewer moves.") : t("Your friend needed fewer moves.");
}

/**
 * Both results side by side, and where the games parted.
 * @param {App} app
 * @param {SavedGame} game one that has a friend’s game
 * @param {(ReportCard | undefined)[]} cards the player's and the friend's, as far as they are worked out
 * @param {Exits} exits
 */
export function comparison({ dialogs, attempt }, game, cards, exits) {
  const theirs = /** @type {SavedGame} */ (friendsGame(game));
  /** @type {[string, (game: SavedGame, card: ReportCard | undefined) => string][]} */
  const rows = [
    [
      t("Result"),
      ({ state, aids }) => (state === "won" ? (aids.length ? t("Won with help") : t("Won unaided")) : t("Lost")),
    ],
    [t("Moves"), ({ cursor }) => numberText(cursor)],
    [t("Time"), ({ elapsed }) => clockText(elapsed)],
    [t("Accuracy"), (_, card) => (card ? accuracyText(card) : "…")],
  ];
  const table = h(
    "table",
    { class: "versus" },
    h("tr", {}, h("td"), ...[t("You"), t("Your friend")].map((name) => h("th", { scope: "col" }, name))),
    ...rows.map(([name, cell]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, name),
        ...[game, theirs].map((each, i) => h("td", {}, cell(each, cards[i]))),
      ),
    ),
  );
  const own = played(game);
  const parted = [...own, ""].findIndex((move, i) => move !== theirs.moves[i]);
  const isSame = parted === own.length && parted === theirs.cursor;
  const where = isSame
    ? t("You made the very same moves.")
    : t("Your games parted at move {number}.", { number: parted + 1 });
  const replay = link(t("Replay their game"), () =>
    attempt(dialogs.closing(() => exits.review(theirs, isSame ? 0 : parted))),
  );
  return h("div", {}, table, h("p", {}, verdictOn(game, theirs)), h("p", { class: "quiet" }, where, " ", replay));
}
