// The reviews of the player's games. Each is a record of its own in the "meta" store, so no move or undo can erase it.

import { FIELDS } from "../game/fields.js";
import { canonical, FORMAT, fingerprint } from "../game/game.js";
import { flag, listOf, mapOf, moves, name, oneOf, orMissing, orNull, shaped, whole } from "../lib/checks.js";
import { Signal } from "../lib/signal.js";

/** @type {Record<keyof Review, import("../lib/checks.js").Check>} */
const REVIEW = {
  format: oneOf(FORMAT),
  id: name,
  variant: FIELDS.variant.check,
  deal: FIELDS.deal.check,
  position: FIELDS.position.check,
  grade: FIELDS.grade.check,
  moves,
  told: listOf((told) => typeof told === "string"),
  known: mapOf(whole),
  hinted: listOf(whole),
  advised: listOf(whole),
  updated: whole,
  losing: orNull(whole),
  marks: listOf(shaped({ index: whole, judgement: oneOf("inaccuracy", "mistake", "blunder"), fact: orNull(name) })),
  card: orMissing(
    shaped({
      accuracy: (accuracy) => typeof accuracy === "number",
      hasEnoughChoices: flag,
      decisions: listOf(shaped({ index: whole, isRight: flag })),
      best: orNull(moves),
      worst: orNull(moves),
      hints: whole,
      undos: whole,
      size: whole,
    }),
  ),
};
const hasReviewFields = shaped(REVIEW);

/**
 * @param {any} value
 * @returns {value is Review}
 */
export const isReview = (value) =>
  hasReviewFields(value) &&
  (value.deal === null) !== (value.position === null) &&
  value.marks.every((/** @type {Mark} */ { index }) => index < value.moves.length);

/** @param {Pick<Line, "id" | "moves">} line */
export const reviewKey = ({ id, moves }) => `review-${fingerprint([id, moves])}`;

/**
 * Names a move by its game and by all that led to it, so that two reviews of one game name it alike.
 * @param {Line} line
 * @param {number} index
 */
export const momentOf = ({ id, moves }, index) => `${id}-${index}-${fingerprint(moves.slice(0, index + 1))}`;

/**
 * The review of a line, before any of its moves is judged.
 * @param {Line} line
 * @returns {Review}
 */
export const blankReview = (line) => ({ format: FORMAT, ...line, losing: null, marks: [] });

/**
 * Of two reviews of one line, the one that judged more of the game. Every device chooses the same.
 * @param {Review} one
 * @param {Review} other
 */
function fuller(one, other) {
  const [a, b] = [canonical(one), canonical(other)];
  const progress = (/** @type {Review} */ { card }) => card?.size ?? -1;
  const lead = progress(one) - progress(other) || a.length - b.length || Number(a <= b) - 0.5;
  return lead > 0 ? one : other;
}

export class Reviews {
  changed = new Signal();
  /** @type {Promise<Map<string, Review>> | null} */
  #all = null;
  #otherTabs = new BroadcastChannel(`scorpion-${FORMAT}-reviews`);

  /** @param {import("./database.js").Database} database */
  constructor(database) {
    this.database = database;
    this.#otherTabs.onmessage = ({ data }) => this.#keep(data);
  }

  /** @param {Map<string, Review>} reviews */
  #keep(reviews) {
    this.#all &&= this.#all.then((all) => new Map([...all, ...reviews]));
    this.changed.emit();
  }

  #read() {
    this.#all ??= this.database
      .getAll("meta")
      .then(({ records }) => new Map([...records].flatMap(([key, each]) => (isReview(each) ? [[key, each]] : []))));
    return this.#all;
  }

  /** Oldest first. */
  async all() {
    return [...(await this.#read()).values()].sort((a, b) => a.updated - b.updated);
  }

  /** @param {string} key */
  async byKey(key) {
    return (await this.#read()).get(key);
  }

  /**
   * Stores reviews, except where a fuller one of the same line is stored. Returns whether they are in storage.
   * @param {Review[]} reviews
   */
  async merge(reviews) {
    /** @type {Map<string, Review>} */
    const incoming = new Map();
    for (const review of reviews) {
      const key = reviewKey(review);
      incoming.set(key, fuller(incoming.get(key) ?? review, review));
    }
    if (!incoming.size) return true;
    /** @type {Map<string, Review>} */
    const written = new Map();
    const isStored = await this.database.update("meta", [...incoming.keys()], (stored, key) => {
      const review = /** @type {Review} */ (incoming.get(key));
      if (stored !== undefined && !(isReview(stored) && fuller(stored, review) !== stored)) return undefined;
      written.set(key, review);
      return review;
    });
    if (written.size) {
      this.#keep(written);
      this.#otherTabs.postMessage(written);
    }
    return isStored;
  }
}
