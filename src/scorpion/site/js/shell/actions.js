// The name of everything that a button or a key can do. `tsc` holds the scripts to these names, and a test holds the
// templates' `data-action` to them.

/** screens.js does these, in every mode. It is loaded after the first move can be made. */
export const DIALOG_ACTIONS = /** @type {const} */ ([
  ...["new", "open", "today", "calendar", "statistics", "history", "settings", "help", "practice", "lesson"],
  ...["export", "download", "import", "result", "given-up-result", "share-game", "review-game"],
]);

/** The shell does these, in every mode. */
export const SHELL_ACTIONS = /** @type {const} */ (["close", "menu", "deal", "movable", "find", "install"]);

/** A scene gives those of these that can be done in it. "touch" is any press on the table, "skip" any at all. */
export const SCENE_ACTIONS = /** @type {const} */ ([
  ...["undo", "redo", "restart", "finish", "share", "review", "dismiss", "touch", "skip", "give-up", "take-up"],
  ...["hint", "hint-play", "hint-another", "hint-chance", "hint-why-not"],
  ...["timeline", "unseen", "go-back", "why", "can-win", "show-win"],
  ...["show-next", "show-previous"],
  ...["playback-toggle", "playback-step", "playback-stop", "puzzle-next"],
  ...["review-back", "review-on", "review-next", "review-play", "review-from", "whole-game"],
]);
