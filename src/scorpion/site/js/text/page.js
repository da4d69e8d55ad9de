// Choosing the language, and translating the text that the page's HTML holds.

import { hostSetting } from "../lib/dom.js";
import { t, useLanguage } from "./translate.js";

const ATTRIBUTES = ["aria-label", "placeholder", "alt"];

/**
 * Maps each language's tag to its own name for itself and its direction, as in `{ en: ["English", "ltr"] }`.
 * @returns {Record<string, [string, string]>}
 */
export const languages = () => JSON.parse(hostSetting("languages"));

/**
 * The available language that best matches the player's choice or the browser's, and the locale tag for its dates and
 * numbers.
 * @param {string} chosen
 */
export function bestLanguage(chosen) {
  const offered = Object.keys(languages());
  const base = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();
  const match = (/** @type {string} */ tag) =>
    offered.find((each) => each === tag) ?? offered.find((each) => base(each) === base(tag));
  const language = [chosen, ...navigator.languages].map(match).find(Boolean) ?? "en";
  const regional = navigator.languages.find((tag) => /^[a-z]{2,3}(-[A-Z]{2})?$/.test(tag) && match(tag) === language);
  return { language, tag: regional ?? language };
}

/**
 * Records the page's English text, so it must be called before anything is drawn. Returns a function that translates
 * the page, and resolves to false if the language could not be loaded.
 * @param {(name: string) => Promise<Response>} fetchData
 */
export function pageTranslator(fetchData) {
  /** @type {[Node, string][]} */
  const originals = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) =>
    node instanceof Element && node.getAttribute("translate") === "no"
      ? NodeFilter.FILTER_REJECT
      : NodeFilter.FILTER_ACCEPT,
  );
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parts =
      node instanceof Element ? ATTRIBUTES.map((name) => /** @type {Element} */ (node).getAttributeNode(name)) : [node];
    for (const part of parts) {
      const english = part?.nodeValue?.replace(/\s+/g, " ").trim();
      if (part && english && /[a-z]/i.test(english)) originals.push([part, english]);
    }
  }
  let wanted = "";
  return async (/** @type {string} */ chosen) => {
    const best = bestLanguage(chosen);
    if (best.language === wanted) return true;
    wanted = best.language;
    const reading = wanted === "en" ? {} : fetchData(`locales/${wanted}.json`).then((reply) => reply.json());
    const sentences = await Promise.resolve(reading).catch(() => null);
    if (best.language !== wanted) return true;
    if (!sentences) {
      wanted = document.documentElement.lang; // The page stays in the language that it has.
      return false;
    }
    const { language, tag } = best;
    useLanguage(tag, sentences);
    Object.assign(document.documentElement, { lang: language, dir: languages()[language][1] });
    for (const [node, english] of originals) node.nodeValue = t(english);
    return true;
  };
}
