// Buttons (`data-action`) and keyboard shortcuts. Each looks up its action on the stage at the time it is used.

import { setAttribute } from "../lib/dom.js";
import { plainDigits } from "../rules/opening.js";
import { remarkText } from "../text/problems.js";
import { Repeater } from "./repeating.js";

/** @type {Record<string, ActionName>} */
const SHORTCUTS = {
  m: "movable",
  f: "find",
  d: "deal",
  z: "undo",
  y: "redo",
  h: "hint",
  n: "new",
  "?": "help",
  "؟": "help",
};

const REPEATING = /** @type {const} */ (["undo", "redo"]);

/**
 * The shortcut letter of a key press. On a Latin keyboard layout it is the letter typed. On others, such as Russian, it
 * is the letter that the same key has on a US keyboard.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  const isForeign = /^[\p{L}\p{M}]{1,2}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isForeign && code.startsWith("Key") ? code.slice(3) : plainDigits(key)).toLowerCase();
}

/**
 * @param {Pick<App, "stage" | "dialogs" | "messages" | "preferences">} app
 * @param {import("../table/table.js").Table} table
 * @param {(action: () => unknown) => unknown} attempt
 */
export function wireControls({ stage, dialogs, messages, preferences }, table, attempt) {
  Object.assign(stage.everywhere, {
    close: () => dialogs.goBack(),
    menu: () => dialogs.open("menu"),
    deal: () => table.input.dealReserve(),
    movable: () => messages.say(table.keyboard.nextMovable()),
    find: () => messages.say(table.keyboard.describeNeighbours()),
  });

  /** @param {Element} control */
  const actionOf = (control) => stage.action(/** @type {ActionName} */ (control.getAttribute("data-action")));

  /** @param {() => unknown} action */
  function perform(action) {
    messages.say("");
    attempt(action);
  }

  const repeater = new Repeater(stage, perform);

  /** @param {KeyboardEvent} event */
  function shortcutFor(event) {
    const letter = letterOf(event);
    if (event.altKey || dialogs.isOpen()) return null;
    if (letter === "escape")
      return () => {
        if (table.release()) return;
        const dismiss = stage.action("dismiss");
        return dismiss ? dismiss() : messages.withdraw();
      };
    if (event.ctrlKey || event.metaKey) {
      if (!"zy".includes(letter)) return null;
      return stage.action(letter === "z" && !event.shiftKey ? "undo" : "redo");
    }
    if (!preferences.values.letterKeys) return null;
    return /^[1-7]$/.test(letter) ? () => table.keyboard.chooseColumn(Number(letter)) : stage.action(SHORTCUTS[letter]);
  }

  addEventListener("keydown", (event) => {
    // A key that is not typed into a field shows that a touch screen has a keyboard too.
    if (!(event.target instanceof Element && event.target.matches("input, textarea")))
      document.body.classList.add("has-keys");
    const action = event.key && shortcutFor(event);
    if (!action) return;
    event.preventDefault();
    const held = REPEATING.find((name) => stage.action(name) === action);
    if (held && event.repeat) return;
    if (held) repeater.hold(held);
    perform(action);
  });
  for (const name of REPEATING) {
    const tool = /** @type {HTMLElement} */ (document.querySelector(`#tools [data-action="${name}"]`));
    tool.addEventListener("pointerdown", ({ button }) => button === 0 && repeater.hold(name));
    tool.addEventListener("contextmenu", (event) => event.preventDefault());
    tool.addEventListener("click", (event) => event.detail && repeater.hasRepeated && event.stopPropagation());
  }
  addEventListener("click", ({ target }) => {
    const card = target instanceof Element && target.closest("[data-name]")?.getAttribute("data-name");
    if (card && !table.spotlight.pointAt(card)) messages.say(remarkText({ code: "not-face-up", card }));
  });
  addEventListener("click", ({ target }) => {
    const source = target instanceof Element && target.closest("[data-action]");
    const action = source && actionOf(source);
    if (!action) return;
    if (!source.hasAttribute("data-stays-open")) dialogs.close();
    perform(action);
  });
  const enable = () => {
    for (const control of document.querySelectorAll("[data-action]"))
      setAttribute(control, "aria-disabled", String(!actionOf(control)));
    table.keyboard.keepCursor();
  };
  stage.drawn.on(enable);
  dialogs.changed.on(enable);
}
