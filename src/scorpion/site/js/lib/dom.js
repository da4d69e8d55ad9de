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
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new TypeError(`#${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/**
 * Sets an element's text. Unchanged text is not rewritten, so that a screen reader does not repeat it.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value null takes it away
 */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * @param {string} label
 * @param {ActionName | (() => unknown)} action the name of an action, or what to do
 * @param {boolean} [primary]
 */
export function button(label, action, primary) {
  const element = h("button", { type: "button", class: primary ? "button primary" : "button" }, label);
  if (typeof action === "string") element.dataset.action = action;
  else element.addEventListener("click", () => action());
  return element;
}

/**
 * Says in small print what a button costs, if anything. That describes the button, and is no part of its name.
 * @param {HTMLElement} element
 * @param {string | false} [note]
 */
export function addCost(element, note) {
  setAttribute(element, "aria-description", note || null);
  if (note) element.append(h("small", { class: "cost", "aria-hidden": "true" }, note));
  return element;
}

/**
 * A row of figures, each with its name.
 * @param {[string, string][]} pairs
 */
export function figures(pairs) {
  return h(
    "dl",
    { class: "figures" },
    ...pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/**
 * @param {string} form its id
 * @param {string} name
 */
export const radios = (form, name) =>
  /** @type {RadioNodeList} */ (find(form, HTMLFormElement).elements.namedItem(name));

/**
 * Reads a setting that the site's builder wrote into a meta tag.
 * @param {string} name
 */
export const hostSetting = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";
