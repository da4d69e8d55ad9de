// The browser's Back button closes a dialog, or leaves a puzzle, the lesson or a review, before it leaves the site.
//
// For that the page adds a history entry for each of these layers, as the player opens it. It never adds one in answer
// to Back: Chrome's own button skips a page's entries once it has done that. If the player closes a layer in another
// way, its entry is kept for the next time: `history.back()` is slow, and would cancel a link that they follow
// meanwhile. The entry also holds the mode's bookmark, which outlasts a reload. An installed game has no page before it
// to go on to, so there a spare entry would swallow one Back, and it is given back at once.

import { isInstalled } from "./offline.js";

/**
 * The bookmark of the mode that was on show before a reload.
 * @returns {Mode["bookmark"]}
 */
export const lastBookmark = () => history.state?.bookmark;

/** How many of the page's own entries lead up to this one, with it. */
const entriesNow = () => Number(history.state?.depth ?? history.state !== null);

/** @param {Pick<App, "stage" | "dialogs">} app */
export function wireBack({ stage, dialogs }) {
  let entries = entriesNow();
  let isGivingBack = false;
  let isGoingBack = false;
  const layers = () => Number(Boolean(stage.mode.bookmark)) + dialogs.depth;

  function keepEntries() {
    if (isGivingBack) return;
    const { bookmark } = stage.mode;
    if (entries && String(bookmark) !== String(lastBookmark())) history.replaceState({ depth: entries, bookmark }, "");
    while (!isGoingBack && entries < layers()) history.pushState({ depth: ++entries, bookmark }, "");
    isGivingBack = entries > layers() && isInstalled();
    if (isGivingBack) history.go(layers() - entries);
  }

  stage.drawn.on(keepEntries);
  dialogs.changed.on(keepEntries);
  addEventListener("popstate", () => {
    const isBack = !isGivingBack && entriesNow() < entries;
    entries = entriesNow();
    isGivingBack = false;
    if (isBack && !layers()) return history.go(-1 - entries);
    isGoingBack = isBack;
    // A long press on Back can go several entries at once.
    if (isBack)
      do dialogs.isOpen() ? dialogs.goBack() : stage.goHome();
      while (layers() > entries);
    isGoingBack = false;
    keepEntries();
  });
}
