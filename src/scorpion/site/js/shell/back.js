// The browser's Back button closes a dialog, or leaves a puzzle, the lesson or a review, before it leaves the site.
//
// For that the page adds one history entry. If the player comes back to the game in another way, the entry is kept for
// the next time: `history.back()` is slow, and would cancel a link that they follow meanwhile. The entry also holds the
// mode's bookmark, which outlasts a reload.

/**
 * The bookmark of the mode that was on show before a reload.
 * @returns {Mode["bookmark"]}
 */
export const lastBookmark = () => history.state?.bookmark;

/** @param {Pick<App, "stage" | "dialogs">} app */
export function wireBack({ stage, dialogs }) {
  let hasEntry = history.state !== null;

  function keepEntry() {
    const { bookmark } = stage.mode;
    if (hasEntry && String(bookmark) !== String(lastBookmark())) history.replaceState({ bookmark }, "");
    if (hasEntry || !(bookmark || dialogs.isOpen())) return;
    history.pushState({ bookmark }, "");
    hasEntry = true;
  }

  stage.drawn.on(keepEntry);
  dialogs.changed.on(keepEntry);
  addEventListener("popstate", ({ state }) => {
    const hadEntry = hasEntry;
    hasEntry = state !== null;
    if (dialogs.isOpen()) dialogs.close();
    else if (stage.mode.bookmark) stage.goHome();
    else if (hadEntry && !hasEntry) history.back();
  });
}
