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
  const { origin, variant, deal, position, grade, known = {}, hinted = [] } = game;
  const aids = game.aids.filter((aid) => aid === "see-through");
  const line = { origin, variant, deal, position, grade, moves: played(game), known, hinted, aids };
  return { format: 2, ...line, updated: game.ended ?? game.updated, isDone: false, losing: null, marks: [] };
}

/**
 * Of two reviews of one line, the one that has got further. Every device chooses the same.
 * @param {Review} one
 * @param {Review} other
 */
function fuller(one, other) {
  const [a, b] = [canonical(one), canonical(other)];
  const lead = Number(one.isDone) - Number(other.isDone) || a.length - b.length || Number(a <= b) - 0.5;
  return lead > 0 ? one : other;
}

export class Reviews {
  changed = new Signal();
  /** @type {Promise<Review[]> | null} */
  #all = null;
  #otherTabs = new BroadcastChannel("scorpion-reviews");

  /** @param {import("./database.js").Database} database */
  constructor(database) {
    this.database = database;
    this.#otherTabs.onmessage = () => this.#forget();
  }

  #forget() {
    this.#all = null;
    this.changed.emit();
  }

  /** Oldest first. The same array is returned until a review changes. */
  all() {
    this.#all ??= this.database
      .getAll("meta")
      .then(({ records }) => [...records.values()].filter(isReview).sort((a, b) => a.updated - b.updated));
    return this.#all;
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
    let hasChanged = false;
    const isStored = await this.database.update("meta", [...incoming.keys()], (stored, key) => {
      const review = /** @type {Review} */ (incoming.get(key));
      if (stored !== undefined && !(isReview(stored) && fuller(stored, review) !== stored)) return undefined;
      hasChanged = true;
      return review;
    });
    if (hasChanged) {
      this.#forget();
      this.#otherTabs.postMessage(null);
    }
    return isStored;
  }
}
