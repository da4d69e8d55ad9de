// Small helpers for making and finding elements. Strings always become text, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/** @param {Choice} choice */
export function button({ label, run, primary }) {
  const element = h("button", { type: "button", class: primary ? "button primary" : "button" }, label);
  element.addEventListener("click", () => run());
  return element;
}

/** A row of figures, each with its name. @param {[string, string | number][]} pairs */
export function figures(pairs) {
  const cells = pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, String(value))));
  return h("dl", { class: "figures" }, ...cells);
}

/** What the server wrote into the page's head. @param {string} name */
export const hostSetting = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";
