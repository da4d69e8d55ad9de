// Turning a link, or whatever a person typed or pasted, into what to open; and a game into a link.

import { Problem } from "../cards/cards.js";
import { VARIANTS } from "../generated/variants.js";
import { addDays, isDay } from "../lib/days.js";
import { FIRST_MERSENNE_DEAL } from "./deals.js";
import { readMoves, readView, writePosition } from "./notation.js";

const LONGEST_TEXT = 200_000;
const MOST_MOVES = 20_000;
const STARTS = ["deal", "daily", "position", "puzzle"];
const FIELDS = [...STARTS, "variant", "moves"];
const LONGEST_WORDING = 200;
const CLOSERS = ".,;:!)]}>\"'`*_\u2019\u201d\u00bb\u3002";
const MOVE = /^(deal|\w{2,3}-[1-7])(:\w{2,3})*$/i;
const NAME = "((?:scorpion|wasp)(?:\\s*ii\\b|2\\b|\\s2(?=\\s?(?:[:)#]|deals?\\b|games?\\b)))?)";

/**
 * Converts the digits of any script to 0 to 9. Unicode keeps each script's digits in order from zero, so a digit's
 * value is found by counting the digits before it.
 * @param {string} text
 */
export function plainDigits(text) {
  return text.replace(/\p{Nd}/gu, (digit) => {
    let value = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(Number(digit.codePointAt(0)) - value - 1))) value += 1;
    return String(value % 10);
  });
}

/** @param {string} text */
export function readVariant(text) {
  const name = text.toLowerCase().replace(/\s/g, "").replace("ii", "2");
  if (!Object.hasOwn(VARIANTS, name)) throw new Problem({ code: "not-a-variant", text });
  return name;
}

/**
 * Reads a deal number such as "617", "#1,234" or "ms617". A separator is allowed only between groups of three digits,
 * so "1.5" is refused.
 * @param {string} text
 */
