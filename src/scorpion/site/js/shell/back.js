// The browser's Back button closes a dialog, or leaves a puzzle, the lesson or a review, before it leaves the site.
//
// For that the page adds one history entry. If the player comes back to the game in another way, the entry is kept for
// the next time: `history.back()` is slow, and would cancel a link that they follow meanwhile. The entry also holds the
// mode's bookmark, which outlasts a reload. An installed game has no page before it to go on to, so there a spare entry
// would swallow one Back, and it is given back at once.

import { isInstalled } from "./offline.js";

/**
 * The bookmark of the mode that was on show before a reload.
 * @returns {Mode["bookmark"]}
 */
export const lastBookmark = () => history.state?.bookmark;

/** @param {Pick<App, "stage" | "dialogs">} app */
export function wireBack({ stage, dialogs }) {
  let hasEntry = history.state !== null;
  let isGivingBack = false;

  function keepEntry() {
    if (isGivingBack) return;
    const { bookmark } = stage.mode;
    const isNeeded = Boolean(bookmark) || dialogs.isOpen();
    if (hasEntry && String(bookmark) !== String(lastBookmark())) history.replaceState({ bookmark }, "");
    if (isNeeded && !hasEntry) history.pushState({ bookmark }, "");
    hasEntry ||= isNeeded;
    isGivingBack = hasEntry && !isNeeded && isInstalled();
    if (isGivingBack) history.back();
  }

  stage.drawn.on(keepEntry);
  dialogs.changed.on(keepEntry);
  addEventListener("popstate", ({ state }) => {
    const hadEntry = hasEntry;
    hasEntry = state !== null;
    if (isGivingBack) {
      isGivingBack = false;
      keepEntry();
    } else if (dialogs.isOpen()) dialogs.goBack();
    else if (stage.mode.bookmark) stage.goHome();
    else if (hadEntry && !hasEntry) history.back();
  });
}
