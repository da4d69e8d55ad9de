// The names that the player sees for cards, moves, games, dates and times.

import { partsOf, SUITS } from "../cards/cards.js";
import { VARIANTS } from "../generated/variants.js";
import { currentLocale, fill, t, tc } from "./translate.js";

/** @type {Record<string, () => string>} */
const NAMES = {
  A: () => tc("card", "Ace of {suit}"),
  2: () => tc("card", "2 of {suit}"),
  3: () => tc("card", "3 of {suit}"),
  4: () => tc("card", "4 of {suit}"),
  5: () => tc("card", "5 of {suit}"),
  6: () => tc("card", "6 of {suit}"),
  7: () => tc("card", "7 of {suit}"),
  8: () => tc("card", "8 of {suit}"),
  9: () => tc("card", "9 of {suit}"),
  T: () => tc("card", "10 of {suit}"),
  J: () => tc("card", "Jack of {suit}"),
  Q: () => tc("card", "Queen of {suit}"),
  K: () => tc("card", "King of {suit}"),
};

/**
 * Picks a grammatical form from a translation. In "король|acc=короля", the form "acc" is "короля", and any other form
 * is "король".
 * @param {string} entry
 * @param {string} form
 */
function inForm(entry, form) {
  const [plain, ...others] = entry.split("|");
  return others.find((other) => other.startsWith(`${form}=`))?.slice(form.length + 1) ?? plain;
}

/**
 * @param {string} suit
 * @param {string} form
 */
const suitName = (suit, form) =>
  inForm(
    [tc("suit", "clubs"), tc("suit", "diamonds"), tc("suit", "hearts"), tc("suit", "spades")][SUITS.indexOf(suit)],
    form,
  );

/**
 * A card's name as a value for `t`. It is a function, so that the sentence can ask for a form, as in `{card:acc}`.
 * @param {string | null | undefined} card
 */
export const named = (card) => (/** @type {string} */ form) =>
  card ? fill(inForm(NAMES[card[0]](), form), { suit: (its) => suitName(card[1], its) }) : "";

/** @param {string} card */
export const cardName = (card) => named(card)("");

/** @param {string[]} items */
export const listText = (items) => new Intl.ListFormat(currentLocale()).format(items);

/** @param {string[]} suits */
export const namedSuits = (suits) => (/** @type {string} */ form) =>
  listText(suits.map((suit) => suitName(suit, form)));

/** @param {string} move */
export function moveName(move) {
  const parts = partsOf(move);
  return parts
    ? t("{card} to column {column}.", { card: named(parts.card), column: parts.column })
    : t("Deal the reserve.");
}

/** @param {string} variant */
export const variantName = (variant) => t(VARIANTS[variant].title);

/** @param {Grade | null} grade */
export const gradeName = (grade) =>
  grade ? { easy: t("Easy"), medium: t("Medium"), hard: t("Hard") }[grade] : t("Other");

/** @param {number} share from 0 to 1 */
export const percent = (share) => share.toLocaleString(currentLocale(), { style: "percent" });

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/**
 * A cache, because making a date format takes milliseconds.
 * @type {Map<string, Intl.DateTimeFormat>}
 */
const dateFormats = new Map();

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dayName(day, parts = { day: "numeric", month: "short", year: "numeric" }) {
  const key = currentLocale() + JSON.stringify(parts);
  const format =
    dateFormats.get(key) ??
    new Intl.DateTimeFormat(currentLocale(), { ...parts, timeZone: "UTC", calendar: "gregory" });
  dateFormats.set(key, format);
  return format.format(new Date(day));
}

/** @param {Pick<Start, "variant" | "deal" | "daily">} game */
export function gameName({ variant: name, deal, daily }) {
  const variant = variantName(name);
  if (daily) return t("{variant} daily, {date}", { variant, date: dayName(daily) });
  return deal ? t("{variant} deal {deal}", { variant, deal }) : t("{variant} position", { variant });
}

// A sentence can hold a card's short name, or the number of a step. Each is marked by a private character, so that it
// passes through a translation untouched. shell/passage.js draws it.
export const CARD_MARK = "\uE000";
export const STEP_MARK = "\uE001";

/**
 * A card as it is printed, such as 10♥. A tap on it lights the card.
 * @param {string | null} card
 */
export const shortName = (card) => (card ? CARD_MARK + card + CARD_MARK : "");

/** @param {number} number */
export const stepNumber = (number) => STEP_MARK + number + STEP_MARK;

/**
 * @param {number} number
 * @param {number} count
 */
export const tally = (number, count) => t("{number} of {count}", { number, count });
