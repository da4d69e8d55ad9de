// Sharing a deal or a daily result. The text is always on show, since plain HTTP has no clipboard API.

import { played } from "../data/format.js";
import { openDialog } from "../ui/dialogs.js";
import { byId, find, hostSetting } from "../ui/dom.js";
import { clockText, counted, gameName } from "../words.js";

const box = find("share-text", HTMLTextAreaElement);
const withMoves = find("share-moves", HTMLInputElement);

/** @param {SavedGame} game @param {string[]} moves */
function invitation({ variant, deal, daily, position }, moves) {
  const address = hostSetting("public-url") || location.origin + location.pathname;
  const start = daily ? `daily=${daily}` : deal ? `deal=${deal}` : `position=${encodeURIComponent(position ?? "")}`;
  const link = `${address}?variant=${variant}&${start}${moves.length ? `&moves=${moves.join(",")}` : ""}`;
  if (!/^(127\.[\d.]+|localhost|\[::1\])$/.test(new URL(address).hostname)) return link;
  const command = `scorpion play --variant ${variant} --deal ${deal && !moves.length ? deal : `"${link}"`}`;
  return `${link}\nThis link is local: it works only where Scorpion is running. To open the same deal, run:\n${command}`;
}

/** @param {() => string} text @param {boolean} offerMoves */
function offer(text, offerMoves) {
  withMoves.checked = false;
  withMoves.onchange = () => (box.value = text());
  box.value = text();
  byId("share-moves-row").hidden = !offerMoves;
  byId("share-send").hidden = !navigator.share;
  byId("share-outcome").textContent = "";
  openDialog("share");
}

/** @param {SavedGame} game */
export function shareDeal(game) {
  offer(() => `${gameName(game)}\n${invitation(game, withMoves.checked ? played(game) : [])}`, game.cursor > 0);
}

/** Names no card and no move. @param {SavedGame} game @param {number} streak of daily wins */
export function shareResult(game, streak) {
  const how = `Won in ${counted(game.cursor, "move")} and ${clockText(game.elapsed)}${game.aids.length ? "" : ", unaided"}.`;
  const run = game.daily && streak ? ` Streak: ${counted(streak, "day")}.` : "";
  offer(() => `${gameName(game)}\n${how}${run}\n${invitation(game, [])}`, false);
}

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

/** @param {string} text */
const report = (text) => (byId("share-outcome").textContent = text);

byId("share-copy").addEventListener("click", async () => {
  report((await copy()) ? "Copied." : "The browser would not copy. The text is selected: copy it by hand.");
});
byId("share-send").addEventListener("click", () => {
  navigator
    .share({ text: box.value })
    .catch((error) => error.name === "AbortError" || report("Sending failed. Copy the text instead."));
});
