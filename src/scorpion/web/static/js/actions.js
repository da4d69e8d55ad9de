// What each button (`data-action`) and shortcut does.

import { settings } from "./data/settings.js";
import { today } from "./days.js";
import { askForHint } from "./game/hinting.js";
import { stepPlayback, stopPlayback, togglePlayback } from "./game/playback.js";
import { canIWin, finish, refreshBar, showMeAWin, takeMeBack } from "./game/rescue.js";
import { redo, session, undo } from "./game/session.js";
import { openDaily, restart } from "./game/starting.js";
import { openCalendar } from "./screens/calendar.js";
import { openHelp } from "./screens/help.js";
import { openHistory } from "./screens/history.js";
import { offerNewGame, offerOpening } from "./screens/new-game.js";
import { chooseImport, exportAll } from "./screens/safety.js";
import { openSettings } from "./screens/settings.js";
import { shareDeal } from "./screens/share.js";
import { openStatistics } from "./screens/statistics.js";
import { chooseColumn, nextMovable, tellKin } from "./table/keyboard.js";
import { dealReserve } from "./table/selection.js";
import { closeDialog, openDialog } from "./ui/dialogs.js";

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  undo,
  redo,
  restart,
  finish,
  hint: askForHint,
  deal: dealReserve,
  rescue: () => openDialog("rescue"),
  menu: () => openDialog("menu"),
  close: closeDialog,
  new: offerNewGame,
  open: offerOpening,
  today: () => openDaily(today(), session.game.variant),
  share: () => shareDeal(session.game),
  calendar: openCalendar,
  statistics: openStatistics,
  history: openHistory,
  settings: openSettings,
  help: showHelp,
  export: exportAll,
  import: chooseImport,
  movable: nextMovable,
  find: tellKin,
  "can-win": canIWin,
  "take-back": takeMeBack,
  "show-win": showMeAWin,
  "playback-toggle": togglePlayback,
  "playback-step": stepPlayback,
  "playback-stop": () => {
    stopPlayback();
    refreshBar();
  },
};

/** Each key's action and description. @type {Record<string, [string, string]>} */
const SHORTCUTS = {
  m: ["movable", "Go to the next card that can move"],
  f: ["find", "Find where this card goes, and what goes on it"],
  d: ["deal", "Deal the reserve"],
  z: ["undo", "Undo (also Ctrl+Z)"],
  y: ["redo", "Redo (also Ctrl+Y)"],
  h: ["hint", "Hint"],
  r: ["rescue", "Rescue"],
  n: ["new", "New game"],
  "?": ["help", "How to play"],
};

export function showHelp() {
  openHelp([
    ["Arrows", "Go from card to card"],
    ["Enter", "Pick a card up or put it here; twice sends it to its place (also Space)"],
    ["1 to 7", "Go to that column, or move what is picked up there"],
    ["Esc", "Put the card down"],
    ...Object.entries(SHORTCUTS).map(([key, [, deed]]) => /** @type {[string, string]} */ ([key.toUpperCase(), deed])),
  ]);
}

/** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function shortcutFor({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (altKey || document.querySelector("dialog[open]")) return undefined;
  if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[letter];
  if (!settings.letterKeys) return undefined;
  return /^[1-7]$/.test(key) ? () => chooseColumn(Number(key)) : ACTIONS[SHORTCUTS[letter]?.[0]];
}

export function listenForActions() {
  addEventListener("click", ({ target }) => {
    const source = target instanceof Element && target.closest("[data-action]");
    if (!source || source.getAttribute("aria-disabled") === "true") return;
    if (!source.hasAttribute("data-stays-open")) closeDialog();
    ACTIONS[source.getAttribute("data-action") ?? ""]();
  });
  addEventListener("keydown", (event) => {
    const action = shortcutFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
