// Every sentence that a player sees is translated here, as a whole. The English sentence is the key, and is also the
// fallback if there is no translation. The result is only ever used as text, never as markup.
//
// A placeholder is `{name}`, or `{name:form}` to ask a card's name for another case. docs/translating.md has the rest.

/**
 * The translations by key. A plural is an object with one form for each `Intl.PluralRules` category.
 * @type {Record<string, string | Record<string, string>>}
 */
let sentences = {};
let locale = "en";
/** @type {Intl.NumberFormat | undefined} */
let numbers;

/** @typedef {Record<string, string | number | ((form: string) => string)>} Values */

/**
 * @param {string} tag such as "pt-BR"
 * @param {typeof sentences} translations
 */
export function useLanguage(tag, translations) {
  // Every language uses the digits 0 to 9, to match the cards and the column numbers.
  locale = `${tag}-u-nu-latn`;
  sentences = translations;
  numbers = undefined;
}

export const currentLocale = () => locale;

/** @param {number} number */
export function numberText(number) {
  numbers ??= new Intl.NumberFormat(locale);
  return numbers.format(number);
}

/**
 * @param {string} pattern
 * @param {Values} values
 */
export function fill(pattern, values) {
  return pattern.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, form = "") => {
    const value = values[name];
    if (typeof value === "function") return value(form);
    return typeof value === "number" ? numberText(value) : value;
  });
}

/**
 * @param {string} key
 * @param {string} english
 */
function translated(key, english) {
  const found = sentences[key];
  return typeof found === "string" ? found : english;
}

/**
 * @param {string} english
 * @param {Values} [values]
 */
export const t = (english, values = {}) => fill(translated(english, english), values);

/**
 * For words that translate differently in different places. Placeholders are left for `fill`.
 * @param {string} context
 * @param {string} english
 */
export const tc = (context, english) => translated(`${context}\u0004${english}`, english);

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function tn(one, many, count, values = {}) {
  const forms = sentences[one];
  const found =
    typeof forms === "object" &&
    ((count === 0 && forms.zero) || (forms[new Intl.PluralRules(locale).select(count)] ?? forms.other));
  return fill(found || (count === 1 ? one : many), { count, ...values });
}
