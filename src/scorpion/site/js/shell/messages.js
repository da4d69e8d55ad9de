// Three ways to tell the player something: a note that fades (`say`), the bar with its choices (`showBar`), and a
// warning that stays until closed (`warn`). Screen readers read all three. `announce` is for screen readers only.

import { addCost, button, byId, h, write } from "../lib/dom.js";
import { t } from "../text/translate.js";
import { passageNodes, spokenText } from "./passage.js";

const NOTE_MS = 3500;

export class Messages {
  #noteTimer = 0;
  /** @type {Map<HTMLElement, string>} */
  #written = new Map();
  /** @type {Map<string, {element: HTMLElement, draw: () => unknown}>} */
  #warnings = new Map();

  constructor() {
    // A page that is zoomed in far scrolls, and its bar may lie below the window.
    const coach = byId("coach");
    const bringIntoSight = () => coach.offsetHeight && coach.scrollIntoView({ block: "nearest" });
    new ResizeObserver(bringIntoSight).observe(coach);
    addEventListener("resize", bringIntoSight);
  }

  /** @param {string} text */
  announce(text) {
    const log = byId("spoken");
    log.append(h("p", {}, text));
    while (log.childElementCount > 4) log.firstElementChild?.remove();
  }

  /**
   * Empty text clears the note.
   * @param {string} text
   */
  say(text) {
    clearTimeout(this.#noteTimer);
    write("note", text);
    if (text) this.#noteTimer = setTimeout(() => write("note", ""), NOTE_MS + 30 * text.length);
  }

  /** @param {string} text cleared, if it is the note on show */
  unsay(text) {
    if (byId("note").textContent === text) this.say("");
  }

  /**
   * Fills `holder` with a button for each choice. Existing buttons are reused, so that they keep the focus.
   * @param {HTMLElement} holder
   * @param {Choice[]} choices
   */
  offer(holder, choices) {
    const old = /** @type {HTMLElement[]} */ ([...holder.children]);
    const buttons = choices.map(({ label, action, primary, note = "" }) => {
      const element = old.find(({ dataset }) => dataset.action === action) ?? button(label, action);
      if (element.textContent !== label + note) addCost(Object.assign(element, { textContent: label }), note);
      element.classList.toggle("primary", Boolean(primary));
      return element;
    });
    const hadFocus = holder.contains(document.activeElement);
    for (const element of old) if (!buttons.includes(element)) element.remove();
    for (const [i, element] of buttons.entries())
      if (holder.children[i] !== element) holder.insertBefore(element, holder.children[i]);
    if (hadFocus && !holder.contains(document.activeElement)) buttons[0]?.focus();
  }

  /**
   * Fills `holder` with a title and a passage. Returns false if it held just that already.
   * @param {HTMLElement} holder
   * @param {string} title
   * @param {Passage} passage
   */
  write(holder, title, passage) {
    const words = JSON.stringify([title, passage]);
    if (this.#written.get(holder) === words) return false;
    this.#written.set(holder, words);
    const hadFocus = holder.contains(document.activeElement);
    const action = document.activeElement?.getAttribute("data-action");
    holder.replaceChildren(h("strong", {}, ...passageNodes([title]).slice(1)), ...passageNodes(passage));
    holder.scrollTop = 0;
    const link = /** @type {HTMLElement | null} */ (holder.querySelector(`[data-action="${action}"]`));
    if (hadFocus) (link ?? holder).focus({ preventScroll: true });
    return true;
  }

  /** @param {Bar | null | undefined} bar */
  showBar(bar) {
    byId("bar").hidden = !bar;
    byId("bar").dataset.bar = bar?.name ?? "";
    byId("bar").classList.toggle("brief", !bar?.text);
    byId("bar").classList.toggle("has-cross", Boolean(bar?.hasCross));
    byId("bar-close").hidden = !bar?.hasCross;
    this.offer(byId("bar-choices"), bar?.choices ?? []);
    const isNew = this.write(byId("bar-text"), bar?.title ?? "", bar?.text ?? []);
    if (bar && isNew) this.announce(spokenText([bar.title, ...(bar.text ?? [])]));
  }

  /**
   * @param {string} topic at most one warning a topic shows
   * @param {() => (string | Choice)[]} words its sentences and buttons, asked for again if the language changes
   */
  warn(topic, words) {
    this.withdraw(topic);
    const element = h("div", { class: "warning", role: "alert" });
    const draw = () =>
      element.replaceChildren(
        h(
          "p",
          {},
          words()
            .filter((part) => typeof part === "string")
            .join(" "),
        ),
        ...words().flatMap((part) => (typeof part === "string" ? [] : button(part.label, part.action))),
        button(t("Close"), () => this.withdraw(topic)),
      );
    draw();
    this.#warnings.set(topic, { element, draw });
    byId("warnings").append(element);
  }

  translateWarnings() {
    for (const { draw } of this.#warnings.values()) draw();
  }

  /**
   * Removes warnings, and returns whether there were any.
   * @param {string} [topic] all, if none is given
   */
  withdraw(topic) {
    const going = [...this.#warnings].filter(([its]) => its === (topic ?? its));
    for (const [its, { element }] of going) {
      element.remove();
      this.#warnings.delete(its);
    }
    return going.length > 0;
  }
}