function readNumber(text) {
  const bare = plainDigits(text)
    .trim()
    .replace(/^[#№]\s*/, "")
    .replace(/\.00?$/, "");
  if (!bare) throw new Problem({ code: "no-deal" });
  const [, ms, digits] = /^(ms)?(\d+|\d{1,3}([,.'’_ \u00a0\u2009\u202f\u066c，])\d{3}(\3\d{3})*)$/i.exec(bare) ?? [];
  if (!digits) throw new Problem({ code: "not-a-deal", text });
  const number = digits.replace(/\D/g, "").replace(/^0+/, "");
  if (!number || number.length > 20) throw new Problem({ code: "no-such-deal", text });
  if (ms && BigInt(number) >= FIRST_MERSENNE_DEAL) throw new Problem({ code: "other-shuffle", text });
  return number;
}

/**
 * Parses a query string. It accepts "&amp;" for "&", names in any case and punctuation at the end, since mail and chat
 * programs alter links.
 * @param {string} query
 */
export function fieldsOf(query) {
  const pairs = new URLSearchParams(query.replace(/&(amp;|#38;|#x26;)+/gi, "&").split("#")[0]);
  return new Map(
    [...pairs].map(([name, value], i, all) => [name.trim().toLowerCase(), i + 1 < all.length ? value : trimmed(value)]),
  );
}

/**
 * A word without the punctuation of the sentence around it. A position may end in `<5H>` or `??`.
 * @param {string} word
 */
function trimmed(word) {
  const closers = CLOSERS + (word.includes("??") ? "" : "?");
  let end = word.length;
  while (end && closers.includes(word[end - 1])) end -= 1;
  const bare = word.slice(0, end);
  return bare.split("<").length > bare.split(">").length ? `${bare}>` : bare;
}

/**
 * The query of each different link in a message. A list of moves goes on past a space, as people type it.
 * @param {string} text
 */
function queriesIn(text) {
  const words = text
    .replace(/\s+/g, " ")
    .replace(/ (?=&\w+=)/g, "") // as mail wraps a long link
    .replaceAll("](", " ")
    .replace(/[,;]http/g, " http")
    .split(/\s+/);
  const isMoves = (/** @type {string} */ word) =>
    trimmed(word)
      .split(/[,;]/)
      .every((move) => MOVE.test(move));
  /** @type {string[][]} */
  const queries = [];
  let inMoves = false;
  for (const [i, word] of words.entries()) {
    const query = word.includes("?") ? word.slice(word.indexOf("?") + 1) : "";
    const isProse = word.toLowerCase() === "deal" && words[i + 1] && !isMoves(words[i + 1]);
    if (query.includes("=")) {
      queries.push([trimmed(query)]);
      inMoves = query.slice(0, query.lastIndexOf("=")).toLowerCase().endsWith("moves");
    } else if (inMoves && isMoves(word) && !isProse) queries.at(-1)?.push(trimmed(word));
    else inMoves = false;
  }
  return [...new Set(queries.map((pieces) => pieces.join()))];
}

/**
 * The word, whole and without each letter in turn. Words that are one slip of the finger apart share one.
 * @param {string} word
 */
const shortenings = (word) => [word, ...word.split("").map((_, i) => word.slice(0, i) + word.slice(i + 1))];

/**
 * Whether a name is one slip from a field of ours, or starts like one of the two that a link can do without. Others,
 * such as a tracker's, are of no interest.
 * @param {string} name
 */
function isMistyped(name) {
  const isNear = FIELDS.some(
    (ours) => name.length <= ours.length + 1 && shortenings(name).some((each) => shortenings(ours).includes(each)),
  );
  return !FIELDS.includes(name) && (isNear || /^(var|move)/.test(name));
}

/**
 * Whether an address is meant to open something. One with a mistyped field is, so that `readLink` gets to refuse it.
 * @param {Map<string, string>} fields
 */
export const namesAStart = (fields) =>
  [...fields.keys()].some((name) => [...STARTS, "moves"].includes(name) || isMistyped(name));

/**
 * The opening with a written position as its start, and with that position's variant if it names one.
 * @param {Opening} opening
 * @param {string} text
 * @returns {Opening}
 */
function atPosition(opening, text) {
  const view = readView(text, opening.variant);
  return { ...opening, variant: view.variant, position: writePosition(view) };
}

/**
 * A link that names no variant means Scorpion, whatever this player prefers.
 * @param {Map<string, string>} fields
 * @returns {Opening}
 */
export function readLink(fields) {
  const mistyped = [...fields.keys()].find(isMistyped);
  if (mistyped) throw new Problem({ code: "mistyped-field", text: mistyped });
  if (STARTS.filter((name) => fields.has(name)).length !== 1) throw new Problem({ code: "link-start" });
  const variant = readVariant(fields.get("variant") || "scorpion");
  /** @type {Opening} */
  const opening = { variant, moves: readMoves(fields.get("moves") ?? "") };
  if (opening.moves.length > MOST_MOVES) throw new Problem({ code: "too-long" });
  if (fields.has("beat")) opening.beat = trimmed(fields.get("beat")?.trim() ?? "");
  const [deal, daily, position, puzzle] = STARTS.map((name) => fields.get(name)?.trim());
  if (deal !== undefined) return { ...opening, deal: readNumber(deal) };
  if (position !== undefined) {
    const opened = atPosition(opening, position);
    if (fields.get("variant") && opened.variant !== variant) throw new Problem({ code: "two-variants" });
    return opened;
  }
  if (puzzle !== undefined) return { ...opening, puzzle: Number(puzzle) };
  if (!isDay(daily) || addDays(String(daily), 0) !== daily) throw new Problem({ code: "not-a-date", text: daily });
  return { ...opening, daily };
}

/**
 * Reads a link, a deal number with or without its variant, or a position.
 * @param {string} text
 * @param {string} variant if it names none
 * @returns {Opening}
 */
export function readOpening(text, variant) {
  if (text.length > LONGEST_TEXT) throw new Problem({ code: "too-long" });
  const queries = queriesIn(text);
  if (queries.length > 1) throw new Problem({ code: "several-links" });
  if (queries.length || text.includes("://")) return readLink(fieldsOf(queries[0] ?? ""));
  // `scorpion deal` prints the table as comments above the position.
  const [, title] = new RegExp(`^# ${NAME} (?:deal|position)`, "i").exec(text) ?? [];
  const wording = (title ? text.replace(/^# .*/gm, "") : text).trim().replace(/\s+/g, " ");
  /** @type {Opening} */
  const opening = { variant: title ? readVariant(title) : variant, moves: [] };
  if (wording.split(" ").length > 8 || wording.includes("/")) return atPosition(opening, wording);
  if (/^(scorpion|wasp) 2( \d|$)/i.test(wording)) throw new Problem({ code: "deal-or-variant", text: wording });
  if (wording.length > LONGEST_WORDING) throw new Problem({ code: "not-a-deal", text: wording });
  const worded = new RegExp(`^(?:${NAME}[\\s,:]*)?(?:(?:deal|game)[\\s:]*)?(.*?)(?:[\\s,(]+${NAME}\\)?)?$`, "i");
  const [, before, number, after] = worded.exec(wording) ?? [];
  if (before && after) throw new Problem({ code: "not-a-deal", text: wording });
  if (/^(\d{1,3}([ ,]\d{3})+|#\d{1,3}( \d{3})+)$/.test(number) && !/deal|game/i.test(wording))
    throw new Problem({ code: "one-or-several", text: wording });
  const its = readVariant(before ?? after ?? opening.variant);
  return { ...opening, variant: its, deal: readNumber(number) };
}

/**
 * @param {Start} start
 * @param {string[]} moves
 */
export function queryFor({ variant, deal, daily, position }, moves) {
  let start;
  if (daily) start = `daily=${daily}`;
  else if (deal) start = `deal=${deal}`;
  else start = `position=${encodeURIComponent(position ?? "")}`;
  return `?variant=${variant}&${start}${moves.length ? `&moves=${moves.join(",")}` : ""}`;
}
