// Sharing a deal, a result or a puzzle. The text is always shown, because plain HTTP has no clipboard API.

import { isOwn, played, toldMoves } from "../game/game.js";
import { readDailyRecord } from "../game/record.js";
import { isPlayable } from "../game/replay.js";
import { today } from "../lib/days.js";
import { byId, find, hostSetting, write } from "../lib/dom.js";
import { writeChallenge } from "../rules/challenge.js";
import { queryFor } from "../rules/opening.js";
import { dayName, gameName, variantName } from "../text/names.js";
import { resultText } from "../text/results.js";
import { t, tn } from "../text/translate.js";

/**
 * The lines that share a link. If `scorpion` serves the page on this machine only, the link will not work elsewhere, so
 * a warning is added, and a command that opens the same deal.
 * @param {string} query
 * @param {string} [command]
 */
function invitation(query, command) {
  // A host may have no folder index, so a page that was reached by its name is shared by its name.
  const name = location.pathname.endsWith("/index.html") ? "index.html" : "";
  const address = hostSetting("public-url") ? hostSetting("public-url") + name : location.origin + location.pathname;
  const isLocal = hostSetting("served") && /^(127\.[\d.]+|localhost|\[::1\])$/.test(new URL(address).hostname);
  if (!isLocal) return [address + query];
  const options = command || `--deal "${address + query}"`;
  return [
    address + query,
    t("This link is local: it works only where Scorpion is running."),
    ...(command === undefined ? [] : [`scorpion play ${options}`]),
  ];
}

/**
 * @param {SavedGame} game
 * @param {string[]} moves
 */
const invitationTo = (game, moves) =>
  invitation(
    queryFor(game, moves),
    game.deal && !game.daily && !moves.length ? `--variant ${game.variant} --deal ${game.deal}` : "",
  );

/**
 * A tick or a cross for each, and the count. They differ by shape as well as by colour.
 * @param {boolean[]} rights
 */
const stripOf = (rights) =>
  `${rights.map((isRight) => (isRight ? "✅" : "❌")).join("")} ${rights.filter(Boolean).length}/${rights.length}`;

/** @param {App} app */
export function wireShare({ dialogs, games }) {
  const box = find("share-text", HTMLTextAreaElement);
  const withMoves = find("share-moves", HTMLInputElement);

  /**
   * @param {() => string[]} lines
   * @param {boolean} [offerMoves]
   * @param {boolean} [startWithMoves]
   */
  function fill(lines, offerMoves = false, startWithMoves = false) {
    const draw = () => (box.value = lines().join("\n"));
    withMoves.checked = startWithMoves;
    withMoves.onchange = draw;
    draw();
    byId("share-moves-row").hidden = !offerMoves;
    byId("share-send").hidden = !navigator.share;
    write("share-outcome", "");
  }

  /** @param {Parameters<typeof fill>} content */
  const offer = (...content) => dialogs.openOver("share", () => fill(...content));

  async function copy() {
    try {
      await navigator.clipboard.writeText(box.value);
      return true;
    } catch {
      box.focus();
      box.select();
      return document.execCommand("copy");
    }
  }

  byId("share-copy").addEventListener("click", async () =>
    write(
      "share-outcome",
      (await copy()) ? t("Copied.") : t("The browser would not copy. The text is selected: copy it by hand."),
    ),
  );
  byId("share-send").addEventListener("click", () =>
    navigator
      .share({ text: box.value })
      .catch(
        (error) => error.name === "AbortError" || write("share-outcome", t("Sending failed. Copy the text instead.")),
      ),
  );

  /**
   * Fills the dialog with a finished game as a challenge. The text gives away no card or move; the link carries them.
   * @param {SavedGame} game
   * @param {string[]} further lines to put before the link
   */
  async function fillWithResult(game, further) {
    const { streak, isOnTime } = await readDailyRecord(games, game.variant, game.daily ?? today());
    const daily = isOnTime({ ...game, daily: game.daily ?? today() })
      ? tn("Daily streak: {count} day.", "Daily streak: {count} days.", streak)
      : t("Won late, on {date}.", { date: dayName(String(game.endedOn)) });
    const how = game.daily && game.state === "won" ? `${resultText(game)} ${daily}` : resultText(game);
    const sent = { moves: played(game), elapsed: game.elapsed, isAided: game.aids.length > 0 };
    const beat = game.deal && game.cursor && isPlayable(game) ? `&beat=${writeChallenge(game, sent)}` : "";
    fill(() => [gameName(game), how, ...further, ...invitation(queryFor(game, []) + beat)]);
  }

  /**
   * @param {SavedGame} game
   * @param {string[]} further
   * @param {boolean} [isAtOnce] whether to send or copy it without a further tap
   */
  async function result(game, further, isAtOnce) {
    const isOpen = await dialogs.openOver("share", () => fillWithResult(game, further));
    if (isOpen && isAtOnce) byId("share" in navigator ? "share-send" : "share-copy").click();
  }

  return {
    /** @param {SavedGame} game */
    deal: (game) =>
      offer(
        () => [gameName(game), ...invitationTo(game, withMoves.checked ? toldMoves(game).slice(0, game.cursor) : [])],
        game.cursor > 0,
        isOwn(game),
      ),
    /**
     * @param {string} variant
     * @param {number} number
     */
    puzzle: (variant, number) =>
      offer(() => [
        `${variantName(variant)} · ${t("Puzzle {number}", { number })}`,
        ...invitation(`?variant=${variant}&puzzle=${number}`),
      ]),
    /** @type {(game: SavedGame, isAtOnce?: boolean) => unknown} */
    result: (game, isAtOnce) => result(game, [], isAtOnce),
    /**
     * A day's deal and its puzzles together.
     * @param {SavedGame} game
     * @param {boolean[]} solved
     */
    day: (game, solved) => result(game, [`${t("Puzzles")} ${stripOf(solved)}`]),
  };
}
