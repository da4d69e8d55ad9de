// The reviews of the player's games. Each is a record of its own in the "meta" store, so no move or undo can erase it.

import { Signal } from "../lib/signal.js";
import { canonical, fingerprint, isReview, played } from "./format.js";

/** @param {Line} line */
export const reviewKey = ({ origin, moves }) => `review-${fingerprint([origin, moves])}`;

/**
 * The review of the moves on a game's table, before any of them is judged.
 * @param {SavedGame} game
 * @returns {Review}
 */
export function blankReview(game) {
  const { origin, variant, deal, position, grade, known = {}, hinted = [], advised = [] } = game;
  const aids = game.aids.filter((aid) => aid === "see-through");
  const line = {
    origin,
    variant,
    deal,
    position,
    grade,
    moves: played(game),
    known,
    hinted,
    advised,
    aids,
    ...(game.told && { told: game.told }),
  };
  return { format: 2, ...line, updated: game.ended ?? game.updated, isDone: false, losing: null, marks: [] };
}

/**
 * Of two reviews of one line, the one that has got further. Every device chooses the same.
 * @param {Review} one
 * @param {Review} other
 */
function fuller(one, other) {
  const [a, b] = [canonical(one), canonical(other)];
  const progress = (/** @type {Review} */ { isDone, card }) => Number(isDone) + Number(card !== undefined);
  const lead = progress(one) - progress(other) || a.length - b.length || Number(a <= b) - 0.5;
  return lead > 0 ? one : other;
}

export class Reviews {
  changed = new Signal();
  /** @type {Promise<Map<string, Review>> | null} */
  #all = null;
  #otherTabs = new BroadcastChannel("scorpion-reviews");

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
