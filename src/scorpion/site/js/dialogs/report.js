// The parts of a result card that judge the game: its key decisions, and how it compares with a friend's.

import { praiseText } from "../coach/verdicts.js";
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
 * @param {App} app
 * @param {SavedGame} game
 * @param {ReportCard} card
 * @param {Exits} exits
 */
export async function reportOf({ judge, dialogs, attempt }, game, card, exits) {
  const { decisions, best, worst } = card;
  const none = decisions.length ? "" : t("No key decisions to judge.");
  const note = card.hasEnoughChoices ? none : t("Too few choices of your own for an accuracy.");
  const notes = h("p", { class: "quiet" }, [note, helpText(game, card)].filter(Boolean).join(" "));
  if (!decisions.length) return [notes];
  const step = best && (await judge.stepAfter(game, best));
  const strip = decisions.map(({ isRight }) => h("span", { class: isRight ? "right" : "wrong" }, isRight ? "✓" : "✕"));
  const praise = praiseText(step?.praise ?? null, t("Your best was move {number}:", { number: Number(best?.length) }));
  return [
    h("div", { class: "decisions", "aria-hidden": "true" }, ...strip),
    h("p", {}, h("strong", {}, decisionsText(card))),
    notes,
    praise.length ? h("p", { class: "praise" }, ...passageNodes(praise)) : "",
    worst
      ? button(t("Try the worst moment again"), () => attempt(dialogs.closing(() => exits.retry(game, worst))))
      : "",
  ];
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
  const replay = button(t("Replay their game"), () =>
    attempt(dialogs.closing(() => exits.review(theirs, isSame ? 0 : parted))),
  );
  replay.className = "link";
  return h("div", {}, table, h("p", {}, verdictOn(game, theirs)), h("p", { class: "quiet" }, where, " ", replay));
}
