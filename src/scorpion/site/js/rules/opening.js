// Turning a link, or whatever a person typed or pasted, into what to open; and a game into a link.

import { Problem } from "../cards/cards.js";
import { VARIANTS } from "../generated/variants.js";
import { addDays, isDay } from "../lib/days.js";
import { FIRST_MERSENNE_DEAL } from "./deals.js";
import { wordsOf } from "./layouts.js";
import { readMoves, readPosition, writePosition } from "./notation.js";

const LONGEST_TEXT = 200_000;
const STARTS = ["deal", "daily", "position", "puzzle"];
const NAME = "((?:scorpion|wasp)(?:\\s*ii\\b|2\\b)?)";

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
 * @param {Remark[]} notes
 */
function readNumber(text, notes) {
  const bare = plainDigits(text)
    .trim()
    .replace(/^[#№]\s*/, "");
  if (!bare) throw new Problem({ code: "no-deal" });
  const [, ms, digits] = /^(ms)?(\d+|\d{1,3}([,.'’_ \u00a0\u2009\u202f\u066c，])\d{3}(\3\d{3})*)$/i.exec(bare) ?? [];
  if (!digits) throw new Problem({ code: "not-a-deal", text });
  const number = digits.replace(/\D/g, "").replace(/^0+/, "");
  if (!number || number.length > 20) throw new Problem({ code: "no-such-deal", text });
  if (ms && BigInt(number) >= FIRST_MERSENNE_DEAL) throw new Problem({ code: "other-shuffle", text });
  if (/^\d{3}( \d{3})+$/.test(digits)) notes.push({ code: "one-number", deal: number });
  return number;
}

/**
 * Parses a query string. It accepts "&amp;" for "&" and names in any case, since mail programs alter links.
 * @param {string} query
 */
export function fieldsOf(query) {
  const pairs = new URLSearchParams(query.replace(/&(amp;|#38;|#x26;)+/gi, "&").split("#")[0]);
  return new Map([...pairs].map(([name, value]) => [name.trim().toLowerCase(), value]));
}

/** @param {Map<string, string>} fields */
export const namesAStart = (fields) => [...STARTS, "moves"].some((name) => fields.has(name));

/**
 * A link that names no variant means Scorpion, whatever this player prefers.
 * @param {Map<string, string>} fields
 * @returns {Opening}
 */
export function readLink(fields) {
  if (STARTS.filter((name) => fields.has(name)).length !== 1) throw new Problem({ code: "link-start" });
  const variant = readVariant(fields.get("variant") || "scorpion");
  /** @type {Opening} */
  const opening = { variant, moves: readMoves(fields.get("moves") ?? ""), notes: [] };
  if (fields.has("beat"))
    opening.beat = fields
      .get("beat")
      ?.trim()
      .replace(/[.,!)]+$/, "");
  const [deal, daily, position, puzzle] = STARTS.map((name) => fields.get(name)?.trim());
  if (deal !== undefined) return { ...opening, deal: readNumber(deal, opening.notes) };
  if (position !== undefined)
    return { ...opening, position: writePosition(readPosition(position, variant, opening.notes)) };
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
  const link = text.split(/\s+/).find((word) => /\?.*=/.test(word) || word.includes("://"));
  if (link) return readLink(fieldsOf(link.slice(link.indexOf("?") + 1).replace(/[.,)>"']+$/, "")));
  const title = new RegExp(`^#?\\s*${NAME}\\s+(?:deal|position)\\b.*\\n`, "i").exec(text.trim());
  const lines = text
    .trim()
    .slice(title?.[0].length)
    .split(/\r\n?|\n/);
  const body = lines.filter((line) => !/^\s*(#(?!\s*(ms)?[\p{Nd}, ]+$|\s*$)|#\s*1\s+2\s|```)/iu.test(line)).join("\n");
  /** @type {Opening} */
  const opening = { variant: title ? readVariant(title[1]) : variant, moves: [], notes: [] };
  if (wordsOf(body).length > 8 || body.includes("/"))
    return { ...opening, position: writePosition(readPosition(body, opening.variant, opening.notes)) };
  const worded = new RegExp(`^(?:${NAME}[\\s,:]*)?(?:(?:deal|game)[\\s:]*)?(.*?)(?:[\\s,(]+${NAME}\\)?)?$`, "is");
  const [, before, number, after] = worded.exec(text.trim()) ?? [];
  return { ...opening, variant: readVariant(before ?? after ?? variant), deal: readNumber(number, opening.notes) };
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
