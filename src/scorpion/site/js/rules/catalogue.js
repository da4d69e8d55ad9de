// The lists of proven deals: one for New game and one for the daily deal, in each variant.

import { Problem } from "../cards/cards.js";
import { FIRST_DAILY_DEAL, FIRST_DAY } from "../generated/variants.js";
import { addDays, daysBetween } from "../lib/days.js";
import { sha256 } from "../lib/sha256.js";

/** @type {Grade[]} */
export const GRADES = ["easy", "medium", "hard"];
const KINDS = 6; // three grades, fair or not
const SKIP = 252;

/** @typedef {{deal: string, grade: Grade, isFair: boolean}} Listed */

/**
 * Decodes a list of deals. `packed_list` in site/data.py describes its bytes.
 * @param {Uint8Array} bytes
 * @param {number} first
 */
function unpack(bytes, first) {
  /** @type {Listed[]} */
  const listed = [];
  let number = first;
  for (const byte of bytes) {
    number += Math.floor(byte / KINDS);
    if (byte !== SKIP) listed.push({ deal: String(number++), grade: GRADES[byte % 3], isFair: byte % KINDS >= 3 });
  }
  return listed;
}

/**
 * @param {bigint} a
 * @param {bigint} b
 * @returns {bigint}
 */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

export class Catalogue {
  /** @type {Map<string, Listed[]>} */
  #lists = new Map();

  /** @param {(name: string) => Promise<Response>} fetchData */
  constructor(fetchData) {
    this.fetchData = fetchData;
  }

  /**
   * @param {string} variant
   * @param {"new" | "daily"} name
   */
  async #list(variant, name) {
    const file = `data/${variant}-${name}.bin`;
    let list = this.#lists.get(file);
    if (!list) {
      const response = await this.fetchData(file);
      const bytes = new Uint8Array(await response.arrayBuffer());
      list = unpack(bytes, name === "new" ? 1 : FIRST_DAILY_DEAL);
    }
    this.#lists.set(file, list);
    return list;
  }

  /**
   * @param {string} variant
   * @param {string} daily
   * @returns {Promise<Start>}
   */
  async daily(variant, daily) {
    if (daily < FIRST_DAY) throw new Problem({ code: "before-first-day", day: FIRST_DAY });
    const list = await this.#list(variant, "daily");
    return { ...list[daysBetween(FIRST_DAY, daily) % list.length], variant, daily, position: null };
  }

  /**
   * Looks up a deal number's grade, and the latest day up to today on which it was the daily deal.
   * @param {string} variant
   * @param {string} deal
   * @param {string} today
   * @returns {Promise<Start>}
   */
  async numbered(variant, deal, today) {
    const name = Number(deal) < FIRST_DAILY_DEAL ? "new" : "daily";
    const list = await this.#list(variant, name);
    const index = list.findIndex((listed) => listed.deal === deal);
    const since = daysBetween(FIRST_DAY, today) - index;
    const daily = name === "daily" && index >= 0 && since >= 0 ? addDays(today, -(since % list.length)) : null;
    return { variant, deal, daily, grade: list[index]?.grade ?? null, position: null };
  }

  /**
   * Shuffles a list by a player's seed, as Python's `deal_in_order` does. The order steps through the list with a
   * stride that is coprime to its size, so it visits every deal once.
   * @param {string} variant
   * @param {Grade | "any"} grade
   * @param {string} seed
   */
  async inOrder(variant, grade, seed) {
    const list = (await this.#list(variant, "new")).filter((listed) => grade === "any" || listed.grade === grade);
    const [a, b, c, d] = sha256(seed).map(BigInt);
    const size = BigInt(list.length);
    const start = (a << 32n) | b;
    let stride = (c << 32n) | d;
    while (gcd(stride, size) !== 1n) stride += 1n;
    return {
      size: list.length,
      at: (/** @type {number} */ index) => list[Number((start + stride * BigInt(index)) % size)],
    };
  }
}
