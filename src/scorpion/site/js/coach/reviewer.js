// Judging the moves of a line, and keeping what is found. A review that is left before its end is finished in the
// background, on a later visit if need be.

import * as questions from "../engine/questions.js";
import { asPlayed, isPlayable } from "../game/replay.js";

/**
 * The index of the move that is proven to have lost the game.
 * @param {Rescue | null} found
 */
export const losingMove = (found) => (found?.verdict === "lost" && found.certain ? found.lastWinnable : null);

/**
 * @param {Review} blank
 * @param {Rescue} found
 * @param {(Step | undefined)[]} steps
 * @returns {Review}
 */
function withFindings(blank, found, steps) {
  const marks = steps.flatMap((step, index) =>
    step?.judgement ? { index, judgement: step.judgement, fact: step.explanation?.why?.fact ?? null } : [],
  );
  return { ...blank, losing: losingMove(found), marks, isDone: !steps.includes(undefined) };
}

export class Reviewer {
  #background = new AbortController();
  /** @type {AbortSignal | null} */
  #watching = null;

  /** @param {Pick<App, "engine" | "reviews">} app */
  constructor(app) {
    this.app = app;
  }

  /**
   * Judges the losing move first, and then the others in order. Yields after each answer, and stores each mistake as it
   * is found.
   * @param {Review} blank
   * @param {boolean} isKept whether to store anything
   * @param {AbortSignal} signal
   */
  async *#judge(blank, isKept, signal) {
    const { engine, reviews } = this.app;
    const played = asPlayed(blank);
    /** @type {(Step | undefined)[]} */
    const steps = blank.moves.map(() => undefined);
    const found = await engine.ask(questions.rescue(played), signal);
    if (!found) return;
    const losing = losingMove(found);
    yield { found, index: null, steps };
    for (const index of new Set([...(losing === null ? [] : [losing]), ...steps.keys()])) {
      const step = await engine.ask(questions.judge(played, index), signal);
      if (!step) return;
      steps[index] = step;
      if (isKept && (step.judgement || !steps.includes(undefined)))
        await reviews.merge([withFindings(blank, found, steps)]);
      yield { found, index, steps };
    }
  }

  /**
   * Judges a line for a player who is watching. Any other review waits until the signal is aborted.
   * @param {Review} blank
   * @param {boolean} isKept
   * @param {AbortSignal} signal
   */
  watch(blank, isKept, signal) {
    this.#background.abort();
    this.#watching = signal;
    const noted = this.app.reviews.merge(isKept && blank.moves.length ? [blank] : []);
    signal.addEventListener("abort", () => noted.then(() => this.finishAll()));
    return this.#judge(blank, isKept, signal);
  }

  /** Finishes the stored reviews, latest first. */
  async finishAll() {
    if (this.#watching?.aborted === false) return;
    this.#background.abort();
    this.#background = new AbortController();
    const { signal } = this.#background;
    const waiting = (await this.app.reviews.all()).filter((review) => !review.isDone && isPlayable(review));
    for (const review of waiting.reverse()) for await (const _ of this.#judge(review, true, signal));
  }
}
