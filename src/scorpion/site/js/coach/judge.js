// Judging the moves of a line, and keeping what is found. Every finished game is reviewed in the background, for its
// report card. So is a review that was left before its end. That work carries on at a later visit if need be.

import * as questions from "../engine/questions.js";
import { asPlayed, isLegal, isPlayable, lineOf } from "../game/replay.js";
import { blankReview, reviewKey } from "../storage/reviews.js";

/**
 * @typedef {{found: Protocol.RescueReply, index: number | null, steps: (Step | undefined)[], card?: ReportCard}}
 *   Progress
 */

/**
 * The index of the move that is proven to have lost the game.
 * @param {Protocol.RescueReply | null} found
 */
export const losingMove = (found) => (found?.verdict === "lost" && found.certain ? found.lastWinnable : null);

/**
 * @param {Review} blank
 * @param {Progress} progress
 * @returns {Review}
 */
function withFindings(blank, { found, steps, card }) {
  const marks = steps.flatMap((step, index) =>
    step?.judgement ? { index, judgement: step.judgement, fact: step.explanation?.why?.fact ?? null } : [],
  );
  return { ...blank, losing: losingMove(found), marks, isDone: card !== undefined, ...(card && { card }) };
}

export class Judge {
  #background = new AbortController();
  /**
   * The background waits for as long as the player is watching other work.
   * @type {Set<AbortSignal>}
   */
  #watched = new Set();

  /** @param {Pick<App, "engine" | "reviews" | "owner">} app */
  constructor(app) {
    this.app = app;
    app.owner.ended.on(
      (game) =>
        game.counts && isPlayable(game) && app.reviews.merge([blankReview(lineOf(game))]).then(() => this.finishAll()),
    );
  }

  /**
   * Judges the losing move first, and then the others in order. Yields after each answer, and stores each mistake as it
   * is found. The last answer comes with the report card.
   * @param {Review} blank
   * @param {boolean} isKept whether to store anything
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Progress>}
   */
  async *#judge(blank, isKept, signal) {
    const { engine, reviews } = this.app;
    const played = asPlayed(blank);
    const advised = [...blank.hinted, ...blank.advised];
    /** @type {(Step | undefined)[]} */
    const steps = blank.moves.map(() => undefined);
    const found = await engine.ask(questions.rescue(played), signal);
    if (!found) return;
    const losing = losingMove(found);
    yield { found, index: null, steps };
    for (const index of new Set([...(losing === null ? [] : [losing]), ...steps.keys()])) {
      const step = await engine.ask(questions.judge(played, index, !advised.includes(index)), signal);
      if (!step) return;
      steps[index] = step;
      const all = steps.flatMap((each) => each ?? []);
      const card = all.length === steps.length ? await engine.ask(questions.report(all, advised), signal) : null;
      const progress = { found, index, steps, ...(card && { card }) };
      if (isKept && (step.judgement || card)) await reviews.merge([withFindings(blank, progress)]);
      yield progress;
    }
  }

  /**
   * Judges a game's moves for a player who is watching, until the signal is aborted.
   * @param {SavedGame} game
   * @param {AbortSignal} signal
   */
  watch(game, signal) {
    const blank = blankReview(lineOf(game));
    this.#background.abort();
    this.#watched.add(signal);
    const noted = this.app.reviews.merge(game.counts && game.cursor ? [blank] : []);
    signal.addEventListener("abort", () => {
      this.#watched.delete(signal);
      noted.then(() => this.finishAll());
    });
    return this.#judge(blank, game.counts, signal);
  }

  /**
   * A game's report card, which is worked out now unless it is stored. Undefined if the engine fails or is cancelled.
   * @param {SavedGame} game
   * @param {AbortSignal} signal
   */
  async cardOf(game, signal) {
    let card = (await this.app.reviews.byKey(reviewKey(lineOf(game))))?.card;
    if (!card && !signal.aborted) for await (const progress of this.watch(game, signal)) card = progress.card;
    return card;
  }

  /** Finishes the stored reviews, latest first. */
  async finishAll() {
    if (this.#watched.size) return;
    this.#background.abort();
    this.#background = new AbortController();
    const { signal } = this.#background;
    const waiting = (await this.app.reviews.all()).filter((review) => !review.isDone && isLegal(review));
    for (const review of waiting.reverse()) for await (const _ of this.#judge(review, true, signal));
  }
}
